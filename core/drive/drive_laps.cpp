#include "core/drive/drive_laps.h"

#include "core/track/ways.h"

namespace chicane {

DriveReport driveLaps(const std::shared_ptr<const Track>& track, RacingLine plan, int laps, const IdSet& via) {
  if (track->line().empty()) return {};
  if (!track->line().closed()) laps = 1;
  constexpr int patience = 20 * stepsPerSecond;
  const double timeAllowed = laps * (3 * plan.seconds + 60);
  const Track& way = track->way(via);
  Race race(track, {.start = placeOnRoute(way, 0), .traffic = false, .via = via});
  race.setPlan(way, std::make_shared<const RacingLine>(std::move(plan)));
  double farthest = 0;
  for (int stuck = 0; std::ssize(race.timer().laps()) < laps && stuck < patience && race.seconds() < timeAllowed;) {
    race.step(std::nullopt);
    stuck = race.covered(0) > farthest + 1 ? 0 : stuck + 1;
    if (stuck == 0) farthest = race.covered(0);
  }
  DriveReport report{
      std::ssize(race.timer().laps()) >= laps, {}, race.offRoadSteps(), race.placeOf(0), race.arrivals()};
  for (const Lap& lap : race.timer().laps()) report.lapSeconds.push_back(lap.seconds);
  return report;
}

}  // namespace chicane
