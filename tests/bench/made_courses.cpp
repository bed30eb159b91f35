#include "tests/bench/made_courses.h"

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/edit/validate.h"
#include "core/geometry/centre_line.h"
#include "tests/bench/scenes.h"

namespace chicane::bench {
namespace {

/// With its zigzag, a ring of this radius is 495 km long.
constexpr double largestRadius = 77'240;

Course checked(Course course) {
  assignIds(course);
  must(validate(course));
  return course;
}

}  // namespace

Course windingRing(int points) {
  constexpr double metresForEachPoint = 170;
  std::vector<Point> ring;
  for (int i = 0; i < points; ++i) {
    const double swing = (i % 2 == 0 ? 1 : -1) * mix(20, 80, noise(i % 30));
    Point point{.z = std::round(8 * noise(i % 30, 1)), .radius = 60, .transition = 20};
    point.moveTo(directionOf(2 * pi * i / points) * (points * metresForEachPoint / (2 * pi) + swing));
    if (i % 10 == 5) point.tag = Tag::checkpoint;
    ring.push_back(point);
  }
  Course course;
  course.route = Route::ofPoints(std::move(ring));
  return withScenery(course);
}

Course richRing() {
  constexpr int zones = 60;
  constexpr int areas = 10;
  Course course = windingRing(30);
  const CentreLine line(course);
  const std::array<Zone, 6> kinds{{{.lanes = 2, .cover = Cover::tunnel},
                                   {.side = Side::right, .beyond = Beyond::water},
                                   {.width = 18, .lanes = 4},
                                   {.surface = "ice", .across = Vec2(-3, 3)},
                                   {.side = Side::left, .walls = true, .beyond = Beyond::cliff},
                                   {.cover = Cover::bridge}}};
  for (int i = 0; i < zones; ++i) {
    Zone& zone = course.zones.edit().emplace_back(kinds[i % kinds.size()]);
    zone.stretch = line.ruler().stretchOf({line.length() * i / zones, line.length() * (i + 0.8) / zones});
  }
  for (int i = 0; i < areas; ++i) {
    const Vec2 corner = line.at(line.length() * i / areas).beside(10);
    course.areas.edit().push_back({.corners = {corner, corner + Vec2(40, 0), corner + Vec2(20, 40)}});
  }
  for (const double from : {500.0, 1900.0, 3300.0, 4700.0}) {
    course.branches.edit().push_back(
        {.from = line.placeAt(from),
         .to = line.placeAt(from + 600),
         .points = {{.at = line.placeAt(from + 200), .offset = 120}, {.at = line.placeAt(from + 400), .offset = 120}}});
  }
  course.traffic = {{.density = 20}, {.density = 14, .oncoming = true}};
  return checked(course);
}

Course mostPoints() {
  std::vector<Point> ring;
  for (int i = 0; i < limits::points; ++i) {
    Point& point = ring.emplace_back(Point{.z = rounded(3 * std::sin(i / 7.0), 2), .radius = 20});
    point.moveTo(directionOf(2 * pi * i / limits::points) * (largestRadius + (i % 2 == 0 ? 2.5 : -2.5)));
  }
  Course course;
  course.route = Route::ofPoints(std::move(ring));
  course.scenery = {{.kind = "tree", .spacing = 30}};
  return checked(course);
}

Course mostQuads() {
  Course course = mostPoints();
  for (int i = 0; i < limits::quads; ++i) {
    const Vec3 foot(glm::round(directionOf(2 * pi * i / limits::quads) * (largestRadius + (i % 2 == 0 ? 25 : -25))), 0);
    course.quads.edit().push_back(
        {.corners = {foot, foot + Vec3(2, 0, 0), foot + Vec3(2, 0, 3), foot + Vec3(0, 0, 3)}});
  }
  return checked(course);
}

Course mostRows() {
  constexpr int count = limits::rows - 2000;
  Course course;
  const double curveOfRing = 0.999 * 2 * pi / count / course.profile.bendPerUnit();
  std::vector<Row> rows;
  rows.reserve(count);
  for (int i = 0; i < count; ++i)
    rows.push_back({.count = 1, .curve = rounded(curveOfRing + std::cos(2 * pi * i / 250), 6)});
  course.route = Route::ofRows(std::move(rows), false);
  return checked(course);
}

Course coil(int segments) {
  Course course;
  course.route = Route::ofRows({{.count = segments, .curve = 20}});
  course.scenery = {{.kind = "tree"}};
  return checked(course);
}

}  // namespace chicane::bench
