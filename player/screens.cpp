#include "player/screens.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"

namespace chicane::player {
namespace {

constexpr std::pair<const char*, Text> fixedWords[] = {
    {"start", "Start"_tr},
    {"resume", "Carry on"_tr},
    {"again", "Once more"_tr},
    {"title", "Title screen"_tr},
    {"saveRun", "Save my run"_tr},
    {"course", "Course"_tr},
    {"wholeGame", "The whole game"_tr},
    {"view", "View"_tr},
    {"rivals", "Rivals"_tr},
    {"laps", "Laps"_tr},
    {"sound", "Sound"_tr},
    {"fullScreen", "Full screen"_tr},
    {"pause", "Pause"_tr},
    {"paused", "Paused"_tr},
    {"go", "Go!"_tr},
    {"best", "Best time"_tr},
    {"newBest", "A new best time!"_tr},
    {"throttle", "Throttle"_tr},
    {"brake", "Brake"_tr},
    {"left", "Left"_tr},
    {"right", "Right"_tr},
    {"backOnRoad", "Put the car back on the road"_tr},
    {"keys", "Arrow keys, WASD or a gamepad. V changes the view, R puts the car back, M mutes and P pauses."_tr},
    {"walkingKeys", "Walk with the arrow keys, WASD or a gamepad. P pauses."_tr},
    {"sendRun", "Send the saved run to the designer, who can see where you drove."_tr},
    {"notKept", "This browser keeps best times only until the page is closed."_tr}};

constexpr Text viewLabels[] = {"Road"_tr, "Top-down"_tr, "Mode 7"_tr, "Scene"_tr};

Message headingOf(const RaceResult& result) { return result.finished ? "Finish"_tr : "Time up"_tr; }

void addJourney(Json& json, const Player& player, const Journey& journey) {
  json["progress"] = player.titleOf(journey.stages().back());
  for (const std::string& path : journey.choices()) json["fork"].push_back(player.titleOf(path));
  if (const std::optional<double> left = journey.timeLeft()) json["clock"] = std::ceil(std::max(0.0, *left));
}

void addRace(Json& json, const Player& player, const Race& race, const Language& language) {
  const int laps = player.choice().laps;
  const int lap = std::min(laps, static_cast<int>(race.timer().laps().size()) + 1);
  if (race.track().line().closed()) json["progress"] = language.translate("Lap {} of {}"_tr(lap, laps));
  if (race.cars().size() > 1) {
    const int place = player.result() ? player.result()->place : race.position();
    json["place"] = language.translate("Place {} of {}"_tr(place, race.cars().size()));
  }
  if (const std::optional<double> left = race.timeLeft()) json["clock"] = std::ceil(std::max(0.0, *left));
}

}  // namespace

Json titleScreen(const Player& player, const Language& language) {
  Json json{{"title", player.title()}, {"isGame", player.isGame()}};
  for (const auto& [key, text] : fixedWords) json["words"][key] = language.translate(text);
  for (int i = 0; i < std::ssize(player.stages()); ++i) {
    const Track& track = *player.stages()[i].track;
    Json stage{{"title", player.titleOf(std::to_string(i))},
               {"hasRoad", !track.line().empty()},
               {"closed", track.line().closed()},
               {"width", track.course().profile.screenWidth},
               {"height", track.course().profile.screenHeight}};
    if (const std::optional<int> next = player.nextInCup(i))
      stage["next"] = {{"stage", *next},
                       {"label", language.translate("Next race: {}"_tr(player.titleOf(std::to_string(*next))))}};
    for (const View view : player.viewsOf(i))
      stage["views"].push_back({{"id", view}, {"label", language.translate(viewLabels[static_cast<int>(view)])}});
    json["stages"].push_back(stage);
  }
  return json;
}

Json dashboard(const Player& player, const Language& language) {
  const Play& play = player.play();
  if (!play.racing()) return Json::object();
  const Race& race = play.currentRace();
  const Car& car = race.player();
  Json json{{"speed", fmt::format("{:.0f} km/h", std::abs(car.speed) * 3.6)},
            {"pace", std::abs(car.speed) / race.track().course().handling.topSpeed},
            {"offRoad", !car.onRoad},
            {"offset", car.offset},
            {"time", lapTime(player.seconds())},
            {"warning", language.translate(play.warning())}};
  if (const Journey* const journey = play.journey()) {
    addJourney(json, player, *journey);
  } else {
    addRace(json, player, race, language);
  }
  if (const std::optional<RaceResult>& result = player.result())
    json["result"] = {{"finished", result->finished},
                      {"seconds", result->seconds},
                      {"heading", language.translate(headingOf(*result))}};
  return json;
}

}  // namespace chicane::player
