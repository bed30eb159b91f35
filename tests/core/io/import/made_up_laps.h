#pragma once

#include "core/io/import/import.h"
#include "tests/support/courses.h"

namespace chicane::test {

/// A smooth lap of its seed's own shape, size and direction, at its own place on the globe.
class MadeUpLap {
 public:
  explicit MadeUpLap(unsigned seed);

  /// In metres from the lap's middle, after this many laps.
  Vec2 at(double laps) const;
  /// Longitude and latitude, by the local radii of WGS 84.
  Vec2 degreesOf(Vec2 place) const;
  /// From one share of a lap to another, both included.
  std::vector<Vec2> places(double from, double to, double noise = 0);
  /// The course is a lap of the same length, and as wide and as tall, within this share.
  void check(const Imported& imported, double share = 0.01) const;

  Dice dice;
  double length = 0;
  Box bounds;
  int stepsPerLap = 0;

 private:
  Vec2 middle_;
  double radius_;
  double stretch_;
  double phase_;
  double way_;
};

Vec2 sizeOfRoad(const Course& course);
std::string notesOfImport(const Imported& imported);

}  // namespace chicane::test
