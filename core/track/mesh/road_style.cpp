#include "core/track/mesh/road_style.h"

#include "core/track/ground/terrain.h"

namespace chicane {
namespace {

struct LandColours {
  Colour water;
  Colour rock;
  Colour tunnel;
  Colour lamp;
};

/// For each art set.
constexpr LandColours landColours[] = {{rgb(0x2B7FD4), rgb(0x94826C), rgb(0x77736E), rgb(0xFFE9A8)},
                                       {rgb(0x12A5CF), rgb(0xC9B48E), rgb(0x8C8478), rgb(0xFFD98A)},
                                       {rgb(0x4F7FA8), rgb(0xB5603C), rgb(0x7D5340), rgb(0xFFC46B)},
                                       {rgb(0x16285A), rgb(0x41435C), rgb(0x4A4E68), rgb(0xFFB04A)}};

constexpr int chequerSquares = 12;

/// Between two shares of the half width. None lies across a mouth.
void addEdgeLines(std::vector<Band>& bands, const CrossSection& section, double inner, double outer, Paint paint) {
  if (section.side(Hand::left).opening != Opening::mouth) bands.push_back({{-outer}, {-inner}, paint, Layer::marking});
  if (section.side(Hand::right).opening != Opening::mouth) bands.push_back({{inner}, {outer}, paint, Layer::marking});
}

void addChequers(std::vector<Band>& bands, Stripe stripe) {
  for (int i = 0; i < chequerSquares; ++i) {
    const Paint paint = (i % 2 == 0) == (stripe == Stripe::chequerA) ? Paint::light : Paint::dark;
    bands.push_back({{2.0 * i / chequerSquares - 1}, {2.0 * (i + 1) / chequerSquares - 1}, paint, Layer::marking});
  }
}

void addLines(std::vector<Band>& bands, const CrossSection& section, const Theme& theme, Stripe stripe) {
  const double share = theme.lineWidth / 50;
  const bool first = stripe == Stripe::a;
  const Paint paint = first ? Paint::lineA : Paint::lineB;
  if (theme.edgeLines == EdgeLines::solid || (first && theme.edgeLines != EdgeLines::none)) {
    addEdgeLines(bands, section, 1 - share, 1, paint);
  } else if (theme.edgeLines == EdgeLines::staggered) {
    addEdgeLines(bands, section, 1 - 2 * share, 1 - share, paint);
  }
  if (theme.laneLines == LaneLines::none || (theme.laneLines == LaneLines::dashed && !first)) return;
  for (const double middle : section.laneLines()) {
    // A line that runs into the road's edge thins to nothing.
    const double half = std::min(share / 2, 1 - std::abs(middle));
    bands.push_back({{middle - half}, {middle + half}, paint, Layer::marking});
  }
}

/// Between two distances from the road's edge.
Band besideRoad(Hand hand, double inner, double outer, Paint paint, Layer layer) {
  return hand == Hand::left ? Band{{-1, -outer}, {-1, -inner}, paint, layer}
                            : Band{{1, inner}, {1, outer}, paint, layer};
}

/// The theme's paint for a surface. One with a colour of its own keeps only the stripe from it.
Band madeOf(Band band, SurfaceId surface, Stripe stripe) {
  const bool second = stripe == Stripe::b;
  band.surface = surface;
  band.paint = second ? Paint::roadB : Paint::roadA;
  if (surface == SurfaceId::off) band.paint = second ? Paint::groundB : Paint::groundA;
  if (surface == SurfaceId::shoulder) band.paint = second ? Paint::shoulderB : Paint::shoulderA;
  if (surface == SurfaceId::wall) band.paint = Paint::wall;
  return band;
}

void addRoadsides(std::vector<Band>& bands, const CrossSection& section, const Theme& theme, Stripe stripe) {
  const Paint kerb = stripe == Stripe::b ? Paint::kerbB : Paint::kerbA;
  for (const Hand hand : bothHands) {
    const Roadside& side = section.side(hand);
    if (side.walls)
      bands.push_back(besideRoad(hand, side.shoulder, side.shoulder + wallThickness, Paint::wall, Layer::wall));
    bands.push_back(
        madeOf(besideRoad(hand, 0, side.shoulder, Paint::shoulderA, Layer::shoulder), side.surface, stripe));
    if (side.kerbs) bands.push_back(besideRoad(hand, 0, theme.kerbWidth, kerb, Layer::kerb));
  }
  std::ranges::stable_sort(bands, {}, &Band::layer);
}

}  // namespace

Colour colourOf(Paint paint, const Theme& theme) {
  const LandColours& land = landColours[static_cast<int>(theme.art)];
  const std::array<Colour, paintCount> colours{theme.groundA,
                                               theme.groundB,
                                               theme.shoulderA,
                                               theme.shoulderB,
                                               theme.roadA,
                                               theme.roadB,
                                               theme.lineA,
                                               theme.lineB,
                                               theme.kerbA,
                                               theme.kerbB,
                                               theme.wall,
                                               rgb(0x20222A),
                                               rgb(0xF4F4F4),
                                               theme.water.value_or(land.water),
                                               theme.rock.value_or(land.rock),
                                               theme.tunnel.value_or(land.tunnel),
                                               land.lamp};
  Colour colour = colours[static_cast<int>(paint)];
  colour.a = 255;
  return colour;
}

std::vector<Band> bandsAcross(const CrossSection& section, const Theme& theme, Stripe stripe) {
  std::vector<Band> bands;
  bands.reserve(16);
  addRoadsides(bands, section, theme, stripe);
  bands.push_back(madeOf({{-1}, {1}, Paint::roadA, Layer::road}, section.surface, stripe));
  if (stripe >= Stripe::chequerA) {
    addChequers(bands, stripe);
  } else if (section.surface == SurfaceId::road) {
    addLines(bands, section, theme, stripe);
  }
  const auto onRoad = [&](double offset) { return Lateral{std::clamp(offset / section.roadEdge(), -1.0, 1.0)}; };
  for (const Patch& patch : section.patches)
    bands.push_back(
        madeOf({onRoad(patch.left), onRoad(patch.right), Paint::roadA, Layer::patch}, patch.surface, stripe));
  return bands;
}

Colour colourOf(const Band& band, const Theme& theme, const Surfaces& surfaces) {
  const std::optional<Colour> own = band.surface ? surfaces[*band.surface].colour : std::nullopt;
  if (!own) return colourOf(band.paint, theme);
  const bool second = band.paint == Paint::groundB || band.paint == Paint::shoulderB || band.paint == Paint::roadB;
  return shaded(rgb(own->r, own->g, own->b), second ? -0.07 : 0);
}

Colour colourOf(SurfaceId surface, Stripe stripe, const Theme& theme, const Surfaces& surfaces) {
  return colourOf(madeOf({}, surface, stripe), theme, surfaces);
}

RoadStyle::RoadStyle(const Track& track, bool bare)
    : stripeSegments_(track.course().profile.stripeSegments),
      segmentLength_(track.line().empty() ? 1 : track.line().segmentLength()) {
  for (const Gate& gate : track.gates()) {
    if (!bare && gate.number == 0)
      chequers_.push_back(std::max(0.0, std::min(gate.s, track.line().length() - 2 * chequerRowDepth)));
  }
}

Stripe RoadStyle::stripeAt(double s) const {
  for (const double begin : chequers_) {
    if (s >= begin && s < begin + 2 * chequerRowDepth)
      return s < begin + chequerRowDepth ? Stripe::chequerA : Stripe::chequerB;
  }
  return stripeOfSegment(floorToInt(s / segmentLength_));
}

}  // namespace chicane
