#include "core/assets/art/sprite_renderer.h"

#include <glm/mat3x3.hpp>

#include "core/assets/art/depth_buffer.h"

namespace chicane::art {
namespace {

/// From a model's metres to a depth buffer's pixels, with the model's origin at 0, 0.
class ModelCamera {
 public:
  /// `slide` moves a point across the picture for each metre of its height.
  explicit ModelCamera(const Shot& shot, Vec2 slide = Vec2(0)) : shot_(shot), slide_(slide) {
    for (int axis = 0; axis < 3; ++axis) {
      const Vec3 unit = glm::dmat3(1)[axis];
      const Vec2 leant = rotated({unit.x, unit.z}, shot.roll);
      const Vec2 plan = rotated({leant.x, unit.y}, shot.yaw);
      const Vec2 raised = rotated({plan.y, leant.y}, -shot.elevation);
      turn_[axis] = {plan.x, raised.y, -raised.x};
    }
  }

  Vec3 project(Vec3 point) const {
    const Vec3 seen = turn_ * point;
    const Vec2 flat = (Vec2(seen) + slide_ * point.z) * (shot_.pixelsPerMetre / (1 - seen.z / shot_.distance));
    return {flat.x, -flat.y, seen.z};
  }

  Box boundsOf(const Model& model) const {
    Box bounds;
    for (const Model::Triangle& triangle : model.triangles()) {
      for (const Model::Vertex& corner : triangle.corners) bounds.add(Vec2(project(corner.at)));
    }
    for (const Model::Ball& ball : model.balls()) {
      bounds.add(Box::around(project(ball.centre), ball.radius * shot_.pixelsPerMetre));
    }
    if (shot_.elevation == 0) bounds.high.y = 0;
    return bounds;
  }

  DepthBuffer render(const Model& model, int width, int height, int originY) const {
    DepthBuffer buffer(width, height);
    const Vec3 origin(width / 2.0, originY, 0);
    for (Model::Triangle triangle : model.triangles()) {
      for (Model::Vertex& corner : triangle.corners) {
        corner = {origin + project(corner.at), facing(corner.normal), corner.uv};
      }
      buffer.draw(triangle.corners, model.materials()[triangle.material]);
    }
    for (const Model::Ball& ball : model.balls()) {
      buffer.draw({origin + project(ball.centre), ball.radius, facing(ball.facing)}, shot_.pixelsPerMetre,
                  model.materials()[ball.material]);
    }
    return buffer;
  }

 private:
  /// The walls that a slide uncovers turn to the viewer, or they would lie in deep shade.
  Vec3 facing(Vec3 normal) const {
    const Vec3 seen = turn_ * normal;
    return slide_.y > 0 ? Vec3(seen.x, rotated({seen.y, seen.z}, std::min(0.8, 2.5 * slide_.y))) : seen;
  }

  Shot shot_;
  Vec2 slide_;
  glm::dmat3 turn_{1};
};

ModelCamera lensFor(const Pose& pose, int direction, int directions) {
  Shot shot = pose.shot;
  shot.yaw += 2 * pi * direction / directions;
  return ModelCamera(shot);
}

Vec2 reachOf(const Box& bounds) { return glm::max(-bounds.low, bounds.high); }

void addShadow(Image& image, const DepthBuffer& shadow, Colour shade) {
  constexpr int alphaPerSample = 12;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y).a != 0) continue;
      int samples = 0;
      for (int i = 0; i < 9; ++i) samples += shadow.covered(x + i % 3 - 1, y + i / 3 - 1) ? 1 : 0;
      if (samples > 0) image.at(x, y) = rgb(shade.r, shade.g, shade.b, samples * alphaPerSample);
    }
  }
}

}  // namespace

Sprite renderSprite(std::span<const Pose> poses, int directions, const Light& light) {
  const int frames = static_cast<int>(poses.size());
  std::vector<int> drops;  // of each direction's lowest pixel below the origin
  int width = 0;
  int height = 0;
  for (int direction = 0; direction < directions; ++direction) {
    Box bounds;
    for (const Pose& pose : poses) bounds.add(lensFor(pose, direction, directions).boundsOf(*pose.model));
    drops.push_back(roundToInt(bounds.high.y));
    width = std::max(width, 2 * ceilToInt(reachOf(bounds).x));
    height = std::max(height, drops.back() + roundToInt(-bounds.low.y));
  }
  Image sheet(width * frames, height * directions);
  for (int direction = 0; direction < directions; ++direction) {
    for (int frame = 0; frame < frames; ++frame) {
      const ModelCamera camera = lensFor(poses[frame], direction, directions);
      const DepthBuffer buffer = camera.render(*poses[frame].model, width, height, height - drops[direction]);
      sheet.paste(buffer.shade(light), frame * width, direction * height);
    }
  }
  return {.sheet = std::make_shared<const Image>(std::move(sheet)),
          .directions = directions,
          .frames = frames,
          .height = height / poses[0].shot.pixelsPerMetre};
}

void addTop(Sprite& sprite, const Model& model, Shot shot, const Light& light) {
  constexpr double longestShadow = 2.5;
  constexpr int blurMargin = 2;
  shot.elevation = pi / 2;
  const ModelCamera camera(shot, {0, shot.tilt});
  const ModelCamera sunLens(shot, Vec2(1, -0.8) * std::min(0.3, longestShadow / sprite.height));
  Box bounds = camera.boundsOf(model);
  bounds.add(sunLens.boundsOf(model));
  const int halfWidth = ceilToInt(reachOf(bounds).x) + blurMargin;
  const int halfHeight = ceilToInt(reachOf(bounds).y) + blurMargin;
  Image top = camera.render(model, 2 * halfWidth, 2 * halfHeight, halfHeight).shade(light);
  addShadow(top, sunLens.render(model, top.width, top.height, halfHeight), light.shade);
  sprite.topWidth = top.width / shot.pixelsPerMetre;
  sprite.top = std::make_shared<const Image>(std::move(top));
}

}  // namespace chicane::art
