#include "core/render/road/road_picking.h"

#include "core/render/road/road_relief.h"
#include "core/render/road/road_sprites.h"
#include "core/track/ways.h"

namespace chicane {
namespace {

bool hasRoadView(const Track& track, Vec2 size) { return !track.line().empty() && size.x >= 1 && size.y >= 1; }

/// Tries a few places spread over the box.
bool showsPast(const pseudo3d::Relief& relief, const Box& box, double ahead) {
  constexpr int steps = 4;
  const auto nearer = std::ranges::upper_bound(relief.above, ahead, std::greater<>(), &pseudo3d::Face::ahead);
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Vec2 pixel = box.low + box.size() * (Vec2(column, row) + 0.5) / static_cast<double>(steps);
      if (std::none_of(nearer, relief.above.end(), [&](const pseudo3d::Face& face) { return face.covers(pixel); }))
        return true;
    }
  }
  return false;
}

}  // namespace

std::optional<RoadPlace> placeInRoadView(const Track& track, const Shot& shot, Vec2 size, Vec2 pixel) {
  if (!hasRoadView(track, size)) return std::nullopt;
  const CameraRoad stage = roadStageFor(track, shot);
  const RoadPerspective perspective(stage, shot.options.bare, roundToInt(size.x), roundToInt(size.y));
  const auto slice =
      std::ranges::find_if(perspective.slices(), [&](const RoadSlice& each) { return each.far.centre.y <= pixel.y; });
  if (slice == perspective.slices().end() || slice->segment < 0) return std::nullopt;
  const RoadEdge edge = edgeOnRow(*slice, pixel.y);
  const Track& way = *stage.own.way;
  const double s = way.line().onRoad(perspective.cameraAt() + edge.ahead);
  const double offset = (pixel.x - edge.centre.x) / edge.pixelsPerMetre;
  RoadPlace place = placeOnRoute(way, s, offset);
  for (const OtherRoad& other : roadsBeside(way, s)) {
    if (std::abs(offset - other.apart) < std::abs(place.offset))
      place = {other.s, offset - other.apart, other.route->routeId()};
  }
  return place;
}

std::vector<ShownObject> objectsInRoadView(const Track& track, Assets& assets, const Shot& shot, Vec2 size) {
  std::vector<ShownObject> shown;
  if (!hasRoadView(track, size)) return shown;
  const pseudo3d::RoadSight sight(roadStageFor(track, shot), shot, roundToInt(size.x), roundToInt(size.y));
  const pseudo3d::Relief relief(sight);
  for (const pseudo3d::RoadSprite& sprite : pseudo3d::spritesInView(sight, assets)) {
    if (!sprite.object || sprite.shading.opacity == 0) continue;
    Box pixels = sprite.pixels;
    pixels.high.y = std::min<double>(pixels.high.y, sprite.clipRow);
    const Box inPicture{glm::max(pixels.low, Vec2(0)), glm::min(pixels.high, size)};
    if (inPicture.size().x <= 0 || inPicture.size().y <= 0) continue;
    if (sprite.ahead <= sight.carAhead() || showsPast(relief, inPicture, sprite.ahead))
      shown.push_back({*sprite.object, pixels, sprite.pixels.low + sprite.pixels.size() * sprite.frame.anchor});
  }
  return shown;
}

}  // namespace chicane
