#include "core/render/road/road_sprites.h"

#include "core/base/raster.h"
#include "core/course/kinds.h"
#include "core/render/raster/blit.h"
#include "core/render/raster/spans.h"
#include "core/track/ways.h"

namespace chicane::pseudo3d {
namespace {

struct Standing {
  double ahead;
  double offset;
  Frame frame;
  double height;
  double opacity = 1;
  double lift = 0;
};

std::optional<RoadSprite> spriteOf(const RoadSight& sight, const Standing& standing) {
  constexpr double fadingShare = 0.12;
  constexpr double tunnelShade = 0.15;
  const auto spot = sight.perspective.spotOf(standing.ahead, standing.offset);
  if (!spot) return std::nullopt;
  const double opacity = standing.opacity * clamp01((1 - standing.ahead / sight.perspective.reach()) / fadingShare);
  Shading shading = shadingOf(sight.fog, sight.fogAt(standing.ahead), opacity);
  const double s = sight.placeAt(standing.ahead);
  if (sight.track.crossSection({.s = s}).cover == Cover::tunnel) {
    shading = sight.tunnelAirAt(standing.ahead, sight.track.themeAt(s), tunnelShade);
    shading.opacity = weightOf(opacity);
  }
  const double lift = standing.lift * spot->pixelsPerMetre;
  const Box pixels = standingOn(spot->foot - Vec2(0, lift), standing.frame, standing.height * spot->pixelsPerMetre);
  return RoadSprite{standing.ahead, standing.frame, pixels, spot->clipRow, shading, lift};
}

void addObject(std::vector<RoadSprite>& sprites, const RoadSight& sight, Assets& assets, const Placement& object,
               double ahead, double offset) {
  const Track& route = sight.track.route(object.route);
  if (!isShown(object, route.course(), sight.shot)) return;
  const Sprite& sprite = assets.sprite(route.course(), object.kind, route.themeAt(object.s));
  const double turn = sprite.directions > 1 ? object.heading - route.line().at(object.s).heading : 0;
  const Frame frame = sprite.pose(turn, object.motion, sight.shot.seconds);
  std::optional<RoadSprite> shown = spriteOf(sight, {ahead, offset, frame, sprite.height * object.scale});
  if (!shown) return;
  shown->object = object;
  sprites.push_back(*shown);
}

/// That of one route in a course with branches, where it lies beside the way.
void addSceneryOfRoute(std::vector<RoadSprite>& sprites, const RoadSight& sight, Assets& assets, const Track& route) {
  constexpr double pieceLength = 20;
  constexpr double margin = 100;
  const Track& way = sight.track;
  const double reach = sight.perspective.reach();
  const double middle = sight.placeAt(reach / 2);
  const auto aheadOf = [&](const RoadPlace& seen) {
    return way.line().closed() ? reach / 2 + way.line().distanceAlong(middle, seen.s)
                               : seen.s - sight.perspective.cameraAt();
  };
  for (int piece = 0; piece * pieceLength < route.line().length(); ++piece) {
    const double from = piece * pieceLength;
    const std::optional<RoadPlace> beginning = seenFrom(way, {from, 0, route.routeId()});
    if (!beginning || aheadOf(*beginning) < -margin || aheadOf(*beginning) > reach) continue;
    for (const Placement& object : sceneryAlong(route, from, std::min(from + pieceLength, route.line().length()))) {
      const RoadPlace place{object.s, object.offset, object.route};
      const std::optional<RoadPlace> seen = seenFrom(way, place);
      if (!seen) continue;
      // The other route is drawn nearer than parts of it really are, which must put no tree on this road.
      const bool straysOntoRoad =
          !distanceOnWay(way, place) && way.crossSection(way.line().at(seen->s)).beyondShoulder(seen->offset) < 0;
      if (!straysOntoRoad) {
        addObject(sprites, sight, assets, object, aheadOf(*seen), seen->offset);
      } else if (const Projection truly = way.index().nearest(object.position, way.reach());
                 truly.distance < infinity && belongsOnRoad(route.course(), object.kind)) {
        addObject(sprites, sight, assets, object, aheadOf({truly.s}), truly.offset);
      }
    }
  }
}

void addScenery(std::vector<RoadSprite>& sprites, const RoadSight& sight, Assets& assets) {
  const Track& track = sight.track;
  const double length = track.line().length();
  const double from = sight.perspective.cameraAt();
  const double to = from + sight.perspective.reach();
  // A short lap may be in view several times.
  constexpr int mostLaps = 4;
  const int firstLap = track.line().closed() ? floorToInt(from / length) : 0;
  const int lastLap = track.line().closed() ? std::min(floorToInt(to / length), firstLap + mostLaps) : 0;
  for (int lap = firstLap; lap <= lastLap; ++lap) {
    const double shift = lap * length;
    for (const Placement& object : sceneryAlong(track, std::max(0.0, from - shift), std::min(length, to - shift)))
      addObject(sprites, sight, assets, object, object.s + shift - from, object.offset);
  }
}

/// The camera stays down by the road, so a high jump is drawn lower than it is, to keep the car in the picture.
double liftOf(const RoadSight& sight, double heightOverRoad) {
  constexpr double least = 0.01;
  const double most = sight.eyeHeight() * sight.perspective.verticalScale();
  return heightOverRoad > least && most > 0 ? most * std::tanh(heightOverRoad / most) : 0;
}

void addFigure(std::vector<RoadSprite>& sprites, const RoadSight& sight, Assets& assets, const Figure& figure,
               const RoadPlace& seen) {
  // At its true size a car hides the road ahead from so low a camera.
  constexpr double carScale = 0.75;
  const Track& track = sight.track;
  const Shot& shot = sight.shot;
  const Station station = track.route(figure.route).line().at(figure.s);
  // The player's car is seen against the camera's heading, which in a mouth lies between the two roads'.
  const Following& other = sight.stage.other;
  double heading = station.heading;
  if (&figure == &shot.focus && sight.stage.otherShare > 0) {
    heading = track.line().at(seen.s).heading;
    heading += wrapAngle(other.way->line().at(other.s).heading - heading) * sight.stage.otherShare;
  }
  const double carAhead = sight.carAhead();
  const double ahead = carAhead + track.line().distanceAlong(sight.stage.own.s, seen.s);
  const Sprite& sprite = assets.sprite(track.course(), figure.kind, track.themeAt(seen.s));
  // A car between the camera and the player's fades, so that it does not hide it.
  const double opacity = (figure.ghost ? ghostOpacity : 1) * clamp01((ahead / carAhead - 0.7) / 0.2);
  const Standing standing{ahead,
                          seen.offset,
                          sprite.pose(figure.heading + figure.spin - heading, figure.motion, shot.seconds),
                          sprite.height * carScale,
                          opacity,
                          liftOf(sight, figure.position.z - station.z)};
  if (const std::optional<RoadSprite> shown = spriteOf(sight, standing)) sprites.push_back(*shown);
}

void drawShadow(Image& image, const RoadSprite& sprite) {
  const Vec2 radius = Vec2(0.72, 0.12) * sprite.pixels.size().y;
  const Vec2 centre(sprite.pixels.centre().x, sprite.pixels.high.y + sprite.lift - radius.y);
  for (int y = firstPixel(centre.y - radius.y, sprite.clipRow); y < firstPixel(centre.y + radius.y, sprite.clipRow);
       ++y) {
    const double half = radius.x * std::sqrt(clamp01(1 - square((y + 0.5 - centre.y) / radius.y)));
    const int from = firstPixel(centre.x - half, image.width);
    veilPixels(image.row(y) + from, firstPixel(centre.x + half, image.width) - from, rgb(10, 8, 24, 140),
               sprite.shading.opacity);
  }
}

}  // namespace

std::vector<RoadSprite> spritesInView(const RoadSight& sight, Assets& assets) {
  std::vector<RoadSprite> sprites;
  if (sight.shot.options.bare) return sprites;
  if (sight.track.branches().empty()) {
    addScenery(sprites, sight, assets);
  } else {
    for (const Track* const route : sight.track.routes()) addSceneryOfRoute(sprites, sight, assets, *route);
  }
  for (const Figure& figure : sight.shot.others) {
    if (const std::optional<RoadPlace> seen = seenFrom(sight.track, figure.place()))
      addFigure(sprites, sight, assets, figure, *seen);
  }
  addFigure(sprites, sight, assets, sight.shot.focus, {sight.stage.own.s, sight.stage.own.offset});
  std::ranges::stable_sort(sprites, std::greater<>(), &RoadSprite::ahead);
  return sprites;
}

void drawSprite(Image& image, const RoadSprite& sprite) {
  if (sprite.lift > 0) drawShadow(image, sprite);
  drawScaled(image, sprite.frame, sprite.pixels, sprite.shading, sprite.clipRow);
}

}  // namespace chicane::pseudo3d
