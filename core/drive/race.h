#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/drive/autopilot/choosing_ways.h"
#include "core/drive/autopilot/overtaking.h"
#include "core/drive/figure.h"
#include "core/drive/lap_timer.h"
#include "core/drive/traffic.h"

namespace chicane {

inline constexpr int maxRivals = 7;

/// Where the player's car was at one step.
struct TrailMark {
  Vec2 position{0};
  /// Along the main road.
  double s = 0;
  double speed = 0;
  bool offRoad = false;
};

/// How a race begins.
struct LineUp {
  /// From the start line, a race with rivals begins on the grid. Elsewhere they line up ahead of the player.
  RoadPlace start{};
  int rivals = 0;
  bool traffic = true;
  /// The branches that the autopilot takes in the player's car, besides one that it starts on.
  IdSet via{};
  /// False where the race is one stage of many, and the clock is kept elsewhere.
  bool clock = true;
  /// Seconds at top speed for which the traffic leaves the road ahead clear, for a car that comes in at speed.
  double clearSeconds = 0;
};

/// The player's car, its rivals, its ghost and the traffic on one track, moved in fixed steps.
class Race {
 public:
  /// The slowest rival is in front, and the player last. While the track has no road, nothing moves.
  Race(std::shared_ptr<const Track> track, const LineUp& lineUp);
  Race(std::shared_ptr<const Track> track, double s, int rivals = 0)
      : Race(std::move(track), {.start = {s}, .rivals = rivals}) {}

  /// With no controls, the autopilot drives the player's car.
  void step(const std::optional<Controls>& controls);

  /// The autopilot keeps to the centre line until it is given a racing line for the current track.
  void setPlan(std::shared_ptr<const RacingLine> plan) { setPlan(*track_, std::move(plan)); }
  void setPlan(const Track& way, std::shared_ptr<const RacingLine> plan);
  /// Carries all cars over to an edited road. If the road or the car has changed, times and the ghost start afresh.
  void changeTrack(std::shared_ptr<const Track> track);
  void putBackOnRoad();
  /// The player's car comes from the end of another road, and is `s` metres along this one.
  void bringIn(const Car& car, const Track& from, double s);
  /// Lines the cars up again, and keeps the lap times and the ghost: the way to race one on an open course.
  void restart(const LineUp& lineUp);
  void restart(double s) { restart({.start = {s}, .rivals = lineUp_.rivals, .traffic = lineUp_.traffic}); }

  const Track& track() const { return *track_; }
  const Car& player() const { return cars_.front(); }
  /// The player's first. The `s` of each counts along its own way.
  const std::vector<Car>& cars() const { return cars_; }
  const Track& wayOf(int car) const { return *racers_[car].way; }
  RoadPlace placeOf(int car) const;
  /// Metres of main road that a car has got behind it.
  double covered(int car) const { return racers_[car].covered; }
  /// Null if there is none.
  const Traffic* traffic() const { return traffic_ ? &*traffic_ : nullptr; }
  const LapTimer& timer() const { return timer_; }
  double seconds() const { return static_cast<double>(steps_) * stepSeconds; }
  int offRoadSteps() const { return offRoadSteps_; }
  bool wrongWay() const;

  /// Seconds on the clock, if the course has one. It runs while a lap is timed, and goes on below 0.
  std::optional<double> timeLeft() const;
  /// The clock has run out, and a human's controls do nothing more.
  bool timeIsUp() const { return timeIsUp_; }
  /// Seconds from the start to each checkpoint and finish so far.
  std::vector<double> arrivals() const;

  int pickupsCollected() const { return pickupsCollected_; }
  /// The pickups that the player has taken, and that have yet to come back.
  std::vector<ObjectName> missingPickups() const;

  /// The player's place among the cars, from 1.
  int position() const;
  /// About the last lap's worth.
  const std::vector<TrailMark>& trail() const { return trail_; }

  /// The player, the rivals, the ghost and the traffic, `t` of the way through the last step.
  std::vector<Figure> figures(double t) const;

  /// Of every car's exact state, for tests that compare runs.
  std::uint64_t hash() const;

 private:
  struct Racer {
    Autopilot pilot;
    /// The way that the car is on, and the branches that its autopilot makes for.
    const Track* way = nullptr;
    IdSet branches{};
    Car before{};
    double covered = 0;
  };

  struct Plans {
    std::shared_ptr<const RacingLine> line;
    /// Made when there are other cars.
    std::optional<RacingLine> lanes{};
  };

  struct GhostStep {
    Car car;
    IdSet branches;
  };

  std::vector<RoadPlace> startingPlaces() const;
  std::vector<RoadPlace> places() const;
  void dealTraffic();
  const RacingLine& planOf(const Track& way);
  const RacingLine& lanesOf(const Track& way);
  Controls pilotedControls(int index, bool human);
  void bump(std::span<Travel> travels);
  /// Returns the main road that the change counts for.
  Travel changeWay(int index, bool isHuman);
  void collectPickups();
  void recordPlayer(const Travel& travel);

  std::shared_ptr<const Track> track_;
  LineUp lineUp_;
  std::map<const Track*, Plans> plans_;
  std::vector<Car> cars_;
  std::vector<Racer> racers_;
  std::optional<Overtaking> overtaking_;
  std::optional<Traffic> traffic_;
  /// With the step at which each comes back.
  std::map<ObjectName, long long> takenPickups_;
  int pickupsCollected_ = 0;
  /// The timer's laps from before the last restart, which the clock leaves out.
  std::size_t earlierLaps_ = 0;
  bool timeIsUp_ = false;
  LapTimer timer_;
  long long steps_ = 0;
  int offRoadSteps_ = 0;
  std::vector<GhostStep> thisLap_;
  std::vector<GhostStep> bestLap_;
  std::vector<TrailMark> trail_;
  std::size_t trailLapStart_ = 0;
};

}  // namespace chicane
