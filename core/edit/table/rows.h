#pragma once

#include <vector>

#include "core/base/result.h"
#include "core/course/course.h"
#include "core/edit/edit.h"
#include "core/geometry/table.h"

// Edits of the segment table. Those that add rows select the new rows.

namespace chicane {

EditOutcome insertRows(Course& course, int index, std::vector<Row> rows);

/// Puts the rows, in their order, before the row now at `index`.
Notes moveRows(Course& course, const IdSet& ids, int index);

/// Cuts a row before its segment `atSegment` as `splitAtSegment` does, and selects the row that now begins there. But
/// the two parts share a rise, so that the road keeps its height at the cut and levels out there.
EditOutcome splitRow(Course& course, int index, int atSegment);
/// Joins each run of neighbours into one row with the same length, total turn, rise and total change of grade.
Notes mergeRows(Course& course, const IdSet& ids);

/// Eases each run of rows in and out, and keeps its total turn and the lap's length.
Notes smoothRows(Course& course, const IdSet& ids);

/// Lays a hill, or a dip if `height` is negative, over the segments from `first` up to `end`. It changes no
/// segment's curve, and leaves the road beyond at its old height and grade. Fails on fewer than four segments.
Result<> raiseSegments(Course& course, int first, int end, double height);

/// Makes a row begin at this segment of the lap, returns its index, and keeps every segment. A cut within a curved
/// easing, a leave or a rise needs a row for each segment of that, and often of the next row's easing too.
int splitAtSegment(Course& course, int segment);

/// A table for the course that expands to exactly these segments, which must be as many as `table` has. Its rows
/// that already do are kept; the others are replaced by rows without easing or rise.
Route tableMatching(Route table, const Course& course, std::span<const Segment> segments);

/// Only the course's road, on which to try out rows before they go into the course.
Course bareTable(const Course& course, std::vector<Row> rows);

/// -1 after an open table's last row.
int rowAfter(const Course& course, int index);
/// How many of the row's segments are still on their way from the previous row's values.
inline int easedCount(const Row& row) { return row.easing == Easing::none ? 0 : row.blendCount(); }
/// How many segments' worth of the row's curve (x) and pitch (y) the table holds, with its easing and the next row's.
Vec2 shareOfRow(const Course& course, int index);

/// The sums of curve (x) and pitch (y) over the row's own segments.
Vec2 bendOfRow(const Course& course, int index);

/// The sums of curve (x) and pitch (y) over the segments of the rows from `first` to `last`, and of the row after
/// them, which eases from them.
Vec2 totalBend(const Course& course, int first, int last);
/// Changes one row so that `totalBend` grows by this much, unless no segment has a share of its values.
void addBend(Course& course, int index, Vec2 bend);

}  // namespace chicane
