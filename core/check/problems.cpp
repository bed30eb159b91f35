#include "core/check/problems.h"

#include "core/check/checks.h"
#include "core/edit/edit.h"

namespace chicane {
namespace {

/// A dismissed problem may move this far with edits and stay dismissed.
constexpr double dismissalReach = 25;

/// A fix that edits rows or points knows only the main road's.
enum class OnBranches : std::uint8_t { no, withoutFix, withFix };

struct Check {
  void (*run)(const Track&, checks::Problems&);
  Games mattersTo;
  OnBranches onBranches = OnBranches::no;
};

void runCheck(const Check& check, const Track& track, checks::Problems& problems) {
  check.run(track, problems);
  if (check.onBranches == OnBranches::no) return;
  for (const LaidBranch& branch : track.branches()) {
    const std::size_t first = problems.size();
    check.run(*branch.track, problems);
    for (Problem& problem : std::span(problems).subspan(first)) {
      checks::moveOntoBranch(problem, branch, problem.s);
      if (check.onBranches == OnBranches::withoutFix) problem.fix.reset();
    }
  }
}

std::string dismissalCode(const Problem& problem) {
  return std::string(problem.code) + (problem.subject.empty() ? "" : " " + problem.subject);
}

/// How far the problem lies from where it was dismissed; infinite if the dismissal is for something else.
double distanceFrom(const Dismissal& dismissal, const Problem& problem, const CentreLine& line) {
  if (problem.severity == Severity::error || !dismissal.code.starts_with(problem.code) ||
      dismissal.code != dismissalCode(problem))
    return infinity;
  if (problem.everywhere) return 0;
  const auto apart = [&](double s) {
    return std::abs(line.distanceAlong(line.distanceOf(dismissal.at).value_or(0), s));
  };
  return std::min(apart(problem.s), apart(problem.otherS.value_or(problem.s)));
}

/// Each dismissal takes the nearest problem that no other has taken, so that it never hides two.
void markDismissed(std::vector<Problem>& problems, const Track& track) {
  for (const Dismissal& dismissal : track.course().dismissed) {
    const auto distance = [&](const Problem& problem) {
      return problem.dismissed ? infinity : distanceFrom(dismissal, problem, track.line());
    };
    const auto nearest = std::ranges::min_element(problems, {}, distance);
    if (nearest != problems.end() && distance(*nearest) < dismissalReach) nearest->dismissed = true;
  }
}

void sortProblems(std::vector<Problem>& problems) {
  std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return std::pair(problem.severity, problem.s); });
}

}  // namespace

std::string_view nameOf(Severity severity) {
  return std::array<std::string_view, 3>{"error", "warning", "hint"}[static_cast<int>(severity)];
}

std::vector<Problem> findProblems(const Track& track, Assets& assets, const Progress* progress) {
  std::vector<Problem> problems;
  checks::missingImages(track, assets, problems);
  checks::pictureNames(track, problems);
  checks::missingSurfaces(track, problems);
  markDismissed(problems, track);
  std::ranges::move(findRoadProblems(track, progress), std::back_inserter(problems));
  sortProblems(problems);
  return problems;
}

std::vector<Problem> findRoadProblems(const Track& track, const Progress* progress) {
  const Games all;
  const Games inPlan{.pseudo3d = false};
  const Games withHills{.topDown = false};
  const Games pseudo3d{.topDown = false, .scene = false};
  const Check roadChecks[] = {{checks::tightCorners, inPlan, OnBranches::withoutFix},
                              {checks::gateOverlaps, inPlan},
                              {checks::blockedRoads, all, OnBranches::withFix},
                              {checks::hiddenStrips, all, OnBranches::withFix},
                              {checks::abruptNarrowings, all, OnBranches::withFix},
                              {checks::openedTunnels, all, OnBranches::withFix},
                              {checks::lapGap, inPlan},
                              {checks::heightGap, withHills},
                              {checks::shrunkCorners, all},
                              {checks::stretchesThatTouch, inPlan},
                              {checks::missingCheckpoints, inPlan},
                              {checks::steepGrades, withHills, OnBranches::withoutFix},
                              {checks::sceneryOnRoad, all, OnBranches::withFix},
                              {checks::abruptCurves, pseudo3d},
                              {checks::blindCorners, withHills},
                              {checks::tiltedRoad, withHills},
                              {checks::cornersTighterThanCar, all, OnBranches::withoutFix},
                              {checks::startInCorner, inPlan},
                              {checks::badJunctions, all},
                              {checks::branchCrossings, all},
                              {checks::gatesInMouths, inPlan},
                              {checks::outsideFrame, all},
                              {checks::outOfTime, all}};

  const Games& games = track.course().games;
  std::vector<Problem> problems;
  checks::duplicatePoints(track, problems);
  problems.resize(std::min<std::size_t>(problems.size(), checks::mostOfAKind));
  for (const Check& check : roadChecks) {
    const Games& mattersTo = check.mattersTo;
    if (track.line().empty() || isCancelled(progress)) break;
    if (!(games.pseudo3d && mattersTo.pseudo3d) && !(games.topDown && mattersTo.topDown) &&
        !(games.scene && mattersTo.scene))
      continue;
    const std::size_t before = problems.size();
    runCheck(check, track, problems);
    problems.resize(std::min(problems.size(), before + 2 * std::size_t{checks::mostOfAKind}));
  }
  checks::wolfDrawing(track, problems, progress);

  markDismissed(problems, track);
  sortProblems(problems);
  return problems;
}

void setDismissed(Course& course, const Problem& problem, bool dismissed) {
  const CentreLine line(course);
  const auto distance = [&](const Dismissal& dismissal) { return distanceFrom(dismissal, problem, line); };
  const auto nearest = std::ranges::min_element(course.dismissed, {}, distance);
  const double apart = nearest == course.dismissed.end() ? infinity : distance(*nearest);
  if (!dismissed && apart < dismissalReach) course.dismissed.erase(nearest);
  if (dismissed && apart > 0.01 && !problem.dismissed && problem.severity != Severity::error)
    course.dismissed.push_back({dismissalCode(problem), problem.everywhere ? Place{} : line.placeAt(problem.s)});
}

}  // namespace chicane
