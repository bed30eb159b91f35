#include "core/edit/close_lap.h"
#include "core/edit/gates.h"
#include "core/edit/whole_course.h"
#include "editor/document/commands/actions.h"
#include "editor/document/commands/course_commands.h"

namespace chicane {
namespace {

Action onCourse(std::string id, Text label, Text help, std::string_view keys, const Edit& edit) {
  return {std::move(id),      label, help, keys, [=](Workspace& workspace) { workspace.apply(label, edit); },
          &Workspace::hasRoad};
}

void moveStartToCursor(Workspace& workspace) {
  const double s = workspace.cursor();
  if (workspace.apply("Move the start"_tr, [&](Course& course) { return moveStart(course, s); }))
    workspace.setCursor(0);
}

void addCheckpointAtCursor(Workspace& workspace) {
  constexpr double leeway = 40;
  const double s = workspace.cursor();
  workspace.apply("Add a checkpoint"_tr, [&](Course& course) -> Result<> {
    if (addCheckpointBetween(course, s - leeway, s + leeway)) return {};
    return failure("There is no room for a checkpoint here."_tr);
  });
}

void chooseReference(Workspace& workspace) {
  const Box area = workspace.map.area();
  workspace.inspectorTab = InspectorTab::course;
  chooseImage(workspace, [area](Course& course, const ImageRef& image) {
    course.reference = {image, std::round(area.centre().x), std::round(area.centre().y),
                        std::ceil(std::min(area.size().x, area.size().y))};
  });
}

void startRace(Workspace& workspace, PlayMode mode, double s) {
  workspace.play.race(mode, workspace.document.sharedTrack(), s, workspace.settings.rivals);
  workspace.followPlayer();
}

/// Starts, takes over from the other driver, or stops.
auto drives(PlayMode mode) {
  return [mode](Workspace& workspace) {
    if (workspace.play.mode() == mode) return workspace.play.stop();
    if (workspace.play.racing()) return workspace.play.handOver(mode);
    startRace(workspace, mode, workspace.cursor());
  };
}

void toggleWalk(Workspace& workspace) {
  if (workspace.play.mode() == PlayMode::walking) return workspace.play.stop();
  const Figure here = workspace.shot().focus;
  workspace.play.walk(here.position, here.heading);
  workspace.followPlayer();
}

Action::Test isIn(PlayMode mode) {
  return [mode](const Workspace& workspace) { return workspace.play.mode() == mode; };
}

}  // namespace

void addCourseActions(ActionList& list) {
  const Action::Test road = &Workspace::hasRoad;
  list.group(Menu::course,
             {{"convert", "Convert the layout…"_tr, "Changes between a segment table and control points."_tr, "",
               offerConversion, road},
              onCourse("close-lap", "Close the lap"_tr,
                       "Makes the road meet itself in position, heading and height."_tr, "Ctrl+L", closeLap),
              {"open-lap", "Open the lap"_tr, "Makes it a road from a start to a finish."_tr, "",
               [](Workspace& workspace) {
                 workspace.apply("Open the lap"_tr, [](Course& course) { setClosed(course, false); });
               },
               [](const Workspace& workspace) { return workspace.hasRoad() && workspace.course().closed; }}});
  list.group(Menu::course, {onCourse("reverse", "Reverse"_tr, "The same road, driven the other way."_tr, "",
                                     [](Course& course) { return reverseCourse(course); }),
                            onCourse("mirror", "Mirror"_tr, "Swaps left and right."_tr, "",
                                     [](Course& course) { return mirrorCourse(course); }),
                            {"scale", "Scale to a length…"_tr, "The same shape at another size."_tr, "",
                             [](Workspace& workspace) { workspace.dialog = Dialog::scaleToLength; }, road}});
  list.group(
      Menu::course,
      {{"move-start", "Move the start to the cursor"_tr, "The lap begins where the cursor is."_tr, "",
        moveStartToCursor, [](const Workspace& workspace) { return workspace.hasRoad() && workspace.course().closed; }},
       {"checkpoint-here", "Add a checkpoint at the cursor"_tr, "Puts a gate on the nearest clear road."_tr, "Shift+C",
        addCheckpointAtCursor, road},
       onCourse("auto-checkpoints", "Place checkpoints"_tr, "Replaces the checkpoints with evenly spread ones."_tr, "",
                [](Course& course) { placeCheckpoints(course); })});
  list.group(Menu::course,
             {{"reference", "Trace over an image…"_tr,
               "Puts a picture under the map. Set its width in metres on the Course tab."_tr, "", chooseReference},
              {"copy-game", "Copy settings from a course…"_tr,
               "Takes another course's profile, handling and themes."_tr, "", chooseCourseToCopyFrom}});
}

void addDriveActions(ActionList& list) {
  const Action::Test road = &Workspace::hasRoad;
  const Action::Test playing = [](const Workspace& workspace) { return workspace.play.mode() != PlayMode::editing; };
  list.group(Menu::drive, {{"drive", "Drive"_tr, "Drives from the cursor, with the arrow keys, WASD or a gamepad."_tr,
                            "F5", drives(PlayMode::driving), road, isIn(PlayMode::driving)},
                           {"drive-from-start", "Drive from the start"_tr, "Starts a timed lap from the line."_tr,
                            "Shift+F5", [](Workspace& workspace) { startRace(workspace, PlayMode::driving, 0); }, road},
                           {"autopilot", "Autopilot"_tr, "The computer drives the racing line while you edit."_tr, "F6",
                            drives(PlayMode::autopilot), road, isIn(PlayMode::autopilot)},
                           {"walk",
                            "Walk"_tr,
                            "A figure walks the scene, with the arrow keys or WASD."_tr,
                            "F7",
                            toggleWalk,
                            {},
                            isIn(PlayMode::walking)}});
  list.group(Menu::drive, {{"pause", "Pause"_tr, "Holds the cars where they are."_tr, "P Space",
                            [](Workspace& workspace) { workspace.play.togglePause(); }, playing,
                            [](const Workspace& workspace) {
                              return workspace.play.mode() != PlayMode::editing && workspace.play.paused();
                            }},
                           {"back-on-road", "Put the car back on the road"_tr, "Stands the car on the centre line."_tr,
                            "R", [](Workspace& workspace) { workspace.play.lastRace()->putBackOnRoad(); },
                            [](const Workspace& workspace) { return workspace.play.racing(); }},
                           {"stop", "Stop"_tr, "Returns to editing."_tr, "Esc",
                            [](Workspace& workspace) { workspace.play.stop(); }, playing}});
  constexpr Text counts[] = {"None"_tr,     "1 rival"_tr,  "2 rivals"_tr, "3 rivals"_tr,
                             "4 rivals"_tr, "5 rivals"_tr, "6 rivals"_tr, "7 rivals"_tr};
  std::vector<Action> rivals;
  for (int count = 0; count <= maxRivals; ++count) {
    rivals.push_back({"rivals-" + std::to_string(count),
                      counts[count],
                      "How many other cars the autopilot races against you."_tr,
                      "",
                      [count](Workspace& workspace) {
                        workspace.settings.rivals = count;
                        if (workspace.play.racing()) startRace(workspace, workspace.play.mode(), workspace.cursor());
                      },
                      {},
                      [count](const Workspace& workspace) { return workspace.settings.rivals == count; }});
  }
  list.group(Menu::drive, rivals, "Rivals"_tr);
}

}  // namespace chicane
