#include "core/drive/run.h"

#include <algorithm>

namespace chicane {
namespace {

constexpr int stepsBetweenSamples = 5;
/// An hour.
constexpr long long longestRun = 3600LL * stepsPerSecond;

/// A branch that is gone counts as the main road.
const Track& routeOf(const RunSample& sample, const Track& track) {
  const bool isBranch = sample.route > 0 && sample.route < std::ssize(track.routes());
  return isBranch ? *track.routes()[sample.route] : track;
}

double mainDistanceOf(const RunSample& sample, const Track& track) {
  const Track& route = routeOf(sample, track);
  return route.mainDistance(route.line().onRoad(sample.s));
}

/// Rough ground slows a car half as much again as its brakes do, and a nudge takes less than a tenth of its speed.
bool hasCrashed(const Car& before, const Car& after, const Handling& handling) {
  const double lost = before.speed - std::abs(after.speed);
  const bool wasHit = lost > 2 * handling.braking * stepSeconds && lost > before.speed / 10;
  return wasHit || after.spinSteps > before.spinSteps;
}

}  // namespace

void RunRecorder::record(int leg, const std::string& stage, const Race& race, double seconds) {
  if (++steps_ > longestRun) return;
  const Car& car = race.player();
  const bool isNewLeg = leg >= std::ssize(run_.legs);
  if (isNewLeg) run_.legs.push_back({stage, race.track().line().length()});
  RunLeg& current = run_.legs.back();
  const bool crashed =
      !isNewLeg && !race.timer().finished() && hasCrashed(before_, car, race.track().course().handling);
  // Scraping along a wall is one crash.
  if (crashed && seconds - std::exchange(lastCrash_, seconds) > 1) {
    current.crashes.push_back(before_.position);
  }
  before_ = car;
  if (!isNewLeg && steps_ % stepsBetweenSamples != 0) return;
  const Figure figure = figureOf(car, car, 1, race.wayOf(0));
  const auto& routes = race.track().routes();
  const auto route = static_cast<int>(std::ranges::find(routes, figure.route, &Track::routeId) - routes.begin());
  current.samples.push_back(
      {seconds, figure.position, figure.heading, figure.s, figure.offset, route, car.speed, !car.onRoad});
}

std::optional<Figure> ghostAt(const RunLeg& leg, const Track& track, double seconds) {
  const auto after = std::ranges::upper_bound(leg.samples, seconds, {}, &RunSample::seconds);
  if (after == leg.samples.begin() || after == leg.samples.end() || track.line().empty()) return std::nullopt;
  const RunSample& from = *std::prev(after);
  const RunSample& to = *after;
  const Track& route = routeOf(from, track);
  const double t = (seconds - from.seconds) / (to.seconds - from.seconds);
  const double advance =
      from.route == to.route ? route.line().distanceAlong(from.s, to.s) : from.speed * (to.seconds - from.seconds);
  return Figure{.position = glm::mix(from.position, to.position, t),
                .heading = from.heading + wrapAngle(to.heading - from.heading) * t,
                .s = route.line().onRoad(from.s + advance * t),
                .offset = from.route == to.route ? mix(from.offset, to.offset, t) : from.offset,
                .ghost = true,
                .route = route.routeId()};
}

std::optional<double> secondsToReach(const RunLeg& leg, const Track& track, double s) {
  if (track.line().empty() || leg.samples.empty()) return std::nullopt;
  double from = mainDistanceOf(leg.samples.front(), track);
  if (s <= from && !track.line().closed()) return leg.samples.front().seconds;
  for (std::size_t i = 1; i < leg.samples.size(); ++i) {
    const double to = mainDistanceOf(leg.samples[i], track);
    const double step = track.line().distanceAlong(from, to);
    const double ahead = track.line().distanceAlong(from, s);
    if (ahead > -1 && ahead < step)
      return mix(leg.samples[i - 1].seconds, leg.samples[i].seconds, step > 0 ? clamp01(ahead / step) : 0.0);
    from = to;
  }
  return std::nullopt;
}

std::vector<TrailMark> trailOf(const RunLeg& leg, const Track& track) {
  std::vector<TrailMark> trail;
  trail.reserve(leg.samples.size());
  for (const RunSample& sample : leg.samples)
    trail.push_back(
        {sample.position, track.line().empty() ? 0 : mainDistanceOf(sample, track), sample.speed, sample.offRoad});
  return trail;
}

}  // namespace chicane
