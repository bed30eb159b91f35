#include "core/track/mesh/area_quads.h"

#include "core/track/mesh/road_quads.h"

namespace chicane {
namespace {

/// Later areas lie a little higher, so that a depth buffer can tell them apart.
double liftOf(const Track& track, const LaidArea& area) {
  if (area.surface == SurfaceId::wall) return wallHeight;
  return 0.04 + std::min(0.002, 0.02 / static_cast<double>(track.areas().size())) * (&area - track.areas().data());
}

struct PolygonEdge {
  Vec2 low;
  Vec2 high;

  double xAt(double y) const { return mix(low.x, high.x, (y - low.y) / (high.y - low.y)); }
};

/// Between two heights at which no corner lies. The slab is cut again where edges cross, up to `cuts` times.
void addSlab(std::vector<std::array<Vec2, 4>>& shapes, std::vector<PolygonEdge>& edges, double south, double north,
             const Box& box, int cuts) {
  std::ranges::sort(edges, {}, [&](const PolygonEdge& edge) { return edge.xAt((south + north) / 2); });
  for (std::size_t i = 0; cuts > 0 && i + 1 < edges.size(); ++i) {
    const double below = edges[i + 1].xAt(south) - edges[i].xAt(south);
    const double above = edges[i + 1].xAt(north) - edges[i].xAt(north);
    if (std::min(below, above) > -1e-6) continue;
    const double crossing = mix(south, north, below / (below - above));
    addSlab(shapes, edges, south, crossing, box, cuts - 1);
    addSlab(shapes, edges, crossing, north, box, cuts - 1);
    return;
  }
  for (std::size_t i = 0; i + 1 < edges.size(); i += 2) {
    const std::array<Vec2, 4> shape{{{edges[i].xAt(south), south},
                                     {edges[i + 1].xAt(south), south},
                                     {edges[i + 1].xAt(north), north},
                                     {edges[i].xAt(north), north}}};
    if (std::min(shape[0].x, shape[3].x) <= box.high.x && std::max(shape[1].x, shape[2].x) >= box.low.x)
      shapes.push_back(shape);
  }
}

/// What of a convex polygon lies inside another, whose corners run anticlockwise.
std::vector<Vec2> clippedTo(std::span<const Vec2> window, const std::array<Vec2, 4>& shape) {
  std::vector<Vec2> inside(shape.begin(), shape.end());
  for (std::size_t side = 0; side < window.size(); ++side) {
    const auto leftOfSide = [&](Vec2 place) {
      return cross(window[(side + 1) % window.size()] - window[side], place - window[side]);
    };
    const std::vector<Vec2> before = std::exchange(inside, {});
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Vec2 from = before[i];
      const Vec2 to = before[(i + 1) % before.size()];
      if (leftOfSide(from) >= 0) inside.push_back(from);
      if (leftOfSide(from) * leftOfSide(to) < 0)
        inside.push_back(glm::mix(from, to, leftOfSide(from) / (leftOfSide(from) - leftOfSide(to))));
    }
  }
  return inside;
}

double sizeOf(const std::array<Vec2, 4>& shape) {
  return std::abs(cross(shape[2] - shape[0], shape[3] - shape[1])) / 2;
}

/// The parts of the shapes that lie in a convex window, which may have two corners in one place.
std::vector<std::array<Vec2, 4>> partsIn(std::array<Vec2, 4> window, std::span<const std::array<Vec2, 4>> shapes) {
  if (cross(window[2] - window[0], window[3] - window[1]) < 0) std::ranges::reverse(window);
  std::vector<std::array<Vec2, 4>> parts;
  double covered = 0;
  for (const auto& shape : shapes) {
    const std::vector<Vec2> inside = clippedTo(window, shape);
    for (std::size_t i = 1; i + 1 < inside.size(); i += 2) {
      const std::array part{inside[0], inside[i], inside[i + 1], inside[std::min(i + 2, inside.size() - 1)]};
      if (sizeOf(part) < 1e-6) continue;
      parts.push_back(part);
      covered += sizeOf(part);
    }
  }
  if (parts.size() > 1 && covered > sizeOf(window) - 1e-4) return {window};
  return parts;
}

RoadQuad quadOfArea(const Track& track, const LaidArea& area, const Corners& corners, Stripe stripe) {
  RoadQuad quad{corners, RoadPart::area, finishOf(area.surface, stripe, track.surfaces())};
  quad.surface = area.surface;
  quad.mapFromAbove(areaUvMap(track, area, quad.finish));
  return quad;
}

/// Where the road is that gives an area its theme.
Span roadNear(const Track& track, const LaidArea& area) {
  const double s =
      track.themes().size() > 1 && !track.line().empty() ? track.index().nearest(area.bounds.centre()).s : 0;
  return {s, s};
}

void addAreaTiles(std::vector<RoadQuad>& quads, const Track& track, const LaidArea& area, const Box& box, double size) {
  const Vec2 low = glm::floor(glm::max(box.low, area.bounds.low) / size);
  const Vec2 tiles = glm::ceil(glm::min(box.high, area.bounds.high) / size) - low;
  const bool wall = area.surface == SurfaceId::wall;
  // Beneath the road, which carries its own part of the area unless it is a bridge.
  const double z = track.groundLevel() + liftOf(track, area) - (wall ? 0 : 0.07);
  for (int row = 0; row < tiles.y; ++row) {
    for (int column = 0; column < tiles.x; ++column) {
      const Box tile{(low + Vec2(column, row)) * size, (low + Vec2(column + 1, row + 1)) * size};
      const std::array window{tile.low, Vec2(tile.high.x, tile.low.y), tile.high, Vec2(tile.low.x, tile.high.y)};
      for (const auto& part : partsIn(window, trapezoidsOf(area.corners, tile))) {
        quads.push_back(quadOfArea(track, area, atHeight(part, z), Stripe::a));
        quads.back().elevation = wall ? Elevation::raised : Elevation::level;
      }
    }
  }
}

void addWallSides(std::vector<RoadQuad>& quads, const Track& track, const LaidArea& area, const Box& box) {
  constexpr double longestPiece = 4;
  constexpr int mostPieces = 256;
  const Vec3 up(0, 0, wallHeight);
  for (std::size_t i = 0; i < area.corners.size(); ++i) {
    const Vec2 from = area.corners[i];
    const Vec2 to = area.corners[(i + 1) % area.corners.size()];
    const int pieces = std::min(mostPieces, ceilToInt(glm::distance(from, to) / longestPiece));
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec2 near = glm::mix(from, to, 1.0 * piece / pieces);
      const Vec2 far = glm::mix(from, to, (piece + 1.0) / pieces);
      if (!box.touches(Box::between(near, far))) continue;
      const Vec3 a(near, earthHeightAt(track, near));
      const Vec3 b(far, earthHeightAt(track, far));
      RoadQuad side{{a, b, b + up, a + up}, RoadPart::masonry, {Paint::wall, piece % 2 == 0 ? -0.1 : -0.2}};
      const Vec2 right = rightOf(glm::normalize(far - near));
      side.turnTowards(Vec3(polygonContains(area.corners, (near + far) / 2.0 + right * 1e-3) ? -right : right, 0));
      quads.push_back(side);
    }
  }
}

}  // namespace

