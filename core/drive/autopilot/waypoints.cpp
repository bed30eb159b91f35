#include "core/drive/autopilot/waypoints.h"

namespace chicane {

std::vector<int> waypointsOf(const RacingLine& plan, const CentreLine& line) {
  constexpr double placeTolerance = 0.5;
  constexpr double speedTolerance = 2;
  constexpr double widthTolerance = 1;
  constexpr int longestStep = 500;
  const std::vector<RacingNode>& nodes = plan.nodes;
  const auto samples = line.samples();
  const auto fits = [&](int first, int last) {
    for (int i = first + 1; i < last; ++i) {
      const double t = 1.0 * (i - first) / (last - first);
      if (distanceToLine(nodes[i].position, nodes[first].position, nodes[last].position) > placeTolerance ||
          std::abs(nodes[i].speed - mix(nodes[first].speed, nodes[last].speed, t)) > speedTolerance ||
          std::abs(samples[i].width - mix(samples[first].width, samples[last].width, t)) > widthTolerance)
        return false;
    }
    return true;
  };
  if (nodes.empty()) return {};
  std::vector<int> kept{0};
  for (int last = 1; last < std::ssize(nodes); ++last) {
    if (last + 1 == std::ssize(nodes) || last - kept.back() == longestStep || !fits(kept.back(), last + 1))
      kept.push_back(last);
  }
  return kept;
}

}  // namespace chicane
