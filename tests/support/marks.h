#pragma once

#include "tests/support/courses.h"

// Objects and stretches that a test ties to the road, to see where an edit takes them.

namespace chicane::test {

/// What an edit promises for the things on road that it does not touch.
enum class Keeps : std::uint8_t {
  /// The same fraction of the same row or leg.
  rowOrPoint,
  /// The same place in plan.
  ground,
  /// The same share of the road's length.
  share,
  existence,
  nothing,
};

/// Replaces the course's marks by new ones. Each lies within one row or leg.
void addMarks(Course& course, Dice& dice);

void checkMarks(const Course& before, const Course& after, Keeps keeps, const IdSet& touched = {});

}  // namespace chicane::test