std::vector<std::array<Vec2, 4>> trapezoidsOf(std::span<const Vec2> corners, const Box& box) {
  constexpr int mostCuts = 6;
  std::vector<PolygonEdge> edges;
  std::vector<double> heights{box.low.y, box.high.y};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    PolygonEdge edge{corners[i], corners[(i + 1) % corners.size()]};
    if (edge.low.y > edge.high.y) std::swap(edge.low, edge.high);
    if (edge.high.y > box.low.y && edge.low.y < box.high.y) edges.push_back(edge);
    if (corners[i].y > box.low.y && corners[i].y < box.high.y) heights.push_back(corners[i].y);
  }
  std::ranges::sort(heights);
  std::vector<std::array<Vec2, 4>> shapes;
  std::vector<PolygonEdge> crossing;
  for (std::size_t i = 0; i + 1 < heights.size(); ++i) {
    if (heights[i] == heights[i + 1]) continue;
    crossing.clear();
    std::ranges::copy_if(edges, std::back_inserter(crossing), [&](const PolygonEdge& edge) {
      return edge.low.y <= heights[i] && edge.high.y >= heights[i + 1];
    });
    // A scribble of hundreds of edges would otherwise be cut into millions of pieces.
    addSlab(shapes, crossing, heights[i], heights[i + 1], box, crossing.size() > 32 ? 0 : mostCuts);
  }
  return shapes;
}

UvMap areaUvMap(const Track& track, const LaidArea& area, const Finish& finish) {
  if (!followsRoad(finish.pattern) || track.line().empty()) return groundUvMap(finish);
  return groundUvMap(finish, track.line().at(track.index().nearest(area.bounds.centre()).s).forward);
}

void drapeAreas(std::vector<RoadQuad>& quads, const Track& track, RoadQuad base) {
  const Box bounds = planBoundsOf(base.corners);
  for (const LaidArea& area : track.areas()) {
    if (!area.bounds.touches(bounds)) continue;
    const std::vector<std::array<Vec2, 4>> shapes = trapezoidsOf(area.corners, bounds);
    for (const int last : {2, 3}) {
      const Corners half{base.corners[0], base.corners[last - 1], base.corners[last], base.corners[last]};
      const Vec3 normal = normalOf(half);
      if (std::abs(normal.z) < 1e-6) continue;
      for (const auto& part : partsIn(inPlan(half), shapes)) {
        Corners corners = atHeight(part, half[0].z + liftOf(track, area));
        for (Vec3& corner : corners) corner.z -= glm::dot(Vec2(normal), Vec2(corner - half[0])) / normal.z;
        RoadQuad quad = quadOfArea(track, area, corners, Stripe::a);
        quad.along = base.along;
        quad.anchor = base.anchor;
        quad.shadow = base.shadow;
        quad.overRoad = base.part != RoadPart::bank;
        quad.key = base.key;
        quad.elevation = area.surface == SurfaceId::wall ? Elevation::raised : base.elevation;
        quads.push_back(quad);
      }
    }
  }
}

std::vector<RoadQuad> areaQuadsIn(const Track& track, const Box& box, double tileSize) {
  std::vector<RoadQuad> quads;
  for (const LaidArea& area : track.areas()) {
    if (!area.bounds.touches(box)) continue;
    const std::size_t first = quads.size();
    addAreaTiles(quads, track, area, box, tileSize);
    if (area.surface == SurfaceId::wall) addWallSides(quads, track, area, box);
    const Span along = roadNear(track, area);
    for (RoadQuad& quad : std::span(quads).subspan(first)) quad.along = along;
  }
  return quads;
}

}  // namespace chicane
