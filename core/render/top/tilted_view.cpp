#include "core/render/top/tilted_view.h"

#include "core/render/backdrop.h"
#include "core/render/raster/blit.h"
#include "core/render/raster/spans.h"
#include "core/render/top/painted_ground.h"
#include "core/render/top/plan.h"
#include "core/render/top/top_view.h"
#include "core/track/scenery.h"

namespace chicane {
namespace {

struct StandingSprite {
  double depth = 0;
  Frame frame;
  Box pixels;
  double opacity = 1;
};

double hazeAt(double depth) { return clamp01(depth / TiltedCamera::reach); }

void drawTiltedGround(Image& image, const Track& track, Assets& assets, const ThemeBlend& themes,
                      const TiltedCamera& camera) {
  constexpr double usualCell = 0.25;
  constexpr double finestCell = 0.125;
  // With a frame, these are the very pixels of the game's map.
  const MapFrame& frame = track.course().frame;
  const GroundPainter ground(track, assets, themes, frame.isSet() ? std::max(frame.cell, finestCell) : usualCell,
                             Roofs::removed);
  Image row(image.width, 1);
  for (int y = firstPixel(camera.horizon(), image.height); y < image.height; ++y) {
    const double haze = hazeAt(camera.depthOfRow(y + 0.5));
    if (haze < 1) ground.draw(row, camera.cameraOfRow(y));
    veilPixels(row.row(0), row.width, themes.farGround(), weightOf(haze));
    image.paste(row, 0, y);
  }
}

/// Far to near.
std::vector<StandingSprite> standingSprites(const Track& track, Assets& assets, const Shot& shot,
                                            const TiltedCamera& camera) {
  std::vector<StandingSprite> sprites;
  const double nearest = camera.depthOf(shot.focus.position) / 2;
  const auto add = [&](const Sprite& sprite, Vec2 place, double heading, std::string_view motion, double scale,
                       double opacity) {
    const double depth = camera.depthOf(place);
    if (depth < nearest || depth > TiltedCamera::reach) return;
    const Frame frame = sprite.pose(heading - camera.bearingOf(place), motion, shot.seconds);
    const double height = sprite.height * scale * camera.pixelsPerMetre(depth);
    sprites.push_back({depth, frame, standingOn(camera.pixelOf(place), frame, height), opacity});
  };
  for (const Placement& object : sceneryIn(track, camera.area())) {
    if (!isShown(object, track.course(), shot)) continue;
    const Sprite& sprite = assets.sprite(track.course(), object.kind, track.route(object.route).themeAt(object.s));
    add(sprite, object.position, object.heading, object.motion, object.scale, 1);
  }
  const Theme& theme = track.route(shot.focus.route).themeAt(shot.focus.s);
  const auto addFigure = [&](const Figure& figure) {
    add(assets.sprite(track.course(), figure.kind, theme), figure.position, figure.heading + figure.spin, figure.motion,
        1, figure.ghost ? ghostOpacity : 1);
  };
  std::ranges::for_each(shot.others, addFigure);
  addFigure(shot.focus);
  std::ranges::stable_sort(sprites, std::greater(), &StandingSprite::depth);
  return sprites;
}

}  // namespace

TiltedCamera::TiltedCamera(const Shot& shot, Vec2 size)
    : heading_(shot.focus.heading),
      forward_(BinaryAngle::directionOfStep(heading_.step())),
      middle_(size.x / 2),
      horizon_(std::round(size.y * 0.28)),
      focalLength_(std::max(size.y, size.x / 3)) {
  constexpr double usualDistance = 11;
  constexpr double rowOfFocus = 0.84;
  const double distance = usualDistance / std::clamp(shot.options.zoom, leastTopDownZoom, 2.0);
  eye_ = Vec2(shot.focus.position) - forward_ * distance;
  height_ = (size.y * rowOfFocus - horizon_) * distance / focalLength_;
}

Vec2 TiltedCamera::pixelOf(Vec2 place) const {
  const double scale = pixelsPerMetre(depthOf(place));
  return {middle_ + glm::dot(place - eye_, rightOf(forward_)) * scale, horizon_ + height_ * scale};
}

std::optional<Vec2> TiltedCamera::placeOf(Vec2 pixel) const {
  if (pixel.y <= horizon_ || depthOfRow(pixel.y) > reach) return std::nullopt;
  const double depth = depthOfRow(pixel.y);
  return eye_ + forward_ * depth + rightOf(forward_) * ((pixel.x - middle_) / pixelsPerMetre(depth));
}

TopDownCamera TiltedCamera::cameraOfRow(int y) const {
  const double depth = depthOfRow(y + 0.5);
  return {eye_ + forward_ * depth, heading_, {middle_, 0.5}, pixelsPerMetre(depth)};
}

Box TiltedCamera::area() const {
  constexpr double widestSprite = 20;
  const Vec2 far = eye_ + forward_ * reach;
  const Vec2 aside = rightOf(forward_) * (middle_ / pixelsPerMetre(reach));
  Box box = Box::between(far - aside, far + aside);
  box.add(eye_);
  return box.grown(widestSprite);
}

void renderTilted(Image& image, const Track& track, Assets& assets, const Shot& shot) {
  const TiltedCamera camera(shot, Vec2(image.width, image.height));
  const ThemeBlend themes = themeBlendFor(track, shot);
  drawBackdrop(image, assets, themes, camera.horizon(), firstPixel(camera.horizon(), image.height),
               [&](double rate, int width) {
                 // A whole number of copies goes round, so that there is no seam.
                 const double copies = std::max(1.0, std::round(2 * pi * backdropHeight * rate / width));
                 return Vec2(wrapped(shot.focus.heading / (2 * pi), 1.0) * copies * width, 0);
               });
  drawTiltedGround(image, track, assets, themes, camera);
  for (const StandingSprite& sprite : standingSprites(track, assets, shot, camera)) {
    constexpr double fadingShare = 0.2;
    const double haze = hazeAt(sprite.depth);
    const Shading shading = shadingOf(themes.colour(&Theme::fog), haze * themes.fogAmount(),
                                      sprite.opacity * clamp01((1 - haze) / fadingShare));
    drawScaled(image, sprite.frame, sprite.pixels, shading, image.height);
  }
  if (shot.options.minimap) drawMinimap(image, track, shot);
}

}  // namespace chicane
