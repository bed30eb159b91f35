#include "core/drive/racing_line.h"

namespace chicane {
namespace {

/// For the cells' rough edge and for the autopilot's errors.
constexpr double edgeMargin = 1.5;
/// The share of the car's grip and brakes that is planned with; the rest is for corrections.
constexpr double plannedGrip = 0.9;
constexpr double plannedSteering = 0.8;
constexpr double plannedBraking = 0.9;

/// Of the circle through three places; positive turns right.
double curvatureThrough(Vec2 a, Vec2 b, Vec2 c) {
  const double sides = std::sqrt(glm::dot(b - a, b - a) * glm::dot(c - b, c - b) * glm::dot(c - a, c - a));
  return sides > 1e-9 ? 2 * cross(c - b, b - a) / sides : 0;
}

/// A place near one end of a lap, as a car at the other end sees it. This takes a table's gap out of the way.
Vec2 acrossStartLine(Vec2 place, const Station& from, const Station& to) {
  return to.position + rotated(place - from.position, to.heading - from.heading);
}

/// Moves each node sideways until its curvature is the mean of its neighbours', on a coarse grid of nodes first and
/// then on finer ones, which is what lets a corner's line reach far down the straights.
class LineRelaxer {
 public:
  explicit LineRelaxer(const Track& track)
      : samples_(track.line().samples()),
        closed_(track.line().closed()),
        finest_(samplesInStride(track.line())),
        count_(static_cast<int>(samples_.size()) - (closed_ ? 1 : 0)) {
    for (int i = 0; i < count_; ++i) {
      places_.push_back(samples_[i].position);
      limits_.push_back(limitsAt(i));
    }
  }

  std::vector<double> offsets(const Progress* progress) {
    const int coarsest = 32 * finest_;
    constexpr int passes = 60;
    constexpr int fewestNodes = 12;
    for (int stride = coarsest; stride >= finest_; stride /= 2) {
      if (count_ / stride < fewestNodes) continue;
      const int cells = closed_ ? count_ / stride : (count_ - 1) / stride;
      grid_.clear();
      for (long long i = 0; i < cells + (closed_ ? 0 : 1); ++i)
        grid_.push_back(static_cast<int>(i * (closed_ ? count_ : count_ - 1) / cells));
      for (int pass = 0; pass < passes && !isCancelled(progress); ++pass) relax();
      fillBetween();
    }
    std::vector<double> result(samples_.size());
    for (int i = 0; i < std::ssize(result); ++i) result[i] = samples_[i % count_].offsetOf(places_[i % count_]);
    return result;
  }

 private:
  /// Inside a tight corner the normals meet, so the line stays well short of the corner's centre.
  std::pair<double, double> limitsAt(int index) const {
    const int lookAround = 3 * finest_;
    double left = roomAt(samples_[index]);
    double right = left;
    for (int i = index - lookAround; i <= index + lookAround; ++i) {
      const Station& near = samples_[closed_ ? wrapped(i, count_) : std::clamp(i, 0, count_ - 1)];
      const double room = std::min(roomAt(near), 0.45 / std::max(std::abs(near.curvature), 1e-9));
      left = std::min(left, near.curvature < 0 ? room : roomAt(near));
      right = std::min(right, near.curvature > 0 ? room : roomAt(near));
    }
    return {-left, right};
  }

  int node(int cell) const {
    const auto size = static_cast<int>(grid_.size());
    return grid_[cell >= 0 && cell < size ? cell : closed_ ? wrapped(cell, size) : std::clamp(cell, 0, size - 1)];
  }
  Vec2 placeOf(int cell) const {
    const Vec2 place = places_[node(cell)];
    if (!closed_ || (cell >= 0 && cell < std::ssize(grid_))) return place;
    return cell < 0 ? acrossStartLine(place, samples_.back(), samples_.front())
                    : acrossStartLine(place, samples_.front(), samples_.back());
  }
  double curvatureAt(int cell) const { return curvatureThrough(placeOf(cell - 1), placeOf(cell), placeOf(cell + 1)); }

  /// Puts a node where the way from `before` to `after` has this curvature. `spare` keeps it from the edges, since
  /// the line between coarse nodes may stray.
  void bend(int index, Vec2 before, Vec2 after, double curvature, double spare) {
    const Station& station = samples_[index];
    const Vec2 chord = after - before;
    const double facing = glm::dot(chord, station.forward);
    if (facing < 1e-6) return;
    const double onChord = cross(chord, station.position - before) / facing;
    const Vec2 straight = station.beside(onChord);
    const double bulge = curvature * glm::distance(before, straight) * glm::distance(straight, after) / 2;
    const auto [left, right] = limits_[index];
    const double offset = onChord - bulge * glm::length(chord) / facing;
    places_[index] = station.beside(std::clamp(offset, std::min(0.0, left + spare), std::max(0.0, right - spare)));
  }

  void relax() {
    const auto size = static_cast<int>(grid_.size());
    for (int cell = closed_ ? 0 : 1; cell < (closed_ ? size : size - 1); ++cell) {
      const Vec2 before = placeOf(cell - 1);
      const Vec2 after = placeOf(cell + 1);
      const double back = glm::distance(before, places_[node(cell)]);
      const double ahead = glm::distance(after, places_[node(cell)]);
      if (back + ahead < 1e-6) continue;
      bend(node(cell), before, after, (curvatureAt(cell - 1) * ahead + curvatureAt(cell + 1) * back) / (back + ahead),
           back * ahead / 800);
    }
  }

