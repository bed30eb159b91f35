#pragma once

#include <optional>
#include <vector>

#include "core/drive/motion/car.h"

namespace chicane {

struct Lap {
  double seconds = 0;
  /// At each checkpoint, from the lap's start.
  std::vector<double> splits;
};

/// Counts laps by the gates that a car passes, in order. It goes by distance along the road and not by cells, so no
/// speed jumps a gate and no crossing road trips one.
class LapTimer {
 public:
  /// A lap is timed from the start if the car begins at the start line, and otherwise from its first crossing.
  LapTimer(const Track& track, double s, double now = 0);

  /// `travel` took the one step that ended at `now`.
  void record(const Travel& travel, double now);
  /// The lap under way no longer counts, and the car begins again at `s`. Finished laps are kept.
  void restart(const Track& track, double s, double now = 0);

  const std::vector<Lap>& laps() const { return laps_; }
  const Lap* best() const;
  /// Empty until a timed lap has begun.
  std::optional<double> lapSeconds(double now) const;
  const std::vector<double>& splits() const { return splits_; }

  /// 0 when the start or finish line is next.
  int nextCheckpoint() const { return gateDue() % (checkpoints_ + 1); }
  int checkpoints() const { return checkpoints_; }
  /// It has passed a later gate, and must go back or round again.
  bool missedCheckpoint() const { return missed_; }
  /// At the end of an open course.
  bool finished() const { return finished_; }

 private:
  /// The gate to pass next, or the one `earlier` gates before it.
  int gateDue(int earlier = 0) const { return wrapped(next_ - 1 - backedOver_ - earlier, checkpoints_ + 1) + 1; }
  void cross(int gate, double time);
  void backOver(int gate);

  /// Where each gate lies. The last is the finish, which in a closed course is the start again.
  std::vector<double> gates_;
  /// How many passed gates the car has backed over. It must pass those again before any other counts.
  int backedOver_ = 0;
  double lapLength_ = 0;
  bool closed_ = false;
  int checkpoints_ = 0;
  int next_ = 1;
  std::optional<double> lapStart_;
  std::vector<double> splits_;
  std::vector<Lap> laps_;
  bool missed_ = false;
  bool finished_ = false;
};

}  // namespace chicane
