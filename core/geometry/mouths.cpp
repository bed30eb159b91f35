#include "core/geometry/mouths.h"

namespace chicane {
namespace {

/// Looks along one road for where its sides lie on another.
struct MouthFinder {
  const CentreLine& own;
  const CentreLine& other;
  const RoadIndex& otherIndex;
  /// About where the other road lies beside this one's `s`.
  std::function<double(double s)> beside;
  bool isBranch;

  struct Probe {
    bool edgeOnRoad = false;
    /// The sides face each other, and have no room between them for shoulders and walls.
    bool inGore = false;
  };

  Probe probe(double s, Hand hand) const {
    // Where two edges run together, the main road's is the one that stays.
    constexpr double sameEdge = 0.1;
    constexpr double sameHeight = 2;
    const Station station = own.at(own.onRoad(s));
    const CrossSection section = own.crossSection(station);
    const double guess = other.onRoad(beside(s));
    const Projection edge = otherIndex.follow(station.beside(signOf(hand) * section.roadEdge()), guess);
    const Station there = other.at(other.onRoad(edge.s));
    if ((!isBranch && (edge.s < 0 || edge.s > other.length())) || std::abs(there.z - station.z) > sameHeight) return {};
    const CrossSection theirs = other.crossSection(there);
    const double gap = std::abs(edge.offset) - theirs.roadEdge();
    const double needed = section.side(hand).shoulder + theirs.side(handOf(edge.offset)).shoulder + 2 * wallThickness;
    return {gap < (isBranch ? sameEdge : -sameEdge), handOf(edge.offset) != hand && gap < needed};
  }

  void add(std::vector<Mouth>& mouths, const Span& span, Hand hand) const {
    const int steps = std::max(1, ceilToInt(span.length()));
    const auto distanceOf = [&](int step) { return mix(span.from, span.to, 1.0 * step / steps); };
    std::vector<Probe> probes;
    for (int step = 0; step <= steps; ++step) probes.push_back(probe(distanceOf(step), hand));
    for (int first = 0, last = 0; first <= steps; first = ++last) {
      if (!probes[first].edgeOnRoad) continue;
      while (last < steps && probes[last + 1].edgeOnRoad) ++last;
      int before = first;
      int after = last;
      while (before > 0 && probes[before - 1].inGore) --before;
      while (after < steps && probes[after + 1].inGore) ++after;
      Mouth mouth{hand, {distanceOf(first), distanceOf(last)}, {distanceOf(before), distanceOf(after)}, isBranch};
      // A branch's mouth holds its very end.
      if (isBranch && mouth.open.to >= own.length()) mouth.open.to = mouth.whole.to = own.length() + 1;
      mouths.push_back(mouth);
    }
  }

  std::vector<Mouth> along(const Span& fork, const Span& join) const {
    constexpr double noBreak = 5;
    std::vector<Mouth> mouths;
    for (const Hand hand : bothHands) {
      if (join.from - fork.to < noBreak) {
        add(mouths, {fork.from, join.to}, hand);
        continue;
      }
      add(mouths, fork, hand);
      add(mouths, join, hand);
    }
    return mouths;
  }
};

}  // namespace

BranchMouths findMouths(const CentreLine& main, const RoadIndex& mainIndex, const CentreLine& branch,
                        const RoadIndex& branchIndex, const SideBySide& pairs) {
  const MouthFinder alongMain{main, branch, branchIndex, [&](double s) { return pairs.atMain(s).branchS; }, false};
  const MouthFinder alongBranch{branch, main, mainIndex, [&](double s) { return pairs.atBranch(s).mainS; }, true};
  const Span bypassed{pairs.atBranch(0).mainS, pairs.atBranch(branch.length()).mainS};
  return {alongMain.along({bypassed.from, pairs.parted().mainS}, {pairs.meeting().mainS, bypassed.to}),
          alongBranch.along({0, pairs.parted().branchS}, {pairs.meeting().branchS, branch.length()})};
}

}  // namespace chicane
