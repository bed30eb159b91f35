#include "core/course/item_kinds.h"
#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/run_commands.h"
#include "editor/document/commands/stage_commands.h"
#include "editor/document/commands/tester_commands.h"

namespace chicane {
namespace {

void startRace(Application& app, PlayMode mode, const RoadPlace& start) {
  OpenCourse& open = app.current();
  if (drivesOn(app))
    return startJourney(app, mode, open.isGame() ? open.game()->stages.front().path : open.storage.place(), start);
  const IdSet via = selectedIn(open.course().branches, open.selection());
  open.play.race(mode, open.document.sharedTrack(), {start, app.settings.rivals, app.settings.traffic, via});
  open.followPlayer();
}

/// Starts, takes over from the other driver, or stops.
auto drives(PlayMode mode) {
  return [mode](Application& app) {
    if (app.current().play.mode() == mode) return app.current().play.stop();
    if (app.current().play.racing()) return app.current().play.handOver(mode);
    startRace(app, mode, app.current().cursorPlace());
  };
}

void toggleWalk(OpenCourse& open) {
  if (open.play.mode() == PlayMode::walking) return open.play.stop();
  const Figure here = open.player();
  open.play.walk(here.position, here.heading);
  // A walk is seen in the scene.
  if (!open.course().games.scene) open.view.extraPreviews.insert(Panel::scene);
  open.followPlayer();
}

Action::Test isIn(PlayMode mode) {
  return [mode](const OpenCourse& open) { return open.play.mode() == mode; };
}

}  // namespace

void addDriveActions(ActionList& list) {
  const Action::Test road = [](const Application& app) {
    return app.current().hasRoad() || (app.current().isGame() && drivesOn(app));
  };
  const Action::Test playing = [](const OpenCourse& open) { return open.play.mode() != PlayMode::editing; };
  list.group(Menu::drive, {{"drive", "Drive"_tr, "Drives from the cursor, with the arrow keys, WASD or a gamepad."_tr,
                            "F5", drives(PlayMode::driving), road, isIn(PlayMode::driving)},
                           {"drive-from-start", "Drive from the start"_tr,
                            "Starts a timed lap from the line, or with rivals from the grid."_tr, "Shift+F5",
                            [](Application& app) { startRace(app, PlayMode::driving, {}); }, road},
                           {"autopilot", "Autopilot"_tr,
                            "The computer drives the racing line while you edit. It takes the selected branches."_tr,
                            "F6", drives(PlayMode::autopilot), road, isIn(PlayMode::autopilot)},
                           {"walk",
                            "Walk"_tr,
                            "A figure walks the scene, with the arrow keys or WASD."_tr,
                            "F7",
                            toggleWalk,
                            {},
                            isIn(PlayMode::walking)}});
  list.group(
      Menu::drive,
      {{"pause", "Pause"_tr, "Holds the cars where they are."_tr, "P Space",
        [](OpenCourse& open) { open.play.togglePause(); }, playing,
        [](const OpenCourse& open) { return open.play.mode() != PlayMode::editing && open.play.paused(); }},
       {"back-on-road", "Put the car back on the road"_tr, "Stands the car on the centre line."_tr, "R",
        [](OpenCourse& open) { open.play.currentRace().putBackOnRoad(); },
        [](const OpenCourse& open) { return open.play.racing(); }},
       {"stop", "Stop"_tr, "Returns to editing."_tr, "Esc", [](OpenCourse& open) { open.play.stop(); }, playing}});
  list.allowWhileTyping("drive");
  constexpr Text counts[] = {"None"_tr,     "1 rival"_tr,  "2 rivals"_tr, "3 rivals"_tr,
                             "4 rivals"_tr, "5 rivals"_tr, "6 rivals"_tr, "7 rivals"_tr};
  std::vector<Action> rivals;
  for (int count = 0; count <= maxRivals; ++count) {
    rivals.push_back({"rivals-" + std::to_string(count),
                      counts[count],
                      "How many other cars the autopilot races against you."_tr,
                      "",
                      [count](Application& app) {
                        app.settings.rivals = count;
                        if (app.current().play.racing())
                          startRace(app, app.current().play.mode(), app.current().cursorPlace());
                      },
                      {},
                      [count](const Application& app) { return app.settings.rivals == count; }});
  }
  list.group(Menu::drive, rivals, "Rivals"_tr);
  const auto toggleTraffic = [](Application& app) {
    app.settings.traffic = !app.settings.traffic;
    if (app.current().play.racing()) startRace(app, app.current().play.mode(), app.current().cursorPlace());
  };
  list.group(Menu::drive,
             {{"traffic", "Traffic"_tr, "Shows the course's traffic, and lets it drive."_tr, "", toggleTraffic,
               [](const OpenCourse& open) { return !open.course().traffic.empty() || open.game() != nullptr; },
               [](const Application& app) { return app.settings.traffic; }}},
             {}, false);
  list.group(Menu::drive,
             {{"show-run", "Show a tester's run…"_tr,
               "A run that was saved in a playable page becomes a ghost and a trail."_tr, "", chooseAndShowRun},
              {"hide-runs", "Hide the testers' runs"_tr, "Takes their ghosts and trails away."_tr, "",
               [](OpenCourse& open) { open.view.runs.clear(); },
               [](const OpenCourse& open) { return !open.view.runs.empty(); }}});
  list.group(
      Menu::drive,
      {{"run-game", "Run my game"_tr, "Saves, repeats the exports and starts your game. Another press restarts it."_tr,
        "F9", runMyGame},
       {"stop-game", "Stop my game"_tr, "Ends the command that started your game."_tr, "Shift+F9",
        [](Application& app) { app.ownGame.stop(); }, [](const Application& app) { return app.ownGame.isRunning(); }},
       {"game-command", "My game's command…"_tr, "Sets what Run my game starts."_tr, "",
        [](OpenCourse& open) { open.prompts.dialog = Dialog::gameCommand; }}});
  list.allowOnGame({"show-run", "run-game", "stop-game", "game-command", "drive", "drive-from-start", "autopilot",
                    "pause", "back-on-road", "stop", "traffic"});
}

}  // namespace chicane
