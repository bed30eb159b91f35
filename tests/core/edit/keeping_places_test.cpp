#include "core/edit/clip.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "core/edit/road/convert.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/course_file.h"
#include "core/io/export/export.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

Course failingInput(const std::string& name) { return load(sourcePath("tests/data/failing/" + name + ".course.json")); }

/// From the first row or point that has the property to the end of the last.
Span spanWith(const Course& course, const std::string& property) {
  Span span{infinity, -infinity};
  const Ruler ruler(course);
  for (const Anchor& anchor : ruler.anchors()) {
    if (std::ranges::count(course.route.propertiesAt(anchor.index), property, &Property::name) == 0) continue;
    span = {std::min(span.from, anchor.begin), std::max(span.to, anchor.end)};
  }
  return span;
}

void checkSpan(const Span& span, const Span& expected, double margin) {
  CHECK(std::abs(span.from - expected.from) <= margin);
  CHECK(std::abs(span.to - expected.to) <= margin);
}

/// Three rows of 100 m. The middle one has an object, a rule and a theme of its own.
Course furnishedMiddle() {
  Course course = tableCourse({{.count = 50}, {.count = 50, .curve = 1}, {.count = 50}}, false);
  course.objects = {{.kind = "hut", .at = {2, 0.25}, .offset = 12}, {.kind = "sign", .at = {3, 0.5}}};
  course.scenery = {{.kind = "lamp", .stretch = {{2, 0.1}, {2, 0.9}}}};
  course.sprites = {{.kind = "hut", .image = ImageRef::builtin("grass")}};
  course.themeChanges = {{{2, 0.5}, "desert"}, {{3, 0}, "classic"}};
  assignIds(course);
  return course;
}

}  // namespace

TEST_CASE("convert and reverse keep the stretch that properties cover", "[edit]") {
  const Course points = failingInput("sections-points");
  const Course table = must(convertLayout(points, Layout::table)).course;
  checkSpan(spanWith(table, "p"), {0, 141}, 2.5);
  checkSpan(spanWith(table, "bonus"), {141, 319}, 2.5);
  checkSpan(spanWith(table, "time"), {319, 600}, 2.5);

  Course reversed = points;
  std::ignore = reverseCourse(reversed);
  checkSpan(spanWith(reversed, "bonus"), {611, 790}, 1);

  const Course fromTable = must(convertLayout(failingInput("sections-table"), Layout::points)).course;
  checkSpan(spanWith(fromTable, "music"), {160, 280}, 2.5);
}

TEST_CASE("a course whose road is deleted point by point still saves", "[edit]") {
  Course course = pointsCourse({{.x = 0, .y = 0}, {.x = 0, .y = 300}, {.x = 300, .y = 300}, {.x = 300, .y = 0}});
  must(tryEdit(course, addChevrons));
  REQUIRE_FALSE(course.scenery.empty());
  const Notes notes = must(tryEdit(course, [](Course& edited) { return deleteItems(edited, {1, 2, 3}); }));
  CHECK_FALSE(notes.empty());
  must(tryEdit(course, [](Course& edited) { return insertRows(edited, 0, {{.count = 20}}); }));
  checkReopensTheSame(course);
}

TEST_CASE("an edit that leaves a place without its row is refused whole", "[edit]") {
  Course course = furnishedMiddle();
  const Course before = course;
  CHECK_FALSE(tryEdit(course, [](Course& edited) { edited.route = edited.route.withRows({{.id = 90}}); }));
  CHECK(course == before);
}

TEST_CASE("rows take their objects, rules and themes along", "[edit]") {
  Course course = furnishedMiddle();
  const Clip clip = copyRows(course, {2});
  SECTION("within the course") { std::ignore = deleteItems(course, {2}); }
  SECTION("to another course") { course = tableCourse({{.count = 100}}, false); }
  must(tryEdit(course, [&](Course& edited) { return pasteRows(edited, clip, edited.route.size()); }));

  const Track track(course);
  REQUIRE(track.line().length() == 300);
  CHECK(track.line().distanceOf(course.objects.back().at) == 225);
  CHECK(course.objects.back().offset == 12);
  REQUIRE(course.scenery.size() == 1);
  checkSpan(track.line().ruler().spanOf(course.scenery[0].stretch), {210, 290}, 1e-9);
  CHECK(track.themeAt(249).name == "classic");
  CHECK(track.themeAt(251).name == "desert");
  CHECK(course.sprites == furnishedMiddle().sprites);
}

TEST_CASE("an object taken out of a rule stays out when an earlier row grows", "[edit]") {
  Course course = tableCourse({{.count = 50}, {.count = 100}}, false);
  course.scenery = {{.id = 9, .side = Side::right, .spacing = 20}};
  const Placement taken = must(allScenery(Track(course))).at(9);
  must(tryEdit(course, [&](Course& edited) { return detachFromRule(edited, 9, taken.number, taken.s, taken.offset); }));
  must(tryEdit(course, [](Course& edited) { edited.route.editRows()[0].count += 30; }));

  const Track track(course);
  const std::vector<Placement> there = sceneryAlong(track, taken.s + 55, taken.s + 65);
  REQUIRE(there.size() == 1);
  CHECK(there[0].number == -1);
  CHECK(sceneryAlong(track, taken.s - 5, taken.s + 5).size() == 1);
}

TEST_CASE("an export lists every object, or names the limit", "[edit]") {
  Course course = failingInput("scenery-cap");
  const Track track(course);
  const std::vector<Placement> objects = must(allScenery(track));
  CHECK(std::ranges::max(objects, {}, &Placement::s).s > 149'990);
  CHECK(std::ranges::count(objects, "sign", &Placement::kind) == 2 * 150);

  course.scenery = std::vector<SceneryRule>(4, {.spacing = 1, .avoidRoad = false});
  assignIds(course);
  CHECK(mentions(errorOf(allScenery(Track(course))), "1000000"));
}

TEST_CASE("a lap too short for a mesh is refused with that cause", "[edit]") {
  Assets assets;
  CHECK(mentions(errorOf(makeExport(Track(failingInput("tiny1")), assets, "gltf", {}, "a.gltf")), "shorter than"));
}

}  // namespace chicane::test
