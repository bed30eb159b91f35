#include "core/io/import/outlines/ribbon.h"

#include <algorithm>

#include "core/geometry/fitting/trace.h"

namespace chicane {
namespace {

/// How many times as long as wide a ribbon is.
constexpr double leastSlimness = 20;
constexpr double mostSlimness = 1500;

struct RibbonEdge {
  Vec2 from;
  Vec2 to;
};

double clearanceAt(Vec2 place, std::span<const RibbonEdge> edges) {
  double nearest = infinity;
  for (const RibbonEdge& edge : edges) nearest = std::min(nearest, distanceToLine(place, edge.from, edge.to));
  return nearest;
}

/// Walks along the ribbon, each step to where the edges are farthest. At a crossing, that leads straight on.
class RibbonWalk {
 public:
  RibbonWalk(std::span<const Stroke> rings, double width, double length) : width_(width), length_(length) {
    for (const Stroke& ring : rings) {
      Vec2 last(ring.points.front());
      for (std::size_t i = 1; i <= ring.points.size(); ++i) {
        const Vec2 place(ring.points[i % ring.points.size()]);
        if (i == ring.points.size() || glm::distance(last, place) > width / 8)
          edges_.push_back({std::exchange(last, place), place});
      }
    }
  }

  /// From beside one of the edges. Empty if the walk covers too little of the ribbon.
  std::optional<Stroke> from(double shareOfEdges) const {
    const RibbonEdge& edge = edges_[static_cast<std::size_t>(shareOfEdges * static_cast<double>(edges_.size()))];
    const double heading = headingOf(edge.to - edge.from);
    const Vec2 inward = rightOf(directionOf(heading)) * (width_ / 2);
    const Vec2 middle = (edge.from + edge.to) / 2.0;
    const Vec2 start = isFilled(middle + inward) ? middle + inward : middle - inward;
    if (!isFilled(start) || clearanceAt(start, edges_) < 0.3 * width_) return std::nullopt;

    // The first steps only find the middle.
    const std::vector<Vec2> settling = walk(start, heading, 4).places;
    Trail ahead = walk(settling.back(), heading, mostSteps());
    std::vector<Vec2> places =
        ahead.isLap ? std::vector<Vec2>() : walk(settling.back(), heading + pi, mostSteps()).places;
    std::ranges::reverse(places);
    places.insert(places.end(), ahead.places.begin() + (places.empty() ? 0 : 1), ahead.places.end());

    // A lap may be drawn as one shape whose two ends touch.
    Stroke stroke{.closed = ahead.isLap || glm::distance(places.front(), places.back()) < 4 * width_, .isRibbon = true};
    std::vector<double> widths;
    for (const Vec2 place : places) {
      stroke.points.emplace_back(place, noHeight);
      widths.push_back(2 * clearanceAt(place, edges_));
    }
    std::ranges::sort(widths);
    stroke.widths.assign(places.size(), widths[widths.size() / 2]);
    const bool isWhole = stroke.length() > 0.6 * length_ && stroke.length() < 1.3 * length_;
    return isWhole ? std::optional(stroke) : std::nullopt;
  }

 private:
  struct Trail {
    std::vector<Vec2> places;
    bool isLap = false;
  };

  int mostSteps() const { return ceilToInt(5 * length_ / width_); }

  bool isFilled(Vec2 place) const {
    const auto crossesRay = [&](const RibbonEdge& edge) {
      if ((edge.from.y > place.y) == (edge.to.y > place.y)) return false;
      return mix(edge.from.x, edge.to.x, (place.y - edge.from.y) / (edge.to.y - edge.from.y)) > place.x;
    };
    return std::ranges::count_if(edges_, crossesRay) % 2 == 1;
  }

  double bestHeading(Vec2 place, double heading, double step) const {
    std::vector<RibbonEdge> near;
    std::ranges::copy_if(edges_, std::back_inserter(near),
                         [&](const RibbonEdge& edge) { return distanceToLine(place, edge.from, edge.to) < 4 * step; });
    const auto worthOf = [&](double turn) {
      return clearanceAt(place + directionOf(heading + turn) * step, near) - 0.15 * step * square(turn);
    };
    double best = 0;
    for (const double spacing : {radians(12), radians(2), radians(0.3)}) {
      const double middle = best;
      for (int i = -6; i <= 6; ++i) {
        if (worthOf(middle + i * spacing) > worthOf(best)) best = middle + i * spacing;
      }
    }
    return heading + best;
  }

