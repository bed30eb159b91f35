#include "editor/document/commands/course_commands.h"

#include <fmt/format.h>

#include "core/course/records/records.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "core/edit/table/own_pieces.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/group_view.h"

namespace chicane {
namespace {

/// Just after the last selected item, or at the end.
template <class Item>
int indexAfterSelection(const SharedList<Item>& items, const IdSet& selection) {
  const int count = static_cast<int>(items.size());
  for (int index = count; index > 0; --index) {
    if (selection.contains(items[index - 1].id)) return index;
  }
  return count;
}

void askToConvert(OpenCourse& open, const Result<Conversion>& conversion) {
  if (!conversion) return open.showEditError(conversion.error());
  const Course& converted = conversion->course;
  const bool toTable = converted.route.isTable();
  Question question{
      toTable ? "Convert to a segment table?"_tr : "Convert to control points?"_tr,
      {toTable ? "These {} rows are derived from the points. To edit them, make them the course's layout."_tr(
                     converted.route.rows().size())
               : "These {} points are derived from the table. To edit them, make them the course's layout."_tr(
                     converted.route.points().size()),
       "The road will move by {:.2f} m at most. One undo brings the old layout back."_tr(conversion->deviation)}};
  if (open.course().route.closed && !converted.route.closed)
    question.lines.emplace_back("The table's ends do not meet, so the course becomes open."_tr);
  std::ranges::copy(conversion->notes, std::back_inserter(question.lines));
  const auto showConverted = [&open, toTable, cursor = open.cursor()] {
    open.setCursor(cursor);
    open.view.tableTab = toTable ? ItemTable::segments : ItemTable::points;
  };
  const Edit convert = [converted](Course& course) { course = converted; };
  question.answers = {
      {"Convert"_tr,
       [&open, convert, showConverted] { open.applyInBackground("Convert the layout"_tr, convert, showConverted); }},
      {"Cancel"_tr}};
  open.prompts.ask(std::move(question));
}

}  // namespace

void offerConversion(OpenCourse& open) {
  const DerivedLayout& derived = open.analysis.derived();
  if (derived.revision == open.document.revision()) return askToConvert(open, derived.conversion);
  open.prompts.waiting.start(
      "Convert the layout"_tr,
      [course = open.document.sharedCourse()](Progress& progress) {
        return convertLayout(*course, otherLayout(course->route), &progress);
      },
      [&open](const Result<Conversion>& conversion) { askToConvert(open, conversion); });
}

bool requireLayout(OpenCourse& open, Layout layout) {
  if (open.course().route.layout() == layout || !open.hasRoad()) return true;
  offerConversion(open);
  return false;
}

void insertRowsAfterSelection(OpenCourse& open, Text label,
                              const std::function<Result<EditOutcome>(Course&, int)>& insert) {
  if (!requireLayout(open, Layout::table)) return;
  const int index = indexAfterSelection(open.course().route.rows(), open.selection());
  if (!open.apply(label, [&](Course& course) { return insert(course, index); })) return;
  const SharedList<Row>& rows = open.course().route.rows();
  if (index < std::ssize(rows)) open.selectAndShow(open.selection(), rows[index].id);
}

void addRow(OpenCourse& open) {
  constexpr double usualLength = 40;
  insertRowsAfterSelection(open, "Add a row"_tr, [](Course& course, int index) {
    const int count = std::max(1, roundToInt(usualLength / course.profile.segmentMetres));
    const Easing easing = index > 0 ? course.route.rows()[index - 1].easing : Easing::none;
    return EditOutcome{insertRows(course, index, {{.count = count, .easing = easing}})};
  });
}

void addPiece(OpenCourse& open, PieceKind kind) {
  open.view.piece.kind = kind;
  insertRowsAfterSelection(open, "Insert a piece"_tr, [&](Course& course, int index) {
    return EditOutcome{insertPiece(course, index, open.view.piece)};
  });
}

void addOwnPiece(OpenCourse& open, const OwnPiece& piece) {
  insertRowsAfterSelection(open, "Insert a piece"_tr,
                           [&](Course& course, int index) { return insertOwnPiece(course, index, piece); });
}

void askToKeepAsPiece(OpenCourse& open) {
  const auto keep = [&open, ids = open.selection()](const std::string& name) {
    open.apply("Keep as a piece"_tr, [&](Course& course) { return keepAsPiece(course, ids, name); });
  };
  open.prompts.askForName({"Keep as a piece"_tr,
                           "The rows, with their zones and scenery, go into the Piece menu and the library."_tr,
                           {},
                           keep});
}

void splitAtCursor(OpenCourse& open) {
  const CentreLine& line = open.line();
  const Anchor& under = line.anchorAt(open.cursor());
  const int index = open.selection().contains(under.id)
                        ? under.index
                        : indexAfterSelection(open.course().route.rows(), open.selection()) - 1;
  const int count = open.course().route.rows()[index].count;
  if (count < 2) return open.showEditError("A row of one segment cannot be split."_tr);
  const int atCursor = roundToInt((open.cursor() - under.begin) / line.segmentLength());
  const int at = index == under.index && atCursor > 0 && atCursor < count ? atCursor : count / 2;
  open.apply("Split a row"_tr, [&](Course& course) { return splitRow(course, index, at); });
}

void shiftRows(OpenCourse& open, int by) {
  const SharedList<Row>& rows = open.course().route.rows();
  const IdSet ids = open.selection();
  const auto first = std::ranges::find_if(rows, [&](const Row& row) { return ids.contains(row.id); }) - rows.begin();
  const int index =
      std::clamp<int>((by < 0 ? first : indexAfterSelection(rows, ids)) + by, 0, static_cast<int>(rows.size()));
  open.apply("Move rows"_tr, [&](Course& course) { return moveRows(course, ids, index); });
}

void addPointAfterSelection(OpenCourse& open) {
  const SharedList<Point>& points = open.course().route.points();
  const int index = indexAfterSelection(points, open.selection());
  Vec2 place = open.view.map.centre;
  if (!points.empty()) {
    const Vec2 from = points[index - 1].position();
    const bool atEnd = index == std::ssize(points) && (!open.course().route.closed || points.size() < 3);
    place = atEnd ? from + directionOf(static_cast<double>(points.size() - 1)) * 100.0
                  : (from + points[index % points.size()].position()) / 2.0;
  }
  open.apply("Add a point"_tr, [&](Course& course) { return insertPoint(course, index, place); });
}

void toggleCheckpoints(OpenCourse& open) {
  const Route& route = open.course().route;
  std::vector<int> indices;
  for (const Anchor& anchor : open.line().anchors()) {
    if (open.selection().contains(anchor.id) && route.tagAt(anchor.index) != Tag::start)
      indices.push_back(anchor.index);
  }
  const bool anyHasOne = std::ranges::any_of(indices, [&](int index) { return route.tagAt(index) == Tag::checkpoint; });
  open.apply("Checkpoint"_tr, [&](Course& course) {
    for (const int index : indices) course.route.setTag(index, anyHasOne ? Tag::none : Tag::checkpoint);
  });
}

Stretch selectedStretch(const OpenCourse& open) {
  Stretch stretch;
  for (const Anchor& anchor : open.line().anchors()) {
    if (!open.selection().contains(anchor.id)) continue;
    if (stretch.from.id == 0) stretch.from = {anchor.id, 0};
    // A row is a stretch, but a point is a place, unless it is the only one.
    const bool endsAtPoint = open.course().route.isPoints() && anchor.id != stretch.from.id;
    stretch.to = {anchor.id, endsAtPoint ? 0.0 : 1.0};
  }
  return stretch;
}

void addSceneryRule(OpenCourse& open, const std::string& kind, const Stretch& stretch) {
  const bool done = open.apply("Add a scenery rule"_tr, [&](Course& course) {
    course.scenery.edit().push_back(
        {.kind = kind, .stretch = stretch, .seed = static_cast<int>(course.scenery.size()) + 1});
    return assignIds(course);
  });
  if (done) open.selectAndShow(open.selection(), open.course().scenery.back().id);
}

void selectAllInTable(OpenCourse& open) {
  // The tab of the derived layout stands for the course's own.
  const ItemTable ownLayout = open.course().route.isTable() ? ItemTable::segments : ItemTable::points;
  const ItemTable table = open.view.tableTab <= ItemTable::points ? ownLayout : open.view.tableTab;
  IdSet ids = itemsInTable(open.course(), table);
  if (const Group* const group = table == ItemTable::quads ? openGroupOf(open) : nullptr) {
    ids = withMembers(open.course(), {group->id});
    ids.erase(group->id);
  } else {
    forEachMemberKind([&](auto kind) {
      for (const auto& item : kind.of(open.course())) {
        if (item.group != 0) ids.erase(item.id);
      }
    });
  }
  open.selectAndShow(ids, 0);
}

EditOutcome deletion(Course& course, const IdSet& ids) {
  const int after = indexAfterSelection(course.route.rows(), ids);
  const auto rowsGone = static_cast<int>(selectedIn(course.route.rows(), ids).size());
  EditOutcome outcome{IdSet(), deleteItems(course, ids)};
  const SharedList<Row>& rows = course.route.rows();
  if (rowsGone > 0 && !rows.empty())
    outcome.selection = IdSet{rows[std::min<std::size_t>(after - rowsGone, rows.size() - 1)].id};
  return outcome;
}

void deleteSelection(OpenCourse& open) {
  const IdSet ids = open.selection();
  open.apply("Delete"_tr, [&](Course& course) { return deletion(course, ids); });
}

void chooseCourseToCopyFrom(Application& app) {
  app.chooseFile({"Copy profile, handling and themes from"_tr,
                  FileUse::open,
                  {courseEnding},
                  usualFolder(app),
                  [&app](const Path& path) {
                    const Result<LoadedCourse> other = loadCourse(path);
                    if (!other) return app.prompts.showError(other.error());
                    const Course& from = other->course;
                    changeProfile(app, "Copy from another course"_tr, [from](Course& course) {
                      course.profile = from.profile;
                      return copySettingsFrom(course, from);
                    });
                  }});
}

void chooseImage(Application& app, const std::function<void(Course&, const ImageRef&)>& use) {
  app.chooseFile(
      {"Choose an image"_tr, FileUse::open, {".png", ".jpg", ".jpeg"}, usualFolder(app), [&app, use](const Path& path) {
         const ImageRef image{path.string()};
         if (!isUtf8(image.source))
           return app.prompts.showError(
               "A course cannot name this image, because its path is not in UTF-8. Rename the file or its folder."_tr);
         if (const std::optional<Message>& problem = app.assets.problemWith(image))
           return app.prompts.showError(*problem);
         app.current().apply("Choose an image"_tr, [&](Course& course) { use(course, image); });
       }});
}

}  // namespace chicane
