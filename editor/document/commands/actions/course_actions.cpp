#include "core/edit/road/gates.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/whole/whole_course.h"
#include "core/track/framing.h"
#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/clock_commands.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/race_commands.h"
#include "editor/document/commands/run_commands.h"
#include "editor/document/commands/tester_commands.h"

namespace chicane {
namespace {

Action onCourse(std::string id, Text label, Text help, std::string_view keys, const Edit& edit) {
  return {std::move(id),       label, help, keys, [=](OpenCourse& open) { open.applyInBackground(label, edit); },
          &OpenCourse::hasRoad};
}

bool showErrorIfOnBranch(OpenCourse& open) {
  if (open.cursorPlace().route == 0) return false;
  open.showEditError("The cursor is on a branch. Put it on the main road, where gates stand."_tr);
  return true;
}

void moveStartToCursor(OpenCourse& open) {
  if (showErrorIfOnBranch(open)) return;
  const double s = open.cursor();
  open.applyInBackground(
      "Move the start"_tr, [s](Course& course) { return moveStart(course, s); }, [&open] { open.setCursor(0); });
}

void addCheckpointAtCursor(OpenCourse& open) {
  constexpr double leeway = 40;
  if (showErrorIfOnBranch(open)) return;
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
    open.applyInBackground(
        "Fit the course to the frame"_tr, [](Course& course) { return fitToFrame(course, Fitting::fill); },
        [&open] { open.view.refitMap = true; });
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
                 open.applyInBackground("Open the lap"_tr, [](Course& course) { return setClosed(course, false); });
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
       {"set-clock", "Set the clock"_tr,
        "Gives the course, or all linked stages, a time limit and bonuses that a good driver just makes."_tr, "",
        [](Application& app) { setClock(app, goodDriver, usualMargin); },
        [](const OpenCourse& open) { return open.hasRoad() || open.isGame(); }}});
  list.allowOnGame({"set-clock"});
  list.group(Menu::course, frameActions(), "Frame"_tr);
  list.group(Menu::course,
             {{"reference", "Trace over an image…"_tr,
               "Puts a picture under the map. Set its width in metres on the Course tab."_tr, "", chooseReference},
              {"copy-game", "Copy settings from a course…"_tr,
               "Takes another course's profile, handling and themes."_tr, "", chooseCourseToCopyFrom}});
}

}  // namespace chicane
