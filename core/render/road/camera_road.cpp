#include "core/render/road/camera_road.h"

#include "core/track/ways.h"

namespace chicane {
namespace {

/// How much farther right a branch has turned at `s` than the road that it bypasses. It is 0 at both ends.
double turnFromMain(const LaidBranch& branch, double s) {
  const CentreLine& main = branch.track->main().line();
  const CentreLine& own = branch.track->line();
  const double lapTurn = main.samples().back().heading - main.samples().front().heading;
  const auto differenceAt = [&](double share) {
    const double beside = mix(branch.bypassed->from, branch.bypassed->to, share);
    const double mainHeading =
        beside > main.length() ? main.at(beside - main.length()).heading + lapTurn : main.at(beside).heading;
    return own.at(share * own.length()).heading - mainHeading;
  };
  const double share = s / own.length();
  return differenceAt(share) - mix(differenceAt(0), differenceAt(1), share);
}

bool isInMouth(const LaidBranch& branch, double s) {
  constexpr double neverParted = 10;
  const double parted = branch.beside.parted().branchS;
  const double meeting = branch.beside.meeting().branchS;
  return s <= parted || s >= meeting || meeting - parted < neverParted;
}

/// 0 while the roads are one or the car is on the main road, and 1 once they have parted and it is on the branch.
double shareOfBranch(const LaidBranch& branch, const Projection& onMain, const Projection& onBranch) {
  const double apart = onMain.offset - onBranch.offset;
  const double mainWidth = branch.track->main().line().at(onMain.s).width;
  const double divide = apart * mainWidth / (mainWidth + branch.track->line().at(onBranch.s).width);
  return glm::smoothstep(2.0, 13.0, std::abs(apart)) *
         glm::smoothstep(-3.0, 3.0, (onMain.offset - divide) * std::copysign(1.0, apart));
}

CameraRoad stageBetween(const LaidBranch& branch, const Projection& onMain, const Projection& onBranch, double share) {
  const Track& main = branch.track->main();
  const Track& way = main.way({branch.id()});
  const double s = distanceOnWay(way, {onBranch.s, 0, branch.id()}).value_or(0);
  const double slip = main.line().distanceAlong(onMain.s, branch.track->mainDistance(onBranch.s));
  const CameraRoad fromMain{{&main, onMain.s, onMain.offset},
                            {&way, s, onBranch.offset},
                            branch.track.get(),
                            &main,
                            share,
                            main.line().onRoad(onMain.s + slip * share),
                            share * turnFromMain(branch, onBranch.s)};
  return share > 0.5 ? fromMain.swapped() : fromMain;
}

}  // namespace

CameraRoad roadStageFor(const Track& track, const Shot& shot) {
  const Figure& focus = shot.focus;
  const Projection own{focus.s, focus.offset};
  const Track& main = track.main();
  const Track& route = main.route(focus.route);
  const LaidBranch* const taken = main.findBranch(focus.route);
  if (taken != nullptr && taken->bypassed) {
    if (!isInMouth(*taken, focus.s)) return stageBetween(*taken, {route.mainDistance(focus.s)}, own, 1);
    const Projection onMain =
        main.index().follow(focus.position, main.line().onRoad(taken->beside.atBranch(focus.s).mainS));
    return stageBetween(*taken, onMain, own, shareOfBranch(*taken, onMain, own));
  }
  for (const OtherRoad& other : roadsBeside(route, focus.s)) {
    const LaidBranch& branch = *main.findBranch(other.route->routeId());
    const Projection onBranch = other.route->index().follow(focus.position, other.s);
    if (!isInMouth(branch, other.s) || onBranch.s < 0 || onBranch.s > other.route->line().length()) continue;
    if (const double share = shareOfBranch(branch, own, onBranch); share > 0)
      return stageBetween(branch, own, onBranch, share);
  }
  return {.own = {&route, focus.s, focus.offset}, .backdropAt = route.mainDistance(focus.s)};
}

}  // namespace chicane
