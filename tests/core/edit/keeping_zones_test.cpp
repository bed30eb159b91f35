#include "core/edit/clip.h"
#include "core/edit/items.h"
#include "core/edit/road/convert.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "tests/support/files.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

/// With an area beside its start.
Course zonedCourse(unsigned seed) {
  Course course = randomZonedCourse(seed);
  const Vec2 start = CentreLine(course).at(0).position;
  course.areas.edit().push_back(
      {.corners = {glm::round(start) + Vec2(9, 0), glm::round(start) + Vec2(30, 0), glm::round(start) + Vec2(9, 20)}});
  assignIds(course);
  return course;
}

Course zonedTable(unsigned seed) { return must(convertLayout(zonedCourse(seed), Layout::table)).course; }

/// Which zones lie at a distance. A zone that came apart is still one zone, so they go by name.
std::set<std::string> zonesAt(const Course& course, double s) {
  const Ruler ruler(course);
  std::set<std::string> names;
  for (const Zone& zone : course.zones) {
    const Span span = ruler.spanOf(zone.stretch);
    if ((span.from < s && s < span.to) || s + ruler.length() < span.to) names.insert(zone.name);
  }
  return names;
}

/// Where each zone begins and ends in plan.
std::vector<std::pair<Vec2, Vec2>> zoneEnds(const Course& course) {
  const CentreLine line(course);
  std::vector<std::pair<Vec2, Vec2>> ends;
  for (const Zone& zone : course.zones) {
    const Span span = line.ruler().spanOf(zone.stretch);
    ends.emplace_back(line.at(span.from).position, line.at(line.onRoad(span.to)).position);
  }
  return ends;
}

void checkZoneEnds(const Course& course, const std::vector<std::pair<Vec2, Vec2>>& wanted, double tolerance) {
  const std::vector<std::pair<Vec2, Vec2>> ends = zoneEnds(course);
  REQUIRE(ends.size() == wanted.size());
  for (std::size_t i = 0; i < ends.size(); ++i) {
    CHECK(glm::distance(ends[i].first, wanted[i].first) < tolerance);
    CHECK(glm::distance(ends[i].second, wanted[i].second) < tolerance);
  }
}

void checkSidesSwapped(const Course& before, const Course& after) {
  for (std::size_t i = 0; i < before.zones.size(); ++i) {
    const Zone& was = before.zones[i];
    const Zone& is = after.zones.at(i);
    CHECK((was.side == Side::left) == (is.side == Side::right));
    CHECK((was.side == Side::right) == (is.side == Side::left));
    if (was.across) CHECK(is.across == Vec2(-was.across->y, -was.across->x));
  }
}

}  // namespace

TEST_CASE("zones and areas stay where they are through a conversion", "[edit]") {
  for (unsigned seed = 0; seed < 24; ++seed) {
    const Course course = zonedCourse(seed);
    const Conversion made = must(convertLayout(course, course.route.isTable() ? Layout::points : Layout::table));
    CAPTURE(seed);
    checkZoneEnds(made.course, zoneEnds(course), made.deviation + 1);
    CHECK(made.course.areas == course.areas);
  }
}

TEST_CASE("reversing leaves zones and areas on their ground, which swaps their sides", "[edit]") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Course course = seed % 4 == 0 ? zonedTable(seed) : zonedCourse(seed);
    Course reversed = course;
    CAPTURE(seed);
    must(tryEdit(reversed, reverseCourse));
    std::vector<std::pair<Vec2, Vec2>> ends = zoneEnds(course);
    for (auto& [from, to] : ends) std::swap(from, to);
    checkZoneEnds(reversed, ends, 0.05);
    checkSidesSwapped(course, reversed);
    CHECK(reversed.areas == course.areas);
  }
}

TEST_CASE("mirroring takes zones and areas to the other side", "[edit]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    const Course course = zonedCourse(seed);
    Course mirrored = course;
    mirrorCourse(mirrored);
    const double twiceAxis = CentreLine(course).at(0).position.x + CentreLine(mirrored).at(0).position.x;
    const auto image = [&](Vec2 place) { return Vec2(twiceAxis - place.x, place.y); };
    std::vector<std::pair<Vec2, Vec2>> ends = zoneEnds(course);
    for (auto& both : ends) both = {image(both.first), image(both.second)};
    CAPTURE(seed);
    checkZoneEnds(mirrored, ends, 0.001);
    checkSidesSwapped(course, mirrored);
    CHECK(glm::distance(mirrored.areas[0].corners[1], image(course.areas[0].corners[1])) < 0.001);
  }
}

TEST_CASE("zones stay where they are when a row is split", "[edit]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    const Course course = zonedTable(seed);
    Course edited = course;
    Dice dice(seed);
    const int index = dice.whole(0, course.route.size() - 1);
    std::ignore = splitRow(edited, index, dice.whole(1, course.route.rows()[index].count));
    CAPTURE(seed);
    checkZoneEnds(edited, zoneEnds(course), 0.001);
  }
}

TEST_CASE("rows that are cut and pasted take their part of each zone along", "[edit]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Course course = zonedTable(seed);
    for (Zone& zone : course.zones.edit()) zone.name = std::to_string(zone.id);
    Dice dice(seed);
    const Ruler before(course);
    const Anchor moved = before.anchors()[dice.whole(0, course.route.size() - 1)];
    Course edited = course;
    const Clip clip = copyRows(edited, {moved.id});
    std::ignore = deleteItems(edited, {moved.id});
    const int index = dice.whole(0, edited.route.size());
    const Id pasted = *must(pasteRows(edited, clip, index)).selection->begin();
    const Ruler after(edited);
    for (const Anchor& old : before.anchors()) {
      for (const double share : {0.1, 0.5, 0.9}) {
        const std::set<std::string> was = zonesAt(course, mix(old.begin, old.end, share));
        const std::set<std::string> is =
            zonesAt(edited, *after.distanceOf({old.id == moved.id ? pasted : old.id, share}));
        CAPTURE(seed, old.id, share);
        // Rows that land within a zone are in that zone too.
        CHECK((old.id == moved.id ? std::ranges::includes(is, was) : is == was));
      }
    }
  }
}

}  // namespace chicane::test
