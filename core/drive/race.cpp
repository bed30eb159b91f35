#include "core/drive/race.h"

#include <bit>

#include "core/assets/art/art.h"

namespace chicane {
namespace {

constexpr double gridSpacing = 9;
/// Each rival is slower than the one behind it on the grid by this share.
constexpr double paceStep = 0.03;
/// An hour. Longer laps get no ghost, and only the end of a trail.
constexpr std::size_t longestRecording = 90'000;

bool drivesTheSame(const Course& a, const Course& b) {
  return a.route == b.route && a.road == b.road && a.handling == b.handling && a.zones == b.zones &&
         a.areas == b.areas && a.surfaces == b.surfaces && a.profile.easeAt == b.profile.easeAt &&
         a.profile.segmentMetres == b.profile.segmentMetres && a.profile.unitMetres == b.profile.unitMetres;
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

}  // namespace

Race::Race(std::shared_ptr<const Track> track, double s, int rivals)
    : track_(std::move(track)), cars_(1 + std::clamp(rivals, 0, maxRivals)), timer_(*track_, s) {
  restart(s);
}

void Race::restart(double s) {
  pilots_.clear();
  covered_.clear();
  std::vector<double> paces;
  for (int i = 0; i < std::ssize(cars_); ++i) {
    const double ahead = i * gridSpacing;
    const double lane = i == 0 ? 0 : i % 2 == 0 ? 1 : -1;
    cars_[i] =
        carOnClearGround(*track_, s + ahead, lane * laneOffsetAt(track_->line().at(track_->line().onRoad(s + ahead))));
    paces.push_back(1 - paceStep * i);
    pilots_.emplace_back(paces.back());
    covered_.push_back(ahead);
  }
  if (cars_.size() > 1) overtaking_.emplace(cars_, std::move(paces));
  carsBefore_ = cars_;
  timer_.restart(*track_, player().s, seconds());
  thisLap_.clear();
  trail_.clear();
  trailLapStart_ = 0;
}

void Race::setPlan(std::shared_ptr<const RacingLine> plan) {
  if (!plan || plan == plan_ || plan->nodes.size() != track_->line().samples().size()) return;
  plan_ = std::move(plan);
  lanes_.reset();
}

void Race::step(const std::optional<Controls>& controls) {
  if (track_->line().empty()) return;
  if (!plan_ && (!controls || overtaking_)) setPlan(std::make_shared<const RacingLine>(planCentreLine(*track_)));
  if (overtaking_) {
    if (!lanes_) lanes_ = planLanes(*track_, *plan_);
    overtaking_->direct(cars_, *track_, *lanes_, controls.has_value());
  }
  carsBefore_ = cars_;
  ++steps_;
  for (int i = 0; i < std::ssize(cars_); ++i) {
    const bool isHuman = i == 0 && controls;
    if (!isHuman) rescueIfCutOff(cars_[i], *track_, *plan_);
    const Controls asked =
        isHuman ? *controls
                : pilots_[i].drive(cars_[i], *track_, *plan_, overtaking_ ? overtaking_->detourOf(i) : Detour{});
    const Travel travel = stepCar(cars_[i], asked, *track_);
    covered_[i] += travel.distance;
    if (i == 0 && !timer_.finished()) recordPlayer(travel);
  }
}

void Race::recordPlayer(const Travel& travel) {
  const bool offRoad = !player().onRoad;
  offRoadSteps_ += offRoad ? 1 : 0;
  if (trail_.size() >= 2 * longestRecording) {
    trail_.erase(trail_.begin(), trail_.begin() + longestRecording);
    trailLapStart_ = 0;
  }
  trail_.push_back({player().position, player().s, player().speed, offRoad});

  const std::size_t lapsBefore = timer_.laps().size();
  timer_.record(travel, seconds());
  if (timer_.laps().size() > lapsBefore) {
    if (timer_.best() == &timer_.laps().back() && thisLap_.size() < longestRecording) bestLap_ = thisLap_;
    thisLap_.clear();
    trail_.erase(trail_.begin(), trail_.begin() + static_cast<std::ptrdiff_t>(trailLapStart_));
    trailLapStart_ = trail_.size();
  }
  if (timer_.lapSeconds(seconds()) && thisLap_.size() < longestRecording) thisLap_.push_back(player());
}

void Race::changeTrack(std::shared_ptr<const Track> track) {
  const bool changed = !drivesTheSame(track_->course(), track->course());
  if (changed) {
    for (Car& car : cars_) car = carriedOver(car, *track_, *track);
    carsBefore_ = cars_;
    timer_ = LapTimer(*track, player().s, seconds());
    plan_.reset();
    thisLap_.clear();
    bestLap_.clear();
    trail_.clear();
    trailLapStart_ = 0;
  }
  track_ = std::move(track);
}

void Race::putBackOnRoad() {
  const double from = player().s;
  const double back = putBack(cars_.front(), *track_, 0);
  carsBefore_.front() = player();
  covered_.front() -= back;
  if (back > 0) timer_.record({from, -back}, seconds());
}

bool Race::wrongWay() const {
  constexpr double walkingPace = 2;
  return player().speed > walkingPace &&
         glm::dot(player().heading.direction(), track_->line().at(player().s).forward) < -0.2;
}

int Race::position() const {
  return 1 + static_cast<int>(
                 std::ranges::count_if(covered_, [&](double distance) { return distance > covered_.front(); }));
}

std::vector<Figure> Race::figures(double t) const {
  std::vector<Figure> all;
  for (std::size_t i = 0; i < cars_.size(); ++i) {
    all.push_back(figureOf(carsBefore_[i], cars_[i], t, *track_));
    all.back().kind = art::carKinds[i];
  }
  if (const std::size_t step = thisLap_.size(); step >= 2 && step <= bestLap_.size()) {
    all.push_back(figureOf(bestLap_[step - 2], bestLap_[step - 1], t, *track_));
    all.back().ghost = true;
  }
  return all;
}

std::uint64_t Race::hash() const {
  auto state = static_cast<std::uint64_t>(steps_);
  for (const Car& car : cars_) {
    for (const double value :
         {car.position.x, car.position.y, car.speed, car.wheel, car.s, static_cast<double>(car.heading.fine())}) {
      state = std::rotl((state ^ std::bit_cast<std::uint64_t>(value)) * 0x100000001B3U, 23);
    }
  }
  return state;
}

DriveReport driveLaps(const std::shared_ptr<const Track>& track, RacingLine plan, int laps) {
  if (track->line().empty()) return {};
  if (!track->line().closed()) laps = 1;
  constexpr int patience = 20 * stepsPerSecond;
  const double timeAllowed = laps * (3 * plan.seconds + 60);
  Race race(track, 0);
  race.setPlan(std::make_shared<const RacingLine>(std::move(plan)));
  double covered = 0;
  double farthest = 0;
  for (int stuck = 0; std::ssize(race.timer().laps()) < laps && stuck < patience && race.seconds() < timeAllowed;) {
    const double before = race.player().s;
    race.step(std::nullopt);
    covered += track->line().distanceAlong(before, race.player().s);
    stuck = covered > farthest + 1 ? 0 : stuck + 1;
    if (stuck == 0) farthest = covered;
  }
  DriveReport report{std::ssize(race.timer().laps()) >= laps, {}, race.offRoadSteps(), race.player().s};
  for (const Lap& lap : race.timer().laps()) report.lapSeconds.push_back(lap.seconds);
  return report;
}

}  // namespace chicane
