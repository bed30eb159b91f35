#include "core/render/road/patterns.h"

namespace chicane::pseudo3d {
namespace {

constexpr Colour lighter(int alpha) { return rgb(255, 255, 255, alpha); }
constexpr Colour darker(int alpha) { return rgb(24, 12, 32, alpha); }

/// `paint` is given a place from 0 to 1 each way.
Texture patternFrom(int width, int height, Colour (*paint)(Vec2)) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.at(x, y) = paint((Vec2(x, y) + 0.5) / Vec2(width, height));
  }
  return Texture(image);
}

/// Smooth noise from 0 to 1 that repeats, with so many bumps each way.
double bumps(Vec2 place, int across, int along, int seed) {
  const Vec2 scaled = place * Vec2(across, along);
  const int x = floorToInt(scaled.x);
  const int y = floorToInt(scaled.y);
  const Vec2 share = glm::smoothstep(0.0, 1.0, scaled - Vec2(x, y));
  const auto at = [&](int i, int j) { return noise(wrapped(i, across), wrapped(j, along), seed); };
  return mix(mix(at(x, y), at(x + 1, y), share.x), mix(at(x, y + 1), at(x + 1, y + 1), share.x), share.y);
}

/// One of the uneven tiles that cover a pattern.
struct Shard {
  /// Its own number, from 0 to 1.
  double lot = 0;
  /// Of the place from its middle, and from its edge, in tiles.
  Vec2 away{0};
  double margin = 0;
};

Shard shardAt(Vec2 place, int across, int along) {
  const Vec2 scaled = place * Vec2(across, along);
  Shard shard;
  double nearest = infinity;
  double second = infinity;
  for (int i = 0; i < 9; ++i) {
    const int x = floorToInt(scaled.x) + i % 3 - 1;
    const int y = floorToInt(scaled.y) + i / 3 - 1;
    const auto lot = [&](int seed) { return noise(wrapped(x, across), wrapped(y, along), seed); };
    const Vec2 away = scaled - Vec2(x + lot(1), y + lot(2));
    const double distance = glm::length(away);
    second = std::min(second, std::max(distance, nearest));
    if (distance >= nearest) continue;
    nearest = distance;
    shard = {lot(3), away};
  }
  shard.margin = second - nearest;
  return shard;
}

Colour dirtPaint(Vec2 place) {
  const double stones = bumps(place, 32, 12, 1);
  if (stones > 0.84) return lighter(50);
  if (stones < 0.14) return darker(60);
  const double ruts = bumps(place, 10, 2, 2);
  return ruts > 0.62 ? darker(30) : ruts < 0.3 ? lighter(18) : Colour();
}

Colour sandPaint(Vec2 place) {
  const double ripple = wrapped(place.y * 4 + 1.4 * bumps(place, 5, 3, 3), 1.0);
  return ripple < 0.22 ? rgb(150, 90, 30, 48) : ripple < 0.42 ? lighter(60) : Colour();
}

Colour icePaint(Vec2 place) {
  const Shard shard = shardAt(place, 4, 3);
  if (shard.margin < 0.05) return lighter(210);
  if (wrapped(place.x * 2 + place.y, 1.0) < 0.14) return lighter(110);
  return rgb(40, 130, 220, floorToInt(shard.lot * 4) * 18);
}

Colour wavePaint(Vec2 place) {
  const double swell = 0.6 * bumps(place, 9, 12, 4) + 0.4 * bumps(place, 26, 32, 5);
  if (swell > 0.79) return lighter(190);
  if (swell > 0.64) return rgb(190, 240, 255, 64);
  return swell < 0.38 ? rgb(0, 24, 110, 46) : Colour();
}

/// Arrowheads that point down the road.
Colour boostPaint(Vec2 place) {
  const double fromMiddle = std::abs(2 * place.x - 1);
  if (fromMiddle > 0.93) return lighter(235);
  if (fromMiddle > 0.84) return rgb(120, 10, 20, 200);
  const double phase = wrapped(place.y + 0.8 * fromMiddle, 1.0);
  if (phase > 0.72) return rgb(255, 255, 225);
  return phase > 0.58 ? rgb(255, 226, 60, 230) : rgb(215, 20, 20, phase < 0.4 ? 190 : 70);
}

