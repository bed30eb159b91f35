#include "core/assets/assets.h"
#include "core/edit/clip.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

Course threeStraightRows() { return tableCourse({{.count = 50}, {.count = 50}, {.count = 50}}, false); }

/// Its middle row uses a theme, a surface and a sprite of the designer's own, by these names.
Course withOwnArt(const std::string& theme, const std::string& surface, const std::string& kind) {
  Course course = threeStraightRows();
  course.themes = {{.name = theme, .fogAmount = 0.9}};
  course.surfaces = {{.name = surface, .grip = 0.1}};
  course.sprites = {{.kind = kind, .image = ImageRef::builtin("grass")}};
  course.themeChanges = {{{2, 0}, theme}};
  course.objects = {{.kind = kind, .at = {2, 0.5}, .offset = 12}};
  addZoneBetween(course, 120, 140, {.surface = surface});
  return course;
}

Notes pasteMiddleRow(Course& to, const Course& from) {
  return must(tryEdit(to, [&](Course& edited) { return pasteRows(edited, copyRows(from, {2}), 0); }));
}

auto countSaying(const Notes& notes, std::string_view words) {
  return std::ranges::count_if(notes, [&](const Message& note) { return mentions(note.english(), words); });
}

/// The distances of all that rules place.
std::vector<int> metresOfRuleObjects(const Course& course) {
  std::vector<int> metres;
  for (const Placement& object : must(allScenery(Track(course)))) {
    if (object.number >= 0) metres.push_back(roundToInt(object.s));
  }
  return metres;
}

}  // namespace

TEST_CASE("pasted art with new names comes along without a note", "[edit]") {
  const Course from = withOwnArt("night", "oil", "hut");
  Course to = threeStraightRows();
  for (int time = 0; time < 2; ++time) quietly(pasteMiddleRow(to, from));
  CHECK(to.themes == from.themes);
  CHECK(to.surfaces == from.surfaces);
  CHECK(to.sprites == from.sprites);
}

TEST_CASE("pasted art that replaces Chicane's comes along, and says so", "[edit]") {
  for (const std::string& theme : themeNames(Course())) {
    const Course from = withOwnArt(theme, "Ice", theme == "city" ? "car" : "tree");
    Course to = threeStraightRows();
    CHECK(countSaying(pasteMiddleRow(to, from), "replaces Chicane's") == 3);
    CHECK(to.themes == from.themes);
    CHECK(Surfaces(to)[SurfaceId::ice].grip == 0.1);
    CHECK(to.sprites == from.sprites);
  }
}

TEST_CASE("a pasted area brings its surface", "[edit]") {
  Course from = withOwnArt("night", "ice", "hut");
  const Id area = addAreaOver(from, {{0, 0}, {9, 9}}, "ice");
  Course to = threeStraightRows();
  CHECK(countSaying(must(pasteThings(to, copyThings(from, {area}), std::nullopt)).notes, "replaces Chicane's") == 1);
  CHECK(to.surfaces == from.surfaces);
}

TEST_CASE("a course keeps its own art when something different of that name is pasted, and says so", "[edit]") {
  Course to = withOwnArt("night", "oil", "hut");
  to.themes[0].fogAmount = 0;
  to.surfaces[0].grip = 0.5;
  to.sprites[0].height = 9;
  const Course before = to;
  CHECK(countSaying(pasteMiddleRow(to, withOwnArt("night", "oil", "hut")), "has another") == 3);
  CHECK(to.themes == before.themes);
  CHECK(to.surfaces == before.surfaces);
  CHECK(to.sprites == before.sprites);
}

TEST_CASE("a pasted surface takes no other's value", "[edit]") {
  Course from = withOwnArt("night", "oil", "hut");
  from.surfaces[0].value = builtinSurfaceCount;
  Course to = threeStraightRows();
  to.surfaces = {{.name = "mud"}};
  CHECK(countSaying(pasteMiddleRow(to, from), "new value") == 1);
  const Surfaces surfaces(to);
  CHECK(surfaces[surfaces.find("mud").value()].value == builtinSurfaceCount);
  CHECK(surfaces[surfaces.find("oil").value()].value == builtinSurfaceCount + 1);
}

TEST_CASE("a duplicated row within a rule has its gaps, and no second rule", "[edit]") {
  Course course = threeStraightRows();
  // Objects at 0, 50, 100 m and so on, but for those at 50 and 150 m.
  course.scenery = {{.id = 9, .stretch = {{1, 0}, {3, 0.9}}, .side = Side::left, .spacing = 50, .skip = {{2}, {6}}}};
  must(tryEdit(course, [](Course& edited) { return duplicateItems(edited, {2}); }));
  CHECK(course.scenery.size() == 1);
  CHECK(metresOfRuleObjects(course) == std::vector{0, 100, 200, 300, 350});
}

TEST_CASE("a row that is cut and pasted back leaves a rule and its gaps as they were", "[edit]") {
  Course course = threeStraightRows();
  const double spacing = GENERATE(15, 24, 40);
  course.scenery = {
      {.id = 9, .stretch = {{1, 0}, {3, 0.9}}, .side = Side::left, .spacing = spacing, .skip = {{2}, {8}, {14}}}};
  const std::vector<int> before = metresOfRuleObjects(course);
  const Clip clip = copyRows(course, {2});
  must(tryEdit(course, [](Course& edited) { return deleteItems(edited, {2}); }));
  must(tryEdit(course, [&](Course& edited) { return pasteRows(edited, clip, 1); }));
  CHECK(metresOfRuleObjects(course) == before);
}

TEST_CASE("on a duplicated row the same zone wins as on the row itself", "[edit]") {
  Course course = threeStraightRows();
  addZoneBetween(course, 120, 140, {.surface = "ice"});
  addZoneBetween(course, 50, 250, {.surface = "dirt"});
  addZoneBetween(course, 160, 180, {.surface = "sand"});
  must(tryEdit(course, [](Course& edited) { return duplicateItems(edited, {2}); }));
  const Track track(course);
  CHECK(course.zones.size() == 5);
  CHECK(track.surfaceAt(track.line().at(230), 0) == SurfaceId::dirt);
  CHECK(track.surfaceAt(track.line().at(270), 0) == SurfaceId::sand);
}

}  // namespace chicane::test
