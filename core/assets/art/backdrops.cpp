#include "core/assets/art/art.h"
#include "core/assets/art/landscape.h"
#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr int layerWidth = 1280;
constexpr int skyHeight = 180;
constexpr Ramp dayCloud = ramp(0xA0C0EC, 0xC4DCF8, 0xE8F4FC, 0xFFFFFF);

/// Ends the nearest layer in the plain colour of far ground, which is repeated under the horizon.
void addFarGround(Image& layer, const Theme& theme) {
  const Colour ground = mix(mix(theme.groundA, theme.groundB, 0.5), theme.fog, theme.fogAmount);
  addHaze(layer, 6, ground);
  fillRect(layer, 0, layer.height - 1, layer.width, 1, ground);
}

/// Dithered rings of translucent light.
void addHalo(Image& layer, Vec2 centre, double radius, Colour colour) {
  constexpr int rings = 6;
  for (int y = floorToInt(centre.y - radius); y < centre.y + radius; ++y) {
    for (int x = floorToInt(centre.x - radius); x < centre.x + radius; ++x) {
      const double strength = square(clamp01(1 - glm::distance(Vec2(x, y), centre) / radius));
      const int ring = static_cast<int>(strength * rings + dither(x, y));
      if (ring > 0) plot(layer, x, y, rgb(colour.r, colour.g, colour.b, ring * colour.a / rings));
    }
  }
}

Image classicFar(const Theme& theme) {
  Image layer(layerWidth, skyHeight);
  for (const Extent cloud : {Extent{110, 112, 170, 44},
                             {390, 136, 90, 22},
                             {560, 84, 200, 56},
                             {800, 130, 120, 30},
                             {1040, 92, 190, 50},
                             {300, 70, 90, 20},
                             {1220, 140, 70, 16}}) {
    addCumulus(layer, cloud, dayCloud);
  }
  for (int x = 40; x < layerWidth; x += 128) {
    addMountain(layer, {x, 0, 300, 44 + floorToInt(noise(x) * 26)}, ramp(0x84A8DC, 0x8CB0E0, 0x9CC0E8, 0xA8CCEC));
  }
  for (const Extent peak : {Extent{215, 0, 380, 98},
                            {110, 0, 260, 66},
                            {450, 0, 300, 76},
                            {760, 0, 420, 106},
                            {880, 0, 280, 72},
                            {1130, 0, 330, 82}}) {
    addMountain(layer, peak, ramp(0x4C6CB4, 0x5C80C4, 0x7CA0D4, 0x94B8E0), 60);
  }
  addHaze(layer, 50, theme.skyLow);
  return layer;
}

Image classicNear(const Theme& theme) {
  Image layer(layerWidth, 64);
  const auto ridge = addHills(layer, 14, 50, 9, ramp(0x50A090, 0x5CAC90, 0x6CBC90, 0x84C898));
  addWoods(layer, ridge, 2.4, ramp(0x3C8884, 0x489888, 0x5CAC8C, 0x6CBC90));
  const auto meadow = addHills(layer, 5, 31, 12, ramp(0x48A460, 0x5CB45C, 0x78C460, 0x9CD470));
  addWoods(layer, meadow, 3.4, ramp(0x24705C, 0x348858, 0x50A458, 0x70B858));
  addWoods(layer, std::vector<int>(layerWidth, 6), 4, ramp(0x287458, 0x389054, 0x58AC58, 0x78C060));
  addFarGround(layer, theme);
  return layer;
}

Image coastSky(const Theme& theme) {
  Image layer(layerWidth, skyHeight);
  for (const Extent cloud : {Extent{150, 22, 300, 104},
                             {520, 24, 200, 54},
                             {860, 22, 340, 90},
                             {1130, 26, 130, 36},
                             {420, 122, 120, 26},
                             {640, 140, 70, 16},
                             {1120, 118, 150, 32}}) {
    addCumulus(layer, cloud, ramp(0x80B8EC, 0xA8D4F4, 0xD8F0FC, 0xFFFFFF));
  }
  addHaze(layer, 50, theme.skyLow);
  return layer;
}

