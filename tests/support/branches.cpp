#include "tests/support/branches.h"

#include "core/check/problems.h"
#include "core/course/item_kinds.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/convert.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

void addRandomBranch(Course& course, Dice& dice, Span room) {
  const CentreLine line(course);
  const double from = room.from + dice.between(0, 0.2) * room.length();
  const double to = room.to - dice.between(0.05, 0.2) * room.length();
  const double offset = dice.between(25, 55) * (dice.chance(0.5) ? 1 : -1);
  std::vector<Vec2> places;
  for (const double share : {0.33, 0.67}) places.push_back(line.at(line.onRoad(mix(from, to, share))).beside(offset));
  must(addBranch(course, line.onRoad(from), line.onRoad(to), std::move(places)));
  if (dice.chance(0.5)) course.branches.edit().back().width = dice.whole(7, 14);
  if (dice.chance(0.2)) course.branches.edit().back().kind = BranchKind::pit;
}

}  // namespace

Course straightWithBypass() {
  Course course = tableCourse({{.count = 250}, {.count = 250, .tag = Tag::checkpoint}}, false);
  must(addBranch(course, 300, 700, {{40, 420}, {40, 580}}));
  course.branches.edit().back().name = "Bypass";
  return course;
}

Course randomBranchedCourse(unsigned seed) {
  Dice dice(seed);
  Course course = randomCircuit(seed);
  if (seed % 3 == 0) course = must(convertLayout(course, Layout::table)).course;
  const double third = Ruler(course).length() / 3;
  const double first = dice.between(0, 3 * third);
  const int count = dice.whole(1, 3);
  for (int i = 0; i < count; ++i) addRandomBranch(course, dice, {first + i * third, first + (i + 1) * third});
  return course;
}

std::vector<Course> soundBranchedCourses(int count) {
  static std::vector<Course> found;
  static unsigned seed = 0;
  const auto isHint = [](const Problem& problem) { return problem.severity == Severity::hint; };
  while (std::ssize(found) < count) {
    Course course = randomBranchedCourse(seed++);
    if (std::ranges::all_of(findRoadProblems(Track(course)), isHint)) found.push_back(std::move(course));
  }
  return {found.begin(), found.begin() + count};
}

Id addObjectAt(Course& course, std::string kind, double s, double offset) {
  course.objects.edit().push_back({.kind = std::move(kind), .at = CentreLine(course).placeAt(s), .offset = offset});
  assignIds(course);
  return course.objects.back().id;
}

}  // namespace chicane::test
