#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/panels.h"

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

bool isOnCourse(const OpenCourse& open) { return !open.isGame(); }

constexpr std::pair<Panel, Text> panelLabels[] = {{Panel::road, "Road"_tr},         {Panel::topDown, "Top-down"_tr},
                                                  {Panel::scene, "Scene"_tr},       {Panel::tables, "Tables"_tr},
                                                  {Panel::map, "Map"_tr},           {Panel::inspector, "Inspector"_tr},
                                                  {Panel::problems, "Problems"_tr}, {Panel::timeline, "Timeline"_tr}};

Action showsPanel(Panel panel, Text label) {
  const auto isOn = [panel](const Application& app) { return isShown(panel, app.current(), app.settings); };
  return {"show-" + nameOf(panel),
          label,
          "Shows or hides this panel."_tr,
          "",
          [panel, isOn](Application& app) { setShown(panel, !isOn(app), app.current(), app.settings); },
          {},
          isOn};
}

void toggleLibrary(Application& app) {
  OpenCourse& open = app.current();
  open.view.showsLibrary = !open.view.showsLibrary || !isShown(Panel::tables, open, app.settings);
  setShown(Panel::tables, true, open, app.settings);
}

Action fills(Panel panel, Text label) {
  constexpr std::string_view chords[] = {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4",
                                         "Ctrl+5", "Ctrl+6", "Ctrl+7", "Ctrl+8"};
  const std::string_view keys = chords[static_cast<int>(panel)];
  return {"fill-" + nameOf(panel),
          label,
          "Lets this panel fill the window, or brings the others back."_tr,
          keys,
          [panel](OpenCourse& open) {
            open.view.maximisedPanel = open.view.maximisedPanel == panel ? std::nullopt : std::optional(panel);
          },
          [panel](const OpenCourse& open) {
            const bool isOnGame =
                panel == Panel::tables || panel == Panel::inspector || (panel <= Panel::scene && open.play.racing());
            return isOnCourse(open) || isOnGame;
          },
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
       switchOf("tilt", "Mode 7"_tr, "Tilts the top-down view, so that the flat map is seen from behind the car."_tr,
                &Settings::tilted),
       switchOf("minimap", "Minimap"_tr, "Shows the whole lap in the top-down view."_tr, &Settings::minimap),
       switchOf(
           "as-wolf", "As WOLF draws it"_tr,
           "The scene shows only what a game in WOLF RPG Editor can: four corners for each quad, in whole numbers. Its pictures are baked, unless your remembered export leaves that off."_tr,
           &Settings::asWolf),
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
        [](OpenCourse& open) {
          open.view.refitMap = true;
          if (!open.selection().empty()) open.lookAt(*open.selection().begin());
        }},
       switchOf("speed-colours", "Colour the road by speed"_tr, "On the map, red is slow and green is fast."_tr,
                &Settings::speedColours),
       switchOf("racing-line", "Racing line"_tr, "Shows the autopilot's line on the map."_tr, &Settings::racingLine),
       switchOf("trail", "Last drive's trail"_tr, "Shows where the car went, and in red where it left the road."_tr,
                &Settings::trail)});
  list.group(
      Menu::view,
      {{"library", "Library"_tr,
        "Shows your sprites, textures, surfaces, themes, pieces and prefabs in place of the tables."_tr, "L",
        toggleLibrary, isOnCourse, [](const OpenCourse& open) { return open.view.showsLibrary; }},
       switchOf(
           "game-units", "The game's units"_tr,
           "Shows and takes lengths as your game counts them: in segments, half road widths, cells or the quads' axes."_tr,
           &Settings::gameUnits),
       {"next-tab", "Next tab"_tr, "Shows the tab to the right."_tr, "Ctrl+Tab Ctrl+PageDown",
        [](Application& app) { showNeighbouringTab(app, 1); }},
       {"previous-tab", "Previous tab"_tr, "Shows the tab to the left."_tr, "Ctrl+Shift+Tab Ctrl+PageUp",
        [](Application& app) { showNeighbouringTab(app, -1); }}});
  std::vector<Action> showing;
  std::vector<Action> filling;
  for (const auto& [panel, label] : panelLabels) {
    showing.push_back(showsPanel(panel, label));
    filling.push_back(fills(panel, label));
  }
  list.group(Menu::view, showing, "Panels"_tr);
  list.group(Menu::view, filling, "Fill the window"_tr, false);
  list.group(
      Menu::view,
      {{"reset-panels", "Reset the panels"_tr, "Brings back hidden panels, and puts their edges where they began."_tr,
        "Ctrl+0",
        [](Application& app) {
          app.settings.splits = {};
          app.settings.hiddenPanels.clear();
          app.current().view.extraPreviews.clear();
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
