#include "editor/document/commands/course_commands.h"

#include <fmt/format.h>

#include "core/course/records.h"
#include "core/edit/items.h"
#include "core/edit/rows.h"
#include "core/edit/scenery.h"
#include "core/edit/whole_course.h"
#include "core/io/export/row_sheet.h"
#include "core/io/json.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

/// Just after the last selected item, or at the end.
template <class Item>
int indexAfterSelection(const std::vector<Item>& items, const IdSet& selection) {
  const auto last =
      std::find_if(items.rbegin(), items.rend(), [&](const Item& item) { return selection.contains(item.id); });
  return static_cast<int>(last == items.rend() ? std::ssize(items) : items.rend() - last);
}

void insertAndShow(Workspace& workspace, Text label, const std::function<IdSet(Course&, int)>& insert) {
  if (!requireLayout(workspace, Layout::table)) return;
  const int index = indexAfterSelection(workspace.course().rows, workspace.selection());
  const bool done = workspace.apply(label, [&](Course& course) {
    course.layout = Layout::table;
    course.points.clear();
    return insert(course, index);
  });
  if (done && index < std::ssize(workspace.course().rows))
    workspace.selectAndShow(workspace.selection(), workspace.course().rows[index].id);
}

}  // namespace

bool offerConversion(Workspace& workspace) {
  workspace.analysis.wantDerived(workspace.document);
  const DerivedLayout& derived = workspace.analysis.derived();
  workspace.conversionWanted = derived.revision != workspace.document.revision();
  if (workspace.conversionWanted) return false;
  if (!derived.conversion) {
    workspace.decline(derived.conversion.error());
    return true;
  }
  const Course& converted = derived.conversion->course;
  const bool toTable = converted.layout == Layout::table;
  Question question{
      toTable ? "Convert to a segment table?"_tr : "Convert to control points?"_tr,
      {toTable ? "These {} rows are derived from the points. To edit them, make them the course's layout."_tr(
                     converted.rows.size())
               : "These {} points are derived from the table. To edit them, make them the course's layout."_tr(
                     converted.points.size()),
       "The road will move by {:.2f} m at most. One undo brings the old layout back."_tr(
           derived.conversion->deviation)}};
  if (workspace.course().closed && !converted.closed)
    question.lines.emplace_back("The table's ends do not meet, so the course becomes open."_tr);
  question.answers = {{"Convert"_tr,
                       [&workspace, converted, toTable] {
                         const double cursor = workspace.cursor();
                         workspace.apply("Convert the layout"_tr, [&](Course& course) { course = converted; });
                         workspace.setCursor(cursor);
                         workspace.tableTab = toTable ? TableTab::segments : TableTab::points;
                       }},
                      {"Cancel"_tr}};
  workspace.ask(std::move(question));
  return true;
}

bool requireLayout(Workspace& workspace, Layout layout) {
  if (workspace.course().layout == layout || !workspace.hasRoad()) return true;
  offerConversion(workspace);
  return false;
}

void addRow(Workspace& workspace) {
  constexpr double usualLength = 40;
  insertAndShow(workspace, "Add a row"_tr, [](Course& course, int index) {
    const int count = std::max(1, roundToInt(usualLength / course.profile.segmentMetres));
    return insertRows(course, index,
                      {{.count = count, .easing = index > 0 ? course.rows[index - 1].easing : Easing::none}});
  });
}

void addPiece(Workspace& workspace, PieceKind kind) {
  workspace.piece.kind = kind;
  insertAndShow(workspace, "Insert a piece"_tr,
                [&](Course& course, int index) { return insertPiece(course, index, workspace.piece); });
}

void splitAtCursor(Workspace& workspace) {
  const CentreLine& line = workspace.line();
  const Anchor& under = line.anchorAt(workspace.cursor());
  const int index = workspace.selection().contains(under.id)
                        ? under.index
                        : indexAfterSelection(workspace.course().rows, workspace.selection()) - 1;
  const int count = workspace.course().rows[index].count;
  if (count < 2) return workspace.decline("A row of one segment cannot be split."_tr);
  const int atCursor = roundToInt((workspace.cursor() - under.begin) / line.segmentLength());
  const int at = index == under.index && atCursor > 0 && atCursor < count ? atCursor : count / 2;
  workspace.apply("Split a row"_tr, [&](Course& course) { return splitRow(course, index, at); });
}

