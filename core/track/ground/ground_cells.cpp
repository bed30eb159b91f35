#include "core/track/ground/ground_cells.h"

#include "core/course/limits.h"

namespace chicane {
namespace {

constexpr std::array landPaints{Paint::rock, Paint::water, Paint::groundA, Paint::groundB};
constexpr int landTones = 15;
constexpr int plainTone = 7;
constexpr double toneStep = 0.08;
constexpr int firstSurfaceCell = firstPatternedCell + static_cast<int>(landPaints.size()) * landTones;
static_assert(firstSurfaceCell + (builtinSurfaceCount + limits::ownSurfaces) * shadeCount <= 256);

bool isLand(std::uint8_t cell) { return cell >= firstPatternedCell && cell < firstSurfaceCell; }
int toneOfCell(std::uint8_t cell) { return (cell - firstPatternedCell) % landTones; }

std::uint8_t tonedBy(std::uint8_t cell, int steps) {
  return cell - toneOfCell(cell) + std::clamp(toneOfCell(cell) + steps, 0, landTones - 1);
}

Colour colourOfCell(std::uint8_t cell, const Theme& from, const Theme& to, double share, const Surfaces& surfaces) {
  if (const std::optional<SurfaceId> surface = surfaceOfCell(cell)) {
    const Finish finish = finishOf(*surface, Stripe::a, surfaces);
    const Colour plain = mix(colourOf(finish, from, surfaces), colourOf(finish, to, surfaces), share);
    return colourOf(static_cast<Shade>((cell - firstSurfaceCell) % shadeCount), finish.pattern, plain);
  }
  const Paint paint = paintOfCell(cell);
  const Colour plain = mix(colourOf(paint, from), colourOf(paint, to), share);
  if (isLand(cell)) return shaded(plain, (toneOfCell(cell) - plainTone) * toneStep);
  constexpr std::array<double, grainShades> grain{0, -0.045, 0.04, -0.11};
  const double roughness = paint <= Paint::shoulderB ? 1 : 0.45;
  return shaded(plain, grain[cell % grainShades] * roughness);
}

}  // namespace

std::array<std::uint8_t, shadeCount> cellsOf(const Finish& finish) {
  if (finish.surface) {
    const std::uint8_t plain = firstSurfaceCell + static_cast<int>(*finish.surface) * shadeCount;
    return {plain, static_cast<std::uint8_t>(plain + 1), static_cast<std::uint8_t>(plain + 2)};
  }
  const auto land = std::ranges::find(landPaints, finish.paint);
  if (land == landPaints.end() || (finish.tone == 0 && finish.pattern == Pattern::none)) {
    const std::uint8_t plain = static_cast<int>(finish.paint) * grainShades;
    return {plain, plain, plain};
  }
  const std::uint8_t plain = tonedBy(firstPatternedCell + (land - landPaints.begin()) * landTones + plainTone,
                                     roundToInt(finish.tone / toneStep));
  return {plain, tonedBy(plain, finish.pattern == Pattern::scrub ? -2 : -1),
          tonedBy(plain, finish.pattern == Pattern::waves ? 4 : 1)};
}

std::uint8_t inShadow(std::uint8_t cell) { return isLand(cell) ? tonedBy(cell, -4) : cell; }

std::optional<SurfaceId> surfaceOfCell(std::uint8_t cell) {
  if (cell < firstSurfaceCell) return std::nullopt;
  return static_cast<SurfaceId>((cell - firstSurfaceCell) / shadeCount);
}

Paint paintOfCell(std::uint8_t cell) {
  return isLand(cell) ? landPaints[(cell - firstPatternedCell) / landTones] : static_cast<Paint>(cell / grainShades);
}

std::array<Colour, 256> cellColours(const Theme& from, const Theme& to, double share, const Surfaces& surfaces) {
  std::array<Colour, 256> colours{};
  for (int cell = 0; cell < firstSurfaceCell + std::ssize(surfaces.all()) * shadeCount; ++cell)
    colours[cell] = colourOfCell(cell, from, to, share, surfaces);
  return colours;
}

}  // namespace chicane
