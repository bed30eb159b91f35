#include "core/check/problems.h"

#include "core/edit/items.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/course_file.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

std::vector<Problem> problemsOf(const Course& course, std::string_view code) {
  Assets assets;
  std::vector<Problem> problems = findProblems(Track(course), assets);
  std::erase_if(problems, [&](const Problem& problem) { return problem.code != code; });
  return problems;
}

bool has(const Course& course, std::string_view code) { return !problemsOf(course, code).empty(); }

Problem onlyProblem(const Course& course, std::string_view code, Severity severity) {
  const std::vector<Problem> problems = problemsOf(course, code);
  REQUIRE(problems.size() == 1);
  CHECK(problems[0].severity == severity);
  return problems[0];
}

/// Applies the first such problem's fix, and requires that fewer are left.
Course fixed(Course course, std::string_view code) {
  const std::vector<Problem> problems = problemsOf(course, code);
  REQUIRE_FALSE(problems.empty());
  REQUIRE(problems[0].fix);
  must(problems[0].fix->edit.applyTo(course));
  CHECK(problemsOf(course, code).size() < problems.size());
  return course;
}

/// North, round a loop, back south with the centre lines so far apart, and away.
Course thereAndBack(double apart) {
  return pointsCourse({{.x = 0, .y = 0},
                       {.x = 0, .y = 500},
                       {.x = 150, .y = 500},
                       {.x = 150, .y = 300},
                       {.x = apart, .y = 300},
                       {.x = apart, .y = 100},
                       {.x = 150, .y = 100}},
                      false);
}

}  // namespace

TEST_CASE("a point on its neighbour is a duplicate-point", "[check]") {
  Course course = rectangle();
  CHECK_FALSE(has(course, "duplicate-point"));
  const int index = GENERATE(2, 6);
  addPointAt(course, index, course.route.points()[index == 2 ? 1 : 0]);
  course.route.editPoints()[index].id = 99;
  course.route.editPoints()[index].tag = index == 2 ? Tag::checkpoint : Tag::none;
  CHECK(onlyProblem(course, "duplicate-point", Severity::error).id == 99);
  const Course mended = fixed(course, "duplicate-point");
  CHECK(roadsApart(mended, rectangle()) < 0.02);
  CHECK(Track(mended).gates().size() == Track(course).gates().size());
}

TEST_CASE("a radius below half the width, shoulders excluded, is corner-too-tight", "[check]") {
  SECTION("points") {
    Course course = rectangle();
    course.route.editPoints()[2].radius = 6;
    CHECK_FALSE(has(course, "corner-too-tight"));
    course.route.editPoints()[2].radius = GENERATE(0, 5.9);
    CHECK(onlyProblem(course, "corner-too-tight", Severity::error).id == course.route.points()[2].id);
    fixed(course, "corner-too-tight");
    course.route.editPoints()[2].radius = 7;
    course.route.editPoints()[2].width = 15;
    fixed(course, "corner-too-tight");
  }
  SECTION("table") {
    const Easing easing = GENERATE(Easing::none, Easing::linear);
    Course course = tableCourse({{.count = 30},
                                 {.count = 5, .curve = 200 / 6.0, .easing = easing, .blend = 2},
                                 {.count = 30, .easing = easing, .blend = 4}},
                                false);
    CHECK_FALSE(has(course, "corner-too-tight"));
    course.route.editRows()[1].curve = -50;
    CHECK(onlyProblem(course, "corner-too-tight", Severity::error).s == 60);
    CHECK(CentreLine(fixed(course, "corner-too-tight")).samples().back().heading ==
          near(CentreLine(course).samples().back().heading, 1e-6));
  }
  SECTION("a lap that met itself still does") {
    const Row corner{.count = 4, .curve = 12.5 * pi};
    const Course course =
        tableCourse({{.count = 50}, corner, {.count = 50}, corner, {.count = 50}, corner, {.count = 50}, corner});
    CHECK(CentreLine(fixed(course, "corner-too-tight")).loops());
  }
}

