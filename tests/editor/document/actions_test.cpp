#include "core/base/strings.h"
#include "core/course/records/field_text.h"
#include "core/edit/table/rows.h"
#include "editor/document/item_fields.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {
namespace {

Course furnished(Course course) {
  course.objects = {{.x = 30, .y = 30}};
  course.quads = {{.corners = {{{40, 0, 0}, {44, 0, 0}, {44, 0, 3}, {40, 0, 3}}}}};
  course.structures = {{.x = 60}};
  if (course.route.layout() != Layout::none) course.scenery = {{}};
  assignIds(course);
  return course;
}

IdSet allIdsOf(const Course& course) {
  IdSet ids;
  forEachItem(course, [&](const auto& item) { ids.insert(item.id); });
  return ids;
}

/// With the first answer to each question, and a few steps of any drive that it starts.
void performFully(const Action& action, Desk& desk) {
  perform(action, desk);
  while (!desk.prompts.questions.empty()) desk.answer(desk.prompts.questions[0].answers[0].label.pattern);
  desk.open.play.advance(0.1, {.throttle = 1}, desk.document.sharedTrack());
  desk.prompts.fileRequest.reset();
}

/// The numbers of a record and of those within it, always in the same order.
void forEachNumber(const Record& record, const FieldVisitor& visit) {
  for (const Field& field : record.fields) {
    if (const auto* const inner = std::get_if<std::shared_ptr<Record>>(&field.value)) {
      forEachNumber(**inner, visit);
    } else if (const auto* const list = std::get_if<std::shared_ptr<RecordList>>(&field.value)) {
      if ((*list)->size() > 0) forEachNumber((*list)->at(0), visit);
    } else if (!field.label.pattern.empty() && (numberIn(field) || mayBeEmpty(field))) {
      visit(field);
    }
  }
}

}  // namespace

TEST_CASE("Actions have unique ids and chords, and say what they do", "[document]") {
  std::set<std::string_view> ids;
  std::set<std::string_view> chords;
  for (const Action& action : allActions()) {
    INFO(action.id);
    CHECK(ids.insert(action.id).second);
    CHECK_FALSE(action.label.pattern.empty());
    CHECK(action.help.pattern.ends_with('.'));
    for (const std::string_view chord : split(action.keys, ' ')) CHECK((chord.empty() || chords.insert(chord).second));
  }
  for (const char* const steers : {"W", "A", "S", "D", "Up", "Down", "Left", "Right"}) CHECK(chords.count(steers) == 0);
}

TEST_CASE("Every action is one undo step at most, on any course, and leaves one that saves", "[document]") {
  const std::pair<std::string, Course> courses[] = {
      {"empty", pointsCourse({})},
      {"no rows", tableCourse({})},
      {"table", furnished(tableCourse({{.count = 30}, {.count = 30, .curve = 2}, {.count = 1}}))},
      {"points", furnished(pointsCourse({{.x = 0}, {.y = 120}, {.x = 120, .y = 60}}))},
      {"scene", furnished({})},
      {"one point", pointsCourse({{}})},
      {"all in line", pointsCourse({{.y = 0}, {.y = 50}, {.y = 100}})},
      {"doubled back", pointsCourse({{.y = 0}, {.y = 100}, {.y = 40}}, false)}};
  const auto& [name, course] = courses[GENERATE(range(0, 8))];
  Desk desk;
  for (const Action& action : allActions()) {
    for (const bool selecting : {false, true}) {
      CAPTURE(name, action.id, selecting);
      desk.open.startOn(course);
      desk.clipboardText = "10\t1\t0\n";
      if (selecting) desk.document.select(allIdsOf(course));
      performFully(action, desk);
      REQUIRE_FALSE(desk.document.inGesture());
      REQUIRE(std::isfinite(glm::length(desk.open.player().position)));
      REQUIRE(std::ranges::includes(allIdsOf(desk.course()), desk.open.selection()));
      if (action.id.starts_with("new-") || desk.course() == course) {
        REQUIRE(desk.steps() == 0);
        continue;
      }
      REQUIRE(desk.steps() == 1);
      const Course reread = must(parseCourse(desk.text(), desk.file())).course;
      REQUIRE(courseText(reread, desk.file()) == desk.text());
      desk.run("undo");
      REQUIRE(desk.course() == course);
    }
  }
}

TEST_CASE("No number typed into a field makes a course that cannot be opened", "[document]") {
  Course course = furnished(GENERATE(false, true) ? rectangle() : road03());
  std::vector<std::string_view> keys;
  forEachNumber(recordOf(course), [&](const Field& field) { keys.push_back(field.key); });
  REQUIRE(keys.size() > 40);
  for (std::size_t index = 0; index < keys.size(); ++index) {
    for (const double typed : {1e300, -1e300, 0.0}) {
      CAPTURE(keys[index], typed);
      Document document(course);
      const Result<Notes> done = document.apply("Edit"_tr, [&](Course& edited) {
        std::size_t each = 0;
        forEachNumber(recordOf(edited), [&](const Field& field) {
          if (each++ == index) setNumber(field, typed);
        });
      });
      if (!done) CHECK(document.course() == course);
      must(parseCourse(courseText(document.course(), "lap.course.json"), "lap.course.json"));
    }
  }
}

TEST_CASE("An edit past a limit is refused whole", "[document]") {
  const Edit edits[] = {
      [](Course& course) { course.route.editRows()[3].count = 2'000'000'000; },
      [](Course& course) { course.route.editRows()[3].curve = std::nan(""); },
      [](Course& course) { course.objects.edit()[0].x = 1e300; },
      [](Course& course) { course.quads.edit()[0].corners[2].z = -1e300; },
      [](Course& course) { course.quads.edit()[0].centreShift.x = 1e300; },
      [](Course& course) { course.road.width = 0; },
      [](Course& course) { return insertRows(course, 0, std::vector<Row>(90, {.tag = Tag::checkpoint})); }};
  for (const Edit& edit : edits) {
    CAPTURE(&edit - edits);
    Desk desk(furnished(road03()));
    CHECK_FALSE(desk.open.apply("Edit"_tr, edit));
    CHECK_FALSE(desk.errors().empty());
    CHECK_FALSE(desk.document.modified());
  }
}

TEST_CASE("Cutting or copying a zone by itself says why nothing happens", "[document]") {
  Course course = road03();
  course.zones = {{.id = 90, .surface = "ice"}};
  Desk desk(course);
  desk.open.selectAndShow({90}, 90);
  desk.run(GENERATE("cut", "copy"));
  CHECK(mentions(desk.errors(), "Nothing was copied"));
  CHECK(desk.course().zones.size() == 1);
  CHECK(desk.clipboardText.empty());
}

TEST_CASE("Cut and paste keep all that a row holds", "[document]") {
  std::vector<Row> rows{{.count = 30, .curve = 1.0 / 3, .easing = Easing::linear, .blend = 4}, {.count = 20}};
  rows[0].properties = {{"time_bonus", 2.5}, {"sign", std::string("=\"峠\"\tahead")}};
  rows[1].properties = {{"dark", true}};
  rows[1].width = 9;
  rows[1].tag = Tag::checkpoint;
  Desk desk(tableCourse(rows));
  for (const char* const id : {"select-all", "cut"}) desk.run(id);
  REQUIRE(desk.course().route.rows().empty());
  desk.run("paste");
  std::vector<Row> pasted = desk.course().route.rows().items();
  for (Row& row : pasted) row.id = 0;
  CHECK(pasted == rows);
}

}  // namespace chicane::test
