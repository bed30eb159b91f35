#include "core/track/finish.h"

namespace chicane {
namespace {

constexpr int patternCount = static_cast<int>(Pattern::warning) + 1;

// Metres for each copy.
constexpr double padTileSize = 3;
constexpr double imageTileSize = 4;
constexpr double patternTileSize = 8;
constexpr double wideTileSize = 16;

Pattern patternOf(SurfaceId id, const Surface& surface) {
  if (!surface.image.empty()) return Pattern::none;
  switch (surface.effect) {
    case SurfaceEffect::boost: return Pattern::chevrons;
    case SurfaceEffect::jump: return Pattern::warning;
    case SurfaceEffect::hazard:
    case SurfaceEffect::none: break;
  }
  if (id <= SurfaceId::wall) return Pattern::none;
  if (id == SurfaceId::water) return Pattern::waves;
  return id == SurfaceId::ice ? Pattern::glints : Pattern::specks;
}

Shade speckAt(int x, int y) {
  const double luck = noise(x / 2, y / 2, 1);
  return luck < 0.14 ? Shade::dark : luck < 0.25 ? Shade::light : Shade::plain;
}

/// Short slanting streaks.
Shade glintAt(int x, int y) {
  const int streak = (x + y) % patternSide;
  const int along = (x + floorToInt(noise(streak / 2, 2) * patternSide)) % patternSide;
  const double luck = noise(streak / 2, along / 8, 3);
  return luck < 0.1 ? Shade::light : luck < 0.16 ? Shade::dark : Shade::plain;
}

/// Small crests in staggered rows, each with a trough beneath it.
Shade waveAt(int x, int y) {
  const int row = y / 8;
  const int shifted = (x + floorToInt(noise(row, 4) * patternSide)) % patternSide;
  const int across = shifted % 16;
  if (across > 10 || noise(row, shifted / 16, 5) < 0.3) return Shade::plain;
  const int below = y % 8 - (3 - roundToInt(2 * std::sin(across * pi / 10)));
  return below == 0 ? Shade::light : below == 1 || below == 2 ? Shade::dark : Shade::plain;
}

/// Uneven beds of stone.
Shade stratumAt(int x, int y) {
  const int lifted = (y + floorToInt(noise(x / 8, 6) * 3)) % patternSide;
  const int bed = lifted / 4;
  const int shifted = (x + floorToInt(noise(bed, 7) * patternSide)) % patternSide;
  const double luck = noise(bed, shifted / 16, 8);
  return luck < 0.28 ? Shade::dark : luck < 0.5 ? Shade::light : Shade::plain;
}

/// Round treetops, lit from the north-west.
Shade scrubAt(int x, int y) {
  constexpr int plot = 8;
  const int column = x / plot;
  const int row = y / plot;
  if (noise(column, row, 9) < 0.45) return Shade::plain;
  const Vec2 middle(2.5 + 2 * noise(column, row, 10), 2.5 + 2 * noise(column, row, 11));
  const Vec2 away = Vec2(x % plot, y % plot) - middle;
  if (glm::length(away) > 2.7) return Shade::plain;
  return away.x + away.y < -1 ? Shade::light : Shade::dark;
}

Shade chevronAt(int x, int y) {
  const int fromMiddle = std::abs(2 * x + 1 - patternSide) / 2;
  if (fromMiddle >= 29) return Shade::dark;
  const int behindTip = wrapped(y - fromMiddle, patternSide);
  return behindTip < 24 ? Shade::light : behindTip < 32 ? Shade::dark : Shade::plain;
}

Shade shadeAt(Pattern pattern, int x, int y) {
  switch (pattern) {
    case Pattern::specks: return speckAt(x, y);
    case Pattern::glints: return glintAt(x, y);
    case Pattern::waves: return waveAt(x, y);
    case Pattern::strata: return stratumAt(x, y);
    case Pattern::scrub: return scrubAt(x, y);
    case Pattern::chevrons: return chevronAt(x, y);
    case Pattern::warning: return (x + y) % 32 < 14 ? Shade::dark : Shade::plain;
    case Pattern::none: break;
  }
  return Shade::plain;
}

/// The dark shade's tone, and the light one's.
Vec2 contrastOf(Pattern pattern) {
  switch (pattern) {
    case Pattern::glints: return {-0.08, 0.75};
    case Pattern::waves: return {-0.08, 0.3};
    case Pattern::scrub: return {-0.24, 0.08};
    case Pattern::chevrons: return {-0.3, 0.82};
    case Pattern::warning: return {-0.8, 0};
    default: return {-0.11, 0.08};
  }
}

}  // namespace

Finish finishOf(SurfaceId surface, Stripe stripe, const Surfaces& surfaces) {
  const bool second = stripe == Stripe::b;
  Finish finish{second ? Paint::roadB : Paint::roadA};
  if (surface == SurfaceId::off) finish.paint = second ? Paint::groundB : Paint::groundA;
  if (surface == SurfaceId::shoulder) finish.paint = second ? Paint::shoulderB : Paint::shoulderA;
  if (surface == SurfaceId::wall) finish.paint = Paint::wall;
  if (!surfaces[surface].colour && surfaces[surface].image.empty()) return finish;
  finish.surface = surface;
  finish.pattern = patternOf(surface, surfaces[surface]);
  finish.tone = second && !followsRoad(finish.pattern) ? -0.05 : 0;
  return finish;
}

Finish finishOf(const Band& band, Stripe stripe, const Surfaces& surfaces) {
  return band.surface ? finishOf(*band.surface, stripe, surfaces) : Finish{band.paint};
}

Colour colourOf(const Finish& finish, const Theme& theme, const Surfaces& surfaces) {
  const std::optional<Colour> own = finish.surface ? surfaces[*finish.surface].colour : std::nullopt;
  return shaded(own ? rgb(own->r, own->g, own->b) : colourOf(finish.paint, theme), finish.tone);
}

const ImageRef* imageOf(const Finish& finish, const Surfaces& surfaces) {
  return finish.surface && !surfaces[*finish.surface].image.empty() ? &surfaces[*finish.surface].image : nullptr;
}

const PatternTile& tileOf(Pattern pattern) {
  static const std::vector<PatternTile> tiles = [] {
    std::vector<PatternTile> all(patternCount);
    for (int each = 0; each < patternCount; ++each) {
      for (int i = 0; i < patternSide * patternSide; ++i)
        all[each][i] = shadeAt(static_cast<Pattern>(each), i % patternSide, i / patternSide);
    }
    return all;
  }();
  return tiles[static_cast<int>(pattern)];
}

Colour colourOf(Shade shade, Pattern pattern, Colour plain) {
  if (shade == Shade::plain) return plain;
  return shaded(plain, shade == Shade::dark ? contrastOf(pattern).x : contrastOf(pattern).y);
}

Image imageOf(Pattern pattern, Colour plain) {
  const std::array colours{plain, colourOf(Shade::dark, pattern, plain), colourOf(Shade::light, pattern, plain)};
  Image image(patternSide, patternSide);
  std::ranges::transform(tileOf(pattern), image.pixels.begin(),
                         [&](Shade shade) { return colours[static_cast<int>(shade)]; });
  return image;
}

UvMap groundUvMap(const Finish& finish, Vec2 forward) {
  if (followsRoad(finish.pattern)) return {.alongU = rightOf(forward) / padTileSize, .alongV = -forward / padTileSize};
  double size = patternTileSize;
  if (finish.pattern == Pattern::none) size = imageTileSize;
  if (finish.pattern == Pattern::waves || finish.pattern == Pattern::scrub) size = wideTileSize;
  return {.alongU = {1 / size, 0}, .alongV = {0, -1 / size}};
}

UvMap bandUvMap(const Finish& finish, const Station& station, double left, double right) {
  if (!followsRoad(finish.pattern) || right - left < 1e-6) return groundUvMap(finish);
  const double copies = std::max(1.0, std::round((right - left) / padTileSize));
  return {station.beside(left), Vec2(0, -station.s / padTileSize), rightOf(station.forward) * (copies / (right - left)),
          -station.forward / padTileSize};
}

}  // namespace chicane
