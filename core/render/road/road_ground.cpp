#include "core/render/road/road_ground.h"

#include "core/base/raster.h"
#include "core/render/road/patterns.h"
#include "core/render/road/road_cells.h"
#include "core/track/ways.h"

namespace chicane::pseudo3d {
namespace {

/// Whether `bandsAcross` gives the same for both. Only patches depend on the width.
bool haveSameBands(const CrossSection& a, const CrossSection& b) {
  const bool samePatches = std::ranges::equal(a.patches, b.patches) && (a.patches.empty() || a.width == b.width);
  const bool sameLanes =
      a.lanes == b.lanes && a.laneChange.from == b.laneChange.from && a.laneChange.progress == b.laneChange.progress;
  return a.sides == b.sides && a.surface == b.surface && sameLanes && samePatches;
}

}  // namespace

GroundPainter::GroundPainter(Image& image, Assets& assets, const RoadSight& sight)
    : image_(image), assets_(assets), sight_(sight), style_(sight.track, sight.shot.options.bare) {}

void GroundPainter::paint(const RoadSlice& slice) {
  constexpr double tunnelShade = 0.28;
  if (slice.topRow >= slice.endRow) return;
  const Track& track = sight_.track;
  const bool bare = sight_.shot.options.bare;
  const double middle = sight_.perspective.cameraAt() + (slice.near.ahead + slice.far.ahead) / 2;
  const Theme& theme = themeOfRoad(track, sight_.shot, middle);
  const Shading openAir = sight_.openAirAt(slice.far.ahead);
  const int beyondEnds = std::abs(floorToInt(middle / track.line().segmentLength()));
  const Stripe stripe = style_.stripeOfSegment(slice.segment >= 0 ? slice.segment : beyondEnds);
  const Colour ground = colourOf(stripe == Stripe::a ? Paint::groundA : Paint::groundB, theme);
  // A row covers road in proportion to the square of its distance.
  const double depthFactor =
      (1 / slice.near.ahead - 1 / slice.far.ahead) / std::max(slice.near.centre.y - slice.far.centre.y, 1e-6);

  for (int y = slice.topRow; y < slice.endRow; ++y) {
    if (slice.segment < 0) {
      fillPixels(image_.row(y), image_.width, openAir.of(ground));
      continue;
    }
    const RoadEdge edge = edgeOnRow(slice, y + 0.5);
    const double s = sight_.placeAt(edge.ahead);
    Scanline row{y,
                 edge,
                 s,
                 depthFactor * square(edge.ahead),
                 theme,
                 stripe,
                 track.crossSection({.s = s, .storedWidth = edge.storedWidth}),
                 openAir};
    paintVerges(row, ground);
    if (!bare && row.section.cover == Cover::tunnel) row.air = sight_.tunnelAirAt(slice.far.ahead, theme, tunnelShade);
    paintRoads(row);
    if (!bare && !track.areas().empty() && row.section.cover != Cover::bridge) paintAreas(row);
    paintMarks(row);
  }
  if (sight_.shot.options.segmentMarks) veilPixels(image_.row(slice.topRow), image_.width, rgb(255, 40, 40, 200));
}

const GroundPainter::Paintwork& GroundPainter::paintworkOf(const Scanline& row) {
  const Stripe marked = style_.stripeAt(row.s);
  const Stripe stripe = marked >= Stripe::chequerA ? marked : row.stripe;
  Paintwork& kept = paintwork_[static_cast<int>(stripe)];
  if (kept.theme == &row.theme && haveSameBands(kept.section, row.section)) return kept;
  kept.theme = &row.theme;
  kept.section = row.section;
  kept.bands = bandsAcross(row.section, row.theme, stripe);
  if (sight_.shot.options.bare) std::erase_if(kept.bands, [](const Band& band) { return band.layer < Layer::road; });
  kept.colours.clear();
  for (const Band& band : kept.bands) kept.colours.push_back(colourOf(band, row.theme, sight_.track.surfaces()));
  return kept;
}

std::pair<int, int> GroundPainter::columnsOf(const Scanline& row, double left, double right) const {
  const int from = firstPixel(row.edge.centre.x + left * row.edge.pixelsPerMetre, image_.width);
  return {from, std::max(from, firstPixel(row.edge.centre.x + right * row.edge.pixelsPerMetre, image_.width))};
}

void GroundPainter::fill(const Scanline& row, double left, double right, Colour colour) {
  const auto [from, to] = columnsOf(row, left, right);
  if (from < to) fillPixels(image_.row(row.y) + from, to - from, row.air.of(colour));
}

void GroundPainter::veil(const Scanline& row, double left, double right, Colour colour) {
  const auto [from, to] = columnsOf(row, left, right);
  veilPixels(image_.row(row.y) + from, to - from, colour);
}

void GroundPainter::paintVerges(const Scanline& row, Colour ground) {
  const auto reachOn = [&](Hand hand) {
    const bool level = sight_.shot.options.bare || lowlandBeside(row.section, hand) == Lowland::none;
    return level ? infinity : row.section.outerEdge(hand);
  };
  fill(row, -reachOn(Hand::left), -row.section.roadEdge(), ground);
  fill(row, row.section.roadEdge(), reachOn(Hand::right), ground);
}

/// With the routes that the way leaves aside. The main road comes last, and lies on top in a mouth.
void GroundPainter::paintRoads(const Scanline& row) {
  if (sight_.track.branches().empty()) return paintBands(row);
  const bool isOnMainRoad = placeOnRoute(sight_.track, row.s).route == 0;
  if (!isOnMainRoad) paintBands(row);
  for (const OtherRoad& other : roadsBeside(sight_.track, row.s)) {
    if (row.section.cover == Cover::tunnel || lowlandBeside(row.section, handOf(other.apart)) != Lowland::none)
      continue;
    Scanline beside = row;
    beside.edge.centre.x += other.apart * row.edge.pixelsPerMetre;
    beside.section = other.route->crossSection(other.route->line().at(other.s));
    paintBands(beside);
  }
  if (isOnMainRoad) paintBands(row);
}

void GroundPainter::paintBands(const Scanline& row) {
  const Paintwork& paintwork = paintworkOf(row);
  for (std::size_t i = 0; i < paintwork.bands.size(); ++i) {
    const Band& band = paintwork.bands[i];
    const double left = band.left.offsetFor(row.section.width);
    const double right = band.right.offsetFor(row.section.width);
    fill(row, left, right, paintwork.colours[i]);
    if (band.surface) paintPattern(row, left, right, *band.surface);
  }
}

void GroundPainter::paintPattern(const Scanline& row, double left, double right, SurfaceId id) {
  const Surface& surface = sight_.track.surfaces()[id];
  const bool plain = id < SurfaceId::dirt && surface.effect == SurfaceEffect::none && surface.image.empty();
  if (plain || sight_.shot.options.bare) return;
  const Pattern pattern =
      surface.image.empty() ? patternOf(id, surface.effect) : Pattern{&assets_.texture(surface.image)};
  const auto [from, to] = columnsOf(row, left, right);
  if (pattern.texture == nullptr || from == to) return;

  const double across =
      pattern.fitted ? (right - left) / std::max(1.0, std::round((right - left) / pattern.size.x)) : pattern.size.x;
  const double perColumn = 1 / (across * row.edge.pixelsPerMetre);
  const double firstColumn = row.edge.centre.x + (pattern.fitted ? left : 0) * row.edge.pixelsPerMetre;
  const double along = (row.s - pattern.flow * sight_.shot.seconds) / pattern.size.y;
  // The top of a designer's picture lies farthest.
  const TexturePlane plane{{-firstColumn * perColumn, surface.image.empty() ? along : -along}, {perColumn, 0}};
  // Rows lie far apart, and blurring by all of that would wipe the pattern out.
  const double blur = std::max(perColumn, row.depth / pattern.size.y / 6);
  const PixelSpan span{row.y, from, to};
  layTexels(image_, {&span, 1}, texelMapOf(*pattern.texture, plane, blur), row.air);
}

void GroundPainter::paintAreas(const Scanline& row) {
  const Station station = sight_.track.line().at(row.s);
  // In a tunnel, what lies past the walls is under the hill.
  const bool inTunnel = row.section.cover == Cover::tunnel;
  const double leftmost = inTunnel ? -row.section.outerEdge(Hand::left) : -infinity;
  const double rightmost = inTunnel ? row.section.outerEdge(Hand::right) : infinity;
  for (const LaidArea& area : sight_.track.areas()) {
    findCrossings(crossings_, area, station);
    for (double& offset : crossings_) offset = std::clamp(offset, leftmost, rightmost);
    if (crossings_.empty()) continue;
    const Colour colour = colourOf(area.surface, row.stripe, row.theme, sight_.track.surfaces());
    for (std::size_t i = 0; i + 1 < crossings_.size(); i += 2) {
      fill(row, crossings_[i], crossings_[i + 1], colour);
      paintPattern(row, crossings_[i], crossings_[i + 1], area.surface);
    }
  }
}

void GroundPainter::paintMarks(const Scanline& row) {
  const ViewOptions& options = sight_.shot.options;
  const auto holdsRow = [&](const Highlight& lit) {
    const RoadPlace place = placeOnRoute(sight_.track, row.s);
    return place.route == lit.route && place.s >= lit.from && place.s <= lit.to;
  };
  if (std::ranges::any_of(options.highlights, holdsRow))
    veil(row, -row.section.shoulderEdge(Hand::left), row.section.shoulderEdge(Hand::right), highlightColour);
  if (!options.gates) return;
  for (const Gate& gate : sight_.track.gates()) {
    if (std::abs(sight_.track.line().distanceAlong(gate.centre.s, row.s)) > gate.depth / 2) continue;
    veil(row, -gate.halfWidth, gate.halfWidth, rgb(gateColour.r, gateColour.g, gateColour.b, 150));
  }
}

}  // namespace chicane::pseudo3d