  Trail walk(Vec2 start, double heading, int steps) const {
    constexpr std::size_t shortestLap = 20;
    const double firstHeading = heading;
    Trail path{{start}};
    double clearance = clearanceAt(start, edges_);
    double usual = clearance;
    for (int i = 0; i < steps; ++i) {
      const double step = 0.7 * clearance;
      heading = bestHeading(path.places.back(), heading, step);
      const Vec2 next = path.places.back() + directionOf(heading) * step;
      clearance = clearanceAt(next, edges_);
      if (clearance < 0.6 * usual || clearance < 0.15 * width_) {
        // The last steps before the ribbon's end lean towards one of its corners.
        path.places.resize(std::max<std::size_t>(path.places.size(), 3) - 2);
        break;
      }
      usual = mix(usual, clearance, 0.1);
      path.isLap =
          path.places.size() > shortestLap && glm::distance(next, start) < step && std::cos(heading - firstHeading) > 0;
      if (path.isLap) break;
      path.places.push_back(next);
    }
    return path;
  }

  double width_;
  double length_;
  std::vector<RibbonEdge> edges_;
};

}  // namespace

double areaWithin(const Stroke& ring) {
  double twice = 0;
  const Vec2 first(ring.points.front());
  for (std::size_t i = 2; i < ring.points.size(); ++i)
    twice += cross(Vec2(ring.points[i - 1]) - first, Vec2(ring.points[i]) - first);
  return std::abs(twice) / 2;
}

std::optional<Stroke> middleBetween(const Stroke& one, const Stroke& other) {
  constexpr int samples = 800;
  if (!one.closed || !other.closed || !(std::abs(one.length() - other.length()) < one.length() / 4))
    return std::nullopt;
  // At a scale that suits a trace.
  const double scale = samples / one.length();
  const auto sampled = [&](const Stroke& ring) {
    std::vector<TracePoint> points;
    std::ranges::transform(ring.points, std::back_inserter(points),
                           [&](Vec3 place) { return TracePoint{Vec2(place) * scale}; });
    const Trace trace = Trace::through(points, true);
    return trace.size() < 3 ? trace : trace.resampled(1);
  };
  const Trace first = sampled(one);
  const Trace second = sampled(other);
  if (first.size() < samples / 2 || second.size() < samples / 2) return std::nullopt;
  std::vector<Vec2> across;
  for (int i = 0; i < first.size(); ++i) {
    const Vec2 place = first[i].position;
    const Vec2 ahead = first[i + 1].position - first[i - 1].position;
    Vec2 nearest(infinity);
    for (int j = 0; j < second.size(); ++j) {
      const Vec2 from = second[j].position;
      const Vec2 to = second[j + 1].position;
      const Vec2 way = glm::mix(from, to, nearestFraction(place, from, to)) - place;
      const bool isParallel = std::abs(cross(ahead, to - from)) < 0.3 * glm::length(ahead);
      if (isParallel && glm::length(way) < glm::length(nearest)) nearest = way;
    }
    across.push_back(nearest);
  }
  std::vector<double> widths;
  std::ranges::transform(across, std::back_inserter(widths), [](Vec2 way) { return glm::length(way); });
  std::ranges::sort(widths);
  const double width = widths[widths.size() / 2];
  Stroke middle{.name = one.name, .closed = true, .isRibbon = true};
  for (int i = 0; i < first.size(); ++i) {
    if (std::abs(glm::length(across[i]) - width) < width / 5)
      middle.points.emplace_back((first[i].position + across[i] / 2.0) / scale, noHeight);
  }
  middle.widths.assign(middle.points.size(), width / scale);
  const bool isSlim = samples > leastSlimness * width && samples < mostSlimness * width;
  return isSlim && std::ssize(middle.points) > samples * 9 / 10 ? std::optional(middle) : std::nullopt;
}

std::optional<Stroke> middleOfRibbon(std::span<const Stroke> edges) {
  constexpr std::size_t mostEdges = 20;
  if (edges.empty() || edges.size() > mostEdges) return std::nullopt;
  // The largest is the outer edge, and the others are holes.
  double area = 2 * areaWithin(*std::ranges::max_element(edges, {}, areaWithin));
  double length = 0;
  for (const Stroke& edge : edges) {
    area -= areaWithin(edge);
    length += edge.length() / 2;
  }
  const double width = area / length;
  if (!(length > leastSlimness * width && length < mostSlimness * width)) return std::nullopt;
  const RibbonWalk walk(edges, width, length);
  for (const double share : {0.0, 0.03, 0.13, 0.31}) {
    if (std::optional<Stroke> middle = walk.from(share)) return middle;
  }
  return std::nullopt;
}

}  // namespace chicane
