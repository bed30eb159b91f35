#include "core/io/import/outlines/outline.h"

#include "core/base/strings.h"
#include "core/io/course_file.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

using namespace chicane;
using namespace chicane::test;

namespace {

Result<Imported> tryOutline(const Outline& outline, const ImportOptions& options = {}) {
  return attempt([&] { return importOutline(outline, options, nullptr); });
}

bool outlineNotes(const Imported& imported, std::string_view part) {
  return std::ranges::any_of(imported.notes, [&](const Message& note) { return mentions(note.english(), part); });
}

void checkDrivable(const Course& course) {
  CHECK(errorCodes(course).empty());
  CHECK(std::ranges::count(course.route.points(), Tag::checkpoint, &Point::tag) > 0);
  CHECK(autopilotFinishes(course));
  CHECK(must(parseCourse(courseText(course, "a.course.json"), "a.course.json")).course.route.points().size() ==
        course.route.points().size());
}

/// `share` laps of `rectangle`.
Outline roundRectangle(double share) {
  const CentreLine line(rectangle());
  Outline outline;
  for (int i = 0; i <= share * 400; ++i)
    outline.positions.push_back(line.at(line.onRoad(line.length() * i / 400)).position);
  return outline;
}

}  // namespace

TEST_CASE("An outline keeps its place, heights and widths, and gets gates", "[io][outline]") {
  Outline outline = roundRectangle(1);
  for (const Vec2 place : outline.positions) {
    outline.heights.push_back(100 + place.y / 20);
    outline.widths.push_back(place.x > 150 ? 18 : 10);
  }
  const Imported imported = must(tryOutline(outline));
  const CentreLine line(imported.course);
  CHECK(imported.notes.empty());
  CHECK(imported.deviation == near(farthestApart(line, outline.positions), 0.05));
  CHECK(imported.deviation <= 1);
  CHECK(glm::distance(line.at(0).position, Vec2(0, 150)) < 1);
  CHECK(std::ranges::all_of(line.samples(),
                            [](const Station& at) { return std::abs(at.z - 100 - at.position.y / 20) < 1.1; }));
  CHECK(imported.course.road.width == 10);
  CHECK(line.at(line.length() / 2).width == near(18, 0.5));
  checkDrivable(imported.course);
}

TEST_CASE("Ends within 2 % make a lap, unless the option says otherwise", "[io][outline]") {
  CHECK(must(tryOutline(roundRectangle(0.985))).course.route.closed);
  CHECK_FALSE(must(tryOutline(roundRectangle(0.975))).course.route.closed);
  CHECK(must(tryOutline(roundRectangle(0.9), {.ends = Ends::closed})).course.route.closed);
  CHECK(must(tryOutline(roundRectangle(1.015))).deviation < 1);

  const Imported opened = must(tryOutline(roundRectangle(1), {.ends = Ends::open}));
  CHECK_FALSE(opened.course.route.closed);
  CHECK(outlineNotes(opened, "were left out"));
  CHECK(CentreLine(opened.course).length() == near(CentreLine(rectangle()).length(), 20));
  checkDrivable(opened.course);
}

TEST_CASE("The length option is met by the road itself, and tight corners are reported", "[io][outline]") {
  const Outline square{.positions = {{0, 0}, {0, 1}, {1, 1}, {1, 0}}, .closed = true};
  const Imported imported = must(tryOutline(square, {.length = 300, .profile = "pico8"}));
  CHECK(CentreLine(imported.course).length() == near(300, 1));
  CHECK(imported.course.profile.name == "pico8");
  CHECK(imported.deviation > 1);
  CHECK(outlineNotes(imported, "over the tolerance"));
  checkDrivable(imported.course);
}

TEST_CASE("A noisy line is smoothed into few points", "[io][outline]") {
  Outline outline = roundRectangle(1);
  Dice dice(1);
  for (Vec2& place : outline.positions) place += Vec2{dice.between(-1.5, 1.5), dice.between(-1.5, 1.5)};
  const Imported imported = must(tryOutline(outline));
  CHECK(outlineNotes(imported, "smoothed"));
  CHECK(imported.course.route.points().size() <= 12);
  CHECK(farthestApart(CentreLine(imported.course), CentreLine(rectangle())) < 2);
}

