#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry/cross_section.h"
#include "core/track/road_strips.h"

// How the road is painted across its width. All three views draw from this, so that they agree.

namespace chicane {

enum class Paint : std::uint8_t {
  groundA,
  groundB,
  shoulderA,
  shoulderB,
  roadA,
  roadB,
  lineA,
  lineB,
  kerbA,
  kerbB,
  wall,
  dark,
  light
};
inline constexpr int paintCount = 13;

Colour colourOf(Paint paint, const Theme& theme);

/// Which pattern a piece of road has. The two chequers are the rows of the start line.
enum class Stripe : std::uint8_t { a, b, chequerA, chequerB };
inline constexpr int stripeCount = 4;
inline constexpr double chequerRowDepth = 1;

/// Where two stretches overlap, each layer of both is painted before the next.
enum class Layer : std::uint8_t { wall, shoulder, kerb, road, marking };

struct Band {
  Lateral left;
  Lateral right;
  Paint paint;
  Layer layer;
};

/// The bands of each stripe, bottom layer first. `bare` leaves only the article's road and lines.
class RoadStyle {
 public:
  RoadStyle(const Track& track, bool bare);

  const std::vector<Band>& bands(Stripe stripe) const { return bands_[static_cast<int>(stripe)]; }
  Stripe stripeOfSegment(int segment) const { return segment / stripeSegments_ % 2 == 0 ? Stripe::a : Stripe::b; }
  /// As `stripeOfSegment`, with the start and finish lines.
  Stripe stripeAt(double s) const;
  /// Where each chequered line begins.
  const std::vector<double>& chequers() const { return chequers_; }

 private:
  std::array<std::vector<Band>, stripeCount> bands_;
  std::vector<double> chequers_;
  int stripeSegments_;
  double segmentLength_;
};

}  // namespace chicane
