#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/recovery_commands.h"
#include "editor/document/commands/save_commands.h"
#include "editor/document/commands/stage_commands.h"

namespace chicane {
namespace {

auto opens(Dialog dialog) {
  return [dialog](OpenCourse& open) { open.prompts.dialog = dialog; };
}

auto startsNew(Layout layout) {
  return [layout](Application& app) { newCourse(app, layout); };
}

}  // namespace

void addFileActions(ActionList& list) {
  list.group(
      Menu::file,
      {{"new-points", "Circuit from points"_tr, "An empty map, on which you click or sketch a course."_tr, "Ctrl+N",
        startsNew(Layout::points)},
       {"new-table", "Segment table"_tr, "Rows of count, curve and pitch, as a pseudo-3D game has them."_tr,
        "Ctrl+Shift+N", startsNew(Layout::table)},
       {"new-scene", "Scene without a road"_tr, "Quads and buildings to walk among."_tr, "", startsNew(Layout::none)}},
      "New"_tr);
  list.group(Menu::file,
             {{"open", "Open…"_tr, "Opens a course or a game."_tr, "Ctrl+O", chooseAndOpen},
              {"welcome", "Samples and recent files…"_tr, "Shows the welcome screen."_tr, "Ctrl+Shift+O",
               opens(Dialog::welcome)},
              {"import", "Import…"_tr, "Makes a course from an outline, a GPS track, a table or quads."_tr, "Ctrl+I",
               chooseAndImport}},
             {}, false);
  list.group(
      Menu::file,
      {{"save", "Save"_tr, "Writes the course to its file, and its game too."_tr, "Ctrl+S",
        [](Application& app) { save(app); }},
       {"save-as", "Save as…"_tr, "Writes the course to another file."_tr, "Ctrl+Shift+S",
        [](Application& app) { saveAs(app, app.current()); },
        // A game's courses name its file, so it moves only with them.
        [](const OpenCourse& open) { return !open.isGame() || open.document.fileLost(); }},
       {"save-all", "Save all"_tr, "Writes every tab that has changes."_tr, "Ctrl+Alt+S", saveAll},
       {"rename", "Rename…"_tr, "Renames the course and its file."_tr, "",
        [](Application& app) { askToRenameCourse(app, app.current().storage.path(), app.current().course().name); },
        [](const OpenCourse& open) { return !open.isGame() && !open.storage.path().empty(); }},
       {"versions", "Earlier versions…"_tr, "Brings back what one of the last saves replaced."_tr, "",
        opens(Dialog::versions), [](const OpenCourse& open) { return !open.storage.path().empty(); }},
       {"recover", "Recover unsaved work…"_tr, "Offers the work that was not saved when an editor crashed."_tr, "",
        [](Application& app) { offerLostWork(app, "There is no unsaved work to recover."_tr); }}});
  list.group(Menu::file,
             {{"export", "Export…"_tr, "Writes the course for your game."_tr, "Ctrl+Shift+E", showExportDialog},
              {"export-again", "Repeat exports"_tr, "Writes every export that the course remembers."_tr, "Ctrl+E",
               repeatExports},
              {"export-on-save", "Export on every save"_tr,
               "Repeats the remembered exports whenever you save this course."_tr, "",
               [](OpenCourse& open) {
                 open.apply("Export on every save"_tr,
                            [](Course& course) { course.exportOnSave = !course.exportOnSave; });
               },
               [](const OpenCourse& open) { return !open.isGame(); },
               [](const OpenCourse& open) { return open.course().exportOnSave; }}});
  list.group(Menu::file, {{"close-tab", "Close the tab"_tr, "Closes this course, or a game with its courses."_tr,
                           "Ctrl+W", [](Application& app) { closeTab(app, app.current()); }},
                          {"quit", "Quit"_tr, "Closes the editor."_tr, "Ctrl+Q", quit}});
}

void addHelpActions(ActionList& list) {
  list.group(
      Menu::help,
      {{"manual", "Manual…"_tr, "Opens the manual."_tr, "Shift+F1", opens(Dialog::manual)},
       {"palette", "Command palette…"_tr, "Finds any command by its name."_tr, "Ctrl+K Ctrl+P", opens(Dialog::palette)},
       {"shortcuts", "Keys and mouse…"_tr, "Lists every shortcut."_tr, "F1", opens(Dialog::shortcuts)},
       {"about", "About Chicane…"_tr, "The version and the licence."_tr, "", opens(Dialog::about)}});
}

}  // namespace chicane
