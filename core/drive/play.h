#pragma once

#include <functional>
#include <utility>

#include "core/drive/journey/journey.h"
#include "core/drive/motion/walker.h"
#include "core/drive/race.h"
#include "core/drive/step_clock.h"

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
  /// A drive that runs on from stage to stage. `isOwnCourse` says whether it begins on the course of this tab.
  void travel(PlayMode mode, std::unique_ptr<Journey> journey, bool isOwnCourse);
  /// Hands the running car to the player or to the autopilot.
  void handOver(PlayMode mode);
  void walk(Vec3 from, double heading);
  /// Puts the walker there, and starts no walk.
  void standAt(Vec3 place, double heading) { walker_ = walkerBefore_ = {place, heading}; }
  void togglePause() { paused_ = !paused_; }
  void stop() {
    mode_ = PlayMode::editing;
    journey_.reset();
  }
  /// Also drops the last drive, which belongs to another course.
  void reset() { *this = {}; }

  /// Carries everything over to the current track, and takes the steps that are due. Returns how many.
  int advance(double seconds, const Controls& controls, const std::shared_ptr<const Track>& track,
              const std::function<void()>& afterEachStep = {});

  /// The drive on this course that is under way, or else the last one. Null if there is none.
  Race* lastRace() { return const_cast<Race*>(std::as_const(*this).lastRace()); }
  const Race* lastRace() const;
  /// While racing: the one that the car is in, on whatever stage.
  Race& currentRace() { return journey_ ? journey_->race() : *race_; }
  const Race& currentRace() const { return journey_ ? journey_->race() : *race_; }
  /// Null unless the drive runs from stage to stage.
  const Journey* journey() const { return journey_.get(); }
  /// How far the last step has gone, from 0 to 1.
  double stepShare() const { return clock_.fraction(); }
  /// Since the cars were lined up, to the last step.
  double seconds() const { return static_cast<double>(steps_) * stepSeconds; }
  /// Where the drive began.
  const RoadPlace& start() const { return start_; }
  /// Such as "Wrong way", for the middle of the picture. Empty if there is nothing to say.
  Message warning() const;
  const Walker& walker() const { return walker_; }
  /// The player first. Empty while editing, and while the car is on another stage.
  std::vector<Figure> figures(const Track& track) const;

 private:
  PlayMode mode_ = PlayMode::editing;
  bool paused_ = false;
  StepClock clock_;
  long long steps_ = 0;
  RoadPlace start_;
  std::unique_ptr<Race> race_;
  std::unique_ptr<Journey> journey_;
  bool beganOnOwnCourse_ = false;
  Walker walker_;
  Walker walkerBefore_;
};

}  // namespace chicane
