#include "core/drive/play.h"

namespace chicane {

void Play::race(PlayMode mode, std::shared_ptr<const Track> track, const LineUp& lineUp) {
  steps_ = 0;
  start_ = lineUp.start;
  journey_.reset();
  // On an unchanged road, the best lap and its ghost are still worth racing.
  if (race_ && &race_->track() == track.get()) {
    race_->restart(lineUp);
  } else {
    race_ = std::make_unique<Race>(std::move(track), lineUp);
  }
  handOver(mode);
}

void Play::travel(PlayMode mode, std::unique_ptr<Journey> journey, bool isOwnCourse) {
  race_.reset();
  journey_ = std::move(journey);
  steps_ = 0;
  start_ = journey_->race().placeOf(0);
  beganOnOwnCourse_ = isOwnCourse;
  handOver(mode);
}

const Race* Play::lastRace() const {
  if (!journey_) return race_.get();
  return beganOnOwnCourse_ && journey_->isOnFirstStage() ? &journey_->race() : nullptr;
}

void Play::handOver(PlayMode mode) {
  mode_ = mode;
  paused_ = false;
}

void Play::walk(Vec3 from, double heading) {
  journey_.reset();
  standAt(from, heading);
  handOver(PlayMode::walking);
}

int Play::advance(double seconds, const Controls& controls, const std::shared_ptr<const Track>& track,
                  const std::function<void()>& afterEachStep) {
  if (racing() && lastRace() != nullptr && track->line().empty()) stop();
  if (journey_ && beganOnOwnCourse_) journey_->changeFirstTrack(track);
  if (racing() && !journey_ && &race_->track() != track.get()) race_->changeTrack(track);
  const int steps = running() ? clock_.advance(seconds) : 0;
  for (int i = 0; i < steps; ++i) {
    if (mode_ == PlayMode::walking) {
      walkerBefore_ = walker_;
      stepWalker(walker_, controls, *track);
    } else {
      const std::optional<Controls> asked = mode_ == PlayMode::driving ? std::optional(controls) : std::nullopt;
      journey_ ? journey_->step(asked) : race_->step(asked);
    }
    ++steps_;
    if (afterEachStep) afterEachStep();
  }
  return steps;
}

Message Play::warning() const {
  if (paused()) return "Paused"_tr;
  if (!racing()) return {};
  if (journey_) {
    if (journey_->finished()) return journey_->trouble().empty() ? "Finish"_tr : "The road ends here"_tr;
    if (journey_->timeIsUp()) return "Time up"_tr;
    return journey_->race().wrongWay() ? "Wrong way"_tr : Message();
  }
  const Race& race = *lastRace();
  if (race.timeIsUp()) return "Time up"_tr;
  if (race.timer().finished()) return "Finish"_tr;
  if (race.wrongWay()) return "Wrong way"_tr;
  if (race.timer().missedCheckpoint()) return "Missed checkpoint {}"_tr(race.timer().nextCheckpoint());
  return {};
}

std::vector<Figure> Play::figures(const Track& track) const {
  if (mode_ == PlayMode::walking) return {figureOf(walkerBefore_, walker_, clock_.fraction(), track)};
  return racing() && lastRace() != nullptr ? lastRace()->figures(clock_.fraction()) : std::vector<Figure>();
}

}  // namespace chicane
