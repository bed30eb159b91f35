#include "core/course/records/field_text.h"
#include "core/edit/items.h"
#include "editor/document/item_fields.h"
#include "editor/document/tools/tools.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {
namespace {

template <class Items>
const auto& anyOf(const Items& items, Dice& dice) {
  return items[dice.whole(0, static_cast<int>(std::size(items)) - 1)];
}

void selectAtRandom(Desk& desk, Dice& dice) {
  IdSet ids;
  forEachItemKind([&](auto kind) {
    const auto& items = kind.of(desk.course());
    const int first = dice.whole(0, static_cast<int>(items.size()));
    const int end = std::min(first + dice.whole(0, 2), static_cast<int>(items.size()));
    for (int i = first; i < end; ++i) ids.insert(items[i].id);
  });
  desk.document.select(ids);
  desk.open.setCursor(dice.between(0, desk.open.line().length()));
}

/// An action, a drag on the map or a typed number.
void editAtRandom(Desk& desk, Dice& dice) {
  constexpr std::string_view keys[] = {"count", "curve", "blend", "x", "z", "radius", "curvature", "width", "spacing"};
  // These are slow on the tangles that random edits make, or are no edits.
  const std::set<std::string> skipped = {"undo", "redo", "select-all", "convert", "close-lap", "add-chevrons"};
  selectAtRandom(desk, dice);
  if (dice.chance(0.6)) {
    const Action& action = anyOf(allActions(), dice);
    if (action.menu >= Menu::edit && action.menu <= Menu::course && !skipped.contains(action.id)) perform(action, desk);
  } else if (dice.chance(0.5)) {
    const Viewport viewport{desk.open.view.map.projection(0)};
    const auto pointer = [&] {
      return Pointer{desk.open.view.map.size * Vec2{dice.between(0, 1), dice.between(0, 1)}};
    };
    if (desk.open.view.tool == Tool::sketch) desk.open.view.tool = Tool::select;
    Drag drag = pressIn(desk.open, viewport, pointer());
    drag.move(pointer());
    dice.chance(0.2) ? drag.cancel() : drag.release();
  } else {
    const std::string_view key = anyOf(keys, dice);
    const double value = dice.between(-5, 40);
    desk.open.apply("Edit"_tr, [&](Course& course) {
      editItems(course, desk.open.selection(), key, [&](const Field& field) { setNumber(field, value); });
    });
  }
}

}  // namespace

TEST_CASE("1,000 random edits undo to the first bytes and redo to the last", "[document]") {
  Desk desk(road03());
  Dice dice(3);
  std::vector<std::shared_ptr<const Course>> states = {desk.document.sharedCourse()};
  const std::string first = desk.text();
  while (desk.steps() < 1000) {
    if (desk.steps() % 100 == 99) {
      const auto seed = static_cast<unsigned>(desk.steps());
      desk.open.apply("Edit"_tr,
                      [&](Course& course) { course = seed % 200 == 99 ? randomCircuit(seed) : randomTable(seed); });
    } else {
      editAtRandom(desk, dice);
    }
    const bool changed = desk.course() != *states.back();
    if (changed) states.push_back(desk.document.sharedCourse());
    REQUIRE(desk.steps() + 1 == states.size());
    if (changed && desk.steps() % 20 == 18) must(checkedCourseText(desk.course(), desk.file()));
  }
  const std::string last = desk.text();
  for (int step = 999; step >= 0; --step) {
    desk.run("undo");
    REQUIRE(desk.course() == *states[step]);
  }
  CHECK(desk.text() == first);
  CHECK_FALSE(desk.document.modified());
  for (int step = 1; step <= 1000; ++step) desk.run("redo");
  CHECK(desk.text() == last);
}

TEST_CASE("A gesture that ends where it began leaves no step, and keeps what can be redone", "[document]") {
  Desk desk(rectangle());
  desk.rename("undone");
  desk.run("undo");
  desk.document.begin("Move"_tr);
  for (const double x : {25.0, 0.0})
    must(desk.document.preview([x](Course& course) { course.route.editPoints()[0].x = x; }));
  desk.document.commit();
  CHECK(desk.steps() == 0);
  desk.run("redo");
  CHECK(desk.course().name == "undone");
}

