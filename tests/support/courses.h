#pragma once

#include <random>
#include <vector>

#include "core/course/course.h"
#include "core/course/item_kinds.h"

namespace chicane::test {

/// Seeded, and the same with every standard library.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  double between(double low, double high) { return mix(low, high, static_cast<double>(engine_()) / 0x1p32); }
  /// Both ends included.
  int whole(int low, int high) { return floorToInt(between(low, high + 1.0)); }
  bool chance(double share) { return between(0, 1) < share; }

 private:
  std::mt19937 engine_;
};

Course tableCourse(std::vector<Row> rows, bool closed = true);
Course pointsCourse(std::vector<Point> points, bool closed = true);

/// The pseudo-3D article's table: 315 segments that close neither in plan nor in height.
Course road03();
/// Clockwise round (0,0) to (200,300) with 40 m corners. It starts at (0,150) heading north, with a checkpoint at
/// (200,150).
Course rectangle();
/// Two loops whose straights cross at the origin, `bridge` metres apart in height, with a checkpoint in each loop.
Course figureEight(double bridge = 0);
/// An open road from the origin due north.
Course straight(double length);

/// As it is, id and all, and with nothing else following it.
void addPointAt(Course& course, int index, Point point);

Course randomTable(unsigned seed);
/// A closed lap round the origin with corners of many sizes, hills, widths and three checkpoints.
Course randomCircuit(unsigned seed);

}  // namespace chicane::test
