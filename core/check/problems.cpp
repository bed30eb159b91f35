#include "core/check/problems.h"

#include "core/check/checks.h"

namespace chicane {
namespace {

/// A dismissed problem may move this far with edits and stay dismissed.
constexpr double dismissalReach = 25;

struct Check {
  void (*run)(const Track&, checks::Problems&);
  Games mattersTo;
};

bool dismisses(const Dismissal& dismissal, const Problem& problem, const CentreLine& line) {
  return problem.severity != Severity::error && dismissal.code == problem.code &&
         std::abs(line.distanceAlong(line.distanceOf(dismissal.at).value_or(0), problem.s)) < dismissalReach;
}

}  // namespace

std::string_view nameOf(Severity severity) {
  return std::array<std::string_view, 3>{"error", "warning", "hint"}[static_cast<int>(severity)];
}

std::vector<Problem> findProblems(const Track& track, Assets& assets, const Progress* progress) {
  const Games all;
  const Games inPlan{.pseudo3d = false};
  const Games withHills{.topDown = false};
  const Games pseudo3d{.topDown = false, .scene = false};
  const Check roadChecks[] = {
      {checks::tightCorners, inPlan},       {checks::gateOverlaps, inPlan},   {checks::lapGap, inPlan},
      {checks::heightGap, withHills},       {checks::shrunkCorners, all},     {checks::stretchesThatTouch, inPlan},
      {checks::missingCheckpoints, inPlan}, {checks::steepGrades, withHills}, {checks::sceneryOnRoad, all},
      {checks::abruptCurves, pseudo3d},     {checks::blindCorners, withHills}};

  const Games& games = track.course().games;
  std::vector<Problem> problems;
  checks::duplicatePoints(track, problems);
  checks::missingImages(track, assets, problems);
  for (const auto& [run, mattersTo] : roadChecks) {
    if (track.line().empty() || (progress != nullptr && progress->cancelled)) break;
    if (!(games.pseudo3d && mattersTo.pseudo3d) && !(games.topDown && mattersTo.topDown) &&
        !(games.scene && mattersTo.scene))
      continue;
    const std::size_t before = problems.size();
    run(track, problems);
    problems.resize(std::min(problems.size(), before + 2 * std::size_t{checks::mostOfAKind}));
  }

  for (Problem& problem : problems) {
    problem.dismissed = std::ranges::any_of(track.course().dismissed, [&](const Dismissal& dismissal) {
      return dismisses(dismissal, problem, track.line());
    });
  }
  std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return std::pair(problem.severity, problem.s); });
  return problems;
}

void setDismissed(Course& course, const Problem& problem, bool dismissed) {
  const CentreLine line(course);
  std::erase_if(course.dismissed, [&](const Dismissal& dismissal) { return dismisses(dismissal, problem, line); });
  if (dismissed) course.dismissed.push_back({std::string(problem.code), line.placeAt(problem.s)});
}

}  // namespace chicane
