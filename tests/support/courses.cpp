#include "tests/support/courses.h"

#include "core/course/item_kinds.h"

namespace chicane::test {

Course tableCourse(std::vector<Row> rows, bool closed) {
  Course course{.route = Route::ofRows(std::move(rows), closed)};
  assignIds(course);
  return course;
}

Course pointsCourse(std::vector<Point> points, bool closed) {
  Course course{.route = Route::ofPoints(std::move(points), closed)};
  assignIds(course);
  return course;
}

Course road03() {
  return tableCourse({{0, 20, 0, 0},
                      {0, 10, 0.5, 0},
                      {0, 60, 2, 0},
                      {0, 10, 0.5, 0},
                      {0, 50, 0, 1},
                      {0, 10, -1, 0},
                      {0, 30, -4, 0},
                      {0, 10, -1, 0},
                      {0, 20, 0, -1},
                      {0, 50, -1, 0},
                      {0, 25, 2, 0},
                      {0, 20, 0, 0}});
}

Course rectangle() {
  return pointsCourse({{.x = 0, .y = 150, .tag = Tag::start},
                       {.x = 0, .y = 300, .radius = 40},
                       {.x = 200, .y = 300, .radius = 40},
                       {.x = 200, .y = 150, .tag = Tag::checkpoint},
                       {.x = 200, .y = 0, .radius = 40},
                       {.x = 0, .y = 0, .radius = 40}});
}

Course figureEight(double bridge) {
  return pointsCourse({{.x = -200, .y = 0, .z = bridge / 2, .tag = Tag::start},
                       {.x = -200, .y = -200, .radius = 50},
                       {.x = 100, .y = 100, .tag = Tag::checkpoint},
                       {.x = 200, .y = 200, .radius = 50},
                       {.x = 200, .y = 0, .z = bridge / 2, .tag = Tag::checkpoint},
                       {.x = 200, .y = -200, .z = bridge, .radius = 50},
                       {.x = -200, .y = 200, .z = bridge, .radius = 50}});
}

Course straight(double length) { return pointsCourse({{.x = 0, .y = 0}, {.x = 0, .y = length}}, false); }

Course randomTable(unsigned seed) {
  Dice dice(seed);
  std::vector<Row> rows(dice.whole(1, 24));
  for (Row& row : rows) {
    row.count = dice.whole(1, 70);
    row.curve = dice.chance(0.35) ? 0 : rounded(dice.between(-5, 5), 1);
    row.pitch = dice.chance(0.6) ? 0 : rounded(dice.between(-0.5, 0.5), 2);
    row.easing = static_cast<Easing>(dice.whole(0, 4));
    if (dice.chance(0.4)) row.blend = dice.whole(1, row.count);
    if (dice.chance(0.15)) row.width = dice.whole(9, 18);
  }
  return tableCourse(std::move(rows));
}

Course randomCircuit(unsigned seed) {
  Dice dice(seed);
  std::vector<Point> points(dice.whole(6, 14));
  const auto count = static_cast<int>(points.size());
  const double size = dice.between(150, 450);
  const double direction = dice.chance(0.5) ? 1 : -1;
  for (int i = 0; i < count; ++i) {
    Point& point = points[i];
    const double bearing = direction * 2 * pi * (i + dice.between(-0.25, 0.25)) / count;
    point.moveTo(directionOf(bearing) * size * dice.between(0.45, 1));
    point.z = dice.whole(0, 8);
    point.radius = dice.chance(0.3) ? dice.whole(8, 20) : dice.whole(20, 70);
    if (dice.chance(0.3)) point.transition = dice.whole(5, 30);
    if (dice.chance(0.2)) point.width = dice.whole(8, 16);
  }
  for (int gate = 1; gate <= 3; ++gate) points[gate * count / 4].tag = Tag::checkpoint;
  return pointsCourse(std::move(points));
}

void addPointAt(Course& course, int index, Point point) {
  std::vector<Point> points = course.route.points().items();
  points.insert(points.begin() + index, std::move(point));
  course.route = course.route.withPoints(std::move(points));
}

}  // namespace chicane::test
