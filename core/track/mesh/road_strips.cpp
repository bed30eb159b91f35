#include "core/track/mesh/road_strips.h"

namespace chicane {
namespace {

constexpr int longestStrip = 8;

void addStrips(std::vector<Strip>& strips, std::span<const Station> run, double reach, double tolerance) {
  const Station& from = run.front();
  const Station& to = run.back();
  const auto strays = [&](const Station& middle) {
    const double t = (middle.s - from.s) / (to.s - from.s);
    const Vec2 shift = middle.position - glm::mix(from.position, to.position, t);
    const Vec2 swing = (middle.forward - glm::mix(from.forward, to.forward, t)) * reach;
    return glm::dot(shift, shift) + glm::dot(swing, swing) + square(middle.width - mix(from.width, to.width, t)) >
           square(tolerance);
  };
  if (std::none_of(run.begin() + 1, run.end() - 1, strays)) {
    strips.push_back({&from, &to});
    return;
  }
  const std::size_t half = run.size() / 2;
  addStrips(strips, run.first(half + 1), reach, tolerance);
  addStrips(strips, run.subspan(half), reach, tolerance);
}

}  // namespace

std::vector<Strip> stripsIn(const Track& track, const Box& area, double tolerance) {
  const auto samples = track.line().samples();
  std::vector<Strip> strips;
  strips.reserve(32);
  for (const SampleRun run : track.index().runsIn(area.grown(track.reach() + 32 * tolerance))) {
    for (int first = run.first; first < run.last; first += longestStrip) {
      addStrips(strips, samples.subspan(first, std::min(longestStrip, run.last - first) + 1), track.reach(), tolerance);
    }
    // A table may miss its start by a few centimetres, which must not leave a crack across the road.
    if (track.line().loops() && run.last + 1 == std::ssize(samples))
      strips.push_back({&samples.back(), &samples.front()});
  }
  return strips;
}

}  // namespace chicane
