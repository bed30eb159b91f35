#include "core/assets/art/depth_buffer.h"

#include <glm/vec4.hpp>

namespace chicane::art {
namespace {

/// High on the viewer's left, in every picture.
constexpr Vec3 sun{-0.55, 0.68, 0.485};

int texel(double fraction, int size) {
  // A pixel centre that falls on the line between two texels must take the same one on every face.
  constexpr double nudge = 1e-6;
  return std::max(0, static_cast<int>(fraction * size - nudge)) % size;
}

Colour colourAt(const Material& material, double u, double v) {
  const Image& picture = material.picture;
  if (picture.empty()) return material.colour;
  return picture.at(texel(u, picture.width), texel(v, picture.height));
}

/// Where the line through the middle of a row of pixels enters and leaves a triangle.
Vec2 spanOf(const std::array<Model::Vertex, 3>& corners, double y) {
  Vec2 span{infinity, -infinity};
  for (int edge = 0; edge < 3; ++edge) {
    const Vec3& from = corners[edge].at;
    const Vec3& to = corners[(edge + 1) % 3].at;
    if ((from.y <= y) == (to.y <= y)) continue;
    const double x = mix(from.x, to.x, (y - from.y) / (to.y - from.y));
    span = {std::min(span.x, x), std::max(span.y, x)};
  }
  return span;
}

}  // namespace

DepthBuffer::DepthBuffer(int width, int height) : colours_(width, height), surfaces_(colours_.pixels.size()) {}

void DepthBuffer::draw(const std::array<Model::Vertex, 3>& corners, const Material& material) {
  const auto& [a, b, c] = corners;
  const Vec2 ab = b.at - a.at;
  const Vec2 ac = c.at - a.at;
  const double area = cross(ab, ac);
  if (std::abs(area) < 1e-6) return;
  // Faces have two sides. The values are depth, sunlight, u and v.
  const Vec3 towardsSun = area < 0 ? sun : -sun;
  const auto values = [&](const Model::Vertex& v) { return glm::dvec4(v.at.z, glm::dot(v.normal, towardsSun), v.uv); };
  const glm::dvec4 first = values(a);
  const glm::dvec4 perX = ((values(b) - first) * ac.y - (values(c) - first) * ab.y) / area;
  const glm::dvec4 perY = ((values(c) - first) * ab.x - (values(b) - first) * ac.x) / area;
  const int bottom = std::min(colours_.height, roundToInt(std::max({a.at.y, b.at.y, c.at.y})));
  for (int y = std::max(0, roundToInt(std::min({a.at.y, b.at.y, c.at.y}))); y < bottom; ++y) {
    const Vec2 span = spanOf(corners, y + 0.5);
    const int left = std::max(0, roundToInt(span.x));
    const int right = std::min(colours_.width, roundToInt(span.y));
    glm::dvec4 here = first + perX * (left + 0.5 - a.at.x) + perY * (y + 0.5 - a.at.y);
    for (int x = left; x < right; ++x, here += perX) {
      if (here.x < surface(x, y).depth) continue;
      const Colour colour = colourAt(material, here.z, here.w);
      if (colour.a == 0) continue;
      colours_.at(x, y) = colour;
      surface(x, y) = {&material, static_cast<float>(here.x), static_cast<float>(here.y)};
    }
  }
}

void DepthBuffer::draw(const Model::Ball& ball, double pixelsPerMetre, const Material& material) {
  const double radius = ball.radius * pixelsPerMetre;
  for (int y = floorToInt(ball.centre.y - radius); y < ball.centre.y + radius; ++y) {
    for (int x = floorToInt(ball.centre.x - radius); x < ball.centre.x + radius; ++x) {
      const Vec2 offset = Vec2(x + 0.5 - ball.centre.x, ball.centre.y - y - 0.5) / radius;
      const double bulge = 1 - glm::dot(offset, offset);
      if (bulge <= 0 || !colours_.contains(x, y)) continue;
      const Vec3 normal(offset, std::sqrt(bulge));
      const double depth = ball.centre.z + normal.z * ball.radius;
      if (depth < surface(x, y).depth || bulge < material.grain * noise(x / 2, y)) continue;
      colours_.at(x, y) = material.colour;
      const double sunlight = glm::dot(glm::normalize(normal + ball.facing), sun);
      surface(x, y) = {&material, static_cast<float>(depth), static_cast<float>(sunlight)};
    }
  }
}

int DepthBuffer::toneStep(int x, int y) const {
  const TerrainKind& here = surface(x, y);
  const Material& material = *here.material;
  double level = here.sunlight * 2.5 - 1.1;
  if (material.glossy) return here.sunlight > 0.93 ? Light::lightest : std::clamp(roundToInt(level), -2, 1);
  if (material.grain > 0) level += (noise(x / 2, y, 1) - 0.5) * material.grain * 2;
  if (material.picture.empty()) level += (dither(x, y) - 0.5) * 0.3;
  // What overhangs a pixel on the sun's side shades it, and a rim parts the shape from its background.
  constexpr float overhang = 0.3F;
  const bool overhung = covered(x, y - 2) && surface(x, y - 2).depth > here.depth + overhang;
  if (overhung || !covered(x + 1, y)) level -= 0.9;
  if (!covered(x, y - 1)) level += 0.6;
  return std::clamp(roundToInt(level), Light::darkest, Light::lightest);
}

Image DepthBuffer::shade(const Light& light) const {
  Image image = colours_;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Material* const material = surface(x, y).material;
      if (material != nullptr && !material->glows) image.at(x, y) = light.tone(image.at(x, y), toneStep(x, y));
    }
  }
  return image;
}

}  // namespace chicane::art
