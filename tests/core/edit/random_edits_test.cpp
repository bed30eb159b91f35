#include "core/course/records/file_version.h"
#include "core/course/route_items.h"
#include "core/edit/clip.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "core/edit/road/convert.h"
#include "core/edit/road/gates.h"
#include "core/edit/road/sketch.h"
#include "core/edit/scene/quads.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/table/own_pieces.h"
#include "core/edit/table/pieces.h"
#include "core/edit/table/rows.h"
#include "core/edit/validate.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/course_file.h"
#include "core/track/track.h"
#include "tests/support/branches.h"
#include "tests/support/files.h"
#include "tests/support/hills.h"
#include "tests/support/marks.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

struct RandomEdit {
  const char* name;
  Edit edit;
  Keeps keeps = Keeps::rowOrPoint;
  /// The rows or points whose road the edit may take away or reshape.
  IdSet touched{};
};

std::vector<RandomEdit> editsOfAnyRoad(const Course& course, Dice& dice) {
  const Ruler ruler(course);
  const double s = dice.between(0, ruler.length());
  const Layout other = course.route.isTable() ? Layout::points : Layout::table;
  const Vec3 place(dice.between(-99, 99), dice.between(-99, 99), 0);
  const IdSet things = itemsInTable(course, ItemTable::quads);
  const auto convert = [=](Course& edited) {
    return convertLayout(edited, other).map([&](const Conversion& made) { edited = made.course; });
  };
  const auto sketch = [](Course& edited) {
    std::vector<Vec2> stroke;
    for (int step = 0; step <= 60; ++step) stroke.push_back(directionOf(radians(6 * step)) * Vec2(200, 120));
    return layOutSketch(edited, stroke, 2);
  };
  const bool loops = CentreLine(course).loops();
  const Keeps ifWhole = loops || !course.route.closed ? Keeps::ground : Keeps::existence;
  return {{"convert", convert, ifWhole},
          {"reverse", reverseCourse, ifWhole},
          {"mirror", mirrorCourse},
          {"scale", [length = dice.between(600, 1500)](Course& edited) { return scaleToLength(edited, length); },
           Keeps::share},
          {"move the start", [=](Course& edited) { return moveStart(edited, s); }, ifWhole},
          {"open or close", [](Course& edited) { return setClosed(edited, !edited.route.closed); }, Keeps::nothing},
          {"close the lap", closeLap, Keeps::existence},
          {"profile", [](Course& edited) { return changeProfileKeepingShape(edited, *profilePreset("pico8")); },
           Keeps::share},
          {"checkpoints", [](Course& edited) { placeCheckpoints(edited); }, Keeps::ground},
          {"sketch", sketch, Keeps::existence},
          {"chevrons", addChevrons},
          {"theme", [=](Course& edited) { changeThemeAt(edited, s, "city"); }},
          {"object", [=](Course& edited) { return addObject(edited, "rock", place, 0); }},
          {"structure", [=](Course& edited) { return addStructure(edited, StructureKind::house, place); }},
          {"break", [=](Course& edited) { return breakStructures(edited, things); }},
          {"paste things", [=](Course& edited) { return pasteThings(edited, copyThings(edited, things), place); }}};
}

std::vector<RandomEdit> editsOfTable(const Course& course, Dice& dice) {
  const SharedList<Row>& rows = course.route.rows();
  const int index = dice.whole(0, course.route.size() - 1);
  const int to = dice.whole(0, course.route.size());
  const IdSet ids{rows[index].id, rows[std::min(index + 1, course.route.size() - 1)].id};
  const ReadyPiece piece{static_cast<PieceKind>(dice.whole(0, static_cast<int>(std::size(pieceOptions)) - 1))};
  const int segment = dice.whole(0, rows[index].count - 1);
  const auto split = [=](Course& edited) {
    if (segment > 0) std::ignore = splitRow(edited, index, segment);
  };
  const auto cutAndPaste = [=](Course& edited) {
    const Clip clip = copyRows(edited, ids);
    std::ignore = deleteItems(edited, ids);
    return pasteRows(edited, clip, std::min(to, edited.route.size()));
  };
  const auto keepAndInsert = [=](Course& edited) {
    return keepAsPiece(edited, ids, "Kept").and_then([&](const Notes&) {
      return insertOwnPiece(edited, to, edited.pieces.back());
    });
  };
  return {{"own piece", keepAndInsert},
          {"count", [=, count = dice.whole(2, 80)](Course& edited) { edited.route.editRows()[index].count = count; }},
          {"piece", [=](Course& edited) { return insertPiece(edited, to, piece); }},
          {"delete rows", [=](Course& edited) { return deleteItems(edited, ids); }, Keeps::rowOrPoint, ids},
          {"move rows", [=](Course& edited) { return moveRows(edited, ids, to); }},
          {"duplicate", [=](Course& edited) { return duplicateItems(edited, ids); }},
          {"cut and paste", cutAndPaste, Keeps::rowOrPoint, ids},
          {"split", split, Keeps::ground},
          {"merge", [=](Course& edited) { return mergeRows(edited, ids); }, Keeps::share},
          {"smooth", [=](Course& edited) { return smoothRows(edited, ids); }, Keeps::share},
          {"hills", [=](Course& edited) { return layHillsOver(edited, ids, {PieceKind::hill}); }, Keeps::ground},
          {"close the height", closeHeight, Keeps::ground}};
}

