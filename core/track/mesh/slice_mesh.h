#pragma once

#include <vector>

#include "core/track/land/embankment.h"
#include "core/track/mesh/road_quad.h"
#include "core/track/mesh/road_slices.h"

namespace chicane {

// For road_quads.cpp: the quads of one slice of road.

/// One end of a slice, with what holds it up.
struct MeshEnd : SliceEnd {
  Support support;
  /// From the road's edge to the wall, on the left and the right.
  std::array<double, 2> painted{};

  double paintedWidth(Hand hand) const { return painted[static_cast<int>(hand)]; }
  const Bank& bank(Hand hand) const { return support.banks[static_cast<int>(hand)]; }

  Vec3 pastEdge(Hand hand, double distance, double height = 0) const {
    return {station.beside(signOf(hand) * (section.roadEdge() + distance)), station.z + height};
  }
  Vec3 outer(Hand hand, double height = 0) const { return pastEdge(hand, paintedWidth(hand), height); }
  Vec3 verge(Hand hand) const { return pastEdge(hand, paintedWidth(hand) + bank(hand).verge); }
  Vec3 foot(Hand hand) const { return pastEdge(hand, paintedWidth(hand) + bank(hand).foot, -bank(hand).drop); }
};

MeshEnd meshEndOf(const Track& track, const SliceEnd& end, const Theme& theme);

struct SliceMesh {
  const Track& track;
  const Theme& theme;
  const MeshEnd& from;
  const MeshEnd& to;
  /// The sample at which it begins, or -1 if a zone's end cut it off from there.
  int sample;
  Stripe stripe;
  std::vector<RoadQuad>& quads;
  /// That of the next quad.
  std::uint64_t& key;
  /// The road just outside each end, where a zone or a taper begins or ends there.
  std::optional<CrossSection> before{};
  std::optional<CrossSection> after{};

  Cover cover() const { return from.section.cover; }
  bool onPiers() const { return from.support.bridge && to.support.bridge; }
  /// Valid until the next is added.
  RoadQuad& add(RoadPart part, const Corners& corners, const Finish& finish) const;
  RoadQuad& addMasonry(const Corners& corners) const {
    return add(RoadPart::masonry, corners, {Paint::wall, stripe == Stripe::b ? -0.1 : 0});
  }
};

// What lies flat: see road_paving.cpp.
void addCarriageway(const SliceMesh& mesh, const RoadStyle& style);
void addShoulder(const SliceMesh& mesh, Hand hand);

// What stands up: see road_structures.cpp.
void addWall(const SliceMesh& mesh, Hand hand);
void addBank(const SliceMesh& mesh, Hand hand);
void addBridgeSupports(const SliceMesh& mesh);
void addTunnelLining(const SliceMesh& mesh);

/// Lamps hang in tunnels at this spacing.
inline constexpr double tunnelLampSpacing = 12;

}  // namespace chicane
