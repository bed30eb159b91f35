#include "core/drive/lap_timer.h"

namespace chicane {

LapTimer::LapTimer(const Track& track, double s, double now) {
  restart(track, s);
  if (s <= 0) lapStart_ = now;
}

void LapTimer::restart(const Track& track, double s) {
  closed_ = track.line().closed();
  lapLength_ = track.line().length();
  gates_.clear();
  for (const Gate& gate : track.gates()) gates_.push_back(gate.s);
  if (closed_) gates_.push_back(lapLength_);
  checkpoints_ = static_cast<int>(gates_.size()) - 2;
  // A checkpoint on the start line or beyond the finish is still passed, and in its turn.
  for (int gate = 1; gate <= checkpoints_; ++gate) gates_[gate] = std::min(std::max(gates_[gate], 1e-3), gates_.back());
  backedOver_.assign(gates_.size(), false);
  next_ = 1;
  while (next_ <= checkpoints_ && gates_[next_] <= s) ++next_;
  lapStart_.reset();
  splits_.clear();
  missed_ = false;
  finished_ = false;
}

void LapTimer::record(const Travel& travel, double now) {
  const double end = travel.from + travel.distance;
  for (const int lap : {-1, 0, 1}) {
    if (lap != 0 && !closed_) continue;
    for (int gate = 1; gate < std::ssize(gates_); ++gate) {
      const double s = gates_[gate] + lap * lapLength_;
      if (travel.from < s && s <= end) cross(gate, now - stepSeconds * (end - s) / travel.distance);
      if (end < s && s <= travel.from) backedOver_[gate] = true;
    }
  }
}

void LapTimer::cross(int gate, double time) {
  if (finished_) return;
  if (backedOver_[gate]) {
    backedOver_[gate] = false;
    // Having gone back for a missed checkpoint, the car may approach it from either side.
    if (gate != next_ || gate > checkpoints_) return;
  }
  if (gate != next_) {
    missed_ = missed_ || gate > next_;
    return;
  }
  missed_ = false;
  backedOver_.assign(gates_.size(), false);
  if (gate <= checkpoints_) {
    if (lapStart_) splits_.push_back(time - *lapStart_);
    ++next_;
    return;
  }
  if (lapStart_) laps_.push_back({time - *lapStart_, std::exchange(splits_, {})});
  finished_ = !closed_;
  lapStart_ = closed_ ? std::optional(time) : std::nullopt;
  next_ = closed_ ? 1 : next_;
}

const Lap* LapTimer::best() const {
  return laps_.empty() ? nullptr : &*std::ranges::min_element(laps_, {}, &Lap::seconds);
}

std::optional<double> LapTimer::lapSeconds(double now) const {
  return lapStart_ ? std::optional(now - *lapStart_) : std::nullopt;
}

}  // namespace chicane