std::vector<RandomEdit> editsOfPoints(const Course& course, Dice& dice) {
  const SharedList<Point>& points = course.route.points();
  const int index = dice.whole(1, course.route.size() - 1);
  const Id id = points[index].id;
  const Vec3 shift(dice.between(-20, 20), dice.between(-20, 20), 1);
  const Vec2 between = (points[index - 1].position() + points[index].position()) / 2.0 + Vec2(shift);
  const IdSet legs{points[index - 1].id, id};
  return {{"move a point", [=](Course& edited) { moveItems(edited, {id}, {.shift = shift}); }},
          {"add a point", [=](Course& edited) { return insertPoint(edited, index, between); }, Keeps::rowOrPoint, legs},
          {"delete a point", [=](Course& edited) { return deleteItems(edited, {id}); }, Keeps::rowOrPoint, legs}};
}

RandomEdit randomEdit(const Course& course, Dice& dice) {
  const std::vector<RandomEdit> edits = dice.chance(0.45)        ? editsOfAnyRoad(course, dice)
                                        : course.route.isTable() ? editsOfTable(course, dice)
                                                                 : editsOfPoints(course, dice);
  return edits[dice.whole(0, static_cast<int>(edits.size()) - 1)];
}

/// Every other pair of seeds has all that version 2 of the file adds.
Course courseToEdit(unsigned seed, Dice& dice) {
  if (seed % 4 < 2) return seed % 2 == 0 ? randomTable(seed) : randomCircuit(seed);
  Course course = seed % 2 == 0 ? randomHillyTable(seed / 4) : randomCircuit(seed);
  addRandomZones(course, dice);
  course.areas.edit().push_back({.corners = {{20, 0}, {60, 10}, {30, 40}}});
  if (course.route.isTable()) must(keepAsPiece(course, {course.route.rows().front().id}, "First"));
  assignIds(course);
  return course;
}

}  // namespace

TEST_CASE("after any edit a course saves, opens the same, and keeps things on their road", "[edit]") {
  std::set<std::string> succeeded;
  for (unsigned seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    Course course = courseToEdit(seed, dice);
    for (int step = 0; step < 8 && course.route.size() > 3; ++step) {
      addMarks(course, dice);
      const Course before = course;
      const RandomEdit chosen = randomEdit(course, dice);
      CAPTURE(seed, step, chosen.name);
      if (!chosen.edit.applyTo(course)) {
        REQUIRE(course == before);
        continue;
      }
      succeeded.insert(chosen.name);
      must(validate(course));
      checkReopensTheSame(course);
      const std::set<std::string_view> usingNewKeys{"piece", "own piece", "hills"};
      if (!usingNewKeys.contains(chosen.name)) CHECK(fileVersionOf(course) <= fileVersionOf(before));
      checkMarks(before, course, chosen.keeps, chosen.touched);
    }
  }
  Dice dice(0);
  CHECK(succeeded.size() == editsOfAnyRoad(road03(), dice).size() + editsOfTable(road03(), dice).size() +
                                editsOfPoints(rectangle(), dice).size());
}

TEST_CASE("after any edit a branch and what stands on it are kept, or a note says why not", "[edit]") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    Course course = randomBranchedCourse(seed);
    const Branch& branch = course.branches[0];
    const Stretch stretch{{branch.id, 0.5}, {branch.points.back().id, 0.5}};
    course.zones.edit().push_back({.stretch = stretch, .surface = "dirt"});
    course.traffic.edit().push_back({.stretch = stretch});
    assignIds(course);
    const Id zone = course.zones[0].id;
    for (int step = 0; step < 8 && course.route.size() > 3; ++step) {
      const Course before = course;
      const RandomEdit chosen = randomEdit(course, dice);
      CAPTURE(seed, step, chosen.name);
      const Result<EditOutcome> outcome = chosen.edit.applyTo(course);
      if (!outcome) continue;
      checkReopensTheSame(course);
      for (const Track track(course); const Track* const route : track.routes())
        CHECK(std::isfinite(route->line().length()));
      // What is cut comes back with new ids.
      if (!outcome->notes.empty() || chosen.name == std::string_view("cut and paste")) continue;
      CHECK(course.branches.size() >= before.branches.size());
      CHECK(course.traffic.size() >= before.traffic.size());
      CHECK(routeOfItem(course, zone) == routeOfItem(before, zone));
    }
  }
}

}  // namespace chicane::test
