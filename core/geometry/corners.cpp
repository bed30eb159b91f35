#include "core/geometry/corners.h"

#include <queue>

#include "core/geometry/piece.h"

namespace chicane {
namespace {

/// Scales the corners so that no two overlap on a leg. Legs are settled from the most crowded one up, so that a
/// corner gets the room that its neighbour had to give up elsewhere. Leg `i` runs from corner `i` to the next.
std::vector<double> scalesToFit(const std::vector<double>& tangents, const std::vector<double>& legs) {
  const auto count = static_cast<int>(tangents.size());
  std::vector<double> scales(count, 1);
  std::vector<bool> settled(count, false);
  const auto roomOn = [&](int leg) {
    double room = legs[leg];
    double wanted = 0;
    for (const int corner : {leg, (leg + 1) % count}) {
      if (settled[corner]) room -= tangents[corner] * scales[corner];
      if (!settled[corner]) wanted += tangents[corner];
    }
    return wanted > 0 ? std::max(room, 0.0) / wanted : infinity;
  };

  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> crowded;
  for (int leg = 0; leg < std::ssize(legs); ++leg) {
    if (const double room = roomOn(leg); room < 1) crowded.emplace(room, leg);
  }
  while (!crowded.empty()) {
    const auto [known, leg] = crowded.top();
    crowded.pop();
    const double room = roomOn(leg);
    if (room >= 1) continue;
    if (room > known) {
      crowded.emplace(room, leg);
      continue;
    }
    for (const int corner : {leg, (leg + 1) % count}) {
      if (!settled[corner]) scales[corner] = room;
      settled[corner] = true;
    }
  }
  return scales;
}

}  // namespace

Corner cornerFor(double turn, double radius, double transition) {
  const double angle = std::abs(turn);
  // No arc joins two legs that double back: the road turns on the spot.
  if (angle > pi - 1e-6) return {.turn = turn, .shrunk = true};
  Corner corner{.turn = turn, .radius = radius, .transition = std::min(transition, radius * angle)};
  if (corner.transition < 1e-6) {
    corner.transition = 0;
    corner.tangent = radius * std::tan(angle / 2);
    return corner;
  }
  const Piece clothoid{.length = corner.transition, .sharpness = 1 / (radius * corner.transition)};
  const Vec2 arcCentre =
      clothoid.positionAt(clothoid.length) + rightOf(directionOf(clothoid.headingAt(clothoid.length))) * radius;
  corner.tangent = arcCentre.y + arcCentre.x * std::tan(angle / 2);
  return corner;
}

int startIndex(std::span<const Point> points, bool closed) {
  const auto tagged =
      std::find_if(points.begin(), points.end(), [](const Point& point) { return point.tag == Tag::start; });
  return closed && tagged != points.end() ? static_cast<int>(tagged - points.begin()) : 0;
}

std::vector<Corner> fitCorners(std::span<const Point> points, bool closed) {
  std::vector<Corner> corners(points.size(), Corner{.duplicate = true});
  const auto apart = [&](int a, int b) {
    return glm::distance(points[a].position(), points[b].position()) >= samePlace;
  };
  std::vector<int> distinct;
  const int first = startIndex(points, closed);
  for (int i = 0; i < std::ssize(points); ++i) {
    const int index = (first + i) % static_cast<int>(points.size());
    if (distinct.empty() || apart(distinct.back(), index)) distinct.push_back(index);
  }
  while (closed && distinct.size() > 1 && !apart(distinct.back(), first)) distinct.pop_back();

  const auto count = static_cast<int>(distinct.size());
  const auto legFrom = [&](int i) {
    return points[distinct[wrapped(i + 1, count)]].position() - points[distinct[wrapped(i, count)]].position();
  };
  std::vector<double> tangents;
  std::vector<double> legs;
  for (int i = 0; i < count; ++i) {
    const Point& point = points[distinct[i]];
    const bool isEnd = count < 2 || (!closed && (i == 0 || i == count - 1));
    const double headingIn = headingOf(legFrom(!closed && i == 0 ? 0 : i - 1));
    Corner& corner = corners[distinct[i]];
    corner = cornerFor(isEnd ? 0 : wrapAngle(headingOf(legFrom(i)) - headingIn), point.radius, point.transition);
    corner.headingIn = headingIn;
    tangents.push_back(corner.tangent);
    if (closed || i + 1 < count) legs.push_back(glm::length(legFrom(i)));
  }

  const std::vector<double> scales = scalesToFit(tangents, legs);
  for (int i = 0; i < count; ++i) {
    Corner& corner = corners[distinct[i]];
    // Corners that just touch may overlap by the rounding of their numbers, which is not worth a report.
    constexpr double roundingSlack = 0.01;
    corner.shrunk = corner.shrunk || corner.tangent * (1 - scales[i]) > roundingSlack;
    corner.radius *= scales[i];
    corner.transition *= scales[i];
    corner.tangent *= scales[i];
  }
  return corners;
}

}  // namespace chicane