TEST_CASE("a gate on another gate or another stretch is a gate-overlap", "[check]") {
  CHECK_FALSE(has(figureEight(), "gate-overlap"));
  SECTION("two gates 3.15 m deep") {
    Course course = tableCourse(
        {{.count = 20}, {.count = 2, .tag = Tag::checkpoint}, {.count = 20, .tag = Tag::checkpoint}}, false);
    CHECK_FALSE(has(course, "gate-overlap"));
    course.route.editRows()[1].count = 1;
    CHECK(onlyProblem(course, "gate-overlap", Severity::error).s == 42);
    fixed(course, "gate-overlap");
  }
  SECTION("at a crossing, even under a bridge") {
    Course course = figureEight(GENERATE(0, 8));
    const Id id = *quietly(insertPoint(course, 2, {0, 0})).begin();
    course.route.editPoints()[2].tag = GENERATE(Tag::checkpoint, Tag::start);
    if (course.route.points()[2].tag == Tag::start) keepOneStart(course, id);
    CHECK(onlyProblem(course, "gate-overlap", Severity::error).id == id);
    CHECK(Track(fixed(course, "gate-overlap")).gates().size() == Track(course).gates().size());
  }
  SECTION("not in a hairpin of its own") {
    Course course = rectangle();
    course.route.editPoints()[2].radius = 6;
    course.route.editPoints()[2].tag = Tag::checkpoint;
    CHECK_FALSE(has(course, "gate-overlap"));
  }
}

TEST_CASE("a closed table that does not meet itself has a lap-gap and a height-gap", "[check]") {
  Course open = road03();
  open.route.closed = false;
  for (const std::string_view code : {"lap-gap", "height-gap"}) {
    CHECK_FALSE(has(oval(), code));
    CHECK_FALSE(has(open, code));
    CHECK(onlyProblem(road03(), code, Severity::warning).s == 630);
    fixed(road03(), code);
  }
  Course flat = road03();
  flat.profile.flat = true;
  CHECK_FALSE(has(flat, "height-gap"));
  CHECK_FALSE(has(flat, "steep-grade"));
}

TEST_CASE("a corner that had to shrink is a corner-does-not-fit", "[check]") {
  Course course = rectangle();
  course.route.editPoints()[1].radius = course.route.editPoints()[2].radius = 100;
  CHECK_FALSE(has(course, "corner-does-not-fit"));
  course.route.editPoints()[1].radius = course.route.editPoints()[2].radius = 120;
  const std::vector<Problem> problems = problemsOf(course, "corner-does-not-fit");
  REQUIRE(problems.size() == 2);
  CHECK(problems[0].message.english() == "Point 2 has no room for a radius of 120.0 m, and gets 100.0 m.");
  const Course mended = fixed(course, "corner-does-not-fit");
  CHECK_FALSE(has(mended, "corner-does-not-fit"));
  CHECK(roadsApart(mended, course) < 0.02);
}

TEST_CASE("stretches that touch or cross on one level are a road-overlap", "[check]") {
  const Problem crossing = onlyProblem(figureEight(), "road-overlap", Severity::warning);
  CHECK(glm::length(CentreLine(figureEight()).at(crossing.s).position) < 3);
  CHECK(has(figureEight(3.9), "road-overlap"));
  CHECK_FALSE(has(figureEight(4), "road-overlap"));
  onlyProblem(thereAndBack(11.8), "road-overlap", Severity::warning);
  CHECK_FALSE(has(thereAndBack(12.2), "road-overlap"));
}

TEST_CASE("collinear straights are no crossing", "[check]") {
  Course endToEnd = rectangle();
  endToEnd.route.closed = false;
  endToEnd.route.editPoints()[3].tag = Tag::none;
  quietly(insertPoint(endToEnd, 6, {0, 146}));
  const Course inLine = pointsCourse({{.y = 0}, {.y = 100}, {.y = 101}, {.y = 300}}, false);
  Course almostClosed = oval();
  almostClosed.route.editRows()[0].count -= 2;
  for (const Course& course : {rectangle(), endToEnd, inLine, oval(), almostClosed}) {
    CAPTURE(CentreLine(course).length());
    CHECK_FALSE(has(course, "road-overlap"));
    CHECK_FALSE(has(course, "shortcut"));
  }
}

TEST_CASE("drivable cells that let a car skip road but no gate are a shortcut", "[check]") {
  CHECK_FALSE(has(figureEight(), "shortcut"));
  CHECK_FALSE(has(thereAndBack(16.3), "shortcut"));
  Course course = GENERATE(thereAndBack(15.7), figureEight());
  course.route.editPoints()[2].tag = course.route.editPoints()[4].tag = Tag::none;
  onlyProblem(course, "shortcut", Severity::warning);
  CHECK_FALSE(has(fixed(course, "shortcut"), "gate-overlap"));

  Course bridged = figureEight(4);
  bridged.route.editPoints()[2].tag = bridged.route.editPoints()[4].tag = Tag::none;
  CHECK_FALSE(has(bridged, "shortcut"));
}

