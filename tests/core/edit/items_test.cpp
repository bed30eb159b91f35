#include "core/edit/items.h"

#include "core/course/limits.h"
#include "core/edit/look/scenery.h"
#include "core/edit/scene/quads.h"
#include "core/edit/table/rows.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

Placement lastObject(const Course& course) { return Track(course).singleObjects().back(); }

}  // namespace

TEST_CASE("scenery stays with its rows when the table is edited elsewhere", "[edit]") {
  Course course = road03();
  course.objects.edit().push_back({.id = 50, .at = {course.route.rows()[4].id, 0.5}, .offset = 10});
  double expected = 250;
  SECTION("a longer row before it") {
    course.route.editRows()[0].count += 5;
    expected += 10;
  }
  SECTION("a row deleted before it") {
    std::ignore = deleteItems(course, {course.route.rows()[1].id});
    expected -= 20;
  }
  SECTION("its row moved to the front") {
    quietly(moveRows(course, {course.route.rows()[4].id}, 0));
    expected = 50;
  }
  SECTION("its row split") { quietly(splitRow(course, 4, 7)); }
  SECTION("its row merged") { quietly(mergeRows(course, {course.route.rows()[3].id, course.route.rows()[4].id})); }
  SECTION("the corner before it smoothed") { quietly(smoothRows(course, {course.route.rows()[3].id})); }
  SECTION("its row deleted, which takes it along and says so") {
    CHECK(deleteItems(course, {course.route.rows()[4].id}).size() == 1);
    CHECK(course.objects.empty());
    return;
  }
  CHECK(lastObject(course).s == near(expected, 1e-3));
  CHECK_FALSE(lastObject(course).freeStanding);
}

TEST_CASE("scenery stays with its stretch when points are edited elsewhere", "[edit]") {
  Course course = rectangle();
  const Vec2 place = GENERATE(Vec2(-11, 100), Vec2(-11, 200));
  addObject(course, "tree", place, 0);
  SECTION("a point dragged") { moveItems(course, {course.route.points()[3].id}, {.shift = {80, 0, 0}}); }
  SECTION("a point inserted on its leg") { quietly(insertPoint(course, bestInsertionIndex(course, {0, 90}), {0, 90})); }
  SECTION("a point deleted") { std::ignore = deleteItems(course, {course.route.points()[3].id}); }
  SECTION("the start deleted") { std::ignore = deleteItems(course, {course.route.points()[0].id}); }
  CHECK(glm::distance(lastObject(course).position, place) < 0.02);
}

TEST_CASE("with the last of the road goes all that stood beside it", "[edit]") {
  Course course = straight(100);
  addObject(course, "tree", {10, 50}, 0);
  const Id free = addObject(course, "rock", {500, 50}, 0);
  changeThemeAt(course, 50, "coast");
  std::ignore = deleteItems(course, {1, 2});
  REQUIRE(course.objects.size() == 1);
  CHECK(course.objects[0].id == free);
  CHECK(course.themeChanges.empty());
}

TEST_CASE("an object stands where it is put or dragged", "[edit]") {
  Course course = rectangle();
  course.route.closed = false;
  Dice dice(3);
  for (int i = 0; i < 100; ++i) {
    const Vec2 place(dice.between(-80, 280), dice.between(-80, 380));
    CAPTURE(place.x, place.y);
    const Id id = addObject(course, "tree", place, 0);
    CHECK(glm::distance(lastObject(course).position, place) < 0.2);
    moveItems(course, {id}, {.shift = {-30, 20, 0}});
    CHECK(glm::distance(lastObject(course).position, place + Vec2(-30, 20)) < 0.2);
  }
}

TEST_CASE("a selection is scaled, turned and shifted as one", "[edit]") {
  Course course = rectangle();
  addObject(course, "tree", {-10, 200}, 0);
  addStructure(course, StructureKind::box, {10, 0, 0});
  addQuad(course, {0, 10, 0});
  moveItems(course, {1, 2, 3, 4, 5, 6, 7, 8, 9}, {.scale = 2, .turn = pi / 2, .shift = {1, 0, 3}});
  CHECK(course.route.points()[1] == Point{.id = 2, .x = 601, .y = 0, .z = 3, .radius = 80});
  CHECK(glm::distance(lastObject(course).position, Vec2(401, 10)) < 0.01);
  const Structure& box = course.structures[0];
  CHECK(std::array{box.x, box.y, box.z, box.width, box.heading} == std::array<double, 5>{1, -20, 3, 12, 90});
  CHECK(course.quads[0].corners[0] == Vec3(21, 4, 3));
}

TEST_CASE("copies lie beside their originals", "[edit]") {
  Course course;
  const Id id = addStructure(course, StructureKind::house, {0, 0, 0});
  const IdSet copies = *must(duplicateItems(course, {id})).selection;
  REQUIRE(copies.size() == 1);
  CHECK(boundsOfItems(course, copies).low == Vec2(3, -4));
}

TEST_CASE("a new point goes on the nearest leg, at the road's height and width", "[edit]") {
  Course course = rectangle();
  course.route.editPoints()[2].z = 8;
  course.route.editPoints()[2].width = 20;
  REQUIRE(bestInsertionIndex(course, {50, 310}) == 2);
  CHECK(bestInsertionIndex(course, {-5, 70}) == 6);
  const Point* const point = findById(course.route.points(), *quietly(insertPoint(course, 2, {50, 310})).begin());
  CHECK(point->z == 2);
  CHECK(point->width == 14);
}

