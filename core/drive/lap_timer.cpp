#include "core/drive/lap_timer.h"

namespace chicane {

LapTimer::LapTimer(const Track& track, double s, double now) { restart(track, s, now); }

void LapTimer::restart(const Track& track, double s, double now) {
  closed_ = track.line().closed();
  lapLength_ = track.line().length();
  gates_.clear();
  for (const Gate& gate : track.gates()) gates_.push_back(gate.s);
  if (closed_) gates_.push_back(lapLength_);
  checkpoints_ = std::max(0, static_cast<int>(gates_.size()) - 2);
  // A checkpoint on the start line or beyond the finish is still passed, and in its turn.
  for (int gate = 1; gate <= checkpoints_; ++gate) gates_[gate] = std::min(std::max(gates_[gate], 1e-3), gates_.back());
  backedOver_ = 0;
  next_ = 1;
  while (next_ <= checkpoints_ && gates_[next_] <= s) ++next_;
  lapStart_ = s <= 0 ? std::optional(now) : std::nullopt;
  splits_.clear();
  missed_ = false;
  finished_ = false;
}

void LapTimer::record(const Travel& travel, double now) {
  const double end = travel.from + travel.distance;
  const int count = static_cast<int>(gates_.size()) - 1;
  const int laps = closed_ ? 3 : 1;
  // The gates of the last lap, this one and the next, in the order in which the car meets them.
  for (int i = 0; i < laps * count; ++i) {
    const int met = travel.distance < 0 ? laps * count - 1 - i : i;
    const int gate = met % count + 1;
    const int lap = met / count - laps / 2;
    const double s = gates_[gate] + lap * lapLength_;
    if (travel.from < s && s <= end) cross(gate, now - stepSeconds * (end - s) / travel.distance);
    if (end < s && s <= travel.from) backOver(gate);
  }
}

void LapTimer::backOver(int gate) {
  // On the way back to a missed checkpoint, the car meets gates that never counted.
  if (!missed_ && gate == gateDue(1)) backedOver_ = backedOver_ % (checkpoints_ + 1) + 1;
}

void LapTimer::cross(int gate, double time) {
  if (finished_) return;
  if (gate != gateDue()) {
    missed_ = missed_ || gate > gateDue();
    return;
  }
  missed_ = false;
  if (backedOver_ > 0) {
    --backedOver_;
    return;
  }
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
