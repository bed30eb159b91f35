#include "core/drive/autopilot/racing_line.h"

#include "core/drive/autopilot/line_smoother.h"
#include "core/drive/autopilot/speed_plan.h"

namespace chicane {
namespace {

/// For the cells' rough edge and for the autopilot's errors.
constexpr double edgeMargin = 1.5;
/// Inside a tight corner the normals meet, so a line goes no more than this share of the way to the corner's centre.
constexpr double deepestCut = 0.45;
/// Enough to get round a car that stands on the centre line.
constexpr double widestLaneOffset = 2.4;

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
  std::pair<double, double> limitsAt(int index) const {
    const int lookAround = 3 * finest_;
    double left = roomAt(samples_[index]);
    double right = left;
    for (int i = index - lookAround; i <= index + lookAround; ++i) {
      const Station& near = samples_[closed_ ? wrapped(i, count_) : std::clamp(i, 0, count_ - 1)];
      const double room = std::min(roomAt(near), deepestCut / std::max(std::abs(near.curvature), 1e-9));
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

/// A line with no speeds yet.
RacingLine lineThrough(const Track& track, const std::vector<double>& offsets) {
  RacingLine plan;
  const auto samples = track.line().samples();
  const int last = static_cast<int>(samples.size()) - 1;
  for (int i = 0; i <= last; ++i) plan.nodes.push_back({offsets[i], samples[i].beside(offsets[i])});
  const int stride = std::min(samplesInStride(track.line()), last);
  const bool isFree = track.course().handling.model == HandlingModel::free;
  const auto placeOf = [&](int i) { return isFree ? plan.nodes[i].position : samples[i].position; };
  const auto at = [&](int i) {
    if (i < 0) return acrossStartLine(placeOf(i + last), samples.back(), samples.front());
    if (i > last) return acrossStartLine(placeOf(i - last), samples.front(), samples.back());
    return placeOf(i);
  };
  for (int i = 0; i <= last; ++i) {
    const bool isEnd = !track.line().closed() && (i < stride || i > last - stride);
    plan.nodes[i].curvature = isEnd ? samples[i].curvature : curvatureThrough(at(i - stride), at(i), at(i + stride));
  }
  return plan;
}

template <class Member>
std::vector<double> eachOf(const RacingLine& plan, Member member) {
  std::vector<double> values(plan.nodes.size());
  std::ranges::transform(plan.nodes, values.begin(), member);
  return values;
}

void keepOutOfCornerCentres(Corridor& corridor, const Track& track) {
  if (track.course().handling.model != HandlingModel::free) return;
  for (std::size_t i = 0; i < corridor.clear.size(); ++i) {
    const double curvature = track.line().samples()[i].curvature;
    if (curvature == 0) continue;
    Room& room = corridor.clear[i];
    (curvature > 0 ? room.right : room.left) = std::clamp(deepestCut / curvature, room.left, room.right);
  }
}

/// Whether a line can stay as it is. One that was fitted to a zone's width cannot, since that may change in a step.
bool suitsCorridor(std::span<const double> offsets, const Corridor& corridor, const Course& course) {
  if (std::ranges::any_of(course.zones, [](const Zone& zone) { return zone.width.has_value(); })) return false;
  constexpr double slack = 0.05;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    if (offsets[i] < corridor.quick[i].left - slack || offsets[i] > corridor.quick[i].right + slack) return false;
  }
  return true;
}

void markRunUps(RacingLine& plan, const Corridor& corridor, const Track& track) {
  const CentreLine& line = track.line();
  const int steps = static_cast<int>(plan.nodes.size()) - 1;
  for (const Span& leap : corridor.leaps) {
    const int last = ceilToInt(leap.to / line.sampleSpacing());
    const int first = floorToInt((leap.from - runUpLength(track.course().handling)) / line.sampleSpacing());
    for (int i = std::max(first, last - steps); i <= last; ++i)
      plan.nodes[line.closed() ? wrapped(i, steps) : std::clamp(i, 0, steps)].runUp = true;
  }
}

/// The plan that keeps as close to these offsets as the ground allows.
RacingLine planNear(const Track& track, std::vector<double> offsets, const Progress* progress) {
  if (track.line().empty()) return {};
  Corridor corridor;
  if (needsCorridor(track)) {
    corridor = findCorridor(track, offsets, progress);
    if (isCancelled(progress)) return {};
    keepOutOfCornerCentres(corridor, track);
    if (!suitsCorridor(offsets, corridor, track.wholeCourse()))
      offsets = smoothLineIn(corridor, offsets, track, progress);
  }
  RacingLine plan = lineThrough(track, offsets);
  markRunUps(plan, corridor, track);
  planSpeeds(plan, eachOf(plan, &RacingNode::curvature), track);
  return plan;
}

/// The line between two lanes that pass each obstacle on the same side as `plan`. It has no speeds yet.
RacingLine lineBetweenLanes(const Track& track, const RacingLine& plan) {
  const std::vector<double> centre(plan.nodes.size());
  if (!needsCorridor(track)) return lineThrough(track, centre);
  const Corridor corridor = findCorridor(track, eachOf(plan, &RacingNode::offset));
  // The lanes may close in where they must, so their room is only a wish.
  Corridor middle = corridor;
  for (std::size_t i = 0; i < centre.size(); ++i) {
    const Room wish = corridor.clear[i].narrowed(widestLaneOffset);
    const Room quick = corridor.quick[i].narrowed(widestLaneOffset);
    middle.quick[i] = {std::clamp(quick.left, wish.left, wish.right), std::clamp(quick.right, wish.left, wish.right)};
  }
  keepOutOfCornerCentres(middle, track);
  RacingLine lanes = lineThrough(track, suitsCorridor(centre, middle, track.wholeCourse())
                                            ? centre
                                            : smoothLineIn(middle, centre, track, nullptr));
  for (std::size_t i = 0; i < centre.size(); ++i) {
    const double offset = lanes.nodes[i].offset;
    lanes.nodes[i].laneRoom =
        std::clamp(std::min(offset - corridor.clear[i].left, corridor.clear[i].right - offset), 0.0, widestLaneOffset);
  }
  return lanes;
}

}  // namespace

int samplesInStride(const CentreLine& line) { return std::max(1, floorToInt(2.1 / line.sampleSpacing())); }

double roomAt(const Station& station) { return std::max(0.0, station.width / 2 - edgeMargin); }

RacingLine planCentreLine(const Track& track) {
  return planNear(track, std::vector<double>(track.line().samples().size()), nullptr);
}

RacingLine planRacingLine(const Track& track, const Progress* progress) {
  const bool keepsToCentre = track.line().empty() || track.course().handling.model == HandlingModel::arcade;
  return planNear(
      track, keepsToCentre ? std::vector<double>(track.line().samples().size()) : LineRelaxer(track).offsets(progress),
      progress);
}

RacingLine withRollingStart(RacingLine plan, const Track& track) {
  if (!plan.nodes.empty()) planSpeeds(plan, eachOf(plan, &RacingNode::curvature), track, Start::rolling);
  return plan;
}

double laneOffsetAt(const Station& station) { return std::min(roomAt(station), widestLaneOffset); }

RacingLine planLanes(const Track& track, const RacingLine& plan) {
  // Grip is kept in hand for changing lanes.
  constexpr double reserve = 1.15;
  if (track.line().empty()) return {};
  RacingLine lanes = lineBetweenLanes(track, plan);
  std::vector<double> curvatures(lanes.nodes.size());
  for (std::size_t i = 0; i < lanes.nodes.size(); ++i) {
    const double centre = std::abs(lanes.nodes[i].curvature);
    const double inner = centre / std::max(1 - centre * laneOffsetAt(track.line().samples()[i]), 0.25);
    curvatures[i] = reserve * std::max(inner, std::abs(plan.nodes[i].curvature));
  }
  planSpeeds(lanes, curvatures, track);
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

const RacingNode& nodeAt(const RacingLine& plan, const CentreLine& line, double s) {
  return plan.nodes[std::clamp(roundToInt(s / line.sampleSpacing()), 0, static_cast<int>(plan.nodes.size()) - 1)];
}

}  // namespace chicane