TEST_CASE("Lines that run over themselves still give a course that can be driven", "[io][outline]") {
  const Outline lines[] = {
      roundRectangle(1.2),
      roundRectangle(3),
      roundRectangle(2.5),
      {.positions = {{0, 0}, {200, 200}, {200, -200}, {-200, 200}, {-200, -200}}, .closed = true},
      {.positions = {{0, 0}, {0, 500}, {0, 0}}},
      {.positions = {{0, 0}, {0, 500}, {0, 200}}},
      {.positions = {{0, 200}, {0, 0}, {0, 500}}},
      {.positions = {{0, 0}, {0, 400}, {100, 500}, {-100, 500}, {0, 400}, {0, 100}}},
  };
  const int index = GENERATE(range(0, 8));
  CAPTURE(index);
  const Imported imported = must(tryOutline(lines[index]));
  CHECK_FALSE(imported.notes.empty());
  checkDrivable(imported.course);
  if (index == 1 || index == 2)
    CHECK(CentreLine(imported.course).length() == near(CentreLine(rectangle()).length(), 5));
}

TEST_CASE("An outline that is no road is refused with its cause", "[io][outline]") {
  const auto causeOf = [](const Outline& outline, const ImportOptions& options = {}) {
    return errorOf(tryOutline(outline, options));
  };
  CHECK(mentions(causeOf({}), "two different points"));
  CHECK(mentions(causeOf({{{1, 1}, {1, 1}}}), "two different points"));
  CHECK(mentions(causeOf({{{0, 0}, {1, 0}, {0, 1}, {0, 0}}}), "too short"));
  CHECK(mentions(causeOf({{{0, 0}, {1e300, 0}}}), "point 2 lies more than"));
  CHECK(mentions(causeOf({{{0, 0}, {std::nan(""), 0}}}), "point 2"));
  CHECK(mentions(causeOf({{{0, 0}, {9e5, 0}}}), "900 km"));
  CHECK(mentions(causeOf({{{0, 0}, {90, 0}}, {}, {12, 0}}), "0 m wide at point 2"));
  CHECK(mentions(causeOf(roundRectangle(1), {.tolerance = 0}), "above 0"));
  CHECK(mentions(causeOf(roundRectangle(1), {.profile = "outrun"}), "no profile"));
}

TEST_CASE("A lap of 200 km imports", "[io][outline]") {
  Outline outline{.closed = true};
  for (int i = 0; i < 2000; ++i)
    outline.positions.push_back(directionOf(pi * i / 1000) * (31'000 + 300 * std::sin(pi * i / 25)));
  const Imported imported = must(tryOutline(outline, {.tolerance = 5}));
  CHECK(CentreLine(imported.course).length() > 200'000);
  CHECK(imported.deviation <= 5);
}

TEST_CASE("Real centre lines fit within 1 m with at most 40 points", "[io][outline][real]") {
  for (const Path& file : realFiles("centrelines")) {
    DYNAMIC_SECTION(file.name()) {
      const std::string text = must(readFile(file));
      std::vector<Vec2> line;
      for (const std::string_view row : split(trimmed(text), '\n')) {
        const std::vector<std::string_view> cells = split(row, ',');
        if (!row.starts_with('#'))
          line.emplace_back(parseNumber(cells.at(0)).value(), parseNumber(cells.at(1)).value());
      }
      line.push_back(line.front());
      const Course course = must(importFile(file)).course;
      CHECK(course.name == file.stem());
      CHECK(course.route.points().size() <= 40);
      CHECK(problemCodes(course).size() <= 5);
      CHECK(farthestApart(CentreLine(course), line) <= 1);
      checkDrivable(course);
    }
  }
}

TEST_CASE("Real maps, recordings and drawings give courses that can be driven", "[io][outline][real]") {
  const std::string folder = GENERATE("geojson", "gpx", "svg");
  for (const Path& file : realFiles(folder)) {
    CAPTURE(file);
    const Imported imported = must(importFile(file));
    checkDrivable(imported.course);
    const double length = CentreLine(imported.course).length();
    if (folder == "geojson") {
      const std::string text = must(readFile(file));
      CHECK(length == near(imported.lines.at(0).length, 0.01 * length));
      // The official length checks the projection.
      CHECK(length == near(std::stod(text.substr(text.find("\"length\":") + 9)), 0.02 * length));
    }
    if (folder == "svg") {
      CHECK(imported.course.route.closed);
      CHECK(length == near(5000, 10));
      CHECK(imported.lines.size() == (file.stem() == "belgium" ? 2 : 1));
    }
  }
}

TEST_CASE("A bend that a file gives by few points is not imported as kinks", "[io][outline]") {
  Outline outline{.closed = true};
  for (int step = 0; step < 14; ++step) {
    const int half = step / 7;
    outline.positions.push_back(directionOf(radians(30 * (step - half))) * 80.0 + Vec2(half == 0 ? 150 : -150, 0));
  }
  const Imported imported = must(tryOutline(outline));
  CHECK(imported.deviation <= 1);
  // An arc of 22 m cuts an angle of 30° by only 0.78 m, well within the tolerance.
  const CentreLine line(imported.course);
  for (const Station& at : line.samples()) CHECK(std::abs(at.curvature) < 1.0 / 22);
}
