#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/commands/library_commands.h"
#include "editor/document/commands/stage_commands.h"

namespace chicane {
namespace {

bool hasGame(const Application& app) { return app.tabs.gameOf(app.current()) != nullptr; }

auto choosesPictures(Text title, FileUse use) {
  return [title, use](Application& app) {
    app.chooseFile({title, use, {".png", ".jpg", ".jpeg"}, usualFolder(app), [&app](const Path& path) {
                      addPictures(app, {path});
                    }});
  };
}

void chooseAtlas(Application& app) {
  app.chooseFile(
      {"Choose an atlas, or its JSON"_tr, FileUse::open, {".png", ".json"}, usualFolder(app), [&app](const Path& path) {
         addAtlas(app, path);
       }});
}

}  // namespace

void addGameActions(ActionList& list) {
  list.group(Menu::game,
             {{"new-game", "New game…"_tr, "Several stages that share a camera, a car and sprites."_tr, "", newGame},
              {"gather-game", "Make a game from these courses…"_tr, "Gathers what the courses in one folder share."_tr,
               "", [](OpenCourse& open) { open.prompts.dialog = Dialog::gatherCourses; }}});
  list.group(
      Menu::game,
      {{"stages", "Stages"_tr, "Shows the game's page of stages."_tr, "Ctrl+J",
        [](Application& app) { app.tabs.show(*app.tabs.gameOf(app.current())); }, hasGame},
       {"new-stage", "New stage…"_tr,
        "Adds a blank course after the selected stage. A second one after it makes a fork."_tr, "",
        [](Application& app) { askForNewStage(app, stageToFollow(app.current())); }, hasGame},
       {"add-stage", "Add a course…"_tr, "Makes an existing course a stage of the game."_tr, "", chooseCourseForGame,
        hasGame},
       {"leave-game", "Leave the game"_tr, "This course takes a copy of the game's settings, and stands by itself."_tr,
        "", [](Application& app) { leaveItsGame(app, app.current()); },
        [](const Application& app) { return hasGame(app) && !app.current().isGame(); }},
       {"export-game", "Export every stage"_tr, "Repeats the remembered exports of all the game's courses."_tr, "",
        exportEveryStage, hasGame}});
  list.group(
      Menu::game,
      {{"add-picture", "Add a picture…"_tr,
        "Puts a PNG of your own into the library. You can also drop many on the window."_tr, "",
        choosesPictures("Choose an image"_tr, FileUse::open)},
       {"add-pictures", "Add a folder of pictures…"_tr, "Puts every picture in a folder into the library."_tr, "",
        choosesPictures("Choose a folder of pictures"_tr, FileUse::openFolder)},
       {"add-atlas", "Cut an atlas…"_tr,
        "Makes sprites from one picture, by a grid or by the JSON of Aseprite or TexturePacker."_tr, "", chooseAtlas},
       {"load-palette", "Load a palette…"_tr,
        "Gives the colour picker the colours of a .gpl, .pal, .hex or .png file."_tr, "", chooseAndLoadPalette}});
}

}  // namespace chicane
