#include "core/check/checks.h"
#include "core/drive/autopilot/estimates.h"
#include "core/drive/clock.h"
#include "core/edit/whole/whole_course.h"
#include "core/geometry/bends.h"

namespace chicane::checks {
namespace {

/// Where a start would have the most straight road behind it, and some ahead. Nothing if no straight is long enough.
std::optional<double> straightestStart(const CentreLine& line) {
  constexpr double straightCurvature = 1.0 / 1000;
  constexpr double shortest = 30;
  Span longest;
  double from = 0;
  for (const Station& station : line.samples()) {
    if (std::abs(station.curvature) > straightCurvature) from = station.s;
    if (station.s - from > longest.length()) longest = {from, station.s};
  }
  return longest.length() < shortest ? std::nullopt : std::optional(mix(longest.from, longest.to, 0.6));
}

}  // namespace

void cornersTighterThanCar(const Track& track, Problems& problems) {
  const Handling& handling = track.course().handling;
  if (handling.model != HandlingModel::free) return;
  const CentreLine& line = track.line();
  std::optional<RacingLine> plan;
  for (const Bend& bend : bendsOf(line)) {
    if (bend.radius >= handling.turningRadius) continue;
    // The width of the road may let a car round all the same.
    if (!plan) plan = planRacingLine(track);
    double sharpest = 0;
    for (int i = 0; i * line.sampleSpacing() <= bend.end - bend.begin; ++i)
      sharpest = std::max(sharpest,
                          std::abs(nodeAt(*plan, line, line.onRoad(bend.begin + i * line.sampleSpacing())).curvature));
    if (sharpest * handling.turningRadius <= 1) continue;
    problems.push_back(
        {"corner-tighter-than-car", Severity::warning, line.onRoad(bend.apex),
         "The best line here has a radius of {:.1f} m, and the car needs {:.1f} m. Widen the corner, or let the car turn tighter."_tr(
             1 / sharpest, handling.turningRadius),
         line.anchorAt(line.onRoad(bend.apex)).id});
  }
}

void startInCorner(const Track& track, Problems& problems) {
  constexpr double reach = 8;
  constexpr double noticeableTurn = radians(10);
  const CentreLine& line = track.line();
  if (!line.loops()) return;
  const double turn = line.at(reach).heading - line.at(0).heading + line.at(line.length()).heading -
                      line.at(line.length() - reach).heading;
  if (std::abs(turn) < noticeableTurn) return;
  Problem problem{"start-in-corner", Severity::hint, 0, "The start line lies in a corner, so the grid does too."_tr,
                  line.anchors().front().id};
  if (const std::optional<double> s = straightestStart(line))
    problem.fix = Fix("Start on the longest straight"_tr, [s = *s](Course& course) { return moveStart(course, s); });
  problems.push_back(std::move(problem));
}

void outOfTime(const Track& track, Problems& problems) {
  if (!track.course().timeLimit) return;
  const RacingLine plan = planRacingLine(track);
  const std::vector<double> arrivals = quickestArrivals(track, plan, estimateBranches(track, plan));
  const std::vector<double> left = timesLeft(track, arrivals);
  const auto late = std::ranges::find_if(left, [](double seconds) { return seconds < 0; });
  if (late == left.end()) return;
  const auto number = static_cast<int>(late - left.begin()) + 1;
  const bool atFinish = late + 1 == left.end();
  const Gate& gate = atFinish && track.line().closed() ? track.gates().front() : track.gates()[number];
  const auto setBonuses = [arrivals](Course& course) {
    setTimeBonuses(course, arrivals, goodDriver.slowness, usualMargin);
  };
  problems.push_back({"out-of-time", Severity::error, gate.s,
                      atFinish ? "Even a perfect driver is {:.1f} s too late at the finish."_tr(-*late)
                               : "Even a perfect driver is {:.1f} s too late at checkpoint {}."_tr(-*late, number),
                      gate.id, Fix("Set the bonuses"_tr, setBonuses)});
}

}  // namespace chicane::checks
