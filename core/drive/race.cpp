#include "core/drive/race.h"

#include <bit>

#include "core/assets/art/art.h"
#include "core/drive/autopilot/swerving.h"
#include "core/drive/clock.h"
#include "core/drive/starting_grid.h"
#include "core/track/ways.h"

namespace chicane {
namespace {

/// Between rivals that line up ahead of the player.
constexpr double lineUpSpacing = 9;
/// Each rival is slower than the one behind it on the grid by this share.
constexpr double paceStep = 0.03;
/// An hour. Longer laps get no ghost, and only the end of a trail.
constexpr std::size_t longestRecording = 90'000;

bool drivesTheSame(const Course& a, const Course& b) {
  return a.route == b.route && a.road == b.road && a.handling == b.handling && a.zones == b.zones &&
         a.branches == b.branches && a.areas == b.areas && a.surfaces == b.surfaces &&
         a.profile.easeAt == b.profile.easeAt && a.profile.segmentMetres == b.profile.segmentMetres &&
         a.profile.unitMetres == b.profile.unitMetres;
}

/// The autopilot knows one line only. A car that stands with a wall or a hazard between it and that line is lifted
/// over.
void rescueIfCutOff(Car& car, const Track& track, const RacingLine& plan) {
  if (car.speed != 0 || hasPlainGround(track.course())) return;
  const Station station = track.line().at(car.s);
  const double offset = nodeAt(plan, track.line(), car.s).offset;
  if (!isClearBetween(track, station, car.offset, offset) && isClearBetween(track, station, offset, offset))
    car = carAt(track, car.s, offset);
}

IdSet branchesOf(const Track& way) {
  IdSet ids;
  for (const Leg& leg : way.line().legs()) ids.insert(leg.route);
  ids.erase(0);
  return ids;
}

/// Laps are timed along the main road, so that no way skips or doubles a gate.
Travel alongMainRoad(const Travel& travel, const Track& way) {
  if (&way == &way.main()) return travel;
  const double from = way.mainDistance(travel.from);
  return {from, way.main().line().distanceAlong(from, way.mainDistance(travel.from + travel.distance))};
}

}  // namespace

Race::Race(std::shared_ptr<const Track> track, const LineUp& lineUp) : track_(std::move(track)), timer_(*track_, 0) {
  restart(lineUp);
}

std::vector<RoadPlace> Race::startingPlaces() const {
  const int count = 1 + std::clamp(lineUp_.rivals, 0, maxRivals);
  const RoadPlace& start = lineUp_.start;
  if (count > 1 && start.s == 0 && start.route == 0 && !track_->line().empty()) {
    std::vector<RoadPlace> slots = gridSlots(*track_, count);
    std::ranges::reverse(slots);
    return slots;
  }
  const Track& way = wayThrough(*track_, start);
  std::vector<RoadPlace> found;
  for (int i = 0; i < count; ++i) {
    const double s = way.line().onRoad(distanceOnWay(way, start).value_or(0) + i * lineUpSpacing);
    const double lane = i == 0 ? 0 : i % 2 == 0 ? 1 : -1;
    found.push_back(placeOnRoute(way, s, lane * laneOffsetAt(way.line().at(s))));
  }
  return found;
}

void Race::restart(const LineUp& lineUp) {
  lineUp_ = lineUp;
  cars_.clear();
  racers_.clear();
  std::vector<double> paces;
  double first = 0;
  for (const RoadPlace& place : startingPlaces()) {
    const auto index = static_cast<int>(cars_.size());
    const Track& way = wayThrough(*track_, place);
    cars_.push_back(carOnClearGround(way, distanceOnWay(way, place).value_or(0), place.offset));
    paces.push_back(1 - paceStep * index);
    const double s = way.mainDistance(cars_.back().s);
    if (index == 0) first = s;
    IdSet branches = index == 0 ? lineUp.via : branchesForRival(*track_, index);
    if (index == 0) branches.insert(place.route);
    racers_.push_back(
        {Autopilot(paces.back()), &way, std::move(branches), cars_.back(), track_->line().distanceAlong(first, s)});
  }
  overtaking_.emplace(cars_, std::move(paces));
  dealTraffic();
  timer_.restart(*track_, first, seconds());
  earlierLaps_ = timer_.laps().size();
  timeIsUp_ = false;
  takenPickups_.clear();
  pickupsCollected_ = 0;
  thisLap_.clear();
  trail_.clear();
  trailLapStart_ = 0;
}

void Race::dealTraffic() {
  traffic_.reset();
  if (!lineUp_.traffic || track_->wholeCourse().traffic.empty()) return;
  constexpr double spacing = 50;
  std::vector<RoadPlace> kept = places();
  const double clear = lineUp_.clearSeconds * track_->course().handling.topSpeed;
  for (int i = 1; i * spacing < clear; ++i) kept.push_back({kept.front().s + i * spacing, 0, kept.front().route});
  traffic_.emplace(*track_, kept);
}

RoadPlace Race::placeOf(int car) const { return placeOnRoute(*racers_[car].way, cars_[car].s, cars_[car].offset); }

std::vector<RoadPlace> Race::places() const {
  std::vector<RoadPlace> all(cars_.size());
  for (int i = 0; i < std::ssize(cars_); ++i) all[i] = placeOf(i);
  return all;
}

void Race::setPlan(const Track& way, std::shared_ptr<const RacingLine> plan) {
  if (!plan || plan == plans_[&way].line || plan->nodes.size() != way.line().samples().size()) return;
  plans_[&way] = {std::move(plan)};
}

const RacingLine& Race::planOf(const Track& way) {
  Plans& plans = plans_[&way];
  // Nobody else plans the ways through branches.
  if (!plans.line)
    plans.line = std::make_shared<const RacingLine>(&way == track_.get() ? planCentreLine(way) : planRacingLine(way));
  return *plans.line;
}

const RacingLine& Race::lanesOf(const Track& way) {
  std::optional<RacingLine>& lanes = plans_[&way].lanes;
  if (!lanes) lanes = planLanes(way, planOf(way));
  return *lanes;
}

Controls Race::pilotedControls(int index, bool human) {
  constexpr double otherRoad = 3;
  const Track& way = *racers_[index].way;
  Car& car = cars_[index];
  const RacingLine& plan = planOf(way);
  rescueIfCutOff(car, way, plan);
  if (cars_.size() == 1 && !traffic_) return racers_[index].pilot.drive(car, way, plan);

  std::vector<std::optional<Car>> seen;
  for (int i = 0; i < std::ssize(cars_); ++i) {
    std::optional<Car>& other = seen.emplace_back(racers_[i].before);
    if (racers_[i].way == &way) continue;
    const std::optional<RoadPlace> place = seenFrom(way, placeOnRoute(*racers_[i].way, other->s, other->offset));
    other->s = place ? place->s : 0;
    other->offset = place ? place->offset : infinity;
    if (std::abs(other->offset) > way.line().at(other->s).width / 2 + otherRoad) other.reset();
  }
  overtaking_->direct(index, seen, way, lanesOf(way), human);
  Detour& detour = overtaking_->detourOf(index);
  detour.swerve.lanes = &lanesOf(way);
  if (traffic_) swerveRound(*traffic_, car, way, plan, detour);
  return racers_[index].pilot.drive(car, way, plan, detour);
}

void Race::bump(std::span<Travel> travels) {
  std::vector<Body> bodies = traffic_ ? traffic_->bodies() : std::vector<Body>();
  std::vector<double> driven;
  for (std::size_t i = 0; i < cars_.size(); ++i) {
    const Track& way = *racers_[i].way;
    driven.push_back(cars_[i].s);
    if (way.line().closed() || cars_[i].s <= way.line().length() - finishZone)
      bodies.push_back({&cars_[i], racers_[i].before.position, &way});
  }
  bumpApart(bodies);
  for (std::size_t i = 0; i < cars_.size(); ++i)
    travels[i].distance += racers_[i].way->line().distanceAlong(driven[i], cars_[i].s);
}

Travel Race::changeWay(int index, bool isHuman) {
  // Farther than this, the car has cut across the infield and passed no gate.
  constexpr double longestSlip = 30;
  Racer& racer = racers_[index];
  Car& car = cars_[index];
  std::optional<WayChange> change =
      sameRoadOn(track_->way(isHuman ? IdSet{placeOf(index).route} : racer.branches), car, *racer.way);
  if (!change) change = nearerWay(car, *racer.way, !isHuman);
  if (!change) return {};
  const double from = racer.way->mainDistance(car.s);
  racer.before.s = change->way->line().onRoad(change->s - racer.way->line().distanceAlong(racer.before.s, car.s));
  racer.before.offset += change->offset - car.offset;
  racer.way = change->way;
  car.s = change->s;
  car.offset = change->offset;
  const double slip = track_->line().distanceAlong(from, racer.way->mainDistance(car.s));
  return {from, std::abs(slip) < longestSlip ? slip : 0};
}

void Race::collectPickups() {
  constexpr int stepsAway = 5 * stepsPerSecond;
  std::erase_if(takenPickups_, [&](const auto& taken) { return taken.second <= steps_; });
  for (const Thing* const thing : thingsRunOver(player(), racers_.front().before.position, *racers_.front().way)) {
    if (thing->role == Role::pickup && takenPickups_.try_emplace(thing->name, steps_ + stepsAway).second)
      ++pickupsCollected_;
  }
}

void Race::step(const std::optional<Controls>& controls) {
  if (track_->line().empty()) return;
  ++steps_;
  for (std::size_t i = 0; i < cars_.size(); ++i) racers_[i].before = cars_[i];
  if (controls) overtaking_->detourOf(0) = {};
  if (traffic_) traffic_->step(places());

  std::vector<Travel> travels;
  for (int i = 0; i < std::ssize(cars_); ++i) {
    const bool isHuman = i == 0 && controls;
    const Controls asked = !isHuman    ? pilotedControls(i, controls.has_value())
                           : timeIsUp_ ? Controls{.steer = controls->steer}
                                       : *controls;
    travels.push_back(stepCar(cars_[i], asked, *racers_[i].way));
  }
  if (cars_.size() > 1 || traffic_) bump(travels);
  collectPickups();
  for (int i = 0; i < std::ssize(cars_); ++i) {
    Travel travel = alongMainRoad(travels[i], *racers_[i].way);
    if (!track_->branches().empty()) travel.distance += changeWay(i, i == 0 && controls).distance;
    racers_[i].covered += travel.distance;
    if (i == 0 && !timer_.finished()) recordPlayer(travel);
  }
  timeIsUp_ = timeIsUp_ || (!timer_.finished() && timeLeft().value_or(1) <= 0 && timer_.lapSeconds(seconds()));
}

std::vector<double> Race::arrivals() const {
  std::vector<double> times;
  double lapBegan = 0;
  for (const Lap& lap : std::span(timer_.laps()).subspan(earlierLaps_)) {
    for (const double split : lap.splits) times.push_back(lapBegan + split);
    lapBegan += lap.seconds;
    times.push_back(lapBegan);
  }
  for (const double split : timer_.splits()) times.push_back(lapBegan + split);
  return times;
}

std::optional<double> Race::timeLeft() const {
  if (!lineUp_.clock || !track_->course().timeLimit) return std::nullopt;
  std::vector<double> times = arrivals();
  double elapsed = timer_.lapSeconds(seconds()).value_or(0);
  for (const Lap& lap : std::span(timer_.laps()).subspan(earlierLaps_)) elapsed += lap.seconds;
  if (!timer_.finished() || times.empty()) times.push_back(elapsed);
  return timesLeft(*track_, times).back();
}

std::vector<ObjectName> Race::missingPickups() const {
  std::vector<ObjectName> names;
  names.reserve(takenPickups_.size());
  for (const auto& [name, comesBack] : takenPickups_) names.push_back(name);
  return names;
}

void Race::recordPlayer(const Travel& travel) {
  const bool offRoad = !player().onRoad;
  offRoadSteps_ += offRoad ? 1 : 0;
  if (trail_.size() >= 2 * longestRecording) {
    trail_.erase(trail_.begin(), trail_.begin() + longestRecording);
    trailLapStart_ = 0;
  }
  trail_.push_back({player().position, racers_.front().way->mainDistance(player().s), player().speed, offRoad});

  const std::size_t lapsBefore = timer_.laps().size();
  timer_.record(travel, seconds());
  if (timer_.laps().size() > lapsBefore) {
    if (timer_.best() == &timer_.laps().back() && thisLap_.size() < longestRecording) bestLap_ = thisLap_;
    thisLap_.clear();
    trail_.erase(trail_.begin(), trail_.begin() + static_cast<std::ptrdiff_t>(trailLapStart_));
    trailLapStart_ = trail_.size();
  }
  if (timer_.lapSeconds(seconds()) && thisLap_.size() < longestRecording)
    thisLap_.push_back({player(), branchesOf(*racers_.front().way)});
}

void Race::changeTrack(std::shared_ptr<const Track> track) {
  const Course& old = track_->wholeCourse();
  const bool changed = !drivesTheSame(old, track->wholeCourse());
  for (std::size_t i = 0; i < cars_.size(); ++i) {
    const Track& way = track->way(branchesOf(*racers_[i].way));
    if (changed) racers_[i].before = cars_[i] = carriedOver(cars_[i], *racers_[i].way, way);
    racers_[i].way = &way;
    // What it refers to goes with the plans.
    overtaking_->detourOf(static_cast<int>(i)).lanes = nullptr;
  }
  std::shared_ptr<const RacingLine> plan = changed ? nullptr : plans_[track_.get()].line;
  timeIsUp_ = timeIsUp_ && !changed && old.timeLimit == track->course().timeLimit;
  plans_.clear();
  track_ = std::move(track);
  setPlan(std::move(plan));
  dealTraffic();
  if (!changed) return;
  timer_ = LapTimer(*track_, racers_.front().way->mainDistance(player().s), seconds());
  earlierLaps_ = 0;
  thisLap_.clear();
  bestLap_.clear();
  trail_.clear();
  trailLapStart_ = 0;
}

void Race::putBackOnRoad() {
  Racer& racer = racers_.front();
  const double from = player().s;
  const Travel back = alongMainRoad({from, -putBack(cars_.front(), *racer.way, 0)}, *racer.way);
  racer.before = player();
  racer.covered += back.distance;
  if (back.distance < 0) timer_.record(back, seconds());
}

void Race::bringIn(const Car& car, const Track& from, double s) {
  Racer& racer = racers_.front();
  racer.before = cars_.front() = carriedTo(car, from, *racer.way, s);
}

bool Race::wrongWay() const {
  constexpr double walkingPace = 2;
  return player().speed > walkingPace &&
         glm::dot(player().heading.direction(), racers_.front().way->line().at(player().s).forward) < -0.2;
}

int Race::position() const {
  return 1 + static_cast<int>(
                 std::ranges::count_if(racers_, [&](const Racer& racer) { return racer.covered > covered(0); }));
}

std::vector<Figure> Race::figures(double t) const {
  std::vector<Figure> all;
  for (std::size_t i = 0; i < cars_.size(); ++i) {
    all.push_back(figureOf(racers_[i].before, cars_[i], t, *racers_[i].way));
    all.back().kind = art::carKinds[i];
  }
  if (const std::size_t step = thisLap_.size(); step >= 2 && step <= bestLap_.size()) {
    const GhostStep& now = bestLap_[step - 1];
    const GhostStep& before = bestLap_[step - 2].branches == now.branches ? bestLap_[step - 2] : now;
    all.push_back(figureOf(before.car, now.car, t, track_->way(now.branches)));
    all.back().ghost = true;
  }
  if (traffic_) std::ranges::move(traffic_->figures(t), std::back_inserter(all));
  return all;
}

std::uint64_t Race::hash() const {
  auto state = static_cast<std::uint64_t>(steps_);
  const auto add = [&](const Car& car) {
    for (const double value :
         {car.position.x, car.position.y, car.speed, car.wheel, car.s, static_cast<double>(car.heading.fine())}) {
      state = std::rotl((state ^ std::bit_cast<std::uint64_t>(value)) * 0x100000001B3U, 23);
    }
  };
  std::ranges::for_each(cars_, add);
  if (traffic_) std::ranges::for_each(traffic_->cars(), add, &TrafficCar::car);
  return state;
}

}  // namespace chicane