Colour jumpPaint(Vec2 place) { return wrapped(place.x + place.y, 1.0) < 0.45 ? darker(230) : Colour(); }

Colour ridgePaint(Vec2 place) {
  const auto crestAt = [](double x) { return 0.04 + 0.5 * bumps({x, 0}, 5, 1, 6) + 0.16 * bumps({x, 0}, 17, 1, 7); };
  const double below = place.y - crestAt(place.x) - 0.035 * bumps({place.x, 0}, 190, 1, 8);
  if (below < 0) return {};
  // Slopes that face left are in the sun. Spurs run down from the crest, and wander.
  const double spur = place.x + 0.05 * below * (2 * bumps(place, 24, 8, 9) - 1) - 0.02 * below;
  const bool sunny = crestAt(spur + 0.003) < crestAt(spur - 0.003);
  const int grey = (sunny ? 190 : 60) + (bumps(place, 170, 30, 10) > 0.62 ? -55 : 0) + (below < 0.03 ? 50 : 0);
  return rgb(grey, grey, grey);
}

/// Slabs that catch the light on top, with cracks beneath. Up is towards 1.
Colour rockPaint(Vec2 place) {
  const Shard slab = shardAt(place, 7, 13);
  if (slab.margin < 0.11 && slab.away.y < 0.1) return darker(84);
  if (slab.margin < 0.24 && slab.away.y > 0.15) return rgb(255, 244, 220, 52);
  if (slab.margin < 0.3 && slab.away.y < -0.1) return darker(34);
  return slab.lot > 0.7 ? rgb(255, 244, 220, 20) : slab.lot < 0.3 ? darker(24) : Colour();
}

glm::uvec2 fixedShares(Vec2 repeats) {
  return {static_cast<std::uint32_t>(wrapped(repeats.x, 1.0) * 0x1p32),
          static_cast<std::uint32_t>(wrapped(repeats.y, 1.0) * 0x1p32)};
}

}  // namespace

Pattern patternOf(SurfaceId id, SurfaceEffect effect) {
  static const Texture boost = patternFrom(128, 128, boostPaint);
  static const Texture jump = patternFrom(64, 64, jumpPaint);
  static const Texture dirt = patternFrom(128, 128, dirtPaint);
  static const Texture sand = patternFrom(128, 128, sandPaint);
  static const Texture ice = patternFrom(128, 128, icePaint);
  if (effect == SurfaceEffect::boost) return {.texture = &boost, .size = {4, 6}, .fitted = true, .flow = 12};
  if (effect == SurfaceEffect::jump) return {.texture = &jump, .size = {1.2, 4}};
  if (id == SurfaceId::dirt) return {.texture = &dirt, .size = {5, 8}};
  if (id == SurfaceId::sand) return {.texture = &sand, .size = {6, 8}};
  if (id == SurfaceId::ice) return {.texture = &ice, .size = {7, 16}};
  if (id == SurfaceId::water) return {.texture = &wavePattern(), .size = {9, 20}, .flow = -0.6};
  return {};
}

const Texture& wavePattern() {
  static const Texture texture = patternFrom(128, 128, wavePaint);
  return texture;
}

const Texture& ridgePattern() {
  static const Texture texture = patternFrom(1024, 64, ridgePaint);
  return texture;
}

const Texture& rockPattern() {
  static const Texture texture = patternFrom(128, 128, rockPaint);
  return texture;
}

TexelMap texelMapOf(const Texture& texture, const TexturePlane& plane, double blur) {
  const double texels = std::max(1.0, blur * texture.levels.front().width);
  const int level = std::min(std::ilogb(texels), static_cast<int>(texture.levels.size()) - 1);
  return {&texture.levels[level], texture.opaque, fixedShares(plane.origin + (plane.perColumn + plane.perRow) / 2.0),
          fixedShares(plane.perColumn), fixedShares(plane.perRow)};
}

}  // namespace chicane::pseudo3d
