#include "editor/document/play.h"

namespace chicane {

void Play::race(PlayMode mode, std::shared_ptr<const Track> track, const LineUp& lineUp) {
  // On an unchanged road, the best lap and its ghost are still worth racing.
  if (race_ && &race_->track() == track.get()) {
    race_->restart(lineUp);
  } else {
    race_.emplace(std::move(track), lineUp);
  }
  handOver(mode);
}

void Play::handOver(PlayMode mode) {
  mode_ = mode;
  paused_ = false;
}

void Play::walk(Vec3 from, double heading) {
  walker_ = walkerBefore_ = {from, heading};
  handOver(PlayMode::walking);
}

int Play::advance(double seconds, const Controls& controls, const std::shared_ptr<const Track>& track) {
  if (racing() && track->line().empty()) stop();
  if (racing() && &race_->track() != track.get()) race_->changeTrack(track);
  const int steps = running() ? clock_.advance(seconds) : 0;
  for (int i = 0; i < steps; ++i) {
    if (mode_ == PlayMode::walking) {
      walkerBefore_ = walker_;
      stepWalker(walker_, controls, *track);
    } else {
      race_->step(mode_ == PlayMode::driving ? std::optional(controls) : std::nullopt);
    }
  }
  return steps;
}

std::vector<Figure> Play::figures(const Track& track) const {
  if (mode_ == PlayMode::walking) return {figureOf(walkerBefore_, walker_, clock_.fraction(), track)};
  return racing() ? race_->figures(clock_.fraction()) : std::vector<Figure>();
}

}  // namespace chicane
