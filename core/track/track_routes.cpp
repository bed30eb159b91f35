#include "core/geometry/branch_layout.h"
#include "core/geometry/mouths.h"
#include "core/track/ways.h"

// The parts of Track that deal with branches and the ways through them.

namespace chicane {
namespace {

bool touchesOtherRoute(const Gate& gate, const Track& own) {
  const auto touches = [&](const Track* other) {
    if (other == &own) return touchesOtherRoad(gate, own.line(), own.index());
    for (const SampleRun run :
         other->index().runsIn(Box::around(gate.centre.position, gate.halfWidth + gate.depth + other->reach()))) {
      for (const Station& station : other->line().samples().subspan(run.first, run.last - run.first + 1)) {
        const Gate slice{.centre = station,
                         .halfWidth = other->crossSection(station).widerShoulderEdge(),
                         .depth = other->line().sampleSpacing()};
        if (gatesTouch(gate, slice)) return true;
      }
    }
    return false;
  };
  return std::ranges::any_of(own.routes(), touches);
}

/// The nearest clear place to `s` that comes after the twins so far. With none, it stays at `s`.
Gate twinNear(const Track& branch, double s, std::span<const Gate> earlier) {
  const CentreLine& line = branch.line();
  const double first = earlier.empty() ? 0 : earlier.back().s + earlier.back().depth + terrainCell;
  for (int metres = 0; metres < line.length(); ++metres) {
    for (const double place : {s + metres, s - metres}) {
      if (place < first || place > line.length()) continue;
      if (const Gate gate = gateAt(branch.course(), line, place); !touchesOtherRoute(gate, branch)) return gate;
    }
  }
  return gateAt(branch.course(), line, s);
}

std::vector<Gate> twinGatesOf(const LaidBranch& branch, const Span& bypassed) {
  const Track& main = branch.track->main();
  std::vector<Gate> twins;
  for (const double lap : {0.0, main.line().length()}) {
    for (const Gate& gate : main.gates()) {
      const double share = (gate.s + lap - bypassed.from) / bypassed.length();
      if (share <= 0 || share >= 1 || gate.isFinish) continue;
      Gate twin = twinNear(*branch.track, share * branch.track->line().length(), twins);
      twin.number = gate.number;
      twin.id = gate.id;
      twins.push_back(twin);
    }
  }
  return twins;
}

/// A branch that crosses the start line is the first leg and the last.
std::vector<Leg> legsThrough(const Track& main, std::vector<const LaidBranch*> taken) {
  const double lap = main.line().length();
  std::ranges::sort(taken, {}, [](const LaidBranch* branch) { return branch->bypassed->from; });
  std::vector<Leg> legs;
  const auto add = [&](const Track& route, double from, double to) {
    if (to - from > samePlace) legs.push_back({&route.line(), route.routeId(), {from, to}});
  };
  const LaidBranch& last = *taken.back();
  const double lastLength = last.track->line().length();
  const double atLine = lastLength * std::min(1.0, (lap - last.bypassed->from) / last.bypassed->length());
  add(*last.track, atLine, lastLength);
  double s = std::max(0.0, last.bypassed->to - lap);
  for (const LaidBranch* const branch : taken) {
    add(main, s, branch->bypassed->from);
    add(*branch->track, 0, branch == &last ? atLine : branch->track->line().length());
    s = branch->bypassed->to;
  }
  add(main, s, lap);
  return legs;
}

}  // namespace

Track::Track(const Track& main, const Branch& branch)
    : main_(&main),
      routeId_(branch.id),
      course_(std::make_shared<const Course>(courseOfBranch(main.wholeCourse(), main.line(), branch))),
      line_(*course_, RoadValues::asInGame),
      index_(line_),
      surfaces_(main.surfaces_),
      areas_(main.areas_) {}

Track::Track(const Track& main, std::vector<Leg> legs)
    : main_(&main),
      course_(main.course_),
      line_(std::move(legs), main.line_, course_->profile),
      index_(line_),
      surfaces_(main.surfaces_),
      areas_(main.areas_) {
  for (const Leg& leg : line_.legs()) {
    for (Gate gate : route(leg.route).gates()) {
      const bool anotherFollows = line_.closed() || leg.end() < line_.length();
      if (gate.s < leg.span.from || gate.s > leg.span.to || (gate.s == leg.span.to && anotherFollows)) continue;
      gate.s = leg.onWay(gate.s);
      gate.centre.s = leg.onWay(gate.centre.s);
      gates_.push_back(gate);
    }
  }
  takeThemesFromMain();
}

void Track::layBranches() {
  for (const Branch& stored : wholeCourse_->branches) {
    LaidBranch branch{&stored, std::unique_ptr<Track>(new Track(*this, stored)), bypassedSpan(line_, stored)};
    if (branch.track->line().empty()) continue;
    routes_.push_back(branch.track.get());
    branches_.push_back(std::move(branch));
  }
  // Every mouth is measured before any is opened, since that changes the cross-section.
  std::vector<Mouth> mouths;
  for (LaidBranch& branch : branches_) {
    Track& own = *branch.track;
    own.takeThemesFromMain();
    if (!branch.bypassed) continue;
    branch.beside = SideBySide(line_, index_, own.line_, *branch.bypassed);
    const BranchMouths found = findMouths(line_, index_, own.line_, own.index_, branch.beside);
    for (const Mouth& mouth : found.ofBranch) own.line_.open(mouth);
    mouths.insert(mouths.end(), found.ofMain.begin(), found.ofMain.end());
  }
  for (const Mouth& mouth : mouths) line_.open(mouth);
  for (const LaidBranch& branch : branches_) {
    if (branch.bypassed) branch.track->gates_ = twinGatesOf(branch, *branch.bypassed);
  }
}

void Track::takeThemesFromMain() {
  for (const Station& station : line_.samples()) {
    const Theme* const theme = &main_->themeAt(mainDistance(station.s));
    if (themes_.empty() || themes_.back().theme != theme) themes_.push_back({station.s, theme});
  }
}

const LaidBranch* Track::findBranch(Id id) const {
  const auto found = std::ranges::find(branches(), id, &LaidBranch::id);
  return found == branches().end() ? nullptr : &*found;
}

const Track& Track::route(Id id) const {
  const LaidBranch* const branch = findBranch(id);
  return branch == nullptr ? *main_ : *branch->track;
}

const Track& Track::way(const IdSet& taken) const {
  std::vector<const LaidBranch*> chosen;
  IdSet ids;
  for (const LaidBranch& branch : branches()) {
    const auto clashes = [&](const LaidBranch* other) { return bypassSameRoad(branch, *other); };
    if (!taken.contains(branch.id()) || !branch.bypassed || std::ranges::any_of(chosen, clashes)) continue;
    chosen.push_back(&branch);
    ids.insert(branch.id());
  }
  if (chosen.empty()) return *main_;
  std::unique_ptr<Track>& kept = main_->ways_[ids];
  if (!kept) kept.reset(new Track(*main_, legsThrough(*main_, chosen)));
  return *kept;
}

double Track::mainDistance(double s) const {
  if (main_ == this) return s;
  const RoadPlace place = placeOnRoute(*this, line_.onRoad(s));
  const LaidBranch* const branch = findBranch(place.route);
  if (branch == nullptr) return place.s;
  const CentreLine& road = main_->line_;
  if (!branch->bypassed) return road.distanceOf(branch->stored->from).value_or(0);
  const double beside = mix(branch->bypassed->from, branch->bypassed->to, place.s / branch->track->line().length());
  // A lap that begins on a branch must not begin a hair before the line.
  constexpr double hair = 1e-6;
  return road.closed() && std::abs(beside - road.length()) < hair ? 0 : road.onRoad(beside);
}

RouteProjection nearestRoute(const Track& track, Vec2 place, double within) {
  RouteProjection best{{}, &track.main()};
  for (const Track* const route : track.routes()) {
    const Projection found = route->index().nearest(place, std::min(within, best.distance));
    if (found.distance < best.distance) best = {found, route};
  }
  return best;
}

std::optional<RouteProjection> routePastOpening(const Track& track, const Station& station, const CrossSection& section,
                                                double offset) {
  if (section.side(handOf(offset)).opening == Opening::none || section.isRoad(offset)) return std::nullopt;
  const Id own = placeOnRoute(track, station.s).route;
  for (const Track* const route : track.routes()) {
    if (route->routeId() == own) continue;
    const Projection found = route->index().nearest(station.beside(offset), route->reach());
    if (found.distance == infinity) continue;
    const Station there = route->line().at(found.s);
    const CrossSection theirs = route->crossSection(there);
    // Road lies over shoulder, and that over wall.
    const double covered =
        section.beyondShoulder(offset) <= 0 ? theirs.roadEdge() : theirs.wallEdge(handOf(found.offset));
    if (found.distance <= covered && !isBridge(station, there)) return RouteProjection{found, route};
  }
  return std::nullopt;
}

}  // namespace chicane
