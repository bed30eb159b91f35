#include "core/geometry/bends.h"

namespace chicane {

std::vector<Bend> bendsOf(const CentreLine& line) {
  constexpr double widestRadius = 1000;
  constexpr double leastTurn = radians(10);
  std::vector<Bend> bends;
  const auto samples = line.samples();
  // How many steps have the tightest radius so far: the apex is the middle of them.
  int tightest = 0;
  for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
    const double turn = samples[i + 1].heading - samples[i].heading;
    const double radius = line.sampleSpacing() / std::abs(turn);
    if (radius > widestRadius) continue;
    if (bends.empty() || bends.back().end != samples[i].s || bends.back().turn * turn < 0)
      bends.push_back({.begin = samples[i].s, .radius = infinity});
    Bend& bend = bends.back();
    bend.end = samples[i + 1].s;
    bend.turn += turn;
    if (radius < bend.radius * 0.999) tightest = 0;
    if (radius < bend.radius * 1.001) bend.apex = bend.end - ++tightest * line.sampleSpacing() / 2;
    bend.radius = std::min(bend.radius, radius);
  }
  if (line.loops() && bends.size() > 1 && bends.front().begin == 0 && bends.back().end == line.length() &&
      bends.front().turn * bends.back().turn > 0) {
    // The start line lies within this corner.
    Bend& last = bends.back();
    last = {last.begin, last.end + bends.front().end, line.length(), std::min(last.radius, bends.front().radius),
            last.turn + bends.front().turn};
    bends.erase(bends.begin());
  }
  std::erase_if(bends, [&](const Bend& bend) { return std::abs(bend.turn) < leastTurn; });
  return bends;
}

}  // namespace chicane