TEST_CASE("a lap without checkpoints has no-checkpoints", "[check]") {
  Course course = GENERATE(rectangle(), oval());
  CHECK_FALSE(has(course, "no-checkpoints"));
  for (Row& row : course.route.editRows()) row.tag = Tag::none;
  for (Point& point : course.route.editPoints()) point.tag = Tag::none;
  onlyProblem(course, "no-checkpoints", Severity::warning);
  fixed(course, "no-checkpoints");
  CHECK_FALSE(has(straight(500), "no-checkpoints"));
}

TEST_CASE("a grade over 20 % is a steep-grade", "[check]") {
  Course course = straight(100);
  course.route.editPoints()[1].z = -20;
  CHECK_FALSE(has(course, "steep-grade"));
  course.route.editPoints()[1].z = -21;
  CHECK(mentions(onlyProblem(course, "steep-grade", Severity::warning).message.english(), "21 %"));
  fixed(course, "steep-grade");
  CHECK_FALSE(has(fixed(road03(), "steep-grade"), "steep-grade"));
}

TEST_CASE("a jump in the curve is an abrupt-curve, and its fix adds easing", "[check]") {
  SECTION("table") {
    Course course = tableCourse({{.count = 30}, {.count = 30, .curve = 1.9}, {.count = 30}}, false);
    CHECK_FALSE(has(course, "abrupt-curve"));
    course.route.editRows()[1].curve = 5;
    REQUIRE(problemsOf(course, "abrupt-curve").size() == 2);
    CHECK(problemsOf(course, "abrupt-curve")[0].severity == Severity::hint);
    const Course eased = fixed(fixed(course, "abrupt-curve"), "abrupt-curve");
    CHECK(eased.route.rows()[1].easing != Easing::none);
    CHECK(CentreLine(eased).samples().back().heading == near(30 * 5 * 0.01, 1e-6));

    // An easing that is too short only moves the jump into the row.
    course.route.editRows()[1].easing = Easing::easeInOut;
    course.route.editRows()[1].blend = 2;
    CHECK(problemsOf(course, "abrupt-curve").size() == 2);
  }
  SECTION("a lap that met itself still does") { CHECK(CentreLine(fixed(oval(), "abrupt-curve")).loops()); }
  SECTION("points") {
    CHECK(problemsOf(rectangle(), "abrupt-curve").size() == 4);
    CHECK(fixed(rectangle(), "abrupt-curve").route.points()[1].transition > 0);
  }
  SECTION("a shallow corner has room for a transition only at a larger radius") {
    const Course shallow = pointsCourse({{}, {.y = 300, .radius = 30}, {.x = 60, .y = 600}}, false);
    const Course eased = fixed(shallow, "abrupt-curve");
    CHECK(eased.route.points()[1].radius > 30);
    CHECK_FALSE(has(eased, "abrupt-curve"));
  }
}

TEST_CASE("a corner just past a crest is a blind-corner", "[check]") {
  const auto withCrest = [](int straightAfter, double pitch) {
    return tableCourse({{.count = 20},
                        {.count = 10, .pitch = pitch},
                        {.count = 20, .pitch = -pitch},
                        {.count = straightAfter},
                        {.count = 30, .curve = 5}},
                       false);
  };
  CHECK(onlyProblem(withCrest(2, 1.5), "blind-corner", Severity::hint).s == near(104));
  CHECK_FALSE(has(withCrest(40, 1.5), "blind-corner"));
  CHECK_FALSE(has(withCrest(2, -1.5), "blind-corner"));
}

TEST_CASE("an object on the road or its shoulder is scenery-on-road", "[check]") {
  Course course = figureEight();
  course.scenery.edit().push_back({.id = 50, .offset = 0, .spacing = 3});
  course.objects = {{.id = 51, .at = {course.route.points()[1].id, 0.2}, .offset = -8.1}, {.id = 52, .x = 0, .y = 12}};
  CHECK_FALSE(has(course, "scenery-on-road"));
  const Id id = GENERATE(50, 51, 52);
  if (id == 50) course.scenery.edit()[0].avoidRoad = false;
  if (id == 51) course.objects.edit()[0].offset = -7.5;
  if (id == 52) course.objects.edit()[1].y = 0;
  CHECK(onlyProblem(course, "scenery-on-road", Severity::warning).id == id);
  fixed(course, "scenery-on-road");
}

