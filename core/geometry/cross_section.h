#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/course/layout.h"

namespace chicane {

inline constexpr double kerbWidth = 0.8;
inline constexpr double wallThickness = 1;

/// One side of the road, as the driver sees it.
enum class Hand : std::uint8_t { left, right };
inline constexpr std::array bothHands{Hand::left, Hand::right};

/// Offsets count to the right of the centre line.
constexpr Hand handOf(double offset) { return offset < 0 ? Hand::left : Hand::right; }
constexpr double signOf(Hand hand) { return hand == Hand::left ? -1 : 1; }

/// What lies beyond one edge of the road.
struct Roadside {
  double shoulder = 0;
  /// Painted on the shoulder, and past it if that is narrower.
  bool kerbs = false;
  /// Beyond the shoulder.
  bool walls = false;

  /// From the road's edge to the end of the shoulder or the kerb.
  double paintedWidth() const { return std::max(shoulder, kerbs ? kerbWidth : 0); }
  bool operator==(const Roadside&) const = default;
};

/// The road from side to side at one place. The terrain, the views, the car and the exports all ask this, and none of
/// them adds up widths of its own.
struct CrossSection {
  double width = 0;
  int lanes = 1;
  std::array<Roadside, 2> sides;

  const Roadside& side(Hand hand) const { return sides[static_cast<int>(hand)]; }

  // Distances from the centre line.
  double roadEdge() const { return width / 2; }
  double shoulderEdge(Hand hand) const { return roadEdge() + side(hand).shoulder; }
  double widerShoulderEdge() const { return std::max(shoulderEdge(Hand::left), shoulderEdge(Hand::right)); }

  /// How far this offset lies past the shoulder on its side. It is negative where a car can drive.
  double beyondShoulder(double offset) const { return std::abs(offset) - shoulderEdge(handOf(offset)); }
  bool isRoad(double offset) const { return std::abs(offset) <= roadEdge(); }
  bool operator==(const CrossSection&) const = default;
};

inline CrossSection usualCrossSection(const Road& road) {
  const Roadside side{road.shoulder, road.kerbs, road.walls};
  return {road.width, road.lanes, {side, side}};
}

}  // namespace chicane
