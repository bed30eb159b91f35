// Checks, fixes, edits and drives together, on many courses.

#include "core/check/problems.h"
#include "core/course/item_kinds.h"
#include "core/drive/drive_laps.h"
#include "core/drive/motion/walker.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "core/edit/road/gates.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/table/pieces.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/course_file.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

std::vector<Problem> allProblems(const Course& course) {
  Assets assets;
  return findProblems(Track(course), assets);
}

bool passesCheck(const Course& course) {
  return std::ranges::all_of(allProblems(course),
                             [](const Problem& problem) { return problem.severity == Severity::hint; });
}

/// Sharp and crowded corners, steep hills and few gates.
Course roughCircuit(unsigned seed) {
  Dice dice(seed);
  std::vector<Point> points(dice.whole(4, 9));
  for (Point& point : points) {
    point.moveTo({dice.between(0, 400), dice.between(0, 400)});
    point.z = dice.chance(0.3) ? dice.whole(0, 40) : 0;
    point.radius = dice.whole(2, 80);
    point.tag = dice.chance(0.2) ? Tag::checkpoint : Tag::none;
  }
  return pointsCourse(std::move(points), dice.chance(0.8));
}

std::vector<Course> degenerateCourses() {
  std::vector<Course> courses{Course{}};
  for (const bool closed : {true, false}) {
    for (const std::vector<Row>& rows : std::vector<std::vector<Row>>{
             {},
             {{.count = 1}},
             {{.count = 1, .curve = 100'000, .pitch = -100'000, .easing = Easing::easeIn, .tag = Tag::checkpoint}},
             {{.count = 4, .curve = 3, .easing = Easing::linear, .blend = 0},
              {.count = 1, .curve = 100 * pi, .width = 1}},
             {{.count = 600, .curve = 10}}})
      courses.push_back(tableCourse(rows, closed));
    for (const std::vector<Point>& points : std::vector<std::vector<Point>>{
             {},
             {{.tag = Tag::checkpoint}},
             {{}, {}},
             {{}, {.y = 0.002, .z = 50}},
             {{}, {.y = 100}, {.y = 200, .tag = Tag::start}},
             {{}, {.y = 100}, {.y = 100, .tag = Tag::checkpoint}, {.x = 100}, {}},
             {{}, {.y = 200, .transition = 20, .tag = Tag::checkpoint}, {.y = 50}, {.x = 100, .radius = 0}}})
      courses.push_back(pointsCourse(points, closed));
  }
  return courses;
}

IdSet idsOf(const Course& course) {
  IdSet ids;
  forEachItem(course, [&](const auto& item) { ids.insert(item.id); });
  return ids;
}

/// Whether the edits that may fail do so does not matter here.
std::vector<Edit> everyEdit() {
  const auto ifTable = [](const Edit& edit) {
    return [edit](Course& course) {
      if (!course.route.isPoints()) std::ignore = edit.applyTo(course);
    };
  };
  const auto middle = [](const Course& course) { return CentreLine(course).length() / 2; };
  return {reverseCourse,
          mirrorCourse,
          closeLap,
          closeHeight,
          addChevrons,
          addRoadsideScenery,
          [](Course& c) { placeCheckpoints(c); },
          [](Course& c) { return scaleToLength(c, 1); },
          [](Course& c) { return scaleToLength(c, 900); },
          [=](Course& c) { return moveStart(c, middle(c)); },
          [=](Course& c) { changeThemeAt(c, middle(c), "coast"); },
          [](Course& c) { return setClosed(c, !c.route.closed); },
          [](Course& c) { return changeProfileKeepingShape(c, *profilePreset("pico8")); },
          [](Course& c) { return changeProfileKeepingShape(c, *profilePreset("javascript-racer")); },
          [](Course& c) {
            addObject(c, "tree", {3, 3}, 0);
          },
          [](Course& c) { return duplicateItems(c, idsOf(c)); },
          [](Course& c) { return deleteItems(c, idsOf(c)); },
          [](Course& c) { return deleteItems(c, {1}); },
          [](Course& c) { moveItems(c, idsOf(c), {.scale = 2, .turn = 1}); },
          [](Course& c) {
            return c.route.isTable() ? EditOutcome() : insertPoint(c, bestInsertionIndex(c, {0, 0}), {0, 0});
          },
          ifTable([](Course& c) { splitAtSegment(c, segmentCount(c.route.rows()) / 2); }),
          ifTable([](Course& c) { return mergeRows(c, idsOf(c)); }),
          ifTable([](Course& c) { return smoothRows(c, idsOf(c)); }),
          ifTable([](Course& c) { return moveRows(c, {2}, 0); }),
          ifTable([](Course& c) { return insertPiece(c, 0, {PieceKind::chicane}); }),
          ifTable([](Course& c) { layHillsOver(c, idsOf(c), {PieceKind::rollingHills}); })};
}

/// A file can hold it, which takes finite numbers within their ranges and places that name a row or point.
void checkSound(const Course& course) {
  const Result<LoadedCourse> read = parseCourse(courseText(course, "/a.course.json"), "/a.course.json");
  CHECK((read ? "" : read.error().english()) == std::string());
}

void tieSceneryTo(Course& course) {
  const CentreLine line(course);
  if (line.anchors().empty()) return;
  const Place place = line.placeAt(line.length() * 0.6);
  course.objects.edit().push_back({.at = place, .offset = 3});
  course.scenery.edit().push_back({.stretch = {place}, .spacing = 200, .skip = {{1}}});
  course.themeChanges.push_back({place, "city"});
  assignIds(course);
}

}  // namespace

