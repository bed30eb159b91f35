#include "core/io/conventions.h"

#include <numeric>

namespace chicane {
namespace {

double signOf(bool flipped) { return flipped ? -1 : 1; }

Vec3 axisSigns(const Conventions& conventions) {
  return {signOf(conventions.xWest), signOf(conventions.ySouth), signOf(conventions.zDown)};
}

/// The slope at each segment's far end: the mean of the rises on its two sides.
std::vector<double> slopesOf(std::vector<double> heights) {
  std::adjacent_difference(heights.begin(), heights.end(), heights.begin());
  std::vector<double> slopes = heights;
  for (std::size_t i = 0; i + 1 < slopes.size(); ++i) slopes[i] = std::midpoint(heights[i], heights[i + 1]);
  // Setting off level loses half of the first rise, which the first slope makes good.
  if (!slopes.empty()) slopes[0] += heights[0] / 2;
  return slopes;
}

}  // namespace

std::vector<double> toGamePitches(std::span<const double> pitches, double startSlope, const Conventions& conventions) {
  std::vector<double> values;
  double slope = startSlope;
  double height = 0;
  for (const double pitch : pitches) {
    const double slopeBefore = slope;
    height += slope + pitch / 2;
    slope += pitch;
    // In the order of `PitchMeaning`.
    const double value = std::array{pitch, slope, height, slopeBefore}[static_cast<int>(conventions.pitchMeans)];
    values.push_back(value * signOf(conventions.pitchDown) + 0.0);
  }
  return values;
}

std::vector<double> fromGamePitches(std::span<const double> values, const Conventions& conventions) {
  std::vector<double> pitches(values.begin(), values.end());
  for (double& value : pitches) value = value * signOf(conventions.pitchDown) + 0.0;
  if (conventions.pitchMeans == PitchMeaning::slopeChange) return pitches;
  if (conventions.pitchMeans == PitchMeaning::height) pitches = slopesOf(std::move(pitches));
  std::adjacent_difference(pitches.begin(), pitches.end(), pitches.begin());
  return pitches;
}

Vec3 toGameUnits(Vec3 metres, const Conventions& conventions) {
  return metres * axisSigns(conventions) * conventions.unitsPerMetre + 0.0;
}

Vec3 fromGameUnits(Vec3 units, const Conventions& conventions) {
  return units * axisSigns(conventions) / conventions.unitsPerMetre + 0.0;
}

}  // namespace chicane
