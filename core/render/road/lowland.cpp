#include "core/render/road/lowland.h"

#include "core/base/raster.h"
#include "core/render/backdrop.h"
#include "core/render/raster/blit.h"
#include "core/render/road/patterns.h"
#include "core/track/road_style.h"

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

/// A level plain, which is laid out by the map, so that it turns as the road does.
class LowlandPainter {
 public:
  LowlandPainter(Image& image, const RoadSight& sight, double horizon, double depth)
      : image_(image),
        sight_(sight),
        horizon_(horizon),
        depth_(depth),
        station_(sight.track.line().at(sight.placeAt(0))),
        eye_(station_.beside(sight.shot.focus.offset)) {}

  int firstRow() const { return firstPixel(horizon_, image_.height); }

  void paintWater(const PixelSpan& span, double opacity) {
    constexpr double waveRepeat = 44;
    const Colour water = mix(colourOf(Paint::water, *sight_.themes.from), colourOf(Paint::water, *sight_.themes.to),
                             sight_.themes.share);
    const double nearness = nearnessOf(span.y);
    const Colour far = mix(shaded(water, -0.12), sight_.themes.colour(&Theme::skyLow), 0.3 * square(1 - nearness));
    veilPixels(image_.row(span.y) + span.from, span.to - span.from, mix(far, water, nearness), weightOf(opacity));
    const double glitter = sight_.themes.from->art == ArtSet::city ? 0.45 : 1;
    layPattern(span, wavePattern(), waveRepeat, Vec2(0.5, 0.3) * sight_.shot.seconds,
               opacity * glitter * (0.45 + nearness));
  }

  void paintValley(const PixelSpan& span, double opacity) {
    constexpr double fieldRepeat = 420;
    const Colour ground = mix(sight_.themes.colour(&Theme::groundA), sight_.themes.colour(&Theme::groundB), 0.5);
    const Shading haze = hazeOn(span.y);
    veilPixels(image_.row(span.y) + span.from, span.to - span.from, haze.of(ground), weightOf(opacity));
    layPattern(span, fieldPattern(), fieldRepeat, Vec2(0), opacity * (0.25 + 0.75 * nearnessOf(span.y)));
  }

  /// Small trees tell how far down the valley lies.
  void plantTrees(Assets& assets, const std::vector<LowlandRow>& rows) {
    constexpr double spacing = 26;
    constexpr int reach = 24;
    constexpr double scale = 0.4;
    std::vector<Vec2> trees;
    const glm::ivec2 home(floorToInt(eye_.x / spacing), floorToInt(eye_.y / spacing));
    for (int x = home.x - reach; x <= home.x + reach; ++x) {
      for (int y = home.y - reach; y <= home.y + reach; ++y) {
        const Vec2 away = Vec2(x + noise(x, y, 1), y + noise(x, y, 2)) * spacing - eye_;
        const Vec2 place(glm::dot(away, rightOf(station_.forward)), glm::dot(away, station_.forward));
        if (place.y > std::abs(place.x) / 2 && place.y < reach * spacing) trees.push_back(place);
      }
    }
    std::ranges::sort(trees, std::greater<>(), [](Vec2 place) { return place.y; });
    const Sprite& sprite = assets.sprite(sight_.track.course(), "tree", *sight_.themes.from);
    for (const Vec2 place : trees) {
      const double pixelsPerMetre = sight_.perspective.focalLength() / place.y;
      const Vec2 foot(image_.width / 2.0 + place.x * pixelsPerMetre,
                      horizon_ + depth_ * pixelsPerMetre * sight_.perspective.verticalScale());
      const int y = floorToInt(foot.y);
      if (!image_.contains(floorToInt(foot.x), y)) continue;
      const int side = foot.x < rows[y].edges[0] ? 0 : 1;
      if (rows[y].sides[side] != Lowland::valley || (side == 1 && foot.x < rows[y].edges[1])) continue;
      Shading haze = hazeOn(y);
      haze.opacity = weightOf(rows[y].opacity[side] * 4 * (1 - place.y / (reach * spacing)));
      drawScaled(image_, sprite.frameAt(0), standingOn(foot, sprite.frameAt(0), scale * sprite.height * pixelsPerMetre),
                 haze, image_.height);
    }
  }

 private:
  /// 0 at the horizon, and 1 some way down the screen.
  double nearnessOf(int y) const { return clamp01((y + 0.5 - horizon_) / (0.22 * image_.height)); }

  Shading hazeOn(int y) const {
    const double nearness = nearnessOf(y);
    const Colour haze = mix(sight_.fog, sight_.themes.colour(&Theme::skyLow), 0.6 * std::sqrt(nearness));
    return shadingOf(haze, mix(sight_.themes.fogAmount(), 0.28, square(nearness)));
  }

  void layPattern(const PixelSpan& span, const Texture& texture, double repeat, Vec2 drift, double opacity) {
    const double metresPerPixel = depth_ * sight_.perspective.verticalScale() / std::max(span.y + 0.5 - horizon_, 0.5);
    const Vec2 perColumn = rightOf(station_.forward) * metresPerPixel;
    const Vec2 middle = eye_ + drift + station_.forward * (metresPerPixel * sight_.perspective.focalLength());
    const TexturePlane plane{(middle - perColumn * (image_.width / 2.0)) / repeat, perColumn / repeat};
    layTexels(image_, {&span, 1}, texelMapOf(texture, plane, metresPerPixel / repeat), {.opacity = weightOf(opacity)});
  }

  Image& image_;
  const RoadSight& sight_;
  double horizon_;
  /// Below the camera.
  double depth_;
  Station station_;
  Vec2 eye_;
};

}  // namespace

void paintLowlands(Image& image, Assets& assets, const RoadSight& sight, const Relief& relief, double backdropFoot) {
  // The sea covers the strip of land at the backdrop's foot.
  constexpr double stripHeight = 10;
  const double middle = image.height / 2.0;
  const double seaHorizon = std::min(middle, backdropFoot - stripHeight * image.height / backdropHeight);
  LowlandPainter sea(image, sight, seaHorizon, -relief.seaLevel);
  LowlandPainter valley(image, sight, std::min(sight.perspective.horizon(), backdropFoot), -relief.valleyLevel);
  const std::vector<LowlandRow> rows = lowlandRows(sight, relief);
  bool showsValley = false;
  for (int y = sea.firstRow(); y < image.height; ++y) {
    const LowlandRow& row = rows[y];
    const std::array spans{PixelSpan{y, 0, firstPixel(row.edges[0], image.width)},
                           PixelSpan{y, firstPixel(row.edges[1], image.width), image.width}};
    for (int side = 0; side < 2; ++side) {
      if (row.sides[side] == Lowland::water) sea.paintWater(spans[side], row.opacity[side]);
      if (row.sides[side] != Lowland::valley || y < valley.firstRow()) continue;
      valley.paintValley(spans[side], row.opacity[side]);
      showsValley = true;
    }
  }
  if (showsValley) valley.plantTrees(assets, rows);
}

}  // namespace chicane::pseudo3d