TEST_CASE("The history drops its oldest steps to stay within its memory", "[document]") {
  constexpr std::size_t budget = 1'000'000;
  constexpr std::size_t bulk = 100'000;
  Course course = tableCourse({{.count = 1}});
  SECTION("rows") { course = tableCourse(std::vector<Row>(bulk / sizeof(Row))); }
  SECTION("a long property") { course.route.editRows()[0].properties = {{"story", std::string(bulk, 'a')}}; }
  SECTION("an unknown key") { course.unknown = {{"story", std::string(bulk, '1')}}; }
  SECTION("an unknown key of the road") { course.road.unknown = {{"story", std::string(bulk, '1')}}; }
  SECTION("an image's path") { course.reference.image = {std::string(bulk, 'a')}; }
  Document document(course, History(budget));
  std::vector<std::weak_ptr<const Course>> made;
  for (int count = 2; count <= 50; ++count) {
    must(document.apply("Count"_tr, [count](Course& edited) { edited.route.editRows()[0].count = count; }));
    made.push_back(document.sharedCourse());
  }
  const auto alive = std::ranges::count_if(made, [](const auto& each) { return !each.expired(); });
  REQUIRE(static_cast<std::size_t>(alive - 1) * bulk <= budget);
  for (int step = 0; step < 8; ++step) document.undo();
  CHECK(document.course().route.rows()[0].count == 42);
}

TEST_CASE("The last row is edited, deleted and undone twice", "[document]") {
  const int rows = GENERATE(1, 3);
  Desk desk(tableCourse(std::vector<Row>(rows, {.count = 30})));
  const std::string first = desk.text();
  const Id last = desk.course().route.rows().back().id;
  desk.open.selectAndShow({last}, last);
  desk.open.apply("Curve"_tr, [](Course& course) { course.route.editRows().back().curve = 2; });
  desk.run("delete");
  CHECK(std::ssize(desk.course().route.rows()) == rows - 1);
  CHECK(desk.open.cursor() <= desk.open.line().length());
  desk.run("undo");
  CHECK(desk.course().route.rows().back().curve == 2);
  CHECK(desk.open.selection() == IdSet{last});
  desk.run("undo");
  CHECK(desk.text() == first);
}

TEST_CASE("A result for an older course is never current", "[document]") {
  Desk desk(rectangle());
  desk.open.analysis.finish(desk.document);
  REQUIRE(desk.open.currentFindings() != nullptr);
  Dice dice(1);
  for (int round = 0; round < 30; ++round) {
    const bool tight = round % 2 == 0;
    desk.open.apply("Radius"_tr, [&](Course& course) { course.route.editPoints()[1].radius = tight ? 2 : 40; });
    REQUIRE(desk.open.currentFindings() == nullptr);
    // The next edit comes before the check begins, while it runs, or after it.
    if (dice.chance(0.7)) desk.wait(0.01);
    if (dice.chance(0.4)) desk.open.analysis.finish(desk.document);
    if (const Findings* const found = desk.open.currentFindings())
      REQUIRE(std::ranges::count(found->problems, "corner-too-tight", &Problem::code) == (tight ? 1 : 0));
  }
}

TEST_CASE("The offer to convert is for the course as it is now, and one undo takes it back", "[document]") {
  Desk desk(straight(100));
  desk.open.analysis.wantDerived(desk.document);
  desk.open.analysis.finish(desk.document);
  desk.open.apply("Move"_tr, [](Course& course) { course.route.editPoints()[1].y = 300; });
  const Course points = desk.course();
  desk.run("add-row");
  desk.answer("Convert");
  CHECK(desk.course().route.isTable());
  CHECK(desk.open.line().length() == near(300, 1));
  desk.run("undo");
  CHECK(desk.course() == points);
}

TEST_CASE("Snapshots share the lists that an edit did not touch", "[document]") {
  Course course = road03();
  course.quads = std::vector<Quad>(20'000);
  Document document(course);
  const Course before = document.course();
  must(document.apply("Count"_tr, [](Course& edited) { edited.route.editRows()[0].count = 7; }));
  CHECK(document.course().quads.sharesItemsWith(before.quads));
  CHECK(document.history().bytes() < 20'000);
}

TEST_CASE("The history counts the pieces that each snapshot holds", "[document]") {
  Course course = road03();
  course.pieces = {{.name = "Long", .rows = std::vector<Row>(5000, {.count = 1})}};
  Document document(course);
  must(document.apply("Count"_tr, [](Course& edited) { edited.route.editRows()[0].count = 7; }));
  CHECK(document.history().bytes() > 5000 * sizeof(Row));
}

}  // namespace chicane::test
