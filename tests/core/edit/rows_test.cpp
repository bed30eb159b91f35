#include "core/edit/table/rows.h"

#include "core/edit/items.h"
#include "core/edit/table/pieces.h"
#include "tests/support/files.h"
#include "tests/support/hills.h"
#include "tests/support/marks.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

Station lastStation(const Course& course) { return CentreLine(course).samples().back(); }

Course openOrClosedTable(unsigned seed) {
  Course course = randomTable(seed);
  course.route.closed = seed % 2 == 0;
  return course;
}

IdSet someRows(const Course& course, unsigned seed) {
  Dice dice(seed);
  IdSet ids;
  for (const Row& row : course.route.rows()) {
    if (dice.chance(0.5)) ids.insert(row.id);
  }
  return ids;
}

std::vector<int> countsOf(const Course& course) {
  std::vector<int> counts;
  counts.reserve(course.route.rows().size());
  for (const Row& row : course.route.rows()) counts.push_back(row.count);
  return counts;
}

double curvesApart(Course a, Course b) {
  for (Course* course : {&a, &b}) {
    for (Row& row : course->route.editRows()) row.pitch = row.rise = 0;
  }
  return segmentsApart(a, b);
}

}  // namespace

TEST_CASE("rows are moved and duplicated in their order", "[edit]") {
  Course course =
      tableCourse({{.count = 1}, {.count = 2, .tag = Tag::checkpoint}, {.count = 3}, {.count = 4}, {.count = 5}});
  quietly(moveRows(course, {1, 5}, 2));
  CHECK(countsOf(course) == std::vector{2, 1, 5, 3, 4});
  CHECK(must(duplicateItems(course, {2, 5})).selection == IdSet{6, 7});
  CHECK(countsOf(course) == std::vector{2, 1, 5, 2, 5, 3, 4});
  CHECK(course.route.rows()[3].tag == Tag::none);
}

TEST_CASE("a split keeps every segment", "[edit]") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Course course = openOrClosedTable(seed);
    Course edited = course;
    const int segment = Dice(seed + 1).whole(0, segmentCount(course.route.rows()) - 1);
    const int index = splitAtSegment(edited, segment);
    CAPTURE(seed);
    CHECK(segmentsApart(edited, course) < 1e-6);
    CHECK(segmentCount(std::span(edited.route.rows()).first(index)) == segment);
  }
}

TEST_CASE("a split adds one row where the easing allows, and leaves the rest of the table whole", "[edit]") {
  const Row eased{.count = 20, .curve = 3, .easing = Easing::easeInOut};
  Course course = tableCourse(
      {{.count = 20, .easing = Easing::easeInOut}, eased, {.count = 20, .curve = -2, .easing = Easing::easeInOut}});
  const Course before = course;
  SECTION("linear") {
    course.route.editRows()[1].easing = Easing::linear;
    quietly(splitRow(course, 1, 7));
    CHECK(countsOf(course) == std::vector{20, 7, 13, 20});
  }
  SECTION("past the blend") {
    course.route.editRows()[1].blend = 7;
    quietly(splitRow(course, 1, 7));
    CHECK(countsOf(course) == std::vector{20, 7, 13, 20});
  }
  SECTION("within a curved easing") {
    course.route.editRows()[1].blend = 12;
    quietly(splitRow(course, 1, GENERATE(1, 6, 11)));
    CHECK(course.route.rows().size() == 2 + 12 + 1);
    CHECK(course.route.rows().front() == before.route.rows().front());
    CHECK(course.route.rows().back() == before.route.rows().back());
  }
}

TEST_CASE("merging and smoothing keep the length, the total turn and the final grade", "[edit]") {
  const bool merges = GENERATE(true, false);
  for (unsigned seed = 0; seed < 200; ++seed) {
    Course course = openOrClosedTable(seed);
    const Station before = lastStation(course);
    std::ignore = (merges ? mergeRows : smoothRows)(course, someRows(course, seed));
    CAPTURE(seed, merges);
    CHECK(lastStation(course).s == before.s);
    CHECK(lastStation(course).heading == near(before.heading, 1e-6));
    CHECK(lastStation(course).grade == near(before.grade, 1e-6));
  }
}

TEST_CASE("a merged row keeps the gate and the properties of its parts", "[edit]") {
  Course course = tableCourse({{.count = 5},
                               {.count = 10, .curve = 1},
                               {.count = 30, .curve = 3, .tag = Tag::checkpoint, .properties = {{"bonus", 5.0}}}});
  CHECK(mergeRows(course, {2, 3}).size() == 2);
  CHECK(course.route.rows().at(1) ==
        Row{.id = 2, .count = 40, .curve = 2.5, .tag = Tag::checkpoint, .properties = {{"bonus", 5.0}}});
}

TEST_CASE("smooth eases a corner in and out where it stands", "[edit]") {
  const Course sharp = tableCourse({{.count = 40}, {.count = 36, .curve = 4}, {.count = 40}}, false);
  Course course = sharp;
  quietly(smoothRows(course, {2}));
  const std::vector<Segment> segments = expandTable(course);
  for (std::size_t i = 1; i < segments.size(); ++i) CHECK(std::abs(segments[i].curve - segments[i - 1].curve) < 0.6);
  CHECK(roadsApart(course, sharp) < 0.6);
}

