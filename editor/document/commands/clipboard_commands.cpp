#include "editor/document/commands/clipboard_commands.h"

#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/edit/table/rows.h"
#include "core/io/export/row_sheet.h"
#include "core/io/import/import.h"
#include "core/io/json.h"
#include "editor/document/commands/course_commands.h"

namespace chicane {
namespace {

IdSet copiedItems(const OpenCourse& open) {
  const Route& route = open.course().route;
  if (anySelected(route.rows(), open.selection())) return selectedIn(route.rows(), open.selection());
  IdSet things = movableItems(open.course(), open.selection());
  for (const Id point : selectedIn(route.points(), things)) things.erase(point);
  things.merge(selectedIn(open.course().scenery, open.selection()));
  return things;
}

/// False if there is nothing to put there, or the rows cannot be written as cells.
bool putOnClipboard(Application& app, const IdSet& ids) {
  OpenCourse& open = app.current();
  if (ids.empty()) {
    open.showEditError(
        "Nothing was copied. Select rows, scenery, areas, quads or structures: zones and themes go with their rows."_tr);
    return false;
  }
  if (!anySelected(open.course().route.rows(), ids)) {
    app.clipboard.put(copyThings(open.course(), ids));
    return true;
  }
  const Clip clip = copyRows(open.course(), ids);
  Result<RowSheet> sheet = rowSheet(clip.route.rows(), '\t', jsonNumber);
  if (!sheet) {
    open.showEditError(sheet.error());
    return false;
  }
  // Without a header they drop in among a spreadsheet's rows.
  constexpr std::string_view usualHeader = "count\tcurve\tpitch\teasing\tblend\n";
  if (sheet->text.starts_with(usualHeader)) sheet->text.erase(0, usualHeader.size());
  append(sheet->notes, app.clipboard.put(sheet->text, clip));
  app.prompts.showWarnings(sheet->notes);
  return true;
}

/// Under the mouse; else where they were, if that is in sight; else in the middle of the map.
std::optional<Vec2> placeToPaste(const OpenCourse& open, const Clip& clip) {
  if (open.view.pointerOnMap) return open.view.pointerOnMap;
  IdSet all;
  forEachItem(clip, [&](const auto& item) { all.insert(item.id); });
  const Box bounds = boundsOfItems(clip, all);
  if (bounds.empty() || open.view.map.area().contains(bounds.centre())) return std::nullopt;
  return open.view.map.centre;
}

Notes notesOnBranchesLeftBehind(const Course& course, const IdSet& cut) {
  const auto isCut = [&](const Place& place) { return cut.contains(place.id); };
  Notes notes;
  for (const Branch& branch : course.branches) {
    if (isCut(branch.from) && isCut(branch.to)) continue;
    if (isCut(branch.from) || isCut(branch.to) || std::ranges::any_of(branch.points, isCut, &BranchPoint::at))
      notes.push_back("Some of {} was tied to road that is gone, and has moved to the next road."_tr(
          labelOfBranch(course, branch)));
  }
  return notes;
}

void pasteClip(OpenCourse& open, const Clip& clip) {
  if (!clip.route.rows().empty()) {
    return insertRowsAfterSelection(open, "Paste rows"_tr,
                                    [&](Course& course, int index) { return pasteRows(course, clip, index); });
  }
  const std::optional<Vec2> place = placeToPaste(open, clip);
  if (open.apply("Paste"_tr, [&](Course& course) { return pasteThings(course, clip, place, selectedStretch(open)); }))
    open.selectAndShow(open.selection(), *open.selection().begin());
}

}  // namespace

bool canCopy(const OpenCourse& open) { return !open.selection().empty(); }

void copySelection(Application& app) { putOnClipboard(app, copiedItems(app.current())); }

void cutSelection(Application& app) {
  OpenCourse& open = app.current();
  const IdSet ids = copiedItems(open);
  if (!putOnClipboard(app, ids)) return;
  open.apply("Cut"_tr, [&](Course& course) {
    // What stood on the rows is on the clipboard, so only the branches that stay behind need a note.
    const Notes notes = notesOnBranchesLeftBehind(course, ids);
    return EditOutcome{deletion(course, ids).selection, notes};
  });
}

void paste(Application& app) {
  OpenCourse& open = app.current();
  if (const std::optional<Clip> clip = app.clipboard.clip()) return pasteClip(open, *clip);
  const Result<PastedRows> pasted = parseRows(app.host.clipboard(), open.course().profile);
  if (!pasted) return open.showEditError("Nothing was pasted: {}."_tr(pasted.error()));
  insertRowsAfterSelection(open, "Paste rows"_tr, [&](Course& course, int index) {
    EditOutcome outcome = insertRows(course, index, pasted->rows);
    append(outcome.notes, pasted->notes);
    return outcome;
  });
}

}  // namespace chicane