  void fillBetween() {
    const auto size = static_cast<int>(grid_.size());
    for (int cell = 0; cell < (closed_ ? size : size - 1); ++cell) {
      const int from = node(cell);
      const int steps = wrapped(node(cell + 1) - from, count_);
      for (int i = 1; i < steps; ++i) {
        bend(from + i, places_[from], placeOf(cell + 1), mix(curvatureAt(cell), curvatureAt(cell + 1), 1.0 * i / steps),
             0);
      }
    }
  }

  std::span<const Station> samples_;
  bool closed_;
  int finest_;
  int count_;
  std::vector<Vec2> places_;
  std::vector<std::pair<double, double>> limits_;
  std::vector<int> grid_;
};

/// Lowers the nodes' speeds to what the car can brake and accelerate to, and adds up the time.
void planSpeeds(RacingLine& plan, const Track& track) {
  const Handling& handling = track.course().handling;
  const bool closed = track.line().closed();
  std::vector<RacingNode>& nodes = plan.nodes;
  const int last = static_cast<int>(nodes.size()) - 1;
  const auto gap = [&](int i) { return glm::distance(nodes[i].position, nodes[i + 1].position); };
  const auto limit = [](double& speed, double neighbour, double rate, double distance) {
    speed = std::min(speed, std::sqrt(square(neighbour) + 2 * rate * distance));
  };

  if (!closed) nodes.front().speed = 0;
  // Twice round, so that the corners on each side of the start line reach across it.
  for (int round = 0; round < 2; ++round) {
    if (closed) nodes.front().speed = nodes.back().speed = std::min(nodes.front().speed, nodes.back().speed);
    for (int i = last - 1; i >= 0; --i)
      limit(nodes[i].speed, nodes[i + 1].speed, handling.braking * plannedBraking, gap(i));
    for (int i = 0; i < last; ++i) limit(nodes[i + 1].speed, nodes[i].speed, handling.acceleration, gap(i));
  }
  plan.seconds = 0;
  for (int i = 0; i < last; ++i) plan.seconds += 2 * gap(i) / std::max(nodes[i].speed + nodes[i + 1].speed, 0.1);
}

RacingLine planWith(const Track& track, const std::vector<double>& offsets) {
  RacingLine plan;
  const auto samples = track.line().samples();
  if (samples.empty()) return plan;
  const int last = static_cast<int>(samples.size()) - 1;
  for (int i = 0; i <= last; ++i) plan.nodes.push_back({offsets[i], samples[i].beside(offsets[i])});
  const int stride = std::min(samplesInStride(track.line()), last);
  const auto at = [&](int i) {
    if (i < 0) return acrossStartLine(plan.nodes[i + last].position, samples.back(), samples.front());
    if (i > last) return acrossStartLine(plan.nodes[i - last].position, samples.front(), samples.back());
    return plan.nodes[i].position;
  };
  for (int i = 0; i <= last; ++i) {
    const bool isEnd = !track.line().closed() && (i < stride || i > last - stride);
    plan.nodes[i].curvature = isEnd ? samples[i].curvature : curvatureThrough(at(i - stride), at(i), at(i + stride));
    plan.nodes[i].speed = cornerSpeed(track.course().handling, plan.nodes[i].curvature);
  }
  planSpeeds(plan, track);
  return plan;
}

}  // namespace

int samplesInStride(const CentreLine& line) { return std::max(1, floorToInt(2.1 / line.sampleSpacing())); }

double roomAt(const Station& station) { return std::max(0.0, station.width / 2 - edgeMargin); }

double cornerSpeed(const Handling& handling, double curvature) {
  const double sideways = handling.model == HandlingModel::free
                              ? plannedGrip * handling.grip
                              : plannedSteering * handling.sideSpeed / std::max(handling.push, 1e-9);
  return std::min(handling.topSpeed, std::sqrt(sideways / std::max(std::abs(curvature), 1e-12)));
}

RacingLine planCentreLine(const Track& track) {
  return planWith(track, std::vector<double>(track.line().samples().size()));
}

RacingLine planRacingLine(const Track& track, const Progress* progress) {
  if (track.line().empty() || track.course().handling.model == HandlingModel::arcade) return planCentreLine(track);
  return planWith(track, LineRelaxer(track).offsets(progress));
}

double laneOffsetAt(const Station& station) {
  // Enough to get round a car that stands on the centre line.
  constexpr double widest = 2.4;
  return std::min(roomAt(station), widest);
}

RacingLine planLanes(const Track& track, const RacingLine& plan) {
  // Grip is kept in hand for changing lanes.
  constexpr double reserve = 1.15;
  RacingLine lanes = planCentreLine(track);
  if (lanes.nodes.empty()) return lanes;
  for (std::size_t i = 0; i < lanes.nodes.size(); ++i) {
    const double centre = std::abs(lanes.nodes[i].curvature);
    const double inner = centre / std::max(1 - centre * laneOffsetAt(track.line().samples()[i]), 0.25);
    lanes.nodes[i].speed =
        cornerSpeed(track.course().handling, reserve * std::max(inner, std::abs(plan.nodes[i].curvature)));
  }
  planSpeeds(lanes, track);
  return lanes;
}

double speedThrough(const Bend& bend, const CentreLine& line, const RacingLine& plan) {
  const int steps = static_cast<int>(plan.nodes.size()) - 1;
  double lowest = infinity;
  for (int i = roundToInt(bend.begin / line.sampleSpacing()); i < roundToInt(bend.end / line.sampleSpacing()); ++i) {
    lowest = std::min(lowest, plan.nodes[i % steps].speed);
  }
  return lowest;
}

}  // namespace chicane
