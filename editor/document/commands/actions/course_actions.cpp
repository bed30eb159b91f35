#include "core/edit/road/gates.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/whole_course.h"
#include "core/track/framing.h"
#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/race_commands.h"
#include "editor/document/commands/run_commands.h"
#include "editor/document/commands/stage_commands.h"
#include "editor/document/commands/tester_commands.h"

namespace chicane {
namespace {

Action onCourse(std::string id, Text label, Text help, std::string_view keys, const Edit& edit) {
  return {std::move(id), label, help, keys, [=](OpenCourse& open) { open.apply(label, edit); }, &OpenCourse::hasRoad};
}

bool refusedOnBranch(OpenCourse& open) {
  if (open.cursorPlace().route == 0) return false;
  open.showEditError("The cursor is on a branch. Put it on the main road, where gates stand."_tr);
  return true;
}

void moveStartToCursor(OpenCourse& open) {
  if (refusedOnBranch(open)) return;
  const double s = open.cursor();
  if (open.apply("Move the start"_tr, [&](Course& course) { return moveStart(course, s); })) open.setCursor(0);
}

void addCheckpointAtCursor(OpenCourse& open) {
  constexpr double leeway = 40;
  if (refusedOnBranch(open)) return;
  const double s = open.cursor();
  open.apply("Add a checkpoint"_tr, [&](Course& course) -> Result<> {
    if (addCheckpointBetween(course, s - leeway, s + leeway)) return {};
    return failure("There is no room for a checkpoint here."_tr);
  });
}

void chooseReference(Application& app) {
  const Box area = app.current().view.map.area();
  app.current().view.inspectorTab = InspectorTab::course;
  chooseImage(app, [area](Course& course, const ImageRef& image) {
    course.reference = {image, std::round(area.centre().x), std::round(area.centre().y),
                        std::ceil(std::min(area.size().x, area.size().y))};
  });
}

Action framePreset(int side, Text label) {
  const auto set = [side](OpenCourse& open) {
    open.apply("Frame"_tr, [frame = frameAround(open.track(), side)](Course& course) { course.frame = frame; });
    open.view.refitMap = true;
  };
  return {"frame-size-" + std::to_string(side),
          label,
          "Puts a fixed map of this many cells round the course."_tr,
          "",
          set,
          {},
          [side](const OpenCourse& open) {
            return open.course().frame.width == side && open.course().frame.height == side;
          }};
}

std::vector<Action> frameActions() {
  const auto remove = [](OpenCourse& open) {
    open.apply("Frame"_tr, [](Course& course) { course.frame = {.unknown = course.frame.unknown}; });
  };
  const auto fit = [](OpenCourse& open) {
    open.apply("Fit the course to the frame"_tr, [](Course& course) { return fitToFrame(course, Fitting::fill); });
    open.view.refitMap = true;
  };
  return {
      {"frame-size-none",
       "No frame"_tr,
       "Each export's grid just fits the road."_tr,
       "",
       remove,
       {},
       [](const OpenCourse& open) { return !open.course().frame.isSet(); }},
      framePreset(256, "256×256 cells"_tr),
      framePreset(512, "512×512 cells"_tr),
      framePreset(1024, "1024×1024 cells"_tr),
      framePreset(2048, "2048×2048 cells"_tr),
      framePreset(4096, "4096×4096 cells"_tr),
      {"fit-to-frame", "Fit the course to the frame"_tr, "Scales and moves the course so that it fills the frame."_tr,
       "", fit, [](const OpenCourse& open) { return open.hasRoad() && open.course().frame.isSet(); }}};
}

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

void addCourseActions(ActionList& list) {
  const Action::Test road = &OpenCourse::hasRoad;
  list.group(Menu::course,
             {{"convert", "Convert the layout…"_tr, "Changes between a segment table and control points."_tr, "",
               offerConversion, road},
              onCourse("close-lap", "Close the lap"_tr,
                       "Makes the road meet itself in position, heading and height."_tr, "Ctrl+L", closeLap),
              {"open-lap", "Open the lap"_tr, "Makes it a road from a start to a finish."_tr, "",
               [](OpenCourse& open) {
                 open.apply("Open the lap"_tr, [](Course& course) { return setClosed(course, false); });
               },
               [](const OpenCourse& open) { return open.hasRoad() && open.course().route.closed; }}});
  list.group(Menu::course, {onCourse("reverse", "Reverse"_tr, "The same road, driven the other way."_tr, "",
                                     [](Course& course) { return reverseCourse(course); }),
                            onCourse("mirror", "Mirror"_tr, "Swaps left and right."_tr, "",
                                     [](Course& course) { return mirrorCourse(course); }),
                            {"scale", "Scale to a length…"_tr, "The same shape at another size."_tr, "",
                             [](OpenCourse& open) { open.prompts.dialog = Dialog::scaleToLength; }, road}});
  list.group(
      Menu::course,
      {{"move-start", "Move the start to the cursor"_tr, "The lap begins where the cursor is."_tr, "",
        moveStartToCursor, [](const OpenCourse& open) { return open.hasRoad() && open.course().route.closed; }},
       {"checkpoint-here", "Add a checkpoint at the cursor"_tr, "Puts a gate on the nearest clear road."_tr, "Shift+C",
        addCheckpointAtCursor, road},
       onCourse("auto-checkpoints", "Place checkpoints"_tr, "Replaces the checkpoints with evenly spread ones."_tr, "",
                [](Course& course) { placeCheckpoints(course); }),
       {"set-clock", "Set the clock"_tr, "Gives the course a time limit and bonuses that a good driver just makes."_tr,
        "", [](OpenCourse& open) { setClock(open, goodDriver, usualMargin); }, road}});
  list.group(Menu::course, frameActions(), "Frame"_tr);
  list.group(Menu::course,
             {{"reference", "Trace over an image…"_tr,
               "Puts a picture under the map. Set its width in metres on the Course tab."_tr, "", chooseReference},
              {"copy-game", "Copy settings from a course…"_tr,
               "Takes another course's profile, handling and themes."_tr, "", chooseCourseToCopyFrom}});
}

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
