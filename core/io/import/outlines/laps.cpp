#include "core/io/import/outlines/laps.h"

#include <map>

#include "core/geometry/fitting/smoothing.h"
#include "core/io/import/outlines/outline.h"

namespace chicane {
namespace {

class LapFinder {
 public:
  LapFinder(const Trace& line, bool isRecorded)
      : near_(std::min(12.0, line.length / 100)),
        step_(near_ / 3),
        line_(Trace::through(thinned(line, step_).points, false)),
        isRecorded_(isRecorded) {
    constexpr int mostSamples = 20'000;
    for (int i = 0; i < mostSamples && i * step_ <= line_.length; ++i) {
      samples_.push_back(line_.at(i * step_));
      cells_[cellOf(samples_.back().position)].push_back(i);
    }
    for (int i = 0; i < count(); ++i) returns_.push_back(returnTo(i));
  }

  std::optional<Trace> lap() const {
    const int start = bestStart();
    if (start < 0) return std::nullopt;
    const int end = returns_[start];
    // A line that ends where it began, and only shares a stretch with itself, is one lap as it is.
    const bool endsMeet = glm::distance(line_[0].position, line_.points.back().position) <= lapGapShare * line_.length;
    if (endsMeet && (end - start) * step_ > 0.9 * line_.length) return std::nullopt;
    if (shareOnLap(start, end) < (endsMeet && !isRecorded_ ? 0.9 : 0.6)) return std::nullopt;
    return closedBetween(start, end);
  }

 private:
  using Cell = std::pair<std::int64_t, std::int64_t>;
  /// In samples: how long the line must follow itself.
  static constexpr int leastRun = 6;
  static constexpr int shortestLap = 30;

  int count() const { return static_cast<int>(samples_.size()); }
  Cell cellOf(Vec2 place) const { return {std::llround(place.x / near_), std::llround(place.y / near_)}; }
  double apart(int a, int b) const { return glm::distance(samples_[a].position, samples_[b].position); }
  double headingAt(int i) const {
    return headingOf(samples_[std::min(i + 3, count() - 1)].position - samples_[std::max(i - 3, 0)].position);
  }

  /// The first sample from `first` on that passes this one in the same direction, or -1.
  int passing(int i, int first) const {
    constexpr int mostTried = 60;
    constexpr double headroom = 4;
    const auto [column, row] = cellOf(samples_[i].position);
    int found = count();
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
      const auto cell = cells_.find({column - 1 + neighbour % 3, row - 1 + neighbour / 3});
      if (cell == cells_.end()) continue;
      auto other = std::ranges::lower_bound(cell->second, first);
      for (int tried = 0; other != cell->second.end() && *other < found && tried < mostTried; ++other, ++tried) {
        const bool isLevel = isRecorded_ || std::abs(samples_[i].z - samples_[*other].z) < headroom;
        if (apart(i, *other) < near_ && isLevel && std::abs(wrapAngle(headingAt(i) - headingAt(*other))) < radians(35))
          found = *other;
      }
    }
    return found < count() ? found : -1;
  }

  /// Where the line next comes nearest to this sample, or -1.
  int returnTo(int i) const {
    int next = passing(i, i + shortestLap);
    while (next >= 0 && next + 1 < count() && apart(i, next + 1) < apart(i, next)) ++next;
    return next;
  }

  /// Leaves the starts whose laps lie where the line passes most often, and so not in a pit lane.
  void keepUsualLaps(std::vector<int>& starts) const {
    constexpr int mostCounted = 20;
    std::vector<double> passesBefore{0};
    for (int i = 0; i < count(); ++i) {
      int passes = 0;
      for (int other = passing(i, 0); other >= 0 && passes < mostCounted; other = passing(i, other + shortestLap))
        ++passes;
      passesBefore.push_back(passesBefore.back() + passes);
    }
    const auto meanPasses = [&](int i) { return (passesBefore[returns_[i]] - passesBefore[i]) / (returns_[i] - i); };
    const double best = meanPasses(std::ranges::max(starts, {}, meanPasses));
    std::erase_if(starts, [&](int i) { return meanPasses(i) < 0.995 * best; });
  }

  /// The first sample that begins a usual lap, and that the line meets again closely. -1 if none does.
  int bestStart() const {
    std::vector<int> starts;
    std::vector<int> periods;
    for (int i = 0; i + leastRun <= count(); ++i) {
      if (std::ranges::count(std::span(returns_).subspan(i, leastRun), -1) > 0) continue;
      starts.push_back(i);
      periods.push_back(returns_[i] - i);
    }
    if (starts.empty()) return -1;
    std::ranges::sort(periods);
    const int usual = periods[periods.size() / 2];
    std::erase_if(starts, [&](int i) { return std::abs(returns_[i] - i - usual) > usual / 50 + 1; });
    keepUsualLaps(starts);
    // Where a pit lane merges, the two passes still head a little apart.
    const auto meetsClosely = [&](int i) {
      const bool isParallel = std::abs(wrapAngle(headingAt(i) - headingAt(returns_[i]))) < radians(3);
      return i == 0 ? apart(i, returns_[i]) < near_ / 3 : isParallel && apart(i, returns_[i]) < near_ / 6;
    };
    const auto close = std::ranges::find_if(starts, meetsClosely);
    return close != starts.end() ? *close : starts.front();
  }

  double shareOnLap(int start, int end) const {
    int onLap = 0;
    for (int i = 0; i < count(); ++i) {
      const int other = passing(i, start);
      onLap += other >= 0 && other <= end ? 1 : 0;
    }
    return 1.0 * onLap / count();
  }

  /// The second pass lies a little beside the first, and the lap's last part makes that up.
  Trace closedBetween(int start, int end) const {
    const TracePoint first = samples_[start];
    const double from = start * step_;
    const double to = end * step_ + glm::dot(first.position - samples_[end].position, directionOf(headingAt(end)));
    const TracePoint last = line_.at(to);
    const double blend = std::min(12 * near_, (to - from) / 4);
    std::vector<TracePoint> points{first};
    for (TracePoint point : line_.points) {
      if (point.along <= from + step_ / 2 || point.along >= to - step_ / 2) continue;
      point.position += (first.position - last.position) * clamp01(1 - (to - point.along) / blend);
      point.z += (first.z - last.z) * (point.along - from) / (to - from);
      points.push_back(point);
    }
    return Trace::through(points, true);
  }

  double near_;
  double step_;
  Trace line_;
  bool isRecorded_;
  std::vector<TracePoint> samples_;
  /// Each cell's samples, in order.
  std::map<Cell, std::vector<int>> cells_;
  std::vector<int> returns_;
};

}  // namespace

std::optional<Trace> lapWithin(const Trace& line, bool isRecorded) { return LapFinder(line, isRecorded).lap(); }

}  // namespace chicane
