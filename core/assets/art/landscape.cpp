#include "core/assets/art/landscape.h"

namespace chicane::art {
namespace {

constexpr int noPeriod = 1 << 20;

/// From -0.5 to 0.5.
double wobble(double x, double y, int seed) { return smoothNoise({x, y}, noPeriod, seed) - 0.5; }

/// The same, with so many features across the layer, and without a seam.
double wave(const Image& layer, int x, int features, int seed) {
  return smoothNoise({1.0 * x * features / layer.width, 0}, features, seed) - 0.5;
}

void addPuff(Image& layer, Vec2 centre, double radius, const Extent& cloud, const Ramp& colours) {
  const int floor = layer.height - cloud.base;
  for (int y = floorToInt(centre.y - radius); y < std::min<double>(floor, centre.y + radius); ++y) {
    for (int x = floorToInt(centre.x - radius * 1.3); x < centre.x + radius * 1.3; ++x) {
      const Vec2 offset = (Vec2(x, y) - centre) / Vec2(radius * 1.3, radius);
      if (glm::dot(offset, offset) > 1) continue;
      const double rounding = 1.3 - 0.5 * glm::length(offset - Vec2(-0.35, -0.65));
      const double mass =
          0.2 + 1.35 * (floor - centre.y) / (cloud.height + 10) - 0.9 * (centre.x - cloud.x) / cloud.width;
      const double light = rounding - 0.5 * clamp01(1 - mass);
      plot(layer, x, y, banded(colours, std::min(light, (floor - y) / (cloud.height * 0.2)), x, y));
    }
  }
}

void addBuilding(Image& layer, Extent block, int pitch, const Ramp& colours) {
  const int top = layer.height - block.height;
  const double crown = noise(block.x, 1, pitch);
  const int middle = block.x + block.width / 2;
  fillRect(layer, block.x, top, block.width, block.height, colours[1]);
  fillRect(layer, block.x + block.width * 3 / 4, top, block.width - block.width * 3 / 4, block.height, colours[0]);
  fillRect(layer, block.x, top, block.width, 1, mix(colours[1], colours[2], 0.3));
  if (crown < 0.55) fillRect(layer, block.x + 3, top - 4, block.width - 7, 4, colours[1]);
  if (crown < 0.25) {
    fillRect(layer, middle - 3, top - 8, 5, 4, colours[1]);
    fillRect(layer, middle - 1, top - 18, 1, 10, colours[1]);
    plot(layer, middle - 1, top - 19, rgb(0xFF5050));
  }
  for (int y = top + 3; y < layer.height; y += pitch) {
    const double busy = square(noise(block.x, y)) * 0.9;
    const Colour light = colours[noise(y, block.x, 2) < 0.65 ? 2 : 3];
    for (int x = block.x + 2; x < block.x + block.width - 3; x += pitch) {
      if (noise(x, y, 3) < busy) fillRect(layer, x, y, pitch / 2, pitch / 2, light);
    }
  }
  if (crown > 0.8) {
    const Colour neon = mix(colours[1], rgb(crown > 0.9 ? 0xFF48B0 : 0x48F0F8), pitch / 4.0);
    fillRect(layer, block.x + 1, top + 1, block.width - 2, 1, neon);
  }
}

}  // namespace

void addCumulus(Image& layer, Extent cloud, const Ramp& colours) {
  const int floor = layer.height - cloud.base;
  const int puffs = cloud.width < 100 ? 8 : cloud.width < 250 ? 11 : 16;
  for (const double tier : {0.74, 0.52, 0.3, 0.08}) {
    for (int i = 0; i < puffs; ++i) {
      const double chance = noise(cloud.x, i, roundToInt(tier * 10));
      const double across = (2 * (i * 7 % puffs + chance) / puffs - 1) * (1 - tier * 0.6);
      const double bulk = (1 - square(across)) * (0.85 + wobble(across * 2.5, 0, cloud.x) * 0.7);
      const double radius =
          cloud.height * (0.09 + 0.17 * bulk) * mix(0.75, 1.15, noise(cloud.x, i * 7, roundToInt(tier * 20)));
      const Vec2 centre(cloud.x + across * cloud.width * 0.4,
                        floor - 1 - cloud.height * tier * bulk * mix(0.7, 1.1, chance));
      addPuff(layer, centre, radius, cloud, colours);
    }
  }
}

void addStreak(Image& layer, Extent cloud, const Ramp& colours) {
  for (int row = 0; row < cloud.height; ++row) {
    const double t = (row + 0.5) / cloud.height;
    const double half = cloud.width / 2.0 * std::sin(pi * std::pow(t, 1.4)) * mix(0.7, 1, noise(cloud.x, row / 2));
    const double middle = cloud.x + wobble(row / 2.5, 0, cloud.x) * cloud.width * 0.35;
    const int y = layer.height - cloud.base - cloud.height + row;
    for (int x = roundToInt(middle - half); x < middle + half; ++x) {
      plot(layer, x, y, banded(colours, t * t * 1.2 + wobble(x / 30.0, row / 2.0, 1) * 0.35, x, y));
    }
  }
}

void addMountain(Image& layer, Extent mountain, const Ramp& colours, int snowLine) {
  constexpr Ramp snow = ramp(0x98B0E0, 0xB0C8F0, 0xE4F0FC, 0xFFFFFF);
  const int seed = mountain.x;
  const int half = mountain.width / 2;
  std::vector<double> spine(mountain.height + 1);
  for (int depth = 0; depth <= mountain.height; ++depth) {
    spine[depth] = wobble(depth / 9.0, 0, seed) * std::min(depth, 22);
  }
  for (int dx = -half; dx <= half; ++dx) {
    const double out = std::abs(dx) / (half + 0.0);
    const double crags = wobble(dx / 19.0, 1, seed) * 0.2 + wobble(dx / 5.0, 2, seed) * 0.05;
    const double profile = std::pow(1 - out, 1.3) + crags * std::min(1.0, 6 * std::min(out, 1 - out));
    const int x = mountain.x + dx;
    for (int rise = 0; rise < clamp01(profile) * mountain.height; ++rise) {
      const int depth = mountain.height - rise;
      const int y = layer.height - 1 - mountain.base - rise;
      // Gullies fan out from the summit.
      const double gully = wobble((dx - spine[depth]) * 6 / (depth + 10), depth / 16.0, seed);
      const double light = (dx < spine[depth] ? 0.8 : 0.2) + (gully > 0.16 ? 0.25 : gully < -0.14 ? -0.3 : 0);
      const Ramp& surface = rise + gully * 30 > snowLine ? snow : colours;
      plot(layer, x, y, surface[std::clamp(roundToInt(light * 3), 0, 3)]);
    }
  }
}

void addMesa(Image& layer, Extent mesa, const Ramp& colours) {
  const int seed = mesa.x;
  const double scree = mesa.height * 0.45;
  const double half = mesa.width / 2.0;
  const int reach = roundToInt(half + scree * 2.6);
  for (int dx = -reach; dx <= reach; ++dx) {
    const double beyond = std::abs(dx) - half;
    const double slope = scree * std::pow(clamp01(1 - beyond / (scree * 2.6)), 1.7);
    const double notch = std::floor(std::max(0.0, wobble(dx / 11.0, 0, seed)) * 5) * mesa.height / 14;
    const double top = std::max(slope, (mesa.height - notch) * clamp01(0.75 - beyond / 4));
    const double flute = wobble(dx / 3.0, 1, seed);
    for (int rise = 0; rise < top; ++rise) {
      const int y = layer.height - 1 - mesa.base - rise;
      const double strata = noise(rise / 2, 9) < 0.25 ? -0.22 : 0;
      const double relief =
          rise > scree + flute * 6 ? flute * 0.7 : 0.1 + wobble(dx * 7.0 / (mesa.height - rise + half), 2, seed) * 0.4;
      const double light = top - rise < 1.5 ? 0.9 : 0.38 - 0.35 * dx / (half + scree) + relief + strata;
      plot(layer, mesa.x + dx, y, banded(colours, light, mesa.x + dx, y));
    }
  }
}

std::vector<int> addHills(Image& layer, int low, int high, int humps, const Ramp& colours) {
  const auto heightAt = [&](int x) {
    return mix(low, high, 0.5 + wave(layer, x, humps, high) * 0.85 + wave(layer, x, humps * 3, low) * 0.15);
  };
  std::vector<int> heights(layer.width);
  for (int x = 0; x < layer.width; ++x) {
    heights[x] = roundToInt(heightAt(x));
    const double facingSun = (heightAt(x + 10) - heightAt(x - 10)) / 20;
    for (int depth = 0; depth < heights[x]; ++depth) {
      const int y = layer.height - heights[x] + depth;
      plot(layer, x, y, banded(colours, 0.9 + facingSun * 0.9 - depth * 1.1 / high, x, y));
    }
  }
  return heights;
}

void addWoods(Image& layer, const std::vector<int>& ground, double size, const Ramp& colours) {
  for (int x = 0; x < layer.width; x += 2) {
    if (noise(x, ground[0]) > wave(layer, x, 23, ground[0]) * 2.4 + 0.1) continue;
    const double radius = size * mix(0.7, 1.2, noise(x, 1));
    const Vec2 centre(x, layer.height - ground[x] + (noise(x, 2) * 2 - 0.5) * size);
    fillEllipse(layer, centre, Vec2(radius), colours[0]);
    fillEllipse(layer, centre - radius * 0.2, Vec2(radius * 0.75), colours[1]);
    fillEllipse(layer, centre - radius * 0.4, Vec2(radius * 0.4), colours[noise(x, 3) < 0.6 ? 2 : 3]);
  }
}

void addSkyline(Image& layer, int low, int high, int windowPitch, const Ramp& colours) {
  for (int x = 0; x < layer.width;) {
    const int width = windowPitch * (4 + floorToInt(noise(x, high) * 6)) + 2;
    const double downtown = 0.75 + wave(layer, x, 5, high) * 0.5;
    addBuilding(layer, {x, 0, width, roundToInt(mix(low, high, downtown * std::pow(noise(x, low), 1.5)))}, windowPitch,
                colours);
    x += width + floorToInt(noise(x, 4) * 6) - 2;
  }
}

void addHaze(Image& layer, int height, Colour haze) {
  constexpr int bands = 5;
  for (int rise = 0; rise < height; ++rise) {
    const int y = layer.height - 1 - rise;
    for (int x = 0; x < layer.width; ++x) {
      const int band = static_cast<int>((1 - 1.0 * rise / height) * (bands - 1) + dither(x, y));
      if (layer.at(x, y).a != 0) layer.at(x, y) = mixBytes(layer.at(x, y), haze, band * 256 / bands);
    }
  }
}

}  // namespace chicane::art
