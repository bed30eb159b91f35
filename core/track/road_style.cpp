#include "core/track/road_style.h"

#include "core/track/terrain.h"

namespace chicane {
namespace {

/// The article's lines are 48/2048 of the road's width.
constexpr double lineShare = 2 * 48.0 / 2048;
constexpr int chequerSquares = 12;

void addBothSides(std::vector<Band>& bands, Lateral inner, Lateral outer, Paint paint, Layer layer) {
  bands.push_back({{-outer.share, -outer.metres}, {-inner.share, -inner.metres}, paint, layer});
  bands.push_back({inner, outer, paint, layer});
}

void addMarkings(std::vector<Band>& bands, Stripe stripe, int lanes) {
  if (stripe == Stripe::a) {
    addBothSides(bands, {1 - lineShare}, {1}, Paint::lineA, Layer::marking);
    for (int lane = 1; lane < lanes; ++lane) {
      const double middle = 2.0 * lane / lanes - 1;
      bands.push_back({{middle - lineShare / 2}, {middle + lineShare / 2}, Paint::lineA, Layer::marking});
    }
  } else if (stripe == Stripe::b) {
    addBothSides(bands, {1 - 2 * lineShare}, {1 - lineShare}, Paint::lineB, Layer::marking);
  } else {
    for (int i = 0; i < chequerSquares; ++i) {
      const Paint paint = (i % 2 == 0) == (stripe == Stripe::chequerA) ? Paint::light : Paint::dark;
      bands.push_back({{2.0 * i / chequerSquares - 1}, {2.0 * (i + 1) / chequerSquares - 1}, paint, Layer::marking});
    }
  }
}

std::vector<Band> bandsOf(Stripe stripe, const Road& road, bool bare) {
  const bool second = stripe == Stripe::b;
  std::vector<Band> bands;
  if (!bare && road.walls)
    addBothSides(bands, {1, road.shoulder}, {1, road.shoulder + wallThickness}, Paint::wall, Layer::wall);
  if (!bare)
    addBothSides(bands, {1}, {1, road.shoulder}, second ? Paint::shoulderB : Paint::shoulderA, Layer::shoulder);
  if (!bare && road.kerbs) addBothSides(bands, {1}, {1, kerbWidth}, second ? Paint::kerbB : Paint::kerbA, Layer::kerb);
  bands.push_back({{-1}, {1}, second ? Paint::roadB : Paint::roadA, Layer::road});
  addMarkings(bands, stripe, road.lanes);
  return bands;
}

}  // namespace

Colour colourOf(Paint paint, const Theme& theme) {
  const std::array<Colour, paintCount> colours{
      theme.groundA, theme.groundB, theme.shoulderA, theme.shoulderB, theme.roadA,   theme.roadB,  theme.lineA,
      theme.lineB,   theme.kerbA,   theme.kerbB,     theme.wall,      rgb(0x20222A), rgb(0xF4F4F4)};
  Colour colour = colours[static_cast<int>(paint)];
  colour.a = 255;
  return colour;
}

RoadStyle::RoadStyle(const Track& track, bool bare)
    : stripeSegments_(track.course().profile.stripeSegments),
      segmentLength_(track.line().empty() ? 1 : track.line().segmentLength()) {
  for (int stripe = 0; stripe < stripeCount; ++stripe)
    bands_[stripe] = bandsOf(static_cast<Stripe>(stripe), track.course().road, bare);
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
