#include "core/check/fixes.h"

namespace chicane {
namespace {

using ProblemList = std::vector<Problem>;

/// A course with its problems, so that each course is checked only once.
struct CheckedCourse {
  explicit CheckedCourse(Course checked) : course(std::move(checked)), problems(findRoadProblems(Track(course))) {
    std::erase_if(problems, [](const Problem& problem) { return problem.dismissed; });
  }

  std::ptrdiff_t countOf(std::string_view code) const { return std::ranges::count(problems, code, &Problem::code); }

  Course course;
  ProblemList problems;
  Notes notes{};
};

/// One that `after` has and `before` has not, of a kind that has grown and is at least so severe.
const Problem* findRaised(const CheckedCourse& before, const CheckedCourse& after, Severity severity) {
  const Problem* raised = nullptr;
  for (const Problem& problem : after.problems) {
    if (problem.severity > severity || after.countOf(problem.code) <= before.countOf(problem.code)) continue;
    const auto isSame = [&](const Problem& old) { return old.code == problem.code && old.id == problem.id; };
    if (std::ranges::none_of(before.problems, isSame)) return &problem;
    raised = &problem;
  }
  return raised;
}

Result<CheckedCourse> withFix(const CheckedCourse& start, const Fix& fix) {
  Course edited = start.course;
  const Result<Notes> notes = tryEdit(edited, fix.edit);
  if (!notes) return failure(notes.error());
  CheckedCourse fixed(std::move(edited));
  fixed.notes = start.notes;
  append(fixed.notes, *notes);
  return fixed;
}

Result<CheckedCourse> mended(const CheckedCourse& start, const Problem& problem) {
  constexpr int mostFurtherFixes = 4;
  Result<CheckedCourse> fixed = withFix(start, *problem.fix);
  for (int further = 0; fixed; ++further) {
    const Problem* const raised = findRaised(start, *fixed, problem.severity);
    if (raised == nullptr) break;
    if (!raised->fix || further == mostFurtherFixes)
      return failure("Nothing was changed, because the fix would cause another problem at {:.0f} m: {}"_tr(
          raised->s, raised->message));
    fixed->notes.push_back(
        "The fix caused another problem at {:.0f} m, which was mended too: {}"_tr(raised->s, raised->message));
    fixed = withFix(*fixed, Fix(*raised->fix));
  }
  return fixed;
}

}  // namespace

Result<Notes> applyFix(Course& course, const Problem& problem) {
  Result<CheckedCourse> fixed = mended(CheckedCourse(course), problem);
  if (!fixed) return failure(fixed.error());
  course = std::move(fixed->course);
  return std::move(fixed->notes);
}

Result<Notes> fixAll(Course& course, std::string_view code, Progress* progress) {
  CheckedCourse current(course);
  const std::ptrdiff_t total = current.countOf(code);
  // Those that cannot be mended stay at the front of the list.
  for (std::ptrdiff_t passed = 0; passed < current.countOf(code);) {
    if (isCancelled(progress)) return failure("It was cancelled."_tr);
    const std::ptrdiff_t handled = total - current.countOf(code) + passed;
    if (progress != nullptr) progress->done = static_cast<double>(handled) / static_cast<double>(total);
    ProblemList ofKind;
    std::ranges::copy_if(current.problems, std::back_inserter(ofKind),
                         [&](const Problem& each) { return each.code == code; });
    const Problem& problem = ofKind[passed];
    Result<CheckedCourse> fixed = problem.fix ? mended(current, problem) : failure({});
    if (fixed && fixed->countOf(code) < current.countOf(code)) {
      current = std::move(*fixed);
    } else {
      ++passed;
    }
  }
  const std::ptrdiff_t left = current.countOf(code);
  if (left == total)
    return failure("None of these can be mended without causing another problem. Each says what to do."_tr);
  if (left > 0)
    current.notes.push_back(
        "{} of {} were mended. The others have no fix that causes no other problem."_tr(total - left, total));
  course = std::move(current.course);
  return std::move(current.notes);
}

}  // namespace chicane
