#include "core/geometry/cross_section.h"

namespace chicane {

SurfaceId CrossSection::surfaceAt(double offset) const {
  if (isRoad(offset)) {
    const auto holds = [&](const Patch& patch) { return offset >= patch.left && offset <= patch.right; };
    const auto top = std::find_if(patches.rbegin(), patches.rend(), holds);
    return top == patches.rend() ? surface : top->surface;
  }
  const Roadside& roadside = side(handOf(offset));
  const double beyond = beyondShoulder(offset);
  if (beyond <= 0) return roadside.surface;
  return roadside.walls && beyond <= wallThickness ? SurfaceId::wall : SurfaceId::off;
}

std::vector<double> CrossSection::laneLines() const {
  const int before = laneChange.from > 0 ? laneChange.from : lanes;
  const int more = std::max(before, lanes);
  const int fewer = std::min(before, lanes);
  const double merged = lanes < before ? laneChange.progress : 1 - laneChange.progress;
  std::vector<double> lines;
  for (int line = 1; line < more; ++line) {
    const double own = 2.0 * line / more - 1;
    // Half way between two lines, it makes for the outer one.
    const double nearest = std::round((own + 1) / 2 * fewer + std::copysign(1e-9, own));
    lines.push_back(more == fewer ? own : mix(own, 2 * nearest / fewer - 1, merged));
  }
  return lines;
}

}  // namespace chicane
