#include "core/render/top/map_ground.h"

#include "core/render/raster/blit.h"
#include "core/render/theme_blend.h"
#include "core/track/land/landforms.h"
#include "core/track/mesh/area_quads.h"

namespace chicane {
namespace {

class MapPainter {
 public:
  MapPainter(Image& image, const Track& track, const Shot& shot, const TopDownCamera& camera)
      : image_(image),
        track_(track),
        camera_(camera),
        themes_(themeBlendFor(track, shot)),
        bare_(shot.options.bare),
        pixel_(1 / camera.pixelsPerMetre()),
        widening_(std::max(0.0, 1.5 * pixel_ - track.course().road.width / 2)) {}

  void paint() {
    std::ranges::fill(image_.pixels, themes_.colour(&Theme::groundA));
    for (const Track* const route : track_.routes()) {
      if (!bare_) paintLand(route->landforms());
    }
    std::vector<EvenSlice> slices;
    // The main road comes last, and lies on top in a mouth.
    for (std::size_t left = track_.routes().size(); left > 0; --left) {
      const Track& route = *track_.routes()[left - 1];
      for (const Strip& strip : stripsIn(route, route.index().bounds(), pixel_ / 4))
        forEachSlice(route.line(), *strip.from, *strip.to, [&](const EvenSlice& slice) { slices.push_back(slice); });
    }
    const auto bridges = std::ranges::stable_partition(
        slices, [](const EvenSlice& slice) { return slice.from.section.cover != Cover::bridge; });
    paintRoad({slices.begin(), bridges.begin()});
    if (!bare_) paintAreas();
    paintRoad(bridges);
  }

 private:
  void fill(const std::array<Vec2, 4>& shape, const Finish& finish, int alpha = 255) {
    const Surfaces& surfaces = track_.surfaces();
    Colour colour =
        mix(colourOf(finish, *themes_.from, surfaces), colourOf(finish, *themes_.to, surfaces), themes_.share);
    colour.a = alpha;
    fillShape(image_, camera_.pixelsOf(shape), colour);
  }

  Finish finishFor(SurfaceId surface) const { return finishOf(surface, Stripe::a, track_.surfaces()); }

  void paintLand(const Landforms& land) {
    for (std::size_t level = 0; level < terraceCount; ++level) {
      for (const BasinPiece& piece : land.basins) {
        if (level < piece.outlines.size()) fill(piece.outlines[level], terracesOf(piece.basin)[level].finish);
      }
    }
    for (const UplandPiece* const piece : land.uplands.touching(track_.boundsOfRoutes().grown(1))) {
      for (const RoadQuad& quad : piece->quads) fill(inPlan(quad.corners), litFromAbove(quad));
    }
  }

  void paintAreas() {
    for (const LaidArea& area : track_.areas()) {
      for (const auto& shape : trapezoidsOf(area.corners, area.bounds)) fill(shape, finishFor(area.surface));
    }
  }

  /// From the centre line to some metres past the shoulder.
  std::array<Vec2, 4> sideOf(const EvenSlice& slice, Hand hand, double pastShoulder) const {
    const auto edge = [&](const SliceEnd& end) {
      const double shoulder = std::max(pixel_, end.section.side(hand).shoulder);
      return end.at({signOf(hand), signOf(hand) * (widening_ + shoulder + pastShoulder)});
    };
    return {slice.from.station.position, edge(slice.from), edge(slice.to), slice.to.station.position};
  }

  /// Between two shares of the road's half width.
  std::array<Vec2, 4> stripOf(const EvenSlice& slice, double left, double right) const {
    const Lateral from{left, left * widening_};
    const Lateral to{right, right * widening_};
    return {slice.from.at(from), slice.from.at(to), slice.to.at(to), slice.to.at(from)};
  }

  /// Each layer of all slices comes before the next, so that crossings merge.
  void paintRoad(std::span<const EvenSlice> slices) {
    // Walls that run all the way round tell nothing on a map.
    if (!bare_ && !track_.isUniform()) {
      for (const EvenSlice& slice : slices) paintWalls(slice);
    }
    for (const EvenSlice& slice : slices) {
      for (const Hand hand : bothHands)
        fill(sideOf(slice, hand, 0), bare_ ? Finish{Paint::groundB} : finishFor(slice.from.section.side(hand).surface));
    }
    for (const EvenSlice& slice : slices) paintCarriageway(slice);
  }

  void paintWalls(const EvenSlice& slice) {
    const CrossSection& section = slice.from.section;
    const Paint paint = section.cover == Cover::bridge   ? Paint::kerbA
                        : section.cover == Cover::tunnel ? Paint::dark
                                                         : Paint::wall;
    for (const Hand hand : bothHands) {
      if (section.side(hand).walls) fill(sideOf(slice, hand, std::max(pixel_, wallThickness)), {paint});
    }
  }

  void paintCarriageway(const EvenSlice& slice) {
    const CrossSection& section = slice.from.section;
    fill(stripOf(slice, -1, 1), finishFor(section.surface));
    const auto shareOf = [&](double offset) { return std::clamp(offset / section.roadEdge(), -1.0, 1.0); };
    for (const Patch& patch : section.patches)
      fill(stripOf(slice, shareOf(patch.left), shareOf(patch.right)), finishFor(patch.surface));
    if (bare_ || section.cover != Cover::tunnel) return;
    constexpr int gloom = 150;
    for (const Hand hand : bothHands) fill(sideOf(slice, hand, 0), {Paint::dark}, gloom);
  }

  Image& image_;
  const Track& track_;
  const TopDownCamera& camera_;
  ThemeBlend themes_;
  bool bare_;
  /// In metres.
  double pixel_;
  double widening_;
};

}  // namespace

void drawMapGround(Image& image, const Track& track, const Shot& shot, const TopDownCamera& camera) {
  MapPainter(image, track, shot, camera).paint();
}

}  // namespace chicane
