#include "core/render/scene/quad_look.h"

#include "core/geometry/quad_pieces.h"

namespace chicane {

std::array<Vec2, 4> textureCornersOf(const SceneQuad& placed) {
  const Quad& quad = *placed.quad;
  if (quad.partAcross || quad.partUp) {
    std::array<Vec2, 4> uv = imageCornersOf(quad);
    for (Vec2& place : uv)
      place = glm::clamp(Vec2(place.x, 1 - place.y), quad.repeat > 0 ? -infinity : 1e-3,
                         quad.repeat > 0 ? infinity : 0.999);
    return uv;
  }
  const Vec3 base =
      quad.corners[0] == quad.corners[1] ? quad.corners[2] - quad.corners[3] : quad.corners[1] - quad.corners[0];
  if (quad.repeat <= 0 || glm::length(base) == 0) return wholeTexture;
  const Vec3 right = glm::normalize(base);
  const Vec3 up = glm::cross(placed.normal, right);
  std::array<Vec2, 4> uv;
  for (int i = 0; i < 4; ++i) {
    const Vec3 away = quad.corners[i] - quad.corners[0];
    uv[i] = Vec2(glm::dot(away, right), -glm::dot(away, up)) / quad.repeat;
  }
  return uv;
}

Material materialOf(const Quad& quad, Assets& assets, const Shading& shading) {
  return {quad.image.empty() ? nullptr : &assets.texture(quad.image), quad.colour, shading};
}

double shadeOf(Vec3 normal) {
  constexpr Vec2 towardsSun(-0.55, -0.83);
  const Vec2 facing = normal.z < -0.05 ? -Vec2(normal) : Vec2(normal);
  return 0.19 * (glm::length(facing) - glm::dot(facing, towardsSun));
}

}  // namespace chicane
