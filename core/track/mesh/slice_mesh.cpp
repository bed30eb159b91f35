#include "core/track/mesh/slice_mesh.h"

namespace chicane {

MeshEnd meshEndOf(const Track& track, const SliceEnd& end, const Theme& theme) {
  return {end,
          supportAt(track, end.station, end.section),
          {end.section.side(Hand::left).paintedWidth(theme), end.section.side(Hand::right).paintedWidth(theme)}};
}

RoadQuad& SliceMesh::add(RoadPart part, const Corners& corners, const Finish& finish) const {
  RoadQuad& quad = quads.emplace_back(RoadQuad{corners, part, finish, {from.station.s, to.station.s}});
  quad.stripe = stripe;
  quad.key = key++;
  // A bridge's deck is sorted with its girders, even at the ground's level.
  const auto onGround = [&](const Vec3& corner) { return corner.z - track.groundLevel() < 0.05; };
  if (cover() != Cover::bridge && std::ranges::all_of(corners, onGround)) quad.elevation = Elevation::level;
  if (cover() == Cover::tunnel && part != RoadPart::bank && part != RoadPart::lamp) {
    const double lamplight = std::cos(2 * pi * quad.s() / tunnelLampSpacing);
    quad.shadow = 0.36 - 0.1 * lamplight;
  }
  return quad;
}

}  // namespace chicane
