#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry/centre_line.h"

namespace chicane {

/// Rows that carry on from a place on the road, and can be aimed at another.
struct RowRun {
  /// Its position, heading, height and grade count.
  Station start;
  /// What the first row eases from. Empty: the last row, as in a closed table.
  std::optional<Segment> before;
  std::vector<Row> rows;
  Profile profile;
  Road road;

  /// All of a table that has a road.
  static RowRun of(const Course& course);

  /// One for each segment boundary, both ends included, each with the width of the segment that begins there.
  std::vector<Station> walk() const;

  /// Changes the curves as little as makes the run end on the target in plan, within millimetres. Each row takes a
  /// share in step with its `freedom`. If that cannot be done, it is false and the curves are of no use.
  bool steerTo(const Station& target, std::span<const double> freedom);
  /// The same for the pitches, and the target's height and grade.
  bool levelTo(const Station& target, std::span<const double> freedom);

  /// The freedom that leaves straights straight, or level road level.
  std::vector<double> sizesOf(double Row::*value) const;
};

/// The first segment of a row at which it can be cut in two without cutting its easing.
int firstSettledSegment(const Row& row);

/// Whether a cut before this segment makes only two rows of the row.
bool cutsCleanly(const Row& row, int segment);

}  // namespace chicane
