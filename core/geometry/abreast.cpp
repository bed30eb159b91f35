#include "core/geometry/abreast.h"

namespace chicane {
namespace {

/// From one end of the branch until it is clear of the main road. `way` is 1 from the fork and -1 from the join.
std::vector<Abreast> pairsInMouth(const CentreLine& main, const RoadIndex& mainIndex, const CentreLine& branch,
                                  const Span& bypassed, int way) {
  // The road view needs this much to turn from one road to the other.
  constexpr double leastApart = 14;
  const auto samples = branch.samples();
  const int last = static_cast<int>(samples.size()) - 1;
  std::vector<Abreast> pairs{way > 0 ? Abreast{bypassed.from, 0} : Abreast{bypassed.to, branch.length()}};
  for (int i = 1; 2 * i < last; ++i) {
    const Station& own = samples[way > 0 ? i : last - i];
    const double known = main.onRoad(pairs.back().mainS);
    const Projection beside = mainIndex.follow(own.position, known);
    const double s = pairs.back().mainS + main.distanceAlong(known, beside.s);
    if ((s - pairs.back().mainS) * way <= 0 || (s - (bypassed.from + bypassed.to) / 2) * way >= 0) break;
    pairs.push_back({s, own.s, beside.offset});
    const double shoulders =
        main.crossSection(main.at(main.onRoad(s))).widerShoulderEdge() + branch.crossSection(own).widerShoulderEdge();
    if (std::abs(beside.offset) > std::max(leastApart, 1.25 * (shoulders + 2 * wallThickness))) break;
  }
  return pairs;
}

}  // namespace

SideBySide::SideBySide(const CentreLine& main, const RoadIndex& mainIndex, const CentreLine& branch,
                       const Span& bypassed)
    : pairs_(pairsInMouth(main, mainIndex, branch, bypassed, 1)), parted_(pairs_.back()) {
  constexpr double spacing = 4;
  const std::vector<Abreast> join = pairsInMouth(main, mainIndex, branch, bypassed, -1);
  meeting_ = join.back();
  const int steps = ceilToInt((meeting_.branchS - parted_.branchS) / spacing);
  for (int i = 1; i < steps; ++i) {
    const double share = 1.0 * i / steps;
    const double mainS = mix(parted_.mainS, meeting_.mainS, share);
    const double branchS = mix(parted_.branchS, meeting_.branchS, share);
    // One that comes back on the other side has crossed over.
    const double side =
        mix(std::copysign(1.0, parted_.apart), std::copysign(1.0, meeting_.apart), glm::smoothstep(0.3, 0.7, share));
    pairs_.push_back(
        {mainS, branchS, side * glm::distance(main.at(main.onRoad(mainS)).position, branch.at(branchS).position)});
  }
  pairs_.insert(pairs_.end(), join.rbegin(), join.rend());
}

Abreast SideBySide::at(double Abreast::*key, double s) const {
  const auto next = std::ranges::upper_bound(pairs_.begin() + 1, pairs_.end() - 1, s, {}, key);
  const Abreast& from = *(next - 1);
  const Abreast& to = *next;
  const double share = clamp01((s - from.*key) / (to.*key - from.*key));
  return {mix(from.mainS, to.mainS, share), mix(from.branchS, to.branchS, share), mix(from.apart, to.apart, share)};
}

}  // namespace chicane