void shiftRows(Workspace& workspace, int by) {
  const std::vector<Row>& rows = workspace.course().rows;
  const IdSet ids = workspace.selection();
  const auto first = std::ranges::find_if(rows, [&](const Row& row) { return ids.contains(row.id); }) - rows.begin();
  const int index =
      std::clamp<int>((by < 0 ? first : indexAfterSelection(rows, ids)) + by, 0, static_cast<int>(rows.size()));
  workspace.apply("Move rows"_tr, [&](Course& course) { moveRows(course, ids, index); });
}

void addPointAfterSelection(Workspace& workspace) {
  const std::vector<Point>& points = workspace.course().points;
  const int index = indexAfterSelection(points, workspace.selection());
  Vec2 place = workspace.map.centre;
  if (!points.empty()) {
    const Vec2 from = points[index - 1].position();
    const bool atEnd = index == std::ssize(points) && (!workspace.course().closed || points.size() < 3);
    place = atEnd ? from + directionOf(static_cast<double>(points.size() - 1)) * 100.0
                  : (from + points[index % points.size()].position()) / 2.0;
  }
  workspace.apply("Add a point"_tr, [&](Course& course) {
    course.rows.clear();
    return insertPoint(course, index, place);
  });
}

void toggleCheckpoints(Workspace& workspace) {
  const IdSet& ids = workspace.selection();
  workspace.apply("Checkpoint"_tr, [&](Course& course) {
    const auto toggle = [&](auto& items) {
      const bool clear = std::ranges::any_of(
          items, [&](const auto& item) { return ids.contains(item.id) && item.tag == Tag::checkpoint; });
      for (auto& item : items) {
        if (ids.contains(item.id) && item.tag != Tag::start) item.tag = clear ? Tag::none : Tag::checkpoint;
      }
    };
    toggle(course.rows);
    toggle(course.points);
  });
}

std::pair<Place, Place> selectedStretch(const Workspace& workspace) {
  std::pair<Place, Place> stretch;
  for (const Anchor& anchor : workspace.line().anchors()) {
    if (!workspace.selection().contains(anchor.id)) continue;
    if (stretch.first.id == 0) stretch.first = {anchor.id, 0};
    // A row is a stretch, but a point is a place, unless it is the only one.
    const bool endsAtPoint = workspace.course().layout == Layout::points && anchor.id != stretch.first.id;
    stretch.second = {anchor.id, endsAtPoint ? 0.0 : 1.0};
  }
  return stretch;
}

void addSceneryRule(Workspace& workspace) {
  const std::pair<Place, Place> stretch = selectedStretch(workspace);
  const bool done = workspace.apply("Add a scenery rule"_tr, [&](Course& course) {
    course.scenery.push_back({.kind = workspace.objectKind,
                              .from = stretch.first,
                              .to = stretch.second,
                              .seed = static_cast<int>(course.scenery.size()) + 1});
    return assignIds(course);
  });
  if (done) workspace.selectAndShow(workspace.selection(), workspace.course().scenery.back().id);
}

void selectAllInTable(Workspace& workspace) {
  const Course& course = workspace.course();
  IdSet ids;
  const auto add = [&](const auto&... lists) {
    (std::ranges::for_each(lists, [&](const auto& item) { ids.insert(item.id); }), ...);
  };
  if (workspace.tableTab == TableTab::scenery) {
    add(course.scenery, course.objects);
  } else if (workspace.tableTab == TableTab::quads) {
    add(course.quads, course.structures);
  } else {
    add(course.rows, course.points);
  }
  workspace.selectAndShow(ids, 0);
}

