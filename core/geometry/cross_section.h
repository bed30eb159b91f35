#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/course/layout.h"
#include "core/course/surfaces.h"

namespace chicane {

inline constexpr double wallThickness = 1;

/// One side of the road, as the driver sees it.
enum class Hand : std::uint8_t { left, right };
inline constexpr std::array bothHands{Hand::left, Hand::right};

/// Offsets count to the right of the centre line.
constexpr Hand handOf(double offset) { return offset < 0 ? Hand::left : Hand::right; }
constexpr double signOf(Hand hand) { return hand == Hand::left ? -1 : 1; }

constexpr bool includes(Side side, Hand hand) { return side != (hand == Hand::left ? Side::right : Side::left); }

/// How a side of the road meets another route.
enum class Opening : std::uint8_t {
  none,
  /// The wedge of shoulder between two roads that part.
  gore,
  /// The edge lies on the other road.
  mouth,
};

/// What lies beyond one edge of the road.
struct Roadside {
  double shoulder = 0;
  /// Painted on the shoulder, and past it if that is narrower.
  bool kerbs = false;
  /// Beyond the shoulder. A tunnel and a bridge always have them.
  bool walls = false;
  SurfaceId surface = SurfaceId::shoulder;
  Beyond beyond = Beyond::ground;
  Opening opening = Opening::none;

  /// From the road's edge to the end of the shoulder or the kerb.
  double paintedWidth(const Theme& theme) const { return std::max(shoulder, kerbs ? theme.kerbWidth : 0); }
  double wallWidth() const { return walls ? wallThickness : 0; }
  bool operator==(const Roadside&) const = default;
};

/// A strip of another surface along the road, between two offsets. It ends at the road's edges.
struct Patch {
  double left = 0;
  double right = 0;
  SurfaceId surface = SurfaceId::road;
  bool operator==(const Patch&) const = default;
};

/// Where a zone's taper changes the number of lanes.
struct LaneChange {
  /// 0: there is no change.
  int from = 0;
  /// From 0 with those lanes to 1 with the cross-section's own.
  double progress = 1;
};

/// The road from side to side at one place. The terrain, the views, the car and the exports all ask this, and none of
/// them adds up widths of its own.
struct CrossSection {
  double width = 0;
  int lanes = 1;
  std::array<Roadside, 2> sides;
  Cover cover = Cover::none;
  SurfaceId surface = SurfaceId::road;
  /// Later ones lie on top. They belong to the centre line.
  std::span<const Patch> patches{};
  LaneChange laneChange{};

  const Roadside& side(Hand hand) const { return sides[static_cast<int>(hand)]; }

  bool hasOpening() const { return sides[0].opening != Opening::none || sides[1].opening != Opening::none; }

  // Distances from the centre line.
  double roadEdge() const { return width / 2; }
  double shoulderEdge(Hand hand) const { return roadEdge() + side(hand).shoulder; }
  /// Past the wall, if there is one.
  double outerEdge(Hand hand) const { return shoulderEdge(hand) + side(hand).wallWidth(); }
  /// Where a wall would end, whether or not there is one.
  double wallEdge(Hand hand) const { return shoulderEdge(hand) + wallThickness; }
  double widerShoulderEdge() const { return std::max(shoulderEdge(Hand::left), shoulderEdge(Hand::right)); }

  /// How far this offset lies past the shoulder on its side. It is negative where a car can drive.
  double beyondShoulder(double offset) const { return std::abs(offset) - shoulderEdge(handOf(offset)); }
  bool isRoad(double offset) const { return std::abs(offset) <= roadEdge(); }
  /// From the road's middle out to the walls and the ground beyond. It knows nothing of areas: see `Track::surfaceAt`.
  SurfaceId surfaceAt(double offset) const;
  /// Where the lines between lanes lie, from -1 at the left edge to 1 at the right. In a taper, lines that end run
  /// into their neighbours or into the edge.
  std::vector<double> laneLines() const;
};

inline CrossSection usualCrossSection(const Road& road) {
  const Roadside side{road.shoulder, road.kerbs, road.walls};
  return {road.width, road.lanes, {side, side}};
}

}  // namespace chicane
