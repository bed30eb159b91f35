#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/drive/figure.h"
#include "core/drive/lap_timer.h"
#include "core/drive/overtaking.h"

namespace chicane {

inline constexpr int maxRivals = 7;

/// Where the player's car was at one step.
struct TrailMark {
  Vec2 position{0};
  double s = 0;
  double speed = 0;
  bool offRoad = false;
};

/// The player's car, its rivals and its ghost on one track, moved in fixed steps.
class Race {
 public:
  /// Rivals line up ahead of the player, the slowest in front. While the track has no road, nothing moves.
  Race(std::shared_ptr<const Track> track, double s, int rivals = 0);

  /// With no controls, the autopilot drives the player's car.
  void step(const std::optional<Controls>& controls);

  /// The autopilot keeps to the centre line until it is given a racing line for the current track.
  void setPlan(std::shared_ptr<const RacingLine> plan);
  /// Carries all cars over to an edited road. If the road or the car has changed, times and the ghost start afresh.
  void changeTrack(std::shared_ptr<const Track> track);
  void putBackOnRoad();
  /// Lines the cars up again at `s`, and keeps the lap times and the ghost: the way to race one on an open course.
  void restart(double s);

  const Track& track() const { return *track_; }
  const Car& player() const { return cars_.front(); }
  /// The player's first.
  const std::vector<Car>& cars() const { return cars_; }
  const LapTimer& timer() const { return timer_; }
  double seconds() const { return static_cast<double>(steps_) * stepSeconds; }
  int offRoadSteps() const { return offRoadSteps_; }
  bool wrongWay() const;
  /// The player's place among the cars, from 1.
  int position() const;
  /// About the last lap's worth.
  const std::vector<TrailMark>& trail() const { return trail_; }

  /// The player, the rivals and the ghost, `t` of the way through the last step.
  std::vector<Figure> figures(double t) const;

  /// Of every car's exact state, for tests that compare runs.
  std::uint64_t hash() const;

 private:
  void recordPlayer(const Travel& travel);

  std::shared_ptr<const Track> track_;
  std::shared_ptr<const RacingLine> plan_;
  /// Made from the plan when there are rivals.
  std::optional<RacingLine> lanes_;
  std::vector<Car> cars_;
  std::vector<Car> carsBefore_;
  std::vector<Autopilot> pilots_;
  std::optional<Overtaking> overtaking_;
  std::vector<double> covered_;
  LapTimer timer_;
  long long steps_ = 0;
  int offRoadSteps_ = 0;
  std::vector<Car> thisLap_;
  std::vector<Car> bestLap_;
  std::vector<TrailMark> trail_;
  std::size_t trailLapStart_ = 0;
};

struct DriveReport {
  bool finished = false;
  std::vector<double> lapSeconds;
  int offRoadSteps = 0;
  /// Where the car was at the end.
  double s = 0;
};

/// The autopilot drives this many laps, or an open course once. It gives up when it makes no headway.
DriveReport driveLaps(const std::shared_ptr<const Track>& track, RacingLine plan, int laps);

}  // namespace chicane