TEST_CASE("the autopilot finishes 200 random courses that pass the check", "[check]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  int driven = 0;
  for (unsigned seed = 0; driven < 200; ++seed) {
    const Course course = handled(randomCircuit(seed), model);
    if (!passesCheck(course)) continue;
    ++driven;
    const auto track = trackOf(course);
    const RacingLine plan = planRacingLine(*track);
    const DriveReport report = driveLaps(track, plan, 2);
    CAPTURE(seed, model);
    REQUIRE(report.finished);
    CHECK(report.offRoadSteps == 0);
    CHECK(report.lapSeconds.back() / plan.seconds == near(1, 0.05));
  }
}

TEST_CASE("the autopilot finishes narrow roads with the tightest corners that pass the check", "[check]") {
  const HandlingModel model = GENERATE(HandlingModel::free, HandlingModel::arcade);
  int driven = 0;
  for (unsigned seed = 0; driven < 60; ++seed) {
    Dice dice(seed);
    Course course = handled(randomCircuit(seed), model);
    course.road = {.width = dice.between(3, 14), .shoulder = dice.whole(0, 2) * 1.0, .walls = dice.chance(0.5)};
    for (Point& point : course.route.editPoints()) {
      point.width.reset();
      point.radius = course.road.width * dice.between(0.5, 0.8);
    }
    if (!passesCheck(course)) continue;
    ++driven;
    const auto track = trackOf(course);
    CAPTURE(seed, model, course.road.width, course.road.shoulder, course.road.walls);
    CHECK(driveLaps(track, planRacingLine(*track), 2).finished);
  }
}

TEST_CASE("each fix removes its problem, on random courses", "[check]") {
  std::map<std::string_view, int> applied;
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Course course = seed % 2 == 0 ? roughCircuit(seed) : randomTable(seed);
    const std::vector<Problem> problems = allProblems(course);
    std::set<std::string_view> tried;
    for (const Problem& problem : problems) {
      if (!problem.fix || !tried.insert(problem.code).second) continue;
      CAPTURE(seed, problem.code, problem.s);
      Course edited = course;
      if (!problem.fix->edit.applyTo(edited)) {
        CHECK(edited == course);
        continue;
      }
      ++applied[problem.code];
      CHECK(std::ranges::none_of(allProblems(edited), [&](const Problem& left) {
        return left.code == problem.code && left.id == problem.id && std::abs(left.s - problem.s) < 10;
      }));
    }
  }
  CHECK(applied.size() == 11);
}

TEST_CASE("degenerate courses go through every edit", "[check]") {
  const std::vector<Edit> edits = everyEdit();
  int number = 0;
  for (Course course : degenerateCourses()) {
    tieSceneryTo(course);
    for (int edit = 0; edit < std::ssize(edits); ++edit) {
      CAPTURE(number, edit);
      Course edited = course;
      if (edits[edit].applyTo(edited)) checkSound(edited);
    }
    ++number;
  }
}

TEST_CASE("degenerate courses go through every check, fix and drive", "[check]") {
  int number = 0;
  for (Course course : degenerateCourses()) {
    ++number;
    CAPTURE(number);
    tieSceneryTo(course);
    std::set<std::string_view> tried;
    for (const Problem& problem : allProblems(course)) {
      CAPTURE(problem.code);
      CHECK(std::isfinite(problem.s));
      Course edited = course;
      setDismissed(edited, problem, true);
      if (problem.fix && tried.insert(problem.code).second && problem.fix->edit.applyTo(edited)) checkSound(edited);
    }
    for (const HandlingModel model : {HandlingModel::free, HandlingModel::arcade}) {
      const auto track = trackOf(handled(course, model));
      const RacingLine plan = planRacingLine(*track);
      CHECK(std::isfinite(plan.seconds));
      CHECK(std::isfinite(driveLaps(track, plan, 1).end.s));
      Race race(track, 0, maxRivals);
      Walker walker;
      for (int step = 0; step < 100; ++step) {
        race.step(Controls{.steer = 0.3, .throttle = 1});
        stepWalker(walker, {.steer = 0.3, .throttle = 1}, *track);
      }
      race.changeTrack(trackOf(rectangle()));
      race.changeTrack(track);
      race.step(std::nullopt);
      for (const Figure& figure : race.figures(0.5)) CHECK(std::isfinite(glm::length(figure.position)));
      CHECK(std::isfinite(glm::length(walker.position)));
    }
  }
}

TEST_CASE("long chains of random edits leave a sound course", "[check]") {
  const std::vector<Edit> edits = everyEdit();
  for (unsigned seed = 0; seed < 16; ++seed) {
    Dice dice(seed);
    Course course = seed % 2 == 0 ? randomCircuit(seed) : randomTable(seed);
    tieSceneryTo(course);
    for (int step = 0; step < 20; ++step) {
      const int edit = dice.whole(0, static_cast<int>(edits.size()) - 1);
      CAPTURE(seed, step, edit);
      std::ignore = edits[edit].applyTo(course);
      checkSound(course);
    }
  }
}

TEST_CASE("200 km can be checked, edited and driven", "[check]") {
  // A circuit, and a table that winds over itself 600 times.
  Course course = GENERATE(randomCircuit(1), tableCourse({{.count = 100'000, .curve = 4}}));
  must(scaleToLength(course, 200'000));
  SECTION("checked and driven") {
    CHECK(allProblems(course).size() < 1000);
    const auto track = trackOf(course);
    CHECK(driveLaps(track, planRacingLine(*track), 1).finished);
  }
  SECTION("edited") {
    std::ignore = reverseCourse(course);
    mirrorCourse(course);
    must(moveStart(course, 12'345));
    must(changeProfileKeepingShape(course, *profilePreset("pico8")));
    CHECK(CentreLine(course).length() == near(200'000, 20));
  }
}

}  // namespace chicane::test