TEST_CASE("a hill changes no curve, and leaves the road beyond as it was", "[edit]") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    const Course course = openOrClosedTable(seed);
    const int total = segmentCount(course.route.rows());
    if (total < 30) continue;
    Dice dice(seed + 1);
    const int first = dice.whole(0, total - 20);
    const int end = dice.chance(0.2) ? total : dice.whole(first + 20, total);
    Course raised = course;
    CAPTURE(seed, first, end, total);
    must(raiseSegments(raised, first, end, 3));
    const CentreLine before(course);
    const CentreLine after(raised);
    CHECK(curvesApart(raised, course) < 1e-6);
    CHECK(after.at(first + end).z - before.at(first + end).z == near(3, 0.1));
    for (const double s : {2.0 * first, 2.0 * end, before.length()}) {
      CHECK(after.at(s).z == near(before.at(s).z, 0.01));
      CHECK(after.at(s).grade == near(before.at(s).grade, 1e-3));
    }
  }
}

TEST_CASE("hills and dips are laid over the selected rows, or not at all", "[edit]") {
  Course course = oval();
  const auto [kind, peaks] =
      GENERATE(std::pair(PieceKind::hill, 1), std::pair(PieceKind::dip, 0), std::pair(PieceKind::rollingHills, 3));
  must(layHillsOver(course, {2, 3}, {kind}));
  const CentreLine line(course);
  int found = 0;
  for (int s = 0; s < 400; ++s) found += line.at(s).grade > 1e-6 && line.at(s + 1).grade <= 1e-6 && line.at(s).z > 1;
  CHECK(found == peaks);
  CHECK(line.at(200).z == near(kind == PieceKind::hill ? 6 : kind == PieceKind::dip ? -6 : 2, 0.1));
  CHECK(line.gap().meetsInHeight());
  CHECK(curvesApart(course, oval()) < 1e-6);

  const Course tiny = tableCourse({{.count = 3}});
  course = tiny;
  CHECK(mentions(errorOf(tryEdit(course, [&](Course& edited) { return layHillsOver(edited, {1}, {kind}); })),
                 "four segments"));
  CHECK(course == tiny);
}

TEST_CASE("ready pieces turn by their angle and leave the grade, in every profile and among any rows", "[edit]") {
  for (const Profile& profile : profilePresets()) {
    for (unsigned seed = 0; seed < 240; ++seed) {
      const ReadyPiece piece{static_cast<PieceKind>(seed % 10), static_cast<PieceSize>(seed % 3), seed % 5 < 3};
      Course course = seed % 20 < 10 ? openOrClosedTable(seed / 7) : randomHillyTable(seed / 7);
      course.profile = profile;
      course.profile.easeAt = seed % 7 == 0 ? 0 : 0.5;
      const Course before = course;
      const IdSet ids =
          quietly(insertPiece(course, Dice(seed).whole(0, static_cast<int>(course.route.rows().size())), piece));
      const double angle = piece.kind == PieceKind::corner ? 90 : piece.kind == PieceKind::hairpin ? 180 : 0;
      CAPTURE(profile.name, seed);
      CHECK(degrees(lastStation(course).heading - lastStation(before).heading) ==
            near(piece.right ? angle : -angle, 1e-3));
      CHECK(lastStation(course).grade == near(lastStation(before).grade, 1e-6));
      std::ignore = deleteItems(course, ids);
      CHECK(course == before);
    }
  }
}

TEST_CASE("a hill piece rises, a dip sinks, and both end as high as they began", "[edit]") {
  const PieceKind kind = GENERATE(PieceKind::hill, PieceKind::dip, PieceKind::rollingHills);
  for (const Profile& profile : profilePresets()) {
    Course course{.route = Route::ofRows({}, false), .profile = profile};
    quietly(insertPiece(course, 0, {kind, PieceSize::large}));
    const CentreLine line(course);
    CHECK(line.at(line.length() / 2).z * (kind == PieceKind::dip ? -1 : 1) > 5);
    CHECK(lastStation(course).z == near(0, 1e-6));
    CHECK(std::ranges::max(line.samples(), {}, &Station::grade).grade == near(0.18, 0.01));
  }
}

TEST_CASE("a cut anywhere keeps each object, rule and property, and so has nothing to tell", "[edit]") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    Course course = randomHillyTable(seed);
    for (Row& row : course.route.editRows()) row.properties = {{"row", 1.0 * row.id}};
    addMarks(course, dice);
    const Course before = course;
    splitAtSegment(course, dice.whole(0, segmentCount(course.route.rows())));
    CAPTURE(seed);
    checkMarks(before, course, Keeps::ground, {});
    const Ruler old(before);
    const Ruler cut(course);
    const auto keepsProperties = [&](const Anchor& part) {
      const Anchor& whole = old.anchorAt((part.begin + part.end) / 2);
      return course.route.propertiesAt(part.index) == before.route.propertiesAt(whole.index);
    };
    CHECK(std::ranges::all_of(cut.anchors(), keepsProperties));
  }
}

}  // namespace chicane::test
