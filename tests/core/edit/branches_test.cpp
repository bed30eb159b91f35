#include "core/edit/road/branches.h"

#include "core/edit/clip.h"
#include "core/edit/items.h"
#include "core/edit/road/convert.h"
#include "core/edit/whole/whole_course.h"
#include "core/track/track.h"
#include "tests/support/branches.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

/// How far the farthest place on a branch of one course lies from the same branch of another.
double branchesApart(const Course& before, const Course& after) {
  const Track first(before);
  const Track second(after);
  REQUIRE(first.branches().size() == second.branches().size());
  double farthest = 0;
  for (const LaidBranch& branch : first.branches()) {
    REQUIRE(second.findBranch(branch.id())->bypassed);
    for (const Station& station : branch.track->line().samples())
      farthest = std::max(farthest, second.route(branch.id()).index().nearest(station.position).distance);
  }
  return farthest;
}

double lengthOfFirstBranch(const Course& course) { return Track(course).branches()[0].track->line().length(); }

}  // namespace

TEST_CASE("branches survive convert, reverse and mirror", "[edit]") {
  int number = 0;
  for (const Course& course : soundBranchedCourses(200)) {
    ++number;
    CAPTURE(number);
    checkReopensTheSame(course);

    Course reversed = course;
    std::ignore = reverseCourse(reversed);
    CHECK(branchesApart(course, reversed) < 0.1);

    Course mirrored = course;
    mirrorCourse(mirrored);
    CHECK(lengthOfFirstBranch(mirrored) == near(lengthOfFirstBranch(course), 0.01));
    mirrorCourse(mirrored);
    CHECK(branchesApart(course, mirrored) < 0.01);

    const Conversion converted = must(convertLayout(course, course.route.isTable() ? Layout::points : Layout::table));
    CHECK(branchesApart(course, converted.course) < converted.deviation + 2);
  }
}

TEST_CASE("a branch drawn against the traffic is turned round", "[edit]") {
  Course course = tableCourse({{.count = 250}, {.count = 250, .tag = Tag::checkpoint}}, false);
  must(addBranch(course, 700, 300, {{40, 580}, {40, 420}}));
  CHECK(branchesApart(straightWithBypass(), course) < 0.01);
  CHECK(mentions(errorOf(addBranch(course, 100, 101, {})), "at least"));
}

TEST_CASE("a branch swings with its table, and travels with its rows", "[edit]") {
  Course course = straightWithBypass();
  const double length = lengthOfFirstBranch(course);
  course.route.start.heading = 90;
  CHECK(Track(course).branches()[0].track->line().at(length / 2).position.y == near(-40, 0.01));

  Course other = tableCourse({{.count = 50}}, false);
  must(pasteRows(other, copyRows(course, {course.route.rows()[0].id, course.route.rows()[1].id}), 1));
  REQUIRE(other.branches.size() == 1);
  CHECK(Track(other).branches()[0].track->line().at(0).position.y == near(400, 0.01));
  CHECK(lengthOfFirstBranch(other) == near(length, 0.01));
}

TEST_CASE("what stands by a branch's point is saved, though nothing names the branch", "[edit]") {
  Course course = straightWithBypass();
  course.objects.edit().push_back({.id = 900, .at = {course.branches[0].points[0].id, 0.5}, .offset = 12});
  checkReopensTheSame(course);
}

TEST_CASE("deleting a branch deletes what stands on it, and says so", "[edit]") {
  Course course = straightWithBypass();
  const Id branch = course.branches[0].id;
  course.objects.edit().push_back({.id = 900, .at = {branch, 0.5}, .offset = 12});
  const Notes notes = must(tryEdit(course, [&](Course& edited) { return deleteItems(edited, {branch}); }));
  CHECK(course.branches.empty());
  CHECK(course.objects.empty());
  CHECK(notes.size() == 1);
}

}  // namespace chicane::test