TEST_CASE("an object taken out of a rule stays where it stood, once", "[edit]") {
  Course course = rectangle();
  course.scenery.edit().push_back({.id = 20, .spacing = 50, .jitter = 4});
  const std::vector<Placement> before = must(allScenery(Track(course)));
  detachFromRule(course, 20, before[5].number, before[5].s, before[5].offset);
  CHECK(must(allScenery(Track(course))).size() == before.size());
  CHECK(glm::distance(lastObject(course).position, before[5].position) < 0.01);
}

TEST_CASE("chevrons stand outside the way into each sharp corner, and point round it", "[edit]") {
  Course course =
      pointsCourse({{}, {.y = 300}, {.x = 300, .y = 300}, {.x = 300, .y = 600}, {.x = 310, .y = 900}}, false);
  quietly(addChevrons(course));
  quietly(addChevrons(course));
  REQUIRE(course.scenery.size() == 2);
  const Track track(course);
  for (const Placement& sign : must(allScenery(track))) {
    if (sign.number < 0) continue;
    const bool firstCorner = sign.position.x < 100;
    CHECK(sign.kind == (firstCorner ? "chevron-right" : "chevron-left"));
    CHECK((sign.offset < 0) == firstCorner);
    CHECK(glm::distance(sign.position, Vec2(firstCorner ? 0 : 300, 300)) < 64);
  }
}

TEST_CASE("a change of theme replaces the one at its place", "[edit]") {
  Course course = oval();
  changeThemeAt(course, 150, "coast");
  changeThemeAt(course, 150, "desert");
  changeThemeAt(course, 0, "city");
  CHECK(course.themeChanges.size() == 1);
  CHECK(Track(course).themeAt(149).name == "city");
  CHECK(Track(course).themeAt(151).name == "desert");
}

TEST_CASE("another course's settings are copied, and what they replace is named", "[edit]") {
  Course course = oval();
  course.theme = "mine";
  course.themes = {{.name = "mine"}, {.name = "both"}};
  const Course other{.handling = articleHandling(), .theme = "city", .themes = {{.name = "both", .fogAmount = 1}}};
  const Notes notes = copySettingsFrom(course, other);
  CHECK(course.handling == other.handling);
  CHECK(course.theme == "mine");
  CHECK(course.themes == std::vector<Theme>{{.name = "mine"}, other.themes[0]});
  REQUIRE(notes.size() == 1);
  CHECK(mentions(notes[0].english(), "theme both was replaced"));
}

TEST_CASE("a structure breaks into the quads that it showed", "[edit]") {
  const auto [kind, quads] = GENERATE(table<StructureKind, std::size_t>({{StructureKind::floor, 1},
                                                                         {StructureKind::wall, 1},
                                                                         {StructureKind::ramp, 4},
                                                                         {StructureKind::box, 5},
                                                                         {StructureKind::house, 8},
                                                                         {StructureKind::tunnel, 3}}));
  Course course;
  const Id id = addStructure(course, kind, {5, 6, 0});
  const Track whole(course);
  breakStructures(course, {id});
  REQUIRE(course.quads.size() == quads);
  CHECK(course.groups.size() == 1);
  CHECK(course.structures.empty());
  for (std::size_t i = 0; i < quads; ++i) {
    const SceneQuad& shown = whole.sceneQuads()[i];
    CHECK(course.quads[i].corners == shown.quad->corners);
    if (shown.quad->oneSided) CHECK(glm::dot(shown.normal, shown.centre - Vec3(5, 6, 0.1)) > 0);
  }
}

TEST_CASE("an extruded quad shares the edge and faces the same way", "[edit]") {
  Course course;
  const Id id = addQuad(course, {0, 0, 0});
  extrudeEdge(course, id, 1, usualExtrusion(course.quads[0], 1));
  REQUIRE(course.quads.size() == 2);
  CHECK(course.quads[1].corners == Corners{{{2, 0, 3}, {2, 0, 0}, {6, 0, 0}, {6, 0, 3}}});
  CHECK(normalOf(course.quads[1].corners) == normalOf(course.quads[0].corners));
}

TEST_CASE("new chevrons say how many of the designer's they replace", "[edit]") {
  Course course = rectangle();
  quietly(addChevrons(course));
  course.scenery.edit()[0].spacing = 5;
  course.scenery.edit().push_back({.kind = "chevron-left"});
  const Notes notes = addChevrons(course).notes;
  REQUIRE(notes.size() == 1);
  CHECK(mentions(notes[0].english(), "gone: 2"));
  CHECK(course.scenery.size() == 4);
}

TEST_CASE("chevrons say when there is no room for all of them", "[edit]") {
  Course course = rectangle();
  course.scenery = std::vector<SceneryRule>(limits::sceneryRules - 1);
  CHECK(mentions(addChevrons(course).notes.at(0).english(), "limit"));
  CHECK(std::ssize(course.scenery) == limits::sceneryRules);
}

}  // namespace chicane::test
