#include "core/track/land/landforms.h"

#include "core/base/raster.h"

namespace chicane {
namespace {

/// Those that begin near `s`, from a list in order of `s`.
template <class Piece>
std::span<const Piece> piecesNear(const std::vector<Piece>& pieces, const CentreLine& line, double s) {
  const double margin = 12 + line.length() / 2000;
  const auto begin = [](const Piece& piece) { return piece.along.from; };
  return {std::ranges::lower_bound(pieces, s - margin, {}, begin),
          std::ranges::upper_bound(pieces, s + margin, {}, begin)};
}

Cover coverBeside(const CrossSection& section, Hand /*hand*/) { return section.cover; }

}  // namespace

Landforms::Landforms(const Track& track) {
  if (track.course().zones.empty()) return;
  basins = layBasins(track);
  uplands = layUplands(track);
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
  for (const UplandPiece& piece : piecesNear(track.landforms().uplands, track.line(), s)) {
    if (!piece.bounds.contains(place)) continue;
    for (const RoadQuad& quad : piece.quads) {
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
