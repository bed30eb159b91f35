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

void insertAndShow(OpenCourse& open, Text label, const std::function<IdSet(Course&, int)>& insert) {
  if (!requireLayout(open, Layout::table)) return;
  const int index = indexAfterSelection(open.course().rows, open.selection());
  const bool done = open.apply(label, [&](Course& course) {
    course.layout = Layout::table;
    course.points.clear();
    return insert(course, index);
  });
  if (done && index < std::ssize(open.course().rows))
    open.selectAndShow(open.selection(), open.course().rows[index].id);
}

}  // namespace

bool offerConversion(OpenCourse& open) {
  open.analysis.wantDerived(open.document);
  const DerivedLayout& derived = open.analysis.derived();
  open.conversionWanted = derived.revision != open.document.revision();
  if (open.conversionWanted) return false;
  if (!derived.conversion) {
    open.showEditError(derived.conversion.error());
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
  if (open.course().closed && !converted.closed)
    question.lines.emplace_back("The table's ends do not meet, so the course becomes open."_tr);
  question.answers = {{"Convert"_tr,
                       [&open, converted, toTable] {
                         const double cursor = open.cursor();
                         open.apply("Convert the layout"_tr, [&](Course& course) { course = converted; });
                         open.setCursor(cursor);
                         open.view.tableTab = toTable ? TableTab::segments : TableTab::points;
                       }},
                      {"Cancel"_tr}};
  open.prompts.ask(std::move(question));
  return true;
}

bool requireLayout(OpenCourse& open, Layout layout) {
  if (open.course().layout == layout || !open.hasRoad()) return true;
  offerConversion(open);
  return false;
}

void addRow(OpenCourse& open) {
  constexpr double usualLength = 40;
  insertAndShow(open, "Add a row"_tr, [](Course& course, int index) {
    const int count = std::max(1, roundToInt(usualLength / course.profile.segmentMetres));
    return insertRows(course, index,
                      {{.count = count, .easing = index > 0 ? course.rows[index - 1].easing : Easing::none}});
  });
}

void addPiece(OpenCourse& open, PieceKind kind) {
  open.view.piece.kind = kind;
  insertAndShow(open, "Insert a piece"_tr,
                [&](Course& course, int index) { return insertPiece(course, index, open.view.piece); });
}

void splitAtCursor(OpenCourse& open) {
  const CentreLine& line = open.line();
  const Anchor& under = line.anchorAt(open.cursor());
  const int index =
      open.selection().contains(under.id) ? under.index : indexAfterSelection(open.course().rows, open.selection()) - 1;
  const int count = open.course().rows[index].count;
  if (count < 2) return open.showEditError("A row of one segment cannot be split."_tr);
  const int atCursor = roundToInt((open.cursor() - under.begin) / line.segmentLength());
  const int at = index == under.index && atCursor > 0 && atCursor < count ? atCursor : count / 2;
  open.apply("Split a row"_tr, [&](Course& course) { return splitRow(course, index, at); });
}

void shiftRows(OpenCourse& open, int by) {
  const std::vector<Row>& rows = open.course().rows;
  const IdSet ids = open.selection();
  const auto first = std::ranges::find_if(rows, [&](const Row& row) { return ids.contains(row.id); }) - rows.begin();
  const int index =
      std::clamp<int>((by < 0 ? first : indexAfterSelection(rows, ids)) + by, 0, static_cast<int>(rows.size()));
  open.apply("Move rows"_tr, [&](Course& course) { moveRows(course, ids, index); });
}

void addPointAfterSelection(OpenCourse& open) {
  const std::vector<Point>& points = open.course().points;
  const int index = indexAfterSelection(points, open.selection());
  Vec2 place = open.view.map.centre;
  if (!points.empty()) {
    const Vec2 from = points[index - 1].position();
    const bool atEnd = index == std::ssize(points) && (!open.course().closed || points.size() < 3);
    place = atEnd ? from + directionOf(static_cast<double>(points.size() - 1)) * 100.0
                  : (from + points[index % points.size()].position()) / 2.0;
  }
  open.apply("Add a point"_tr, [&](Course& course) {
    course.rows.clear();
    return insertPoint(course, index, place);
  });
}

void toggleCheckpoints(OpenCourse& open) {
  const IdSet& ids = open.selection();
  open.apply("Checkpoint"_tr, [&](Course& course) {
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

std::pair<Place, Place> selectedStretch(const OpenCourse& open) {
  std::pair<Place, Place> stretch;
  for (const Anchor& anchor : open.line().anchors()) {
    if (!open.selection().contains(anchor.id)) continue;
    if (stretch.first.id == 0) stretch.first = {anchor.id, 0};
    // A row is a stretch, but a point is a place, unless it is the only one.
    const bool endsAtPoint = open.course().layout == Layout::points && anchor.id != stretch.first.id;
    stretch.second = {anchor.id, endsAtPoint ? 0.0 : 1.0};
  }
  return stretch;
}

void addSceneryRule(OpenCourse& open) {
  const std::pair<Place, Place> stretch = selectedStretch(open);
  const bool done = open.apply("Add a scenery rule"_tr, [&](Course& course) {
    course.scenery.push_back({.kind = open.view.objectKind,
                              .from = stretch.first,
                              .to = stretch.second,
                              .seed = static_cast<int>(course.scenery.size()) + 1});
    return assignIds(course);
  });
  if (done) open.selectAndShow(open.selection(), open.course().scenery.back().id);
}

void selectAllInTable(OpenCourse& open) {
  const Course& course = open.course();
  IdSet ids;
  const auto add = [&](const auto&... lists) {
    (std::ranges::for_each(lists, [&](const auto& item) { ids.insert(item.id); }), ...);
  };
  if (open.view.tableTab == TableTab::scenery) {
    add(course.scenery, course.objects);
  } else if (open.view.tableTab == TableTab::quads) {
    add(course.quads, course.structures);
  } else {
    add(course.rows, course.points);
  }
  open.selectAndShow(ids, 0);
}

void deleteSelection(OpenCourse& open) {
  const IdSet ids = open.selection();
  const int after = indexAfterSelection(open.course().rows, ids);
  const auto rowsGone = static_cast<int>(selectedIn(open.course().rows, ids).size());
  open.apply("Delete"_tr, [&](Course& course) {
    deleteItems(course, ids);
    // As in a spreadsheet, the next row takes the place of the deleted ones.
    if (rowsGone == 0 || course.rows.empty()) return IdSet{};
    return IdSet{course.rows[std::min<std::size_t>(after - rowsGone, course.rows.size() - 1)].id};
  });
}

bool copyRows(Application& app) {
  OpenCourse& open = app.current();
  std::vector<Row> rows = open.course().rows;
  std::erase_if(rows, [&](const Row& row) { return !open.selection().contains(row.id); });
  Result<RowSheet> sheet = rowSheet(rows, '\t', jsonNumber);
  if (!sheet) {
    open.showEditError(sheet.error());
    return false;
  }
  for (const Message& note : sheet->notes) app.prompts.showError(note);
  // Without a header they drop in among a spreadsheet's rows.
  constexpr std::string_view usualHeader = "count\tcurve\tpitch\teasing\tblend\n";
  if (sheet->text.starts_with(usualHeader)) sheet->text.erase(0, usualHeader.size());
  app.host.setClipboard(sheet->text);
  return true;
}

void pasteRows(Application& app) {
  const Result<std::vector<Row>> rows = parseRows(app.host.clipboard());
  if (!rows) return app.current().showEditError("Nothing was pasted: {}."_tr(rows.error()));
  insertAndShow(app.current(), "Paste rows"_tr,
                [&](Course& course, int index) { return insertRows(course, index, *rows); });
}

void chooseProfile(OpenCourse& open, const Profile& profile) {
  const auto keepNumbers = [&open, profile] {
    open.apply("Change the profile"_tr, [&](Course& course) { course.profile = profile; });
  };
  const Profile& old = open.course().profile;
  const bool sameUnits = old.segmentMetres == profile.segmentMetres && old.unitMetres == profile.unitMetres;
  if (open.course().rows.empty() || sameUnits) return keepNumbers();
  open.prompts.ask({"Keep the shape or the numbers?"_tr,
                    {"The profile {} has other units, so the same table would make another road."_tr(profile.name)},
                    {{"Keep the road's shape"_tr,
                      [&open, profile] {
                        open.apply("Change the profile"_tr,
                                   [&](Course& course) { return changeProfileKeepingShape(course, profile); });
                      }},
                     {"Keep the table's numbers"_tr, keepNumbers},
                     {"Cancel"_tr}}});
}

void chooseCourseToCopyFrom(Application& app) {
  app.chooseFile({"Copy profile, handling and themes from"_tr,
                  FileUse::open,
                  {courseEnding},
                  usualFolder(app),
                  [&app](const Path& path) {
                    const Result<LoadedCourse> other = loadCourse(path);
                    if (!other) return app.prompts.showError(other.error());
                    app.current().apply("Copy from another course"_tr, [&](Course& course) {
                      Course look = other->course;
                      look.profile = course.profile;
                      copyGameFrom(course, look);
                    });
                    chooseProfile(app.current(), other->course.profile);
                  }});
}

void chooseImage(Application& app, const std::function<void(Course&, const ImageRef&)>& use) {
  app.chooseFile(
      {"Choose an image"_tr, FileUse::open, {".png", ".jpg", ".jpeg"}, usualFolder(app), [&app, use](const Path& path) {
         const ImageRef image{path.string()};
         if (!recode(image.source, "UTF-8", "UTF-8"))
           return app.prompts.showError(
               "A course cannot name this image, because its path is not in UTF-8. Rename the file or its folder."_tr);
         if (const std::optional<Message>& problem = app.assets.problemWith(image))
           return app.prompts.showError(*problem);
         app.current().apply("Choose an image"_tr, [&](Course& course) { use(course, image); });
       }});
}

}  // namespace chicane
