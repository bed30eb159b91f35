#include "core/geometry/quad_pieces.h"

#include <algorithm>
#include <set>

namespace chicane {
namespace {

Vec2 partWithin(const std::optional<Vec2>& part, double from, double to) {
  const Vec2 whole = part.value_or(Vec2(0, 1));
  return {rounded(mix(whole.x, whole.y, from), 6), rounded(mix(whole.x, whole.y, to), 6)};
}

/// The spans of a column that no hole covers.
std::vector<Vec2> spansLeft(std::span<const Box> holes, double x) {
  std::vector<Vec2> covered;
  for (const Box& hole : holes) {
    if (hole.low.x < x && x < hole.high.x) covered.emplace_back(clamp01(hole.low.y), clamp01(hole.high.y));
  }
  std::ranges::sort(covered, {}, [](Vec2 span) { return span.x; });
  covered.emplace_back(1, 1);
  std::vector<Vec2> left;
  double reached = 0;
  for (const Vec2 span : covered) {
    if (span.x == span.y && span.x < 1) continue;
    if (span.x > reached + 1e-4) left.emplace_back(reached, span.x);
    reached = std::max(reached, span.y);
  }
  return left;
}

}  // namespace

Vec3 placeOnQuad(const Corners& corners, Vec2 shares) {
  return glm::mix(glm::mix(corners[0], corners[1], shares.x), glm::mix(corners[3], corners[2], shares.x), shares.y);
}

Quad pieceOf(const Quad& quad, const Box& shares) {
  Quad piece = quad;
  const std::array<Vec2, 4> corners{shares.low, Vec2(shares.high.x, shares.low.y), shares.high,
                                    Vec2(shares.low.x, shares.high.y)};
  for (int i = 0; i < 4; ++i) {
    const Vec3 place = placeOnQuad(quad.corners, corners[i]);
    piece.corners[i] = {rounded(place.x, 3), rounded(place.y, 3), rounded(place.z, 3)};
  }
  if (shares.size().x < 1) piece.partAcross = partWithin(quad.partAcross, shares.low.x, shares.high.x);
  if (shares.size().y < 1) piece.partUp = partWithin(quad.partUp, shares.low.y, shares.high.y);
  return piece;
}

std::vector<Quad> piecesAround(const Quad& quad, std::span<const Box> holes) {
  std::set<double> cuts{1};
  for (const Box& hole : holes) cuts.insert({clamp01(hole.low.x), clamp01(hole.high.x)});
  std::vector<Box> boxes;
  double from = 0;
  for (const double to : cuts) {
    if (to < from + 1e-4) continue;
    for (const Vec2 span : spansLeft(holes, (from + to) / 2)) {
      const auto before = std::ranges::find_if(
          boxes, [&](const Box& box) { return box.high == Vec2(from, span.y) && box.low.y == span.x; });
      before != boxes.end() ? before->add(Vec2(to, span.y)) : boxes.push_back({{from, span.x}, {to, span.y}});
    }
    from = to;
  }
  std::vector<Quad> pieces;
  for (const Box& box : boxes) {
    Quad& piece = pieces.emplace_back(pieceOf(quad, box));
    const Vec3 shift = quad.sortCentre() - centreOf(piece.corners);
    piece.centreShift = {rounded(shift.x, 3), rounded(shift.y, 3), rounded(shift.z, 3)};
  }
  return pieces;
}

std::array<Vec2, 4> imageCornersOf(const Quad& quad) {
  const Vec2 across = quad.partAcross.value_or(Vec2(0, 1));
  const Vec2 up = quad.partUp.value_or(Vec2(0, 1));
  const Corners& corners = quad.corners;
  const Vec3 base = corners[0] == corners[1] ? corners[2] - corners[3] : corners[1] - corners[0];
  const Vec3 upward = glm::cross(normalOf(corners), base);
  if (quad.repeat <= 0 || glm::length(upward) < 1e-12)
    return {Vec2(across.x, up.x), Vec2(across.y, up.x), Vec2(across.y, up.y), Vec2(across.x, up.y)};

  std::array<Vec2, 4> places;
  for (int i = 0; i < 4; ++i) {
    const Vec3 away = corners[i] - corners[0];
    places[i] = Vec2(glm::dot(away, glm::normalize(base)), glm::dot(away, glm::normalize(upward))) / quad.repeat;
  }
  const auto copiesBefore = [](Vec2 part, double own) {
    return part.y > part.x ? own * part.x / (part.y - part.x) : 0;
  };
  const Vec2 start(copiesBefore(across, places[1].x), copiesBefore(up, places[3].y));
  for (Vec2& place : places) place += start;
  return places;
}

}  // namespace chicane
