#include "core/course/records/records.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "core/edit/scene/quads.h"
#include "core/edit/table/rows.h"
#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/clipboard_commands.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/commands/race_commands.h"
#include "editor/document/commands/zone_commands.h"

namespace chicane {
namespace {

template <class... Items>
bool selects(const OpenCourse& open) {
  return (anySelected(ItemTraits<Items>::of(open.course()), open.selection()) || ...);
}

bool selectsMovable(const OpenCourse& open) { return !movableItems(open.course(), open.selection()).empty(); }

/// A second point at the same place would be no corner.
bool selectsMoreThanPoints(const OpenCourse& open) {
  const std::size_t points = selectedIn(open.course().route.points(), open.selection()).size() +
                             selectedBranchPoints(open.course(), open.selection()).size();
  return points < open.selection().size();
}

/// An action that applies `change(course, selection)`, under its own name in the history.
template <class Change>
Action onSelection(std::string id, Text label, Text help, std::string_view keys, Change change, Action::Test enabled) {
  return {
      std::move(id),
      label,
      help,
      keys,
      [=](OpenCourse& open) { open.apply(label, [&](Course& course) { return change(course, open.selection()); }); },
      std::move(enabled)};
}

Action toolAction(std::string id, Text label, Text help, std::string_view keys, Tool tool) {
  const auto choose = [tool](OpenCourse& open) {
    if (tool != Tool::pen || requireLayout(open, Layout::points)) open.view.tool = tool;
  };
  return {
      std::move(id), label, help, keys, choose, {}, [tool](const OpenCourse& open) { return open.view.tool == tool; }};
}

Action turning(std::string id, Text label, std::string_view keys, double angle) {
  return onSelection(
      std::move(id), label, "Turns the selection by 15° about its middle."_tr, keys,
      [angle](Course& course, const IdSet& ids) {
        moveItems(course, ids, {.pivot = boundsOfItems(course, ids).centre(), .turn = angle});
      },
      selectsMovable);
}

void addRowActions(ActionList& list) {
  const Action::Test rows = selects<Row>;
  list.group(
      Menu::edit,
      {{"split", "Split row"_tr, "Cuts the row at the cursor, or in half. Every segment stays as it is."_tr, "Ctrl+T",
        splitAtCursor, rows},
       onSelection("merge", "Merge rows"_tr, "Joins neighbouring rows into one with the same length and turn."_tr,
                   "Ctrl+M", mergeRows, rows),
       onSelection("smooth", "Smooth rows"_tr, "Eases the corner in and out, and keeps its total turn."_tr,
                   "Ctrl+Shift+M", smoothRows, rows),
       {"row-up", "Move rows up"_tr, "Moves the rows one place earlier."_tr, "Alt+Up",
        [](OpenCourse& open) { shiftRows(open, -1); }, rows},
       {"row-down", "Move rows down"_tr, "Moves the rows one place later."_tr, "Alt+Down",
        [](OpenCourse& open) { shiftRows(open, 1); }, rows},
       {"keep-piece", "Keep as a piece…"_tr, "Puts the rows, with their zones and scenery, into the Piece menu."_tr, "",
        askToKeepAsPiece, rows}});
}

void addPieceActions(ActionList& list) {
  std::vector<Action> pieces;
  std::vector<Action> overlays;
  for (const Option& option : pieceOptions) {
    const auto kind = static_cast<PieceKind>(&option - pieceOptions);
    pieces.push_back({"piece-" + std::string(option.key), option.label, "Inserts ready rows after the selected one."_tr,
                      "", [kind](OpenCourse& open) { addPiece(open, kind); }});
    if (!ReadyPiece{kind}.isHill()) continue;
    overlays.push_back({"lay-" + std::string(option.key), option.label,
                        "Changes the selected rows' pitch, and no segment's curve."_tr, "",
                        [kind](OpenCourse& open) {
                          open.apply("Lay hills over rows"_tr, [&](Course& course) {
                            return layHillsOver(course, open.selection(), {kind, open.view.piece.size});
                          });
                        },
                        selects<Row>});
  }
  list.group(Menu::insert, pieces, "Piece"_tr, false);
  list.group(Menu::insert, overlays, "Lay over selected rows"_tr, false);
}

}  // namespace

void addEditActions(ActionList& list) {
  const Action::Test anything = [](const OpenCourse& open) { return !open.selection().empty(); };
  list.group(Menu::edit,
             {{"undo", "Undo"_tr, "Takes back the last change."_tr, "Ctrl+Z", undo,
               [](const OpenCourse& open) { return open.document.history().undoLabel() || open.document.inGesture(); }},
              {"redo", "Redo"_tr, "Makes the undone change again."_tr, "Ctrl+Y Ctrl+Shift+Z", redo,
               [](const OpenCourse& open) { return open.document.history().redoLabel().has_value(); }}});
  list.group(
      Menu::edit,
      {{"cut", "Cut"_tr, "Copies the selection and deletes it."_tr, "Ctrl+X", cutSelection, canCopy},
       {"copy", "Copy"_tr,
        "Copies scenery, quads and structures, or rows with all that stands on them. A spreadsheet gets the rows' cells."_tr,
        "Ctrl+C", copySelection, canCopy},
       {"paste", "Paste"_tr, "Inserts what was copied, or rows from a spreadsheet, or from HSP or PICO-8 source."_tr,
        "Ctrl+V", paste},
       onSelection("duplicate", "Duplicate"_tr, "Makes a copy of the selection beside it."_tr, "Ctrl+D", duplicateItems,
                   selectsMoreThanPoints),
       {"delete", "Delete"_tr, "Removes the selection."_tr, "Delete Backspace", deleteSelection, anything},
       {"select-all", "Select all"_tr, "Selects everything in the table that is showing."_tr, "Ctrl+A",
        selectAllInTable}});
  list.allowOnGame({"undo", "redo"});
  addRowActions(list);
  list.group(Menu::edit,
             {{"checkpoint", "Checkpoint"_tr, "Puts a gate on the selected rows or points, or takes it away."_tr, "C",
               toggleCheckpoints, selects<Row, Point>},
              turning("turn-left", "Rotate left"_tr, "[", radians(-15)),
              turning("turn-right", "Rotate right"_tr, "]", radians(15)),
              onSelection("on-top", "Put on top"_tr, "Where zones or areas overlap, the selected ones win."_tr, "",
                          putOnTop, selects<Zone, Area>),
              onSelection("break", "Break into quads"_tr,
                          "Replaces a structure by a group of quads that you can shape freely."_tr, "Ctrl+B",
                          breakStructures, selects<Structure>)});
  addGroupActions(list);
  list.group(Menu::edit,
             {toolAction("tool-select", "Select and move"_tr, "Picks and drags points, handles, scenery and quads."_tr,
                         "V", Tool::select),
              toolAction("tool-pen", "Draw points"_tr, "Each click on the map adds a corner."_tr, "B", Tool::pen),
              toolAction("tool-sketch", "Sketch a course"_tr,
                         "Draw the whole road in one stroke, and it is fitted with points."_tr, "K", Tool::sketch),
              {"snap",
               "Snap"_tr,
               "Keeps places on the grid and angles at steps of 15°. Ctrl switches it during a drag."_tr,
               "G",
               [](Application& app) { app.settings.snap = !app.settings.snap; },
               {},
               [](const Application& app) { return app.settings.snap; }}});
}

void addInsertActions(ActionList& list) {
  const Action::Test road = &OpenCourse::hasRoad;
  list.group(Menu::insert,
             {{"add-point", "Point"_tr, "Adds a point after the selected one."_tr, "",
               [](OpenCourse& open) {
                 if (requireLayout(open, Layout::points)) addPointAfterSelection(open);
               }},
              {"add-row", "Row"_tr, "Adds a row after the selected one."_tr, "Insert Ctrl+Enter", addRow}});
  addPieceActions(list);
  addZoneActions(list);
  addRaceActions(list);
  list.group(
      Menu::insert,
      {{"add-rule", "Line with scenery"_tr, "Repeats an object along the selected stretch, or the whole lap."_tr, "",
        [](OpenCourse& open) { addSceneryRule(open, open.view.objectKind, selectedStretch(open)); }, road},
       toolAction("tool-object", "Single object"_tr,
                  "Click on the map, by the road or in the scene to place objects."_tr, "O", Tool::placeObject),
       onSelection(
           "add-scenery", "A ready set of scenery"_tr, "Adds rules for trees, bushes, buildings and lamps."_tr, "",
           [](Course& course, const IdSet&) { return addRoadsideScenery(course); }, road),
       onSelection(
           "add-chevrons", "Chevrons before corners"_tr, "Puts warning signs on the way into each sharp corner."_tr, "",
           [](Course& course, const IdSet&) { return addChevrons(course); }, road)});
  list.group(Menu::insert,
             {toolAction("tool-quad", "Quad"_tr, "Click on the map or in the scene to place one upright quad."_tr, "Q",
                         Tool::placeQuad)});
  std::vector<Action> structures;
  for (const Option& option : structureOptions) {
    const auto kind = static_cast<StructureKind>(&option - structureOptions);
    structures.push_back({"place-" + std::string(option.key),
                          option.label,
                          "Click on the map or in the scene to place it."_tr,
                          "",
                          [kind](OpenCourse& open) {
                            open.view.tool = Tool::placeStructure;
                            open.view.structureKind = kind;
                          },
                          {},
                          [kind](const OpenCourse& open) {
                            return open.view.tool == Tool::placeStructure && open.view.structureKind == kind;
                          }});
  }
  list.group(Menu::insert, structures, "Structure"_tr, false);
  addOpeningActions(list);
}

}  // namespace chicane
