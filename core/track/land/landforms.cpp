#include "core/track/land/landforms.h"

#include "core/base/raster.h"

namespace chicane {
namespace {

/// How far along the road a piece may begin from a place that it covers.
double marginAlong(const CentreLine& line) { return 12 + line.length() / 2000; }

/// Those that begin near `s`, from a list in order of `s`.
std::span<const BasinPiece> piecesNear(const std::vector<BasinPiece>& pieces, const CentreLine& line, double s) {
  const auto begin = [](const BasinPiece& piece) { return piece.along.from; };
  return {std::ranges::lower_bound(pieces, s - marginAlong(line), {}, begin),
          std::ranges::upper_bound(pieces, s + marginAlong(line), {}, begin)};
}

Cover coverBeside(const CrossSection& section, Hand /*hand*/) { return section.cover; }

}  // namespace

Landforms::Landforms(const Track& track) : uplands(track) {
  if (track.course().zones.empty()) return;
  basins = layBasins(track);
  for (const LandStretch<Cover>& stretch : landStretches(track.line(), coverBeside)) {
    if (stretch.hand == Hand::left) (stretch.kind == Cover::tunnel ? tunnels : bridges).push_back(stretch.span);
  }
}

double distanceToTunnel(const Track& track, double s) {
  double nearest = infinity;
  for (const Span tunnel : track.landforms().tunnels) {
    const double fromMiddle = track.line().distanceAlong((tunnel.from + tunnel.to) / 2, s);
    nearest = std::min(nearest, std::max(0.0, std::abs(fromMiddle) - tunnel.length() / 2));
  }
  return nearest;
}

std::optional<Span> bridgeAt(const Track& track, double s) {
  for (const Span bridge : track.landforms().bridges) {
    for (const double lap : {0.0, track.line().length()}) {
      if (s + lap >= bridge.from && s + lap <= bridge.to) return Span{bridge.from - lap, bridge.to - lap};
    }
  }
  return std::nullopt;
}

std::optional<double> uplandHeightAt(const Track& track, Vec2 place, double s) {
  for (const UplandPiece* const piece : track.landforms().uplands.touching(Box::around(place, 0))) {
    if (std::abs(piece->along.from - s) > marginAlong(track.line())) continue;
    for (const RoadQuad& quad : piece->quads) {
      const Vec3 normal = normalOf(quad.corners);
      if (normal.z > 1e-6 && encloses(inPlan(quad.corners), place))
        return quad.corners[0].z - glm::dot(Vec2(normal), place - Vec2(quad.corners[0])) / normal.z;
    }
  }
  return std::nullopt;
}

std::optional<double> basinHeightAt(const Track& track, Vec2 place, double s) {
  std::optional<double> lowest;
  for (const BasinPiece& piece : piecesNear(track.landforms().basins, track.line(), s)) {
    for (std::size_t level = 0; level < piece.outlines.size() && encloses(piece.outlines[level], place); ++level)
      lowest = std::min(lowest.value_or(infinity), track.groundLevel() - terracesOf(piece.basin)[level].depth);
  }
  return lowest;
}

}  // namespace chicane
