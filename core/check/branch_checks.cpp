#include "core/check/checks.h"
#include "core/course/route_items.h"
#include "core/edit/road/gates.h"
#include "core/geometry/points_plan.h"
#include "core/track/ways.h"

namespace chicane::checks {
namespace {

void reportOnBranch(Problems& problems, Problem problem, const LaidBranch& branch, double s) {
  problem.id = branch.id();
  moveOntoBranch(problem, branch, s);
  problems.push_back(std::move(problem));
}

Message nameOf(const LaidBranch& branch) { return labelOfBranch(branch.track->wholeCourse(), *branch.stored); }

Message whyNoCarCanTake(const LaidBranch& branch) {
  const CentreLine& main = branch.track->main().line();
  const bool endsMeet =
      std::abs(main.distanceAlong(*main.distanceOf(branch.stored->from), *main.distanceOf(branch.stored->to))) < 1;
  if (endsMeet) return "{} joins the road where it leaves it. Drag its ends apart."_tr(nameOf(branch));
  if (main.closed())
    return "{} crosses the start line, where the lap does not meet itself. Close the lap, or move the branch's ends."_tr(
        nameOf(branch));
  return "{} joins the road before it leaves it. Drag its ends the other way round."_tr(nameOf(branch));
}

/// Whether either road is a tunnel or a bridge where the two run together.
bool isCovered(const LaidBranch& branch, const Span& mouth) {
  const Track& main = branch.track->main();
  for (int metres = 0; metres <= mouth.length(); ++metres) {
    const Abreast pair = branch.beside.atBranch(mouth.from + metres);
    for (const CrossSection& section : {main.crossSection(main.line().at(main.line().onRoad(pair.mainS))),
                                        branch.track->crossSection(branch.track->line().at(pair.branchS))}) {
      if (section.hasOpening() && section.cover != Cover::none) return true;
    }
  }
  return false;
}

void checkJunction(const LaidBranch& branch, const Corner& lead, const Span& mouth, double s, Problems& problems) {
  constexpr double sharpestLead = radians(110);
  const double tightest = std::max(branch.track->line().at(s).width / 2, branch.track->course().handling.turningRadius);
  Message message;
  if (std::abs(lead.turn) > sharpestLead || (std::abs(lead.turn) > radians(1) && lead.radius < tightest))
    message =
        "{} meets the road too sharply. Drag this end farther from the branch's nearest point."_tr(nameOf(branch));
  else if (isCovered(branch, mouth))
    message = "{} touches the road in a tunnel or on a bridge. Move this end, the nearest point or that zone."_tr(
        nameOf(branch));
  if (!message.empty()) reportOnBranch(problems, {"branch-cannot-join", Severity::error, 0, message}, branch, s);
}

bool liesInMouth(const LaidBranch& branch, double s) {
  constexpr double leeway = 10;
  return s < branch.beside.parted().branchS + leeway || s > branch.beside.meeting().branchS - leeway;
}

/// Whether a place on a branch lies on the road of another route, or of another part of itself.
bool crosses(const LaidBranch& branch, const Station& station, const Track& other) {
  const Track& own = *branch.track;
  const Cover cover = own.crossSection(station).cover;
  for (const SampleRun run : other.index().runsIn(Box::around(station.position, station.width / 2 + other.reach()))) {
    for (const Station& there : other.line().samples().subspan(run.first, run.last - run.first + 1)) {
      const double roads = (station.width + there.width) / 2;
      const bool onTwoLevels =
          isBridge(station, there) || (own.course().profile.flat && other.crossSection(there).cover != cover);
      if (glm::distance(station.position, there.position) >= roads || onTwoLevels) continue;
      if (&other == &own) {
        if (there.s - station.s > pi / 2 * roads + 4) return true;
        continue;
      }
      const double apartByRoad = std::abs(own.main().line().distanceAlong(
          own.main().line().onRoad(branch.beside.atBranch(station.s).mainS), other.mainDistance(there.s)));
      const LaidBranch* const theirs = own.findBranch(other.routeId());
      const bool inMouths = liesInMouth(branch, station.s) &&
                            (theirs == nullptr ? apartByRoad < 3 * roads : liesInMouth(*theirs, there.s));
      // A pseudo-3D game knows nothing of road that only the map shows nearby.
      const bool canMeet = own.course().games.usePlan() || withinBypassed(branch, other.mainDistance(there.s));
      if (!inMouths && canMeet) return true;
    }
  }
  return false;
}

}  // namespace

void moveOntoBranch(Problem& problem, const LaidBranch& branch, double s) {
  problem.onBranch = {s, 0, branch.id()};
  problem.s = branch.track->mainDistance(s);
}

void badJunctions(const Track& track, Problems& problems) {
  for (const LaidBranch& branch : track.branches()) {
    if (!branch.bypassed) {
      reportOnBranch(problems, {"branch-cannot-join", Severity::error, 0, whyNoCarCanTake(branch)}, branch, 0);
      continue;
    }
    const PointsPlan plan = planOfPoints(branch.track->course().route);
    checkJunction(branch, plan.leads[0], {0, branch.beside.parted().branchS}, 0, problems);
    checkJunction(branch, plan.leads[1], {branch.beside.meeting().branchS, plan.length}, plan.length, problems);
  }
}

void branchCrossings(const Track& track, Problems& problems) {
  constexpr double sameCrossing = 30;
  for (const LaidBranch& branch : track.branches()) {
    if (!branch.bypassed) continue;
    // Of two branches that cross, the later one is reported.
    const std::span<const Track* const> routes = track.routes().first(&branch - track.branches().data() + 2);
    double last = -infinity;
    for (const Station& station : branch.track->line().samples()) {
      if (std::ranges::none_of(routes, [&](const Track* other) { return crosses(branch, station, *other); })) continue;
      if (station.s - std::exchange(last, station.s) < sameCrossing) continue;
      reportOnBranch(
          problems,
          {"branch-crosses-road", Severity::error, 0,
           "{} runs over other road on the same level. Move its points, or put 4 m of height between the two."_tr(
               nameOf(branch))},
          branch, station.s);
    }
  }
}

void gatesInMouths(const Track& track, Problems& problems) {
  for (const Gate& gate : track.gates()) {
    for (const LaidBranch& branch : track.branches()) {
      const Projection beside = branch.track->index().nearest(gate.centre.position, gate.halfWidth);
      const bool hasTwin = std::ranges::count(branch.track->gates(), gate.number, &Gate::number) > 0;
      if (!hasTwin || beside.distance == infinity || isBridge(gate.centre, branch.track->line().at(beside.s))) continue;
      problems.push_back(
          {"gate-in-junction", Severity::warning, gate.s,
           "This gate lies where {} meets the road, so a car on it passes both the gate and its twin. Move the gate, or that end."_tr(
               nameOf(branch)),
           gate.id});
    }
  }
}

}  // namespace chicane::checks
