#include "core/drive/journey/journey.h"

#include <algorithm>

#include "core/drive/autopilot/speed_plan.h"
#include "core/drive/clock.h"
#include "core/drive/journey/fork.h"

namespace chicane {
namespace {

/// The car stops driving this far before a road's end, where it would feel the ground beyond.
constexpr double rollingDistance = 2.5;
/// A drive that begins this near the end of a lap is meant to begin at its start line.
constexpr double runUpToLine = 40;

}  // namespace

Journey::Journey(JourneySetup setup, std::shared_ptr<const Track> first) : setup_(std::move(setup)) {
  const CentreLine& line = first->line();
  RoadPlace& start = setup_.start;
  if (line.closed() && start.route == 0 && start.s > line.length() - runUpToLine) start = {};
  if (start.s == 0 && start.route == 0 && setup_.game->stages.front().path == setup_.stage)
    timeAllowed_ = first->course().timeLimit;
  legs_.push_back({setup_.stage, std::move(first)});
  race_ = raceOn(0, start);
  lookAhead();
  planRace();
}

bool Journey::addStage(const std::string& path) {
  Result<std::shared_ptr<const Track>> track = setup_.load(path);
  if (track && (*track)->line().empty()) track = failure(located(path, "The course has no road to drive."_tr));
  if (track) {
    legs_.push_back({path, std::move(*track)});
  } else {
    trouble_ = track.error();
  }
  return track.has_value();
}

void Journey::lookAhead() {
  const Profile& profile = legs_[current_].track->course().profile;
  const auto metresKnown = [&] {
    double metres = 0;
    for (const JourneyLeg& leg : std::span(legs_).subspan(current_ + 1)) metres += leg.track->line().length();
    return metres;
  };
  while (trouble_.empty() && !legs_.back().isFork() && metresKnown() < profile.drawSegments * profile.segmentMetres) {
    const std::vector<std::string>& next = setup_.game->findStage(legs_.back().path)->next;
    if (next.empty()) break;
    if (next.size() == 1) addStage(next.front());
    if (next.size() == 2) legs_.push_back({{}, std::make_shared<const Track>(forkAfter(*legs_.back().track))});
  }
  if (!nextRace_ && current_ + 1 < std::ssize(legs_)) nextRace_ = raceOn(current_ + 1, {});
  forgetJoinedRoad();
}

std::unique_ptr<Race> Journey::raceOn(int leg, const RoadPlace& start) const {
  LineUp lineUp{.start = start, .traffic = setup_.traffic, .clock = false, .clearSeconds = leg > 0 ? 2.0 : 0.0};
  if (legs_[leg].isFork()) {
    const std::vector<std::string>& next = setup_.game->findStage(legs_[leg - 1].path)->next;
    if (setup_.via.contains(next[1]) && !setup_.via.contains(next[0]))
      lineUp.via = {legs_[leg].track->branches().front().id()};
  }
  return std::make_unique<Race>(legs_[leg].track, lineUp);
}

RacingLine Journey::planOf(const Track& way) const {
  return withRollingStart(setup_.racingLines ? planRacingLine(way) : planCentreLine(way), way);
}

void Journey::planRace() {
  const JourneyLeg& leg = legs_[current_];
  const double exitSpeed = nextRace_ ? planOf(nextRace_->track()).nodes.front().speed : infinity;
  std::vector<const Track*> ways{leg.track.get()};
  if (leg.isFork()) ways.push_back(&leg.track->way({leg.track->branches().front().id()}));
  for (const Track* const way : ways) {
    RacingLine plan = planOf(*way);
    slowDownForEnd(plan, *way, exitSpeed);
    race_->setPlan(*way, std::make_shared<const RacingLine>(std::move(plan)));
  }
}

void Journey::chooseAtFork() {
  if (!legs_[current_].isFork() || nextRace_ || !trouble_.empty()) return;
  if (race_->player().s < forkDecision * race_->track().line().length()) return;
  const bool isOnRight = race_->placeOf(0).route != 0;
  if (!addStage(setup_.game->findStage(legs_[current_ - 1].path)->next[isOnRight ? 1 : 0])) return;
  lookAhead();
  planRace();
}

void Journey::arrive(double seconds, double bonus) {
  if (!timeAllowed_) return;
  timesLeft_.push_back(*timeAllowed_ - seconds);
  *timeAllowed_ += bonus;
}

void Journey::countCheckpoints() {
  const std::vector<double> arrivals = race_->arrivals();
  const int passed = std::min(static_cast<int>(arrivals.size()), race_->timer().checkpoints());
  for (; checkpointsCounted_ < passed; ++checkpointsCounted_)
    arrive(legBegan_ + arrivals[checkpointsCounted_], timeBonuses(race_->track())[checkpointsCounted_]);
}

bool Journey::isAboutToLeave() const {
  const Car& car = race_->player();
  const CentreLine& line = race_->wayOf(0).line();
  if (line.length() - car.s > std::max(0.0, car.speed) * stepSeconds + rollingDistance) return false;
  if (!line.closed()) return true;
  const double driven =
      race_->covered(0) + (current_ == 0 ? race_->track().route(setup_.start.route).mainDistance(setup_.start.s) : 0);
  return driven > line.length() / 2 && race_->timer().nextCheckpoint() == 0;
}

void Journey::endLeg() {
  if (legs_[current_].isFork()) return;
  stageSeconds_.push_back(seconds() - legBegan_);
  arrive(seconds(), nextRace_ ? timeBonuses(race_->track()).back() : 0);
}

void Journey::rollOver() {
  constexpr double walkingPace = 3;
  const Car car = race_->player();
  const Track& way = race_->wayOf(0);
  lastRoll_ = std::max(car.speed, walkingPace) * stepSeconds;
  rolled_ = rolled_.value_or(0) + lastRoll_;
  const double beyond = car.s + *rolled_ - way.line().length();
  if (beyond < 0) return;

  endLeg();
  if (!nextRace_) {
    finished_ = true;
    *rolled_ -= beyond + samePlace;
    lastRoll_ = 0;
    return;
  }
  nextRace_->bringIn(car, way, beyond);
  earlierOffRoadSteps_ = offRoadSteps();
  race_ = std::move(nextRace_);
  ++current_;
  rolled_.reset();
  legBegan_ = seconds();
  checkpointsCounted_ = 0;
  lookAhead();
  planRace();
}

void Journey::step(const std::optional<Controls>& controls) {
  if (finished_) return;
  ++steps_;
  if (rolled_ || isAboutToLeave()) {
    rollOver();
  } else {
    lastRoll_ = 0;
    race_->step(controls && timeIsUp_ ? Controls{.steer = controls->steer} : controls);
    countCheckpoints();
    chooseAtFork();
  }
  timeIsUp_ = timeIsUp_ || timeLeft().value_or(1) <= 0;
}

void Journey::changeFirstTrack(const std::shared_ptr<const Track>& track) {
  if (current_ != 0 || track == legs_.front().track || track->line().empty()) return;
  race_->changeTrack(track);
  legs_ = {{setup_.stage, track}};
  nextRace_.reset();
  rolled_.reset();
  trouble_ = {};
  lookAhead();
  planRace();
}

std::vector<std::string> Journey::stages() const {
  std::vector<std::string> paths;
  for (const JourneyLeg& leg : std::span(legs_).first(current_ + 1)) {
    if (!leg.isFork()) paths.push_back(leg.path);
  }
  return paths;
}

std::vector<std::string> Journey::choices() const {
  constexpr double secondsOfNotice = 4;
  if (!legs_.back().isFork()) return {};
  const int fork = static_cast<int>(legs_.size()) - 1;
  const double ahead = race_->wayOf(0).line().length() - race_->player().s;
  const bool isNear = current_ + 1 == fork && ahead < secondsOfNotice * race_->track().course().handling.topSpeed;
  if (current_ != fork && !isNear) return {};
  return setup_.game->findStage(legs_[fork - 1].path)->next;
}

std::string Journey::titleOf(const std::string& path) const {
  std::string title;
  if (const auto leg = std::ranges::find(legs_, path, &JourneyLeg::path); leg != legs_.end()) {
    title = leg->track->course().name;
  } else if (setup_.titles.contains(path)) {
    title = setup_.titles.at(path);
  }
  return title.empty() ? stageName(path) : title;
}

std::optional<double> Journey::timeLeft() const {
  return timeAllowed_ ? std::optional(*timeAllowed_ - seconds()) : std::nullopt;
}

void Journey::forgetJoinedRoad() {
  joined_.reset();
  ++roadRevision_;
}

Journey::ShownLegs Journey::shownLegs() const {
  ShownLegs shown{current_, current_ + 1};
  if (standsAlone(current_)) return shown;
  while (shown.first > 0 && !standsAlone(shown.first - 1)) --shown.first;
  while (shown.end < std::ssize(legs_) && !standsAlone(shown.end)) ++shown.end;
  return shown;
}

const JoinedRoad& Journey::joined() const {
  const auto [first, end] = shownLegs();
  if (!joined_) joined_.emplace(std::span(legs_).subspan(first, end - first), current_ - first);
  return *joined_;
}

std::optional<Figure> Journey::asShown(int leg, const Figure& figure) const {
  const auto [first, end] = shownLegs();
  if (leg < first || leg >= end) return std::nullopt;
  return standsAlone(leg) ? figure : joined().figureOf(leg - first, figure);
}

std::vector<Figure> Journey::figures(double t) const {
  const bool isRolling = rolled_ || lastRoll_ > 0;
  std::vector<Figure> all = race_->figures(isRolling ? 1 : t);
  for (Figure& figure : all) figure = asShown(current_, figure).value_or(figure);
  if (isRolling) {
    const double metres = rolled_.value_or(0) - (1 - t) * lastRoll_;
    Figure& player = all.front();
    const CentreLine& line = shownTrack().route(player.route).line();
    const Station from = line.at(player.s);
    const Station to = line.at(player.s + metres);
    player.s = to.s;
    player.position = {to.beside(player.offset), player.position.z + to.z - from.z};
    player.heading += to.heading - from.heading;
  }
  if (nextRace_ && nextRace_->traffic() != nullptr) {
    for (const Figure& car : nextRace_->traffic()->figures(0)) {
      if (const std::optional<Figure> shown = asShown(current_ + 1, car)) all.push_back(*shown);
    }
  }
  return all;
}

std::vector<ObjectName> Journey::missingPickups() const {
  std::vector<ObjectName> names = race_->missingPickups();
  if (standsAlone(current_)) return names;
  for (ObjectName& name : names) name = joined().nameOf(current_ - shownLegs().first, name);
  return names;
}

void driveToEnd(Journey& journey) {
  constexpr int patience = 20 * stepsPerSecond;
  const Track* road = nullptr;
  double farthest = 0;
  for (int stuck = 0; !journey.finished() && stuck < patience;) {
    journey.step(std::nullopt);
    const Race& race = journey.race();
    // A car that goes round and round has missed a checkpoint.
    const double covered = std::min(race.covered(0), 2 * race.track().line().length());
    stuck = &race.track() != road || covered > farthest + 1 ? 0 : stuck + 1;
    road = &race.track();
    if (stuck == 0) farthest = covered;
  }
}

}  // namespace chicane
