#include "core/edit/scene/groups.h"

#include "core/course/item_kinds.h"
#include "core/course/linked_copies.h"
#include "core/edit/items.h"
#include "core/edit/scene/openings.h"
#include "core/edit/scene/quads.h"
#include "core/geometry/structures.h"
#include "core/io/course_file.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

IdSet edited(Course& course, const Edit& edit) { return must(edit.applyTo(course)).selection.value_or(IdSet()); }

/// A house of 6 m at this place, and a lamp 2 m east and 4 m south of its middle.
IdSet addShop(Course& course, Vec2 place) {
  course.structures.edit().push_back({.kind = StructureKind::house, .x = place.x, .y = place.y});
  course.objects.edit().push_back({.kind = "lamp", .x = place.x + 2, .y = place.y - 4});
  return assignIds(course);
}

double areaOf(const std::vector<Quad>& quads) {
  double area = 0;
  for (const Quad& quad : quads) area += glm::length(normalOf(quad.corners)) / 2;
  return area;
}

}  // namespace

TEST_CASE("a group moves and goes as one, unless it is locked", "[edit]") {
  Course course;
  const IdSet parts = addShop(course, {0, 0});
  const IdSet group = edited(course, [&](Course& each) { return groupItems(each, parts, "Shop"); });
  edited(course, [&](Course& each) { moveItems(each, group, {.shift = {10, 0, 0}}); });
  CHECK(course.structures[0].x == 10);
  CHECK(course.objects[0].x == 12);

  Course locked = course;
  locked.groups.edit()[0].locked = true;
  edited(locked, [&](Course& each) { moveItems(each, group, {.shift = {10, 0, 0}}); });
  std::ignore = tryEdit(locked, [&](Course& each) { return deleteItems(each, group); });
  CHECK(locked.structures == course.structures);

  edited(course, [&](Course& each) { return deleteItems(each, group); });
  CHECK((course.groups.empty() && course.structures.empty() && course.objects.empty()));
}

TEST_CASE("a change to any copy reaches all, however they stand", "[edit]") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    Course course;
    const IdSet parts = addShop(course, {0, 0});
    edited(course, [&](Course& each) { return repeatItems(each, parts, {.copies = 3, .spacing = 20}, "Shop"); });
    edited(course, [&](Course& each) {
      for (Group& copy : each.groups.edit()) {
        copy.heading = dice.whole(0, 359);
        copy.mirrored = dice.chance(0.5);
      }
    });
    REQUIRE(course.structures.size() == 4);
    const auto houseOf = [&](const SceneryObject& lamp) {
      return *std::ranges::find(course.structures, lamp.group, &Structure::group);
    };

    // One lamp goes 1 m to its house's own right, which is its left if it is mirrored.
    const SceneryObject moved = course.objects[dice.whole(0, 3)];
    const Vec2 right = directionOf(radians(houseOf(moved).heading + (houseOf(moved).mirrored ? -90 : 90)));
    edited(course, [&](Course& each) { moveItems(each, {moved.id}, {.shift = {right, 0}}); });
    for (const SceneryObject& lamp : course.objects) {
      const Structure house = houseOf(lamp);
      const Vec2 expected = Vec2(house.x, house.y) + rotated(Vec2(house.mirrored ? -3 : 3, -4), radians(house.heading));
      CHECK(glm::distance(Vec2(lamp.x, lamp.y), expected) < 0.01);
    }
    CHECK(must(parseCourse(courseText(course, "a"), "a")).course.objects.size() == 4);
  }
}

TEST_CASE("an unlinked copy, and one whose prefab is removed, keep what they have", "[edit]") {
  Course course;
  const IdSet parts = addShop(course, {0, 0});
  edited(course, [&](Course& each) { return repeatItems(each, parts, {.copies = 2, .spacing = 8}, "Shop"); });
  const Id first = course.groups[0].id;
  edited(course, [&](Course& each) { unlinkCopies(each, {first}); });
  edited(course, [](Course& each) { each.structures.edit().back().height = 9; });
  edited(course, [](Course& each) { removePrefab(each, "Shop"); });
  REQUIRE(course.structures.size() == 3);
  for (const Structure& house : course.structures) CHECK(house.height == (house.group == first ? 4 : 9));
  CHECK(course.prefabs.empty());
}

TEST_CASE("copies along the road keep their distance from it, and turn with it", "[edit]") {
  Course course = rectangle();
  course.structures = {{.kind = StructureKind::house, .x = -15, .y = 200}};
  const IdSet house = assignIds(course);
  edited(course, [&](Course& each) {
    return repeatItems(each, house, {.copies = 10, .spacing = 20, .way = RepeatWay::alongRoad}, "House");
  });
  // 60 m of straight, a quarter circle of radius 55, and the rest along the top from x = 40.
  const Group& last = course.groups.back();
  CHECK(last.x == near(40 + 200 - 60 - 55 * pi / 2, 0.2));
  CHECK(last.y == near(315, 0.01));
  CHECK(last.heading == near(90, 0.01));
}

TEST_CASE("an opening takes just its own area out of a wall", "[edit]") {
  Course course;
  course.structures = {{.kind = StructureKind::wall, .width = 10, .height = 3}};
  course.quads = {{.corners = {Vec3(20, 0, 0), Vec3(30, 0, 0), Vec3(30, 0, 3), Vec3(20, 0, 3)}}};
  assignIds(course);
  edited(course, [](Course& each) { return cutOpening(each, each.structures[0].id, {2, 0, 1}, OpeningKind::door); });
  edited(course, [](Course& each) { return cutOpening(each, each.quads[0].id, {22, 0, 1}, OpeningKind::door); });
  CHECK(course.structures[0].openings.at(0).along == near(2));
  CHECK(areaOf(quadsOf(course.structures[0])) == near(30 - 1.4 * 2.2, 0.02));
  CHECK(areaOf(course.quads.items()) == near(30 - 1.4 * 2.2, 0.02));
  CHECK(course.groups.size() == 1);
}

}  // namespace chicane::test
