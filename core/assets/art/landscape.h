#pragma once

#include <array>
#include <vector>

#include "core/assets/art/paint.h"

// The parts that backdrops are made of. They wrap sideways. Heights are pixels above the layer's bottom.

namespace chicane::art {

/// Dark to light.
using Ramp = std::array<Colour, 4>;
constexpr Ramp ramp(int a, int b, int c, int d) { return {rgb(a), rgb(b), rgb(c), rgb(d)}; }

/// Where one part stands, and its size.
struct Extent {
  int x = 0;
  int base = 0;
  int width = 0;
  int height = 0;
};

void addCumulus(Image& layer, Extent cloud, const Ramp& colours);
/// A long thin cloud, lit from beneath.
void addStreak(Image& layer, Extent cloud, const Ramp& colours);
/// Snow lies above `snowLine`.
void addMountain(Image& layer, Extent mountain, const Ramp& colours, int snowLine = 1000);
void addMesa(Image& layer, Extent mesa, const Ramp& colours);
/// Rolling ground, from side to side, with so many `humps`. Returns the height of each column.
std::vector<int> addHills(Image& layer, int low, int high, int humps, const Ramp& colours);
/// Clusters of small trees along a line of heights.
void addWoods(Image& layer, const std::vector<int>& ground, double size, const Ramp& colours);
/// A row of buildings whose walls take the two dark colours and whose windows the two light ones.
void addSkyline(Image& layer, int low, int high, int windowPitch, const Ramp& colours);
/// Fades the lowest rows of what is drawn into a colour, in dithered bands.
void addHaze(Image& layer, int height, Colour haze);

}  // namespace chicane::art
