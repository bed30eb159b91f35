#include "core/render/backdrop.h"
#include "core/render/road/lowland.h"
#include "core/render/road/road_ground.h"
#include "core/render/road/road_sprites.h"
#include "core/render/views.h"

namespace chicane {
namespace pseudo3d {
namespace {

/// What a lap would leave over is taken back in its curves and hills, so that the seam does not show.
Vec2 layerShift(const CameraRoad& stage, double rate, int width) {
  const Track& track = stage.own.way->main();
  constexpr double pixelsPerRadian = 1000;  // the article's 10 pixels for each unit of curve
  constexpr double largestLift = 60;
  const CentreLine& line = track.line();
  const double pixelsPerUnit = track.course().profile.bendPerUnit() * pixelsPerRadian * rate;
  const BendSums here = track.bendsUpTo(stage.backdropAt);
  Vec2 shift = here.net * pixelsPerUnit;
  if (line.closed()) {
    const BendSums lap = track.bendsUpTo(line.length());
    const Vec2 leftOver(std::remainder(lap.net.x * pixelsPerUnit, width), lap.net.y * pixelsPerUnit);
    shift -= leftOver * here.absolute / glm::max(lap.absolute, Vec2(1e-12));
  }
  shift.x += stage.backdropTurn * pixelsPerRadian * rate;
  shift.y += line.samples().front().grade * pixelsPerRadian * rate;
  return {shift.x, largestLift * rate * std::tanh(shift.y / (2 * largestLift))};
}

/// The sky, the backdrop and the lowlands.
void paintDistance(Image& image, Assets& assets, const RoadSight& sight, const Relief& relief) {
  LayerShift shift;
  if (!sight.shot.options.bare) shift = [&](double rate, int width) { return layerShift(sight.stage, rate, width); };
  const bool lowlands =
      std::ranges::any_of(relief.cells, [](const Cell& cell) { return hasLowland(cell.near.section); });
  const double horizon = sight.perspective.horizon();
  drawBackdrop(image, assets, sight.themes, horizon, lowlands ? image.height : sight.perspective.skyEnd(), shift);
  if (lowlands) paintLowlands(image, sight, relief, shift);
}

/// From far to near, so that each thing covers what lies behind it.
void paintRoad(Image& image, Assets& assets, const RoadSight& sight) {
  const Relief relief(sight);
  paintDistance(image, assets, sight, relief);

  const std::vector<RoadSprite> sprites = spritesInView(sight, assets);
  auto below = relief.below.begin();
  auto above = relief.above.begin();
  auto sprite = sprites.begin();
  const auto drawFacesPast = [&](auto& face, const std::vector<Face>& faces, double ahead) {
    for (; face != faces.end() && face->ahead > ahead; ++face) drawFace(image, *face);
  };
  const auto drawUprightsPast = [&](double ahead) {
    for (; sprite != sprites.end() && sprite->ahead > std::max(ahead, sight.carAhead()); ++sprite) {
      drawFacesPast(above, relief.above, sprite->ahead);
      drawSprite(image, *sprite);
    }
    drawFacesPast(above, relief.above, ahead);
  };

  GroundPainter ground(image, assets, sight);
  // A face waits for all the ground that it stands on.
  const double longestCell = postSpacing(sight);
  const std::vector<RoadSlice>& slices = sight.perspective.slices();
  for (auto slice = slices.rbegin(); slice != slices.rend(); ++slice) {
    drawFacesPast(below, relief.below, slice->near.ahead);
    ground.paint(*slice);
    drawUprightsPast(slice->near.ahead + longestCell);
  }
  drawUprightsPast(0);
  // On a bend the camera may trail behind a wall, which must not hide the car.
  for (; sprite != sprites.end(); ++sprite) drawSprite(image, *sprite);
}

/// In a mouth both pictures have the same roads, so one fades into the other only in what stands beside them.
void paintStage(Image& image, Assets& assets, const CameraRoad& stage, const Shot& shot) {
  paintRoad(image, assets, {stage, shot, image.width, image.height});
  const double fade = glm::smoothstep(0.3, 0.7, stage.otherShare);
  if (fade <= 0) return;
  Image other(image.width, image.height);
  paintRoad(other, assets, {stage.swapped(), shot, image.width, image.height});
  for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i] = mix(image.pixels[i], other.pixels[i], fade);
}

}  // namespace
}  // namespace pseudo3d

void renderRoad(Image& image, const Track& track, Assets& assets, const Shot& shot) {
  if (!track.line().empty()) return pseudo3d::paintStage(image, assets, roadStageFor(track, shot), shot);
  const ThemeBlend themes = themeBlendFor(track, shot);
  std::ranges::fill(image.pixels, themes.colour(&Theme::groundA));
  LayerShift still;
  if (!shot.options.bare) still = [](double, int) { return Vec2(0); };
  drawBackdrop(image, assets, themes, image.height / 2.0, image.height / 2, still);
}

}  // namespace chicane
