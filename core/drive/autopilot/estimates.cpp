#include "core/drive/autopilot/estimates.h"

#include "core/drive/clock.h"
#include "core/drive/motion/car.h"
#include "core/track/ways.h"

namespace chicane {

std::vector<BranchEstimate> estimateBranches(const Track& track, const RacingLine& mainPlan, const Progress* progress) {
  std::vector<BranchEstimate> estimates;
  for (const LaidBranch& branch : track.branches()) {
    BranchEstimate& estimate = estimates.emplace_back(BranchEstimate{branch.id()});
    const Track& way = branch.bypassed ? track.way({branch.id()}) : *branch.track;
    const RacingLine plan = planRacingLine(way, progress);
    if (isCancelled(progress)) break;
    if (branch.bypassed) estimate.saves = mainPlan.seconds - plan.seconds;
    for (const Station& station : branch.track->line().samples()) {
      RacingNode node = nodeAt(plan, way.line(), distanceOnWay(way, {station.s, 0, branch.id()}).value_or(0));
      node.position = station.beside(node.offset);
      estimate.line.nodes.push_back(node);
    }
  }
  return estimates;
}

std::vector<double> quickestArrivals(const Track& track, const RacingLine& mainPlan,
                                     std::vector<BranchEstimate> estimates, const Progress* progress) {
  std::ranges::stable_sort(estimates, std::greater(), &BranchEstimate::saves);
  IdSet taken;
  for (const BranchEstimate& estimate : estimates) {
    const LaidBranch& branch = *track.findBranch(estimate.id);
    const auto clashes = [&](Id other) { return bypassSameRoad(branch, *track.findBranch(other)); };
    if (estimate.saves > 0 && branch.stored->kind != BranchKind::pit && std::ranges::none_of(taken, clashes))
      taken.insert(estimate.id);
  }
  if (taken.empty()) return arrivalTimes(track, mainPlan);
  const Track& way = track.way(taken);
  const RacingLine plan = planRacingLine(way, progress);
  return isCancelled(progress) ? std::vector<double>() : arrivalTimes(way, plan);
}

PickupCount pickupsOnLine(const Track& track, const RacingLine& plan) {
  PickupCount count;
  for (const Thing& thing : track.things()) {
    if (thing.role != Role::pickup) continue;
    ++count.total;
    if (std::abs(nodeAt(plan, track.line(), thing.s).offset - thing.offset) <= thing.radius + carRadius)
      ++count.collected;
  }
  return count;
}

}  // namespace chicane
