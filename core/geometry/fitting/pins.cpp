#include "core/geometry/fitting/pins.h"

namespace chicane {
namespace {

using Pins = std::span<const double>;

Pins takeBefore(Pins& pins, double s) {
  const Pins taken = pins.first(std::lower_bound(pins.begin(), pins.end(), s) - pins.begin());
  pins = pins.subspan(taken.size());
  return taken;
}

/// Where to cut an arc, both ends included, so that each pin is the middle of a part.
std::vector<double> cutsFor(double begin, double end, Pins pins) {
  constexpr double sliver = 2 * pinPlay;
  std::vector<double> cuts{begin};
  for (std::size_t i = 0; i < pins.size(); ++i) {
    const double limit = i + 1 < pins.size() ? (pins[i] + pins[i + 1]) / 2 : end;
    const double half = std::max(std::min(pins[i] - cuts.back(), limit - pins[i]), pinPlay / 4);
    if (pins[i] - half - cuts.back() >= sliver) cuts.push_back(pins[i] - half);
    cuts.push_back(pins[i] + half);
  }
  if (cuts.size() > 1 && end - cuts.back() < sliver) cuts.pop_back();
  cuts.push_back(end);
  return cuts;
}

Point pointAt(Vec2 place, double radius) { return {.x = place.x, .y = place.y, .radius = radius}; }

}  // namespace

std::vector<PlacedPoint> pinnedPoints(const Course& course, const CentreLine& line, std::vector<double> pins) {
  // The first corner of a lap begins before the start line.
  const double origin = -line.corners().front().length() / 2;
  for (double& pin : pins) pin = course.route.closed ? origin + wrapped(pin - origin, line.length()) : line.onRoad(pin);
  std::sort(pins.begin(), pins.end());
  pins.erase(std::unique(pins.begin(), pins.end(), [](double a, double b) { return b - a < pinPlay; }), pins.end());

  std::vector<PlacedPoint> placed;
  const auto pinStraight = [&](Pins onStraight, double nextMiddle) {
    for (const double s : onStraight) {
      if (s - placed.back().s < pinPlay || nextMiddle - s < pinPlay) continue;
      placed.push_back({pointAt(line.at(s).position, Point{}.radius), s});
    }
  };
  Pins waiting = pins;
  for (const Anchor& anchor : line.anchors()) {
    const Corner& corner = line.corners()[anchor.index];
    const double half = corner.length() / 2;
    if (!placed.empty()) pinStraight(takeBefore(waiting, anchor.begin - half), anchor.begin);
    const std::vector<double> cuts =
        cutsFor(anchor.begin - half, anchor.begin + half, takeBefore(waiting, anchor.begin + half));
    if (cuts.size() == 2) placed.push_back({course.route.points()[anchor.index], anchor.begin});
    for (std::size_t i = 1; cuts.size() > 2 && i < cuts.size(); ++i) {
      const Station entry = line.at(line.onRoad(cuts[i - 1]));
      const double tangent = corner.radius * std::tan((cuts[i] - cuts[i - 1]) / corner.radius / 2);
      placed.push_back({pointAt(entry.position + entry.forward * tangent, corner.radius), (cuts[i - 1] + cuts[i]) / 2});
    }
  }
  pinStraight(waiting, line.length() + (course.route.closed ? placed.front().s : 0));
  return placed;
}

void tidyPoints(std::vector<Point>& points, bool closed, int decimals) {
  for (Point& point : points) point.moveTo({rounded(point.x, decimals), rounded(point.y, decimals)});
  const std::vector<Corner> corners = fitCorners(points, closed);
  for (std::size_t i = 0; i < points.size(); ++i) points[i].radius = std::floor(corners[i].radius * 100 + 1e-6) / 100;
}

}  // namespace chicane