TEST_CASE("a picture that cannot be had is a missing-image, with or without a road", "[check]") {
  const TempFolder folder;
  Course course = GENERATE(rectangle(), Course{});
  course.scene.groundImage = ImageRef::builtin("brick");
  course.objects.edit().push_back({.kind = "tree", .x = 500});
  CHECK_FALSE(has(course, "missing-image"));
  const std::string name = GENERATE("gone.png", "yeti", "lunar");
  if (name == "gone.png") course.scene.groundImage = {(folder / name).string()};
  if (name == "yeti") course.objects.edit()[0].kind = name;
  if (name == "lunar") course.theme = name;
  CHECK(mentions(onlyProblem(course, "missing-image", Severity::warning).message.english(), name));
}

TEST_CASE("a picture that would not open on another system is a picture-name", "[check]") {
  const TempFolder folder;
  must(makeFolders(folder / "Art"));
  must(writeFile(folder / "Art/Tree.png", encodePng(Image(2, 2))));
  const auto problemWith = [&](const std::string& name) {
    Course course = rectangle();
    course.reference.image = {(folder / "Art/Tree.png").string()};
    course.scene.groundImage = {(folder / name).string()};
    return has(course, "picture-name") ? onlyProblem(course, "picture-name", Severity::warning).message.english() : "";
  };
  CHECK(problemWith("Art/Tree.png").empty());
  CHECK(mentions(problemWith("Art/tree.PNG"), "Art/Tree.png on disk"));
  CHECK(mentions(problemWith("art/Tree.png"), "Art/Tree.png on disk"));
  CHECK(mentions(problemWith("Art/what?.png"), "forbids the name what?.png"));
  CHECK(mentions(problemWith("aux/a.png"), "forbids the name aux"));
  if (isWindows) return;
  must(writeFile(folder / "Art/tree.png", encodePng(Image(2, 2))));
  CHECK(mentions(problemWith("Art/tree.png"), "only one of them"));
}

TEST_CASE("a course gets only the problems that matter to its games", "[check]") {
  Course course = road03();
  const auto codesFor = [&](const Games& games) {
    course.games = games;
    Assets assets;
    std::set<std::string_view> codes;
    for (const Problem& problem : findProblems(Track(course), assets)) codes.insert(problem.code);
    return codes;
  };
  // A level loop at its end makes it cross itself.
  quietly(insertRows(course, 12, {{.count = 10, .pitch = -3}, {.count = 30}, {.count = 40, .curve = 20}}));
  using Codes = std::set<std::string_view>;
  CHECK(codesFor({true, false, false}) == Codes{"abrupt-curve", "height-gap", "steep-grade"});
  CHECK(codesFor({false, true, false}) == Codes{"lap-gap", "no-checkpoints", "road-overlap", "shortcut"});
  CHECK(codesFor({false, false, true}) ==
        Codes{"height-gap", "lap-gap", "no-checkpoints", "road-overlap", "shortcut", "steep-grade"});
}

TEST_CASE("a dismissal is saved, survives edits and can be taken back", "[check]") {
  Course course = figureEight();
  setDismissed(course, problemsOf(course, "road-overlap").at(0), true);
  course = must(parseCourse(courseText(course, "/a.course.json"), "/a.course.json")).course;
  SECTION("a point added before it") { quietly(insertPoint(course, 1, {-260, -100})); }
  SECTION("mirrored") { mirrorCourse(course); }
  SECTION("reversed") { std::ignore = reverseCourse(course); }
  SECTION("started elsewhere") { must(moveStart(course, 700)); }
  const Problem problem = onlyProblem(course, "road-overlap", Severity::warning);
  CHECK(problem.dismissed);
  setDismissed(course, problem, false);
  CHECK(course.dismissed.empty());
}

TEST_CASE("a dismissed gap stays dismissed as the table grows", "[check]") {
  Course course = road03();
  setDismissed(course, problemsOf(course, "lap-gap").at(0), true);
  quietly(insertRows(course, 12, {{.count = 100}}));
  CHECK(problemsOf(course, "lap-gap").at(0).dismissed);
  CHECK_FALSE(problemsOf(course, "height-gap").at(0).dismissed);
}

