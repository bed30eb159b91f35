#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/edit/validate.h"
#include "core/io/course_file.h"
#include "core/track/track.h"
#include "tests/support/child.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

/// `count` copies with commas between.
std::string commaList(std::string_view item, std::size_t count) {
  std::string list = fmt::format("{},", item);
  const std::size_t size = list.size() * count - 1;
  while (list.size() < size) list.append(list, 0, size - list.size());
  list.resize(size);
  return list;
}

/// "opened", or why not. The cap leaves room in 1 GB for the text and the program.
std::string openUnderCap(const std::string& members) {
  const ChildJob open = [](const std::string& text) {
    capMemory((std::size_t{960} << 20U) - text.size());
    const Result<LoadedCourse> loaded = parseCourse(text, "a");
    if (!loaded) return loaded.error().english();
    return fmt::format("opened, {:.0f} m", Track(loaded->course).line().length());
  };
  return inChildProcess(open, fmt::format(R"({{"format": "chicane-course", "version": 1, {}}})", members));
}

std::string listMember(std::string_view key, std::string_view item, std::size_t count) {
  return fmt::format("\"{}\": [{}]", key, commaList(item, count));
}

}  // namespace

TEST_CASE("the most rows, and the longest lap, open in 1 GB", "[io]") {
  CHECK(openUnderCap(listMember("segments", R"({"count": 1})", limits::rows)) == "opened, 500000 m");
}

TEST_CASE("the most points open in 1 GB", "[io]") {
  std::string points = R"({"x": 0, "y": 0})";
  for (int i = 1; i < limits::points; ++i) points += fmt::format(R"(, {{"x": 0, "y": {}}})", 10 * i);
  CHECK(openUnderCap(fmt::format(R"("closed": false, "points": [{}])", points)) == "opened, 199990 m");
}

TEST_CASE("a 64 MB file of 100,000 quads opens in 1 GB", "[io]") {
  const std::string quad = fmt::format(R"({{"name": "{}", "corners": [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]}})",
                                       std::string(610, 'q'));
  const std::string members = listMember("quads", quad, 100'000);
  REQUIRE(members.size() >= std::size_t{64} << 20U);
  CHECK(openUnderCap(members) == "opened, 0 m");
}

TEST_CASE("a value past its limit is refused by name in 1 GB", "[io]") {
  const std::pair<std::string, std::string_view> cases[] = {
      {R"("segments": [{"count": 2000000000}])", "segments[0].count: expected a number from 1 to 500000"},
      {R"("segments": [{"count": 1, "curve": 1e300}])", "segments[0].curve"},
      {R"("points": [{"x": 1e300, "y": 0}])", "points[0].x: expected a number from -10000000 to 10000000"},
      {R"("points": [{"x": 0, "y": 0}, {"x": 1e7, "y": 0}, {"x": 0, "y": 1e7}])", "the limit is 500 km"},
      {listMember("segments", R"({"count": 500000})", 5000), "the limit is 500 km"},
      {R"("profile": {"segment_m": 0.1}, "segments": [{"count": 500000}, {"count": 1}])", "the limit is 500000"},
      {listMember("segments", R"({"count": 9, "tag": "checkpoint"})", 63), "the limit is 62"},
      {R"("segments": [{"count": 250000}], "scenery": [{"kind": "tree", "spacing": 1}])", "more than 200000 objects"},
      {"\"a\": " + std::string(1'000'000, '['), "nested more than 32 deep"}};
  for (const auto& [members, expected] : cases) {
    const std::string outcome = openUnderCap(members);
    CAPTURE(excerpt(members), outcome);
    CHECK(mentions(outcome, expected));
  }
}

TEST_CASE("a list past its limit is refused by name in 1 GB", "[io]") {
  const std::pair<std::string_view, int> lists[] = {
      {"segments", limits::rows},         {"points", limits::points},        {"quads", limits::quads},
      {"structures", limits::structures}, {"scenery", limits::sceneryRules}, {"objects", limits::objects}};
  for (const auto& [key, limit] : lists) {
    CHECK(openUnderCap(listMember(key, "{}", limit + 1)) ==
          fmt::format("a: {}: there are {} items, and the limit is {}", key, limit + 1, limit));
  }
}

TEST_CASE("an edit cannot make a list longer than a file may have it", "[io]") {
  Course course;
  course.structures.edit().resize(limits::structures);
  CHECK(validate(course));
  course.structures.edit().emplace_back();
  CHECK(errorOf(validate(course)) == "structures: there are 10001 items, and the limit is 10000");
}

TEST_CASE("a 64 MB file of tiny values is refused in 1 GB", "[io]") {
  CHECK(mentions(openUnderCap(listMember("a", "\"\"", 23'000'000)), "more than 8000000 keys and values"));
}

TEST_CASE("an object with too many keys is refused", "[io]") {
  std::string keys = "\"name\": \"\"";
  for (int i = 0; i < 2000; ++i) keys += fmt::format(", \"k{}\": 0", i);
  CHECK(mentions(openUnderCap(keys), "more than 2000 keys"));
}

TEST_CASE("courses with hardly a road save, open and derive", "[io]") {
  const std::vector<Point> inLine{{.y = 0}, {.y = 100}, {.y = 200}};
  const std::vector<Point> doublingBack{{.y = 0}, {.y = 200}, {.y = 100}, {.x = 100, .y = 100}};
  const std::vector<Point> onNeighbour{{.y = 0}, {.y = 200}, {.y = 200}, {.x = 200}};
  for (const bool closed : {true, false}) {
    for (const Course& course :
         {tableCourse({}, closed), pointsCourse({}, closed), pointsCourse({{}}, closed), pointsCourse(inLine, closed),
          pointsCourse(doublingBack, closed), pointsCourse(onNeighbour, closed)}) {
      const Course opened = must(parseCourse(must(checkedCourseText(course, "a")), "a")).course;
      CHECK(opened == course);
      const Track track(opened);
      const auto isFinite = [](const Station& at) { return std::isfinite(at.position.x + at.position.y + at.heading); };
      CHECK(std::ranges::all_of(track.line().samples(), isFinite));
    }
  }
}

}  // namespace chicane::test
