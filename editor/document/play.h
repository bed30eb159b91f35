#pragma once

#include "core/drive/race.h"
#include "core/drive/step_clock.h"
#include "core/drive/walker.h"

namespace chicane {

enum class PlayMode : std::uint8_t { editing, driving, autopilot, walking };

/// The test drive or the walk, which goes on while the course is edited.
class Play {
 public:
  PlayMode mode() const { return mode_; }
  bool racing() const { return mode_ == PlayMode::driving || mode_ == PlayMode::autopilot; }
  /// The player's keys move something.
  bool steered() const { return mode_ == PlayMode::driving || mode_ == PlayMode::walking; }
  bool paused() const { return paused_; }
  bool running() const { return mode_ != PlayMode::editing && !paused_; }

  /// The track must have a road.
  void race(PlayMode mode, std::shared_ptr<const Track> track, const LineUp& lineUp);
  /// Hands the running car to the player or to the autopilot.
  void handOver(PlayMode mode);
  void walk(Vec3 from, double heading);
  void togglePause() { paused_ = !paused_; }
  void stop() { mode_ = PlayMode::editing; }
  /// Also drops the last drive, which belongs to another course.
  void reset() { *this = {}; }

  /// Carries everything over to the current track, and takes the steps that are due. Returns how many.
  int advance(double seconds, const Controls& controls, const std::shared_ptr<const Track>& track);

  /// The drive under way, or else the last one. Null if there was none.
  Race* lastRace() { return race_ ? &*race_ : nullptr; }
  const Race* lastRace() const { return race_ ? &*race_ : nullptr; }
  const Walker& walker() const { return walker_; }
  /// The player first. Empty while editing.
  std::vector<Figure> figures(const Track& track) const;

 private:
  PlayMode mode_ = PlayMode::editing;
  bool paused_ = false;
  StepClock clock_;
  std::optional<Race> race_;
  Walker walker_;
  Walker walkerBefore_;
};

}  // namespace chicane
