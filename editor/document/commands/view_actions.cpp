#include "editor/document/commands/actions.h"

namespace chicane {
namespace {

Action switchOf(std::string id, Text label, Text help, bool Settings::*setting) {
  return {std::move(id),
          label,
          help,
          "",
          [setting](Application& app) { app.settings.*setting = !(app.settings.*setting); },
          {},
          [setting](const Application& app) { return app.settings.*setting; }};
}

template <class Value>
Action choiceOf(std::string id, Text label, Text help, Value Settings::*setting, const Value& value) {
  return {std::move(id),
          label,
          help,
          "",
          [=](Application& app) { app.settings.*setting = value; },
          {},
          [=](const Application& app) { return app.settings.*setting == value; }};
}

Action fills(std::string id, Text label, std::string_view keys, Panel panel) {
  return {std::move(id),
          label,
          "Lets this panel fill the window, or brings the others back."_tr,
          keys,
          [panel](OpenCourse& open) {
            open.view.maximisedPanel = open.view.maximisedPanel == panel ? std::nullopt : std::optional(panel);
          },
          {},
          [panel](const OpenCourse& open) { return open.view.maximisedPanel == panel; }};
}

Action sized(int percent, Text label) {
  return choiceOf("size-" + std::to_string(percent), label, "The size of text and controls."_tr, &Settings::scale,
                  percent / 100.0);
}

Action speaks(const std::string& language, Text label) {
  return choiceOf("language-" + language, label, "The language of the editor."_tr, &Settings::language, language);
}

}  // namespace

void addViewActions(ActionList& list) {
  list.group(
      Menu::view,
      {switchOf("game-resolution", "Game resolution"_tr,
                "Draws the previews with your game's pixels. Off: with the panel's."_tr, &Settings::gameResolution),
       switchOf("gates", "Gates"_tr, "Shows the start and checkpoint gates in the previews."_tr, &Settings::gates),
       switchOf("segment-marks", "Segment boundaries"_tr, "Marks each segment's end in the road view."_tr,
                &Settings::segmentMarks),
       switchOf("raw-cells", "Raw terrain cells"_tr, "Shows the cells that a top-down game reads."_tr,
                &Settings::rawCells),
       switchOf("minimap", "Minimap"_tr, "Shows the whole lap in the top-down view."_tr, &Settings::minimap),
       {"orbit",
        "Orbit camera"_tr,
        "Look round the scene freely: drag with the right button, and turn the wheel."_tr,
        "",
        [](OpenCourse& open) {
          open.view.orbit =
              open.view.orbit ? std::nullopt : std::optional(Orbit{.azimuth = open.player().heading + radians(25)});
        },
        {},
        [](const OpenCourse& open) { return open.view.orbit.has_value(); }}});
  list.group(
      Menu::view,
      {{"fit", "Show the whole course"_tr, "Fits the map to the course."_tr, "F",
        [](OpenCourse& open) { open.view.refitMap = true; }},
       switchOf("speed-colours", "Colour the road by speed"_tr, "On the map, red is slow and green is fast."_tr,
                &Settings::speedColours),
       switchOf("racing-line", "Racing line"_tr, "Shows the autopilot's line on the map."_tr, &Settings::racingLine),
       switchOf("trail", "Last drive's trail"_tr, "Shows where the car went, and in red where it left the road."_tr,
                &Settings::trail)});
  list.group(
      Menu::view,
      {fills("fill-road", "Road"_tr, "Ctrl+1", Panel::road),
       fills("fill-top-down", "Top-down"_tr, "Ctrl+2", Panel::topDown),
       fills("fill-scene", "Scene"_tr, "Ctrl+3", Panel::scene),
       fills("fill-tables", "Tables"_tr, "Ctrl+4", Panel::tables), fills("fill-map", "Map"_tr, "Ctrl+5", Panel::map),
       fills("fill-inspector", "Inspector"_tr, "Ctrl+6", Panel::inspector),
       fills("fill-problems", "Problems"_tr, "Ctrl+7", Panel::problems),
       fills("fill-strips", "Strips"_tr, "Ctrl+8", Panel::strips)},
      "Fill the window"_tr);
  list.group(
      Menu::view,
      {{"reset-panels", "Reset the panels"_tr, "Puts the panels' edges back where they began."_tr, "Ctrl+0",
        [](Application& app) {
          app.settings.splits = {};
          app.current().view.maximisedPanel.reset();
        }},
       switchOf("timings", "Frame timings"_tr, "Shows how long each part of a frame takes."_tr, &Settings::timings)},
      {}, false);
  list.group(Menu::view,
             {sized(0, "As the screen"_tr), sized(100, "100 %"_tr), sized(125, "125 %"_tr), sized(150, "150 %"_tr),
              sized(200, "200 %"_tr)},
             "Interface size"_tr);
  list.group(Menu::view, {speaks("", "As the system"_tr), speaks("en", "English"_tr), speaks("ja", "日本語"_tr)},
             "Language"_tr, false);
}

}  // namespace chicane
