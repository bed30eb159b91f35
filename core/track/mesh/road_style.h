#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry/cross_section.h"
#include "core/track/mesh/road_strips.h"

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
  light,
  water,
  rock,
  tunnel,
  lamp
};
inline constexpr int paintCount = 17;

Colour colourOf(Paint paint, const Theme& theme);

/// Which pattern a piece of road has. The two chequers are the rows of the start line.
enum class Stripe : std::uint8_t { a, b, chequerA, chequerB };
inline constexpr int stripeCount = 4;
inline constexpr double chequerRowDepth = 1;

/// Where two stretches overlap, each layer of both is painted before the next.
enum class Layer : std::uint8_t { wall, shoulder, kerb, road, marking, patch };

struct Band {
  Lateral left;
  Lateral right;
  Paint paint;
  Layer layer;
  /// What a band of road or shoulder is made of. Its paint counts only if that surface has no colour.
  std::optional<SurfaceId> surface{};
};

/// The bands across one place, bottom layer first. Both ends of a piece of road that lies between two of
/// `CentreLine::sectionChanges` have the same bands in the same order, though some may have no width.
std::vector<Band> bandsAcross(const CrossSection& section, const Theme& theme, Stripe stripe);

/// A surface's own colour is a little darker in the second stripe.
Colour colourOf(const Band& band, const Theme& theme, const Surfaces& surfaces);
Colour colourOf(SurfaceId surface, Stripe stripe, const Theme& theme, const Surfaces& surfaces);

/// Which stripe each piece of road has. `bare` leaves out the start and finish lines.
class RoadStyle {
 public:
  RoadStyle(const Track& track, bool bare);

  Stripe stripeOfSegment(int segment) const { return segment / stripeSegments_ % 2 == 0 ? Stripe::a : Stripe::b; }
  /// As `stripeOfSegment`, with the start and finish lines.
  Stripe stripeAt(double s) const;
  /// Where each chequered line begins.
  const std::vector<double>& chequers() const { return chequers_; }

 private:
  std::vector<double> chequers_;
  int stripeSegments_;
  double segmentLength_;
};

}  // namespace chicane