void addSailingBoat(Image& layer, int x, int waterline) {
  const int y = layer.height - waterline;
  for (int row = 0; row < 11; ++row) {
    fillRect(layer, x - row / 2, y - 14 + row, row / 2 + 1, 1, rgb(0xFFFFFF));
    fillRect(layer, x + 2, y - 14 + row, row / 3, 1, rgb(0xFF7860));
  }
  fillRect(layer, x - 6, y - 2, 13, 1, rgb(0xF8F8F8));
  fillRect(layer, x - 5, y - 1, 10, 1, rgb(0x183870));
}

Image coastFar(const Theme& /*theme*/) {
  constexpr int sea = 22;
  constexpr Ramp water = ramp(0x1060C8, 0x1484DC, 0x20B0E0, 0x58DCD8);
  Image layer(layerWidth, 90);
  for (const Extent isle : {Extent{420, sea, 170, 24}, {1010, sea, 220, 34}}) {
    addMountain(layer, isle, ramp(0x60A4CC, 0x6CB0D0, 0x80C4D4, 0x90D0D8));
  }
  for (const Extent isle : {Extent{520, sea, 230, 52}, {590, sea, 150, 28}, {1100, sea, 130, 25}}) {
    addMountain(layer, isle, ramp(0x287890, 0x349090, 0x50B090, 0x78C898));
  }
  for (int row = 0; row < sea; ++row) {
    const int y = layer.height - sea + row;
    for (int x = 0; x < layerWidth; ++x) layer.at(x, y) = banded(water, row / (sea - 5.0), x, y);
    for (int i = 0; i < 26 && row > 0; ++i) {
      const int length = 1 + floorToInt(noise(i, row) * (2 + row / 2.0));
      fillRect(layer, floorToInt(noise(row, i, 1) * layerWidth), y, length, 1, rgb(i % 3 == 0 ? 0xF0FCFF : 0x68C8F0));
    }
  }
  for (const int x : {90, 236, 385, 770, 905}) addSailingBoat(layer, x, 12 + x % 7);
  return layer;
}

Image coastNear(const Theme& theme) {
  Image layer(layerWidth, 16);
  addHills(layer, 3, 8, 31, ramp(0xA8ECE8, 0xD0F8F4, 0xFFFFFF, 0xFFFFFF));
  addHills(layer, 1, 7, 14, ramp(0xE4CC98, 0xECD8A8, 0xF0E0B4, 0xF8ECC8));
  addFarGround(layer, theme);
  return layer;
}

Image desertSky(const Theme& /*theme*/) {
  constexpr Vec2 sun{390, 126};
  constexpr int radius = 42;
  constexpr Ramp fire = ramp(0xFFFCC8, 0xFFEC88, 0xFFCC58, 0xFFA048);
  Image layer(layerWidth, skyHeight);
  addHalo(layer, sun, 124, rgb(255, 200, 96, 250));
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      if (x * x + y * y >= radius * radius) continue;
      plot(layer, roundToInt(sun.x) + x, roundToInt(sun.y) + y, banded(fire, 0.45 + y * 0.5 / radius, x, y));
    }
  }
  for (int i = 0; i < 20; ++i) {
    const int base = 50 + i * 47 % 112;
    const Extent cloud{i * 64 + 10, base, 110 + floorToInt(noise(i, 8) * 150), 3 + base / 14};
    addStreak(layer, cloud,
              base > 105 ? ramp(0x582878, 0x883480, 0xC84C80, 0xF88078) : ramp(0xA04478, 0xD85C70, 0xFC8C68, 0xFFC878));
  }
  return layer;
}

Image desertFar(const Theme& theme) {
  Image layer(layerWidth, 70);
  for (int x = 0; x < layerWidth; x += 160) {
    addMountain(layer, {x + 60, 0, 340, 26 + floorToInt(noise(x, 2) * 24)},
                ramp(0xA04C78, 0xA85478, 0xC06478, 0xD07478));
  }
  addHaze(layer, 30, theme.fog);
  return layer;
}

