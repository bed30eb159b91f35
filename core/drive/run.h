#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/drive/race.h"

namespace chicane {

/// Where a tester's car was at one moment.
struct RunSample {
  /// Since the start of the whole run.
  double seconds = 0;
  Vec3 position{0};
  double heading = 0;
  double s = 0;
  double offset = 0;
  /// 0 for the main road, and then the branches in order.
  int route = 0;
  double speed = 0;
  bool offRoad = false;
};

/// The part of a run that was driven on one road.
struct RunLeg {
  /// The course's file, less ".course.json". Empty for a fork between two stages.
  std::string stage;
  /// Of the road at that time.
  double length = 0;
  /// In order.
  std::vector<RunSample> samples{};
  /// Where the car hit something, spun or was put back.
  std::vector<Vec2> crashes{};
};

/// One drive, as the web player records it.
struct Run {
  std::string name;
  double seconds = 0;
  bool finished = false;
  std::vector<RunLeg> legs{};
};

class RunRecorder {
 public:
  /// Call it after each step. `leg` counts the roads that the car has left behind.
  void record(int leg, const std::string& stage, const Race& race, double seconds);
  const Run& run() const { return run_; }

 private:
  Run run_;
  Car before_;
  long long steps_ = 0;
  double lastCrash_ = -infinity;
};

/// Nothing before the car came onto this road, and after it left.
std::optional<Figure> ghostAt(const RunLeg& leg, const Track& track, double seconds);
/// When the car first reached this distance along the main road. Nothing if it never did.
std::optional<double> secondsToReach(const RunLeg& leg, const Track& track, double s);
std::vector<TrailMark> trailOf(const RunLeg& leg, const Track& track);

}  // namespace chicane
