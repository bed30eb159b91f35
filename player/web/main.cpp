// What the page calls. Each request and its answer is JSON: see web/player/game.js.
#include <nlohmann/json.hpp>

#include "core/base/system.h"
#include "core/base/web/page.h"
#include "core/drive/drive_laps.h"
#include "core/io/run_file.h"
#include "player/screens.h"

namespace chicane::player {
namespace {

Player& thePlayer() {
  static Player player(web::askPage("data"), "/");
  return player;
}

void startRace(const Json& request) {
  const int stage = request.at("stage");
  const Result<Run> ghost = parseRun(request.value("ghost", ""));
  thePlayer().start({stage < 0 ? std::nullopt : std::optional(stage), request.at("rivals"), request.at("laps"),
                     request.at("autopilot")},
                    ghost ? std::optional(*ghost) : std::nullopt);
}

/// As `chicane drive` has them, for a test that compares the two.
Json autopilotLaps(const Json& request) {
  const std::shared_ptr<const Track>& track = thePlayer().stages().front().track;
  return driveLaps(track, planRacingLine(*track), request.at("laps")).lapSeconds;
}

Json answerTo(const Json& request) {
  static Language language;
  Player& player = thePlayer();
  const std::string what = request.at("what");
  if (what == "title") {
    language.load(dataFolder(), request.at("language"));
    return titleScreen(player, language);
  }
  if (what == "run") return runText(player.run());
  if (what == "autopilot-laps") return autopilotLaps(request);
  if (what == "start") startRace(request);
  if (what == "put-back") player.putBackOnRoad();
  if (what == "advance")
    player.advance(request.at("seconds"), {request.at("steer"), request.at("throttle"), request.at("brake")});
  return dashboard(player, language);
}

}  // namespace

extern "C" void player_answer() {
  const Result<Json> answer = attempt([] { return answerTo(Json::parse(web::askPage("request"))); });
  web::askPage(answer ? "answer" : "fail", answer ? answer->dump() : answer.error().english());
}

/// Returns the RGBA pixels.
extern "C" const void* player_draw(int view, int width, int height) {
  return thePlayer().draw(static_cast<View>(view), width, height).pixels.data();
}

}  // namespace chicane::player
