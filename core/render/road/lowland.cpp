#include "core/render/road/lowland.h"

#include "core/base/raster.h"
#include "core/render/road/patterns.h"
#include "core/render/road/rocks.h"
#include "core/track/mesh/road_style.h"

namespace chicane::pseudo3d {
namespace {

/// What lies left and right of the road on one row.
struct LowlandRow {
  std::array<Lowland, 2> sides{};
  /// The column at which each side begins.
  std::array<double, 2> edges{};
  /// Below 1 while the lowland comes into view at the horizon, or leaves it.
  std::array<double, 2> opacity{1, 1};
};

/// How much of the last road in view has this lowland beside it, 0 to 1.
double shareAtHorizon(const RoadSight& sight, const Relief& relief, Hand hand, Lowland lowland) {
  const double depth = 0.15 * sight.perspective.reach();
  const double from = sight.perspective.reach() - depth;
  double length = 0;
  for (const Cell& cell : relief.cells) {
    if (lowlandBeside(cell.near.section, hand) == lowland)
      length += std::max(0.0, cell.far.edge.ahead - std::max(from, cell.near.edge.ahead));
  }
  return clamp01(1.01 * length / depth);
}

/// The rows between the horizon and the road's end carry on what lies beside that end.
LowlandRow rowPastRoad(const RoadSight& sight, const Relief& relief) {
  LowlandRow row;
  for (int side = 0; side < 2; ++side) {
    const double water = shareAtHorizon(sight, relief, bothHands[side], Lowland::water);
    const double valley = shareAtHorizon(sight, relief, bothHands[side], Lowland::valley);
    if (water + valley > 0) row.sides[side] = water >= valley ? Lowland::water : Lowland::valley;
    row.opacity[side] = clamp01(water + valley);
    row.edges[side] = sight.perspective.slices().back().far.centre.x;
  }
  return row;
}

std::vector<LowlandRow> lowlandRows(const RoadSight& sight, const Relief& relief) {
  std::vector<LowlandRow> rows(sight.height, rowPastRoad(sight, relief));
  int end = sight.height;
  for (const RoadSlice& slice : sight.perspective.slices()) {
    for (int y = slice.topRow; y < end; ++y) {
      const RoadEdge edge = edgeOnRow(slice, y + 0.5);
      const CrossSection section = slice.segment >= 0 ? sight.sectionAt(edge) : CrossSection();
      rows[y] = {{lowlandBeside(section, Hand::left), lowlandBeside(section, Hand::right)},
                 {edge.centre.x, edge.centre.x}};
    }
    end = std::min(end, slice.topRow);
  }
  // Past the road's end, the coast runs on in bays and headlands.
  const double scale = sight.height / backdropHeight;
  for (int y = 0; y < end; ++y) {
    if (rows[y].sides[0] != Lowland::none && rows[y].sides[1] != Lowland::none) break;
    const double past = (end - y) / scale;
    const double bay = 1 + 0.6 * std::sin(past / 2.1) + 0.4 * std::sin(past / 5.3);
    rows[y].edges[0] -= (12 + 0.5 * past) * bay * scale;
    rows[y].edges[1] += (12 + 0.5 * past) * bay * scale;
  }
  return rows;
}

/// Pixels that show a lowland.
struct LowlandSpan {
  PixelSpan pixels;
  double opacity;
};

/// From the top down.
std::vector<LowlandSpan> spansOf(Lowland lowland, const std::vector<LowlandRow>& rows, int width, double horizon) {
  std::vector<LowlandSpan> spans;
  const auto height = static_cast<int>(rows.size());
  for (int y = firstPixel(horizon, height); y < height; ++y) {
    const LowlandRow& row = rows[y];
    if (row.sides[0] == lowland) spans.push_back({{y, 0, firstPixel(row.edges[0], width)}, row.opacity[0]});
    if (row.sides[1] == lowland) spans.push_back({{y, firstPixel(row.edges[1], width), width}, row.opacity[1]});
  }
  return spans;
}

void veilSpan(Image& image, const LowlandSpan& span, Colour colour) {
  veilPixels(image.row(span.pixels.y) + span.pixels.from, span.pixels.to - span.pixels.from, colour,
             weightOf(span.opacity));
}

/// The waves are laid out by the map, so that they turn as the road does. `depth` is the water's below the camera.
void paintSea(Image& image, const RoadSight& sight, const std::vector<LowlandSpan>& spans, double horizon,
              double depth) {
  constexpr double waveRepeat = 44;
  const ThemeBlend& themes = sight.themes;
  const Colour water = mix(colourOf(Paint::water, *themes.from), colourOf(Paint::water, *themes.to), themes.share);
  // Far water mirrors the sky. On the coast it must match the backdrop's sea instead.
  const auto mirroring = [](const Theme* theme) { return theme->art == ArtSet::coast ? 0.1 : 0.55; };
  const Colour farWater =
      mix(water, themes.colour(&Theme::skyLow), mix(mirroring(themes.from), mirroring(themes.to), themes.share));
  const Station station = sight.track.line().at(sight.placeAt(0));
  const Vec2 eye = station.beside(sight.stage.own.offset) + Vec2(0.5, 0.3) * sight.shot.seconds;
  for (const LowlandSpan& span : spans) {
    const double belowHorizon = std::max(span.pixels.y + 0.5 - horizon, 0.5);
    const double nearness = clamp01(belowHorizon / (0.2 * image.height));
    veilSpan(image, span, mix(water, farWater, square(1 - nearness)));

    const double metresPerPixel = depth * sight.perspective.verticalScale() / belowHorizon;
    const Vec2 perColumn = rightOf(station.forward) * metresPerPixel;
    const Vec2 middle = eye + station.forward * (metresPerPixel * sight.perspective.focalLength());
    const TexturePlane plane{(middle - perColumn * (image.width / 2.0)) / waveRepeat, perColumn / waveRepeat};
    layTexels(image, {&span.pixels, 1}, texelMapOf(wavePattern(), plane, metresPerPixel / waveRepeat),
              {.opacity = weightOf(span.opacity * (0.6 + nearness))});
  }
}

/// Ranges of hills with mist between them, which come slowly nearer. A plain would pass for the ground beside the road.
void paintValley(Image& image, const RoadSight& sight, const std::vector<LowlandSpan>& spans, double horizon,
                 const LayerShift& shift) {
  constexpr int ranges = 8;
  constexpr double usualSpacing = 150;
  /// Each range looks this much larger than the one behind it.
  constexpr double growth = 1.5;
  const ThemeBlend& themes = sight.themes;
  const Colour farGround = themes.farGround();
  const Colour mist = mix(mix(sight.fog, themes.colour(&Theme::skyLow), 0.6), themes.colour(&Theme::skyTop), 0.22);
  const Colour woods = shaded(
      mix(mix(turfOf(*themes.from), turfOf(*themes.to), themes.share), themes.colour(&Theme::skyTop), 0.3), -0.45);
  const double scale = image.height / backdropHeight;
  for (const LowlandSpan& span : spans)
    veilSpan(image, span, mix(farGround, mist, (span.pixels.y - horizon) / (5 * scale)));

  const double length = sight.track.line().length();
  const int count = std::max(1, roundToInt(length / usualSpacing));
  const double passed = sight.placeAt(0) / length * count;
  const Texture& texture = ridgePattern();
  const int repeat = texture.levels.front().width;
  const double turned = shift(0.5, repeat).x / repeat;
  for (int range = 0; range < ranges; ++range) {
    const double age = range + wrapped(passed, 1.0);
    const Vec2 size = Vec2(190, 13) * (scale * std::pow(growth, age));
    const double top = horizon + 0.8 * size.y - 9 * scale;
    const double start = turned + noise(wrapped(floorToInt(passed) - range, count)) - image.width / 2.0 / size.x;
    for (const LowlandSpan& span : spans) {
      const double down = (span.pixels.y + 0.5 - top) / size.y;
      if (down < 0 || down >= 1) continue;
      const double mistiness = std::round(clamp01(1.9 * down - 0.45) * 10) / 10;
      const Colour colour = mix(woods, mist, mix(0.6 * std::pow(0.68, age), 0.95 - 0.05 * age, mistiness));
      // Its foot fades away.
      const double opacity = span.opacity * clamp01(age) * clamp01(ranges - age) * clamp01(6 * (1 - down));
      layTexels(image, {&span.pixels, 1}, texelMapOf(texture, {{start, down}, {1 / size.x, 0}}, 0.5 / size.x),
                {colour, weightOf(mix(0.84, 1, mistiness)), weightOf(opacity)});
    }
  }
}

/// The row on which the backdrop's nearest layer stands.
double backdropFoot(const RoadSight& sight, const LayerShift& shift) {
  const auto liftOf = [&](const Theme* theme) {
    return theme->layers.empty() ? 0 : shift(theme->layers.back().rate, 1).y;
  };
  return sight.perspective.horizon() +
         mix(liftOf(sight.themes.from), liftOf(sight.themes.to), sight.themes.share) * sight.height / backdropHeight;
}

}  // namespace

void paintLowlands(Image& image, const RoadSight& sight, const Relief& relief, const LayerShift& shift) {
  // The sea covers the strip of land at the backdrop's foot.
  constexpr double stripHeight = 10;
  const double foot = backdropFoot(sight, shift);
  const double seaHorizon = std::min(image.height / 2.0, foot - stripHeight * image.height / backdropHeight);
  const std::vector<LowlandRow> rows = lowlandRows(sight, relief);
  paintSea(image, sight, spansOf(Lowland::water, rows, image.width, seaHorizon), seaHorizon, -relief.seaLevel);
  const std::vector<LowlandSpan> valley = spansOf(Lowland::valley, rows, image.width, foot);
  if (!valley.empty()) paintValley(image, sight, valley, foot, shift);
}

}  // namespace chicane::pseudo3d
