#include "core/edit/table/own_pieces.h"

#include "core/course/surfaces.h"
#include "core/edit/items.h"
#include "core/edit/road/surfaces.h"
#include "core/edit/validate.h"
#include "core/edit/whole/whole_course.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

/// Its second and third rows, from 100 m to 300 m, are kept as "Pass". A zone of oil covers their first 50 m.
Course withPass() {
  Course course = tableCourse({{.count = 50},
                               {.count = 50, .curve = 2, .name = "Up", .rise = 8},
                               {.count = 50, .tag = Tag::checkpoint},
                               {.count = 50}},
                              false);
  course.surfaces = {{.name = "oil"}, {.name = "mud"}};
  addZoneBetween(course, 60, 150, {.surface = "Oil", .across = Vec2(0, 2)});
  course.objects.edit().push_back({.kind = "sign", .at = {3, 0.5}});
  course.areas.edit().push_back({.surface = "oil", .corners = {{0, 0}, {9, 0}, {0, 9}}});
  const Notes notes = must(tryEdit(course, [](Course& edited) { return keepAsPiece(edited, {2, 3}, " Pass "); }));
  CHECK(mentions(notes.at(0).english(), "checkpoints"));
  return course;
}

int surfaceValue(const Course& course, std::string_view name) {
  const Surfaces surfaces(course);
  return surfaces[*surfaces.find(name)].value;
}

}  // namespace

TEST_CASE("an own piece brings its rows, zones and scenery, even after its rows are gone", "[edit]") {
  Course course = withPass();
  checkReopensTheSame(course);
  std::ignore = deleteItems(course, {1, 2, 3});
  for (const double start : {100.0, 300.0}) {
    must(tryEdit(course,
                 [](Course& edited) { return insertOwnPiece(edited, edited.route.size(), edited.pieces.at(0)); }));
    const CentreLine line(course);
    CHECK(line.length() == start + 200);
    CHECK(line.at(start + 100).z - line.at(start).z == near(8, 0.001));
    CHECK(line.ruler().spanOf(course.zones.back().stretch).from == near(start, 1e-6));
    CHECK(line.ruler().spanOf(course.zones.back().stretch).to == near(start + 50, 1e-6));
    CHECK(line.distanceOf(course.objects.back().at) == start + 150);
  }
  CHECK(course.route.rows()[1].name == "Up");
  CHECK(std::ranges::count(course.route.rows(), Tag::checkpoint, &Row::tag) == 0);
}

TEST_CASE("a piece needs rows and a name, and replaces its namesake with a note", "[edit]") {
  Course course = withPass();
  CHECK(mentions(errorOf(keepAsPiece(course, {1}, " ")), "name"));
  CHECK(mentions(errorOf(keepAsPiece(course, {}, "Other")), "Select"));
  CHECK(mentions(must(keepAsPiece(course, {4}, "Pass")).at(0).english(), "replaces"));
  REQUIRE(course.pieces.size() == 1);
  CHECK(course.pieces[0].rows.size() == 1);
}

TEST_CASE("a stored piece is validated", "[edit]") {
  const auto errorAfter = [](void (*change)(OwnPiece&)) {
    Course course = withPass();
    change(course.pieces[0]);
    return errorOf(validate(course));
  };
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.name.clear(); }), "name"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.rows.clear(); }), "one row"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.rows[0].count = 1; }), "rise"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.rows[0].count = -1; }), "Count"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.rows[1].id = piece.rows[0].id; }), "twice"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.objects[0].at.id = 1; }), "\"Pass\": a place refers"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.zones[0].surface = "lava"; }), "lava"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.zones[0].width = -1; }), "Width"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.rows.resize(9, {.count = 200'000}); }), "km"));
  CHECK(mentions(errorAfter([](OwnPiece& piece) { piece.rows.resize(99, {.tag = Tag::checkpoint}); }), "checkpoints"));
  Course twins = withPass();
  twins.pieces.push_back(twins.pieces[0]);
  CHECK(mentions(errorOf(validate(twins)), "Two pieces"));
}

TEST_CASE("own pieces keep their shape in another profile", "[edit]") {
  Course course = withPass();
  const Course before = courseOfPiece(course.pieces[0], course);
  must(tryEdit(course, [](Course& edited) { return changeProfileKeepingShape(edited, *profilePreset("pico8")); }));
  CHECK(course.pieces[0].rows[0].count == 10);
  CHECK(roadsApart(courseOfPiece(course.pieces[0], course), before) < 0.05);
}

TEST_CASE("what uses a surface follows its new name", "[edit]") {
  Course course = withPass();
  must(tryEdit(course, [](Course& edited) { renameSurface(edited, 0, "ice"); }));
  CHECK(course.zones[0].surface == "ice");
  CHECK(course.areas[0].surface == "ice");
  CHECK(course.pieces[0].zones[0].surface == "ice");
  CHECK(surfaceValue(course, "mud") == 11);
  for (const char* const name : {"", "MUD"})
    CHECK_FALSE(tryEdit(course, [&](Course& edited) { renameSurface(edited, 0, name); }));
}

TEST_CASE("removing a surface says what used it", "[edit]") {
  Course course = withPass();
  const bool replacedIce = GENERATE(false, true);
  if (replacedIce) renameSurface(course, 0, "ice");
  const Notes notes = must(tryEdit(course, [](Course& edited) { return removeSurface(edited, 0); }));
  CHECK(mentions(notes.at(0).english(), "Zones: 1. Areas: 1. Pieces: 1."));
  CHECK(course.zones[0].surface == (replacedIce ? "ice" : ""));
  CHECK(course.pieces[0].zones[0].surface == course.zones[0].surface);
  CHECK(course.areas[0].surface == (replacedIce ? "ice" : "dirt"));
  CHECK(surfaceValue(course, "mud") == 11);
  CHECK(removeSurface(course, 0).empty());
}

}  // namespace chicane::test
