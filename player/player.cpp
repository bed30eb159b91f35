#include "player/player.h"

#include <nlohmann/json.hpp>

#include "core/io/course_file.h"
#include "core/io/json.h"
#include "core/render/views.h"

namespace chicane::player {

Player::Player(std::string_view data, const Path& folder) {
  const Json json = Json::parse(data);
  title_ = json.at("title");
  for (const Json& stage : json.at("stages")) {
    StageEntry& entry = game_->stages.emplace_back(StageEntry{std::to_string(stages_.size())});
    for (const int next : stage.at("next")) entry.next.push_back(std::to_string(next));
    LoadedCourse loaded = orRefuse(parseCourse(stage.at("course").get<std::string>(), folder / "stage"));
    stages_.push_back({stage.at("name"), std::make_shared<const Track>(std::move(loaded.course))});
  }
}

bool Player::isGame() const {
  return !game_->stages.front().next.empty() && !stages_.front().track->line().empty() && !isCup();
}

bool Player::isCup() const {
  return std::ranges::all_of(stages_, [](const Stage& stage) { return isCircuit(*stage.track); }) &&
         std::ranges::none_of(game_->stages, [](const StageEntry& stage) { return stage.next.size() > 1; });
}

std::optional<int> Player::nextInCup(int stage) const {
  const std::vector<std::string>& next = game_->stages.at(stage).next;
  return isCup() && !next.empty() ? std::optional(std::stoi(next.front())) : std::nullopt;
}

std::vector<View> Player::viewsOf(int stage) const {
  const Track& track = *stages_.at(stage).track;
  if (track.line().empty()) return {View::scene};
  const Games& games = track.course().games;
  std::vector<View> views;
  if (games.pseudo3d) views.push_back(View::road);
  if (games.topDown) views.insert(views.end(), {View::tilted, View::top});
  if (games.scene || views.empty()) views.push_back(View::scene);
  return views;
}

std::string Player::titleOf(const std::string& path) const {
  const Stage& stage = stageAt(path);
  return stage.track->course().name.empty() ? stage.name : stage.track->course().name;
}

void Player::start(const RaceChoice& choice, std::optional<Run> ghost) {
  choice_ = choice;
  ghost_ = std::move(ghost);
  play_.reset();
  recorder_ = {};
  result_.reset();
  const std::shared_ptr<const Track>& track = firstStage().track;
  const PlayMode mode = choice.autopilot ? PlayMode::autopilot : PlayMode::driving;
  if (track->line().empty()) {
    play_.walk({0, 0, standingHeight(*track, Vec2(0))}, 0);
  } else if (choice.stage) {
    play_.race(mode, track, {.rivals = choice.rivals});
    play_.currentRace().setPlan(std::make_shared<const RacingLine>(planRacingLine(*track)));
  } else {
    const auto load = [this](const std::string& path) { return stageAt(path).track; };
    play_.travel(mode, std::make_unique<Journey>(JourneySetup{.game = game_, .stage = "0", .load = load}, track),
                 false);
  }
}

void Player::advance(double seconds, const Controls& controls) {
  play_.advance(seconds, controls, firstStage().track, [this] { afterStep(); });
}

void Player::putBackOnRoad() {
  if (play_.racing() && !result_) play_.currentRace().putBackOnRoad();
}

double Player::seconds() const {
  if (result_) return result_->seconds;
  if (!play_.racing()) return 0;
  if (play_.journey() != nullptr) return play_.journey()->seconds();
  const Race& race = play_.currentRace();
  const std::vector<Lap>& laps = race.timer().laps();
  double sum = std::ssize(laps) >= choice_.laps || race.timer().finished()
                   ? 0
                   : race.timer().lapSeconds(race.seconds()).value_or(0);
  for (const Lap& lap : laps) sum += lap.seconds;
  return sum;
}

void Player::afterStep() {
  if (result_ || !play_.racing()) return;
  const Journey* const journey = play_.journey();
  const Race& race = play_.currentRace();
  const int leg = journey != nullptr ? journey->currentLeg() : 0;
  recorder_.record(leg, journey != nullptr ? nameOfLeg(journey->legs()[leg]) : firstStage().name, race,
                   play_.seconds());

  const bool finished = journey != nullptr ? journey->finished()
                                           : race.timer().finished() || std::ssize(race.timer().laps()) >= choice_.laps;
  const bool timeIsUp = journey != nullptr ? journey->timeIsUp() : race.timeIsUp();
  // A car whose time is up may still roll over the line.
  constexpr double standstill = 3;
  if (!finished && !(timeIsUp && std::abs(race.player().speed) < standstill)) return;
  result_ = {finished && !timeIsUp, seconds(), race.position()};
  if (result_->finished) play_.handOver(PlayMode::autopilot);
}

Run Player::run() const {
  Run run = recorder_.run();
  run.name = title_;
  run.seconds = seconds();
  run.finished = result_ && result_->finished;
  return run;
}

std::optional<Figure> Player::ghost() const {
  if (!ghost_ || !play_.racing()) return std::nullopt;
  const double now = play_.seconds() - (1 - play_.stepShare()) * stepSeconds;
  const Journey* const journey = play_.journey();
  if (journey == nullptr)
    return ghost_->legs.empty() ? std::nullopt : ghostAt(ghost_->legs.front(), *firstStage().track, now);
  const std::span<const JourneyLeg> legs = journey->legs();
  // After a fork, it may be on another road.
  for (int i = 0; i < std::ssize(legs) && i < std::ssize(ghost_->legs) && ghost_->legs[i].stage == nameOfLeg(legs[i]);
       ++i) {
    if (const std::optional<Figure> figure = ghostAt(ghost_->legs[i], *legs[i].track, now))
      return journey->asShown(i, *figure);
  }
  return std::nullopt;
}

const Image& Player::draw(View view, int width, int height) {
  if (image_.width != width || image_.height != height) image_ = Image(width, height);
  const Journey* const journey = play_.journey();
  const Track& track = journey != nullptr ? journey->shownTrack() : *firstStage().track;
  const std::vector<Figure> figures = journey != nullptr ? journey->figures(play_.stepShare()) : play_.figures(track);
  Shot shot{.focus = figures.front(), .others = {figures.begin() + 1, figures.end()}, .seconds = play_.seconds()};
  // The best run takes the place of the best lap.
  if (ghost_) std::erase_if(shot.others, [](const Figure& figure) { return figure.ghost; });
  if (const std::optional<Figure> best = ghost()) shot.others.push_back(*best);
  if (play_.racing())
    shot.missing = journey != nullptr ? journey->missingPickups() : play_.currentRace().missingPickups();
  shot.options.minimap = false;
  shot.options.tilted = view == View::tilted;
  shot.options.walking = !play_.racing();
  if (view == View::road) {
    renderRoad(image_, track, assets_, shot);
  } else if (view == View::scene) {
    renderScene(image_, track, assets_, shot, order_);
  } else {
    renderTopDown(image_, track, assets_, shot);
  }
  return image_;
}

}  // namespace chicane::player