Image desertNear(const Theme& theme) {
  Image layer(layerWidth, 90);
  for (const Extent mesa : {Extent{110, 0, 110, 62},
                            {196, 0, 9, 52},
                            {262, 0, 26, 34},
                            {540, 0, 46, 72},
                            {584, 0, 8, 50},
                            {760, 0, 150, 44},
                            {990, 0, 30, 66},
                            {1030, 0, 10, 48},
                            {1170, 0, 70, 36}}) {
    addMesa(layer, mesa, ramp(0x582454, 0x783058, 0xA44858, 0xE07858));
  }
  addHaze(layer, 22, theme.fog);
  addHills(layer, 2, 13, 16, ramp(0xA85450, 0xB86050, 0xCC7454, 0xE89060));
  addFarGround(layer, theme);
  return layer;
}

Image citySky(const Theme& /*theme*/) {
  constexpr Vec2 moon{470, 48};
  Image layer(layerWidth, skyHeight);
  for (int star = 0; star < 320; ++star) {
    const int x = floorToInt(noise(star, 1) * layerWidth);
    const int y = floorToInt(noise(star, 2) * noise(star, 3) * 150) + 2;
    if (star % 24 == 0) {
      fillRect(layer, x - 1, y, 3, 1, rgb(0x7880C8));
      fillRect(layer, x, y - 1, 1, 3, rgb(0x7880C8));
    }
    plot(layer, x, y, rgb(star % 4 == 0 ? 0xF0F0FF : 0x7070B0));
  }
  addHalo(layer, moon, 48, rgb(150, 150, 240, 190));
  fillEllipse(layer, moon, Vec2(17), rgb(0xC8C8E8));
  fillEllipse(layer, moon - 1.5, Vec2(15), rgb(0xF8F4E0));
  for (const Vec3 crater : {Vec3(-6, -5, 4), Vec3(4, 4, 5), Vec3(5, -8, 2), Vec3(-7, 7, 2)}) {
    fillEllipse(layer, moon + Vec2(crater), Vec2(crater.z), rgb(0xDCD8E0));
  }
  for (int i = 0; i < 8; ++i) {
    addStreak(layer, {i * 160 + 20, 112 - (i + 5) % 8 * 31 % 50, 190, 8}, ramp(0x201848, 0x2C1C54, 0x402464, 0x603478));
  }
  return layer;
}

Image cityFar(const Theme& theme) {
  Image layer(layerWidth, 140);
  addSkyline(layer, 34, 118, 3, ramp(0x2C1C58, 0x382868, 0x9870A0, 0xD8A8A8));
  addHaze(layer, 56, mix(theme.skyLow, rgb(0xD05098), 0.35));
  return layer;
}

Image cityNear(const Theme& theme) {
  Image layer(layerWidth, 110);
  addSkyline(layer, 12, 84, 4, ramp(0x100C2C, 0x1C1840, 0xF0B860, 0x90E0F0));
  fillRect(layer, 0, layer.height - 5, layerWidth, 5, rgb(0x1C1840));
  addFarGround(layer, theme);
  for (int x = 0; x < layerWidth; x += 10) fillRect(layer, x, layer.height - 6, 2, 1, rgb(0xFFD888));
  return layer;
}

struct Painter {
  std::string_view name;
  ArtSet set;
  Image (*paint)(const Theme&);
};
constexpr Painter painters[] = {
    {"classic-far", ArtSet::classic, classicFar}, {"classic-near", ArtSet::classic, classicNear},
    {"coast-sky", ArtSet::coast, coastSky},       {"coast-far", ArtSet::coast, coastFar},
    {"coast-near", ArtSet::coast, coastNear},     {"desert-sky", ArtSet::desert, desertSky},
    {"desert-far", ArtSet::desert, desertFar},    {"desert-near", ArtSet::desert, desertNear},
    {"city-sky", ArtSet::city, citySky},          {"city-far", ArtSet::city, cityFar},
    {"city-near", ArtSet::city, cityNear}};

}  // namespace

std::optional<Image> backdrop(std::string_view name) {
  const auto* const found = std::ranges::find(painters, name, &Painter::name);
  if (found == std::end(painters)) return std::nullopt;
  return found->paint(*std::ranges::find(themes(), found->set, &Theme::art));
}

}  // namespace chicane::art