TEST_CASE("a dismissal hides one problem, and never an error", "[check]") {
  Course course = tableCourse({{.count = 30}, {.count = 3, .curve = 40}, {.count = 30}}, false);
  course.objects = {{.id = 8, .kind = "yeti", .x = 500}, {.id = 9, .kind = "troll", .x = 500}};
  for (const std::string_view code : {"abrupt-curve", "missing-image"}) {
    setDismissed(course, problemsOf(course, code).at(1), true);
    CHECK_FALSE(problemsOf(course, code).at(0).dismissed);
    CHECK(problemsOf(course, code).at(1).dismissed);
  }
  setDismissed(course, problemsOf(course, "corner-too-tight").at(0), true);
  CHECK(course.dismissed.size() == 2);
}

TEST_CASE("pitch that leaves the road tilted for long is a tilted-road", "[check]") {
  // Two hills of pitch, and the first one's middle row has been lengthened.
  const Row up{.count = 10, .pitch = 0.5};
  Course course = tableCourse({up,
                               {.count = 30, .pitch = -0.5},
                               up,
                               {.count = 70},
                               up,
                               {.count = 20, .pitch = -0.5},
                               up,
                               {.count = 70, .rise = 4}},
                              false);
  const Problem problem = onlyProblem(course, "tilted-road", Severity::warning);
  CHECK(problem.s == 100);
  CHECK(mentions(problem.message.english(), "-5.0 % for 280 m"));
  const Station end = CentreLine(fixed(course, "tilted-road")).samples().back();
  CHECK(end.grade == near(0, 1e-6));
  CHECK(end.z == near(4, 0.01));

  SECTION("but not for a short way") { course.route.editRows()[3].count = 40; }
  SECTION("nor in a flat game") { course.profile.flat = true; }
  SECTION("nor by a rise or the starting grade") {
    course = tableCourse({{.count = 500, .rise = -60}, {.count = 500}}, false);
    course.route.start.grade = 0.05;
  }
  CHECK_FALSE(has(course, "tilted-road"));
}

TEST_CASE("a long slope of pitch that ends can be made a rise", "[check]") {
  const Course course =
      tableCourse({{.count = 10, .pitch = 0.5}, {.count = 190}, {.count = 10, .pitch = -0.5}, {.count = 50}}, false);
  onlyProblem(course, "tilted-road", Severity::hint);
  const Course risen = fixed(course, "tilted-road");
  CHECK(risen.route.rows()[1].rise == near(0.05 * 400, 0.001));
  CHECK(std::ranges::count(risen.route.rows(), 0.0, &Row::pitch) == 4);
}

TEST_CASE("no sample is a tilted-road", "[check]") {
  int samples = 0;
  for (const Path& file : filesBelow(sourcePath("samples"))) {
    if (!file.string().ends_with(".course.json")) continue;
    ++samples;
    CAPTURE(file);
    CHECK_FALSE(has(load(file), "tilted-road"));
  }
  CHECK(samples > 0);
}

TEST_CASE("fixes keep a row's rise and turn, and ease a short leave", "[check]") {
  const auto [code, row] =
      GENERATE(std::pair("abrupt-curve",
                         Row{.count = 60, .curve = 4, .easing = Easing::easeInOut, .blend = 12, .rise = 3, .leave = 0}),
               std::pair("abrupt-curve",
                         Row{.count = 60, .curve = 4, .easing = Easing::easeInOut, .blend = 12, .rise = 3, .leave = 2}),
               std::pair("corner-too-tight",
                         Row{.count = 8, .curve = 50, .easing = Easing::easeInOut, .blend = 2, .rise = 1, .leave = 2}));
  const Course course = tableCourse({{.count = 20}, row, {.count = 20}}, false);
  const Station before = CentreLine(course).samples().back();
  const Station after = CentreLine(fixed(course, code)).samples().back();
  CHECK(after.heading == near(before.heading, 1e-6));
  CHECK(after.z == near(row.rise, 0.001));
}

TEST_CASE("flattening the hills lowers rises too", "[check]") {
  CHECK(fixed(tableCourse({{.count = 50, .rise = 30}}, false), "steep-grade").route.rows()[0].rise ==
        near(0.18 * 100 * 2 / pi, 0.05));
}

}  // namespace chicane::test