void deleteSelection(Workspace& workspace) {
  const IdSet ids = workspace.selection();
  const int after = indexAfterSelection(workspace.course().rows, ids);
  const auto rowsGone = static_cast<int>(selectedIn(workspace.course().rows, ids).size());
  workspace.apply("Delete"_tr, [&](Course& course) {
    deleteItems(course, ids);
    // As in a spreadsheet, the next row takes the place of the deleted ones.
    if (rowsGone == 0 || course.rows.empty()) return IdSet{};
    return IdSet{course.rows[std::min<std::size_t>(after - rowsGone, course.rows.size() - 1)].id};
  });
}

bool copyRows(Workspace& workspace) {
  std::vector<Row> rows = workspace.course().rows;
  std::erase_if(rows, [&](const Row& row) { return !workspace.selection().contains(row.id); });
  Result<RowSheet> sheet = rowSheet(rows, '\t', jsonNumber);
  if (!sheet) {
    workspace.decline(sheet.error());
    return false;
  }
  for (const Message& note : sheet->notes) workspace.complain(note);
  // Without a header they drop in among a spreadsheet's rows.
  constexpr std::string_view usualHeader = "count\tcurve\tpitch\teasing\tblend\n";
  if (sheet->text.starts_with(usualHeader)) sheet->text.erase(0, usualHeader.size());
  workspace.host.setClipboard(sheet->text);
  return true;
}

void pasteRows(Workspace& workspace) {
  const Result<std::vector<Row>> rows = parseRows(workspace.host.clipboard());
  if (!rows) return workspace.decline("Nothing was pasted: {}."_tr(rows.error()));
  insertAndShow(workspace, "Paste rows"_tr,
                [&](Course& course, int index) { return insertRows(course, index, *rows); });
}

void chooseProfile(Workspace& workspace, const Profile& profile) {
  const auto keepNumbers = [&workspace, profile] {
    workspace.apply("Change the profile"_tr, [&](Course& course) { course.profile = profile; });
  };
  const Profile& old = workspace.course().profile;
  const bool sameUnits = old.segmentMetres == profile.segmentMetres && old.unitMetres == profile.unitMetres;
  if (workspace.course().rows.empty() || sameUnits) return keepNumbers();
  workspace.ask({"Keep the shape or the numbers?"_tr,
                 {"The profile {} has other units, so the same table would make another road."_tr(profile.name)},
                 {{"Keep the road's shape"_tr,
                   [&workspace, profile] {
                     workspace.apply("Change the profile"_tr,
                                     [&](Course& course) { return changeProfileKeepingShape(course, profile); });
                   }},
                  {"Keep the table's numbers"_tr, keepNumbers},
                  {"Cancel"_tr}}});
}

void chooseCourseToCopyFrom(Workspace& workspace) {
  workspace.fileRequest = {"Copy profile, handling and themes from"_tr,
                           FileUse::open,
                           {courseEnding},
                           usualFolder(workspace),
                           [&workspace](const Path& path) {
                             const Result<LoadedCourse> other = loadCourse(path);
                             if (!other) return workspace.complain(other.error());
                             workspace.apply("Copy from another course"_tr, [&](Course& course) {
                               Course look = other->course;
                               look.profile = course.profile;
                               copyGameFrom(course, look);
                             });
                             chooseProfile(workspace, other->course.profile);
                           }};
}

void chooseImage(Workspace& workspace, const std::function<void(Course&, const ImageRef&)>& use) {
  workspace.fileRequest = {
      "Choose an image"_tr,
      FileUse::open,
      {".png", ".jpg", ".jpeg"},
      usualFolder(workspace),
      [&workspace, use](const Path& path) {
        const ImageRef image{path.string()};
        if (!recode(image.source, "UTF-8", "UTF-8"))
          return workspace.complain(
              "A course cannot name this image, because its path is not in UTF-8. Rename the file or its folder."_tr);
        if (const std::optional<Message>& problem = workspace.assets.problemWith(image))
          return workspace.complain(*problem);
        workspace.apply("Choose an image"_tr, [&](Course& course) { use(course, image); });
      }};
}

}  // namespace chicane
