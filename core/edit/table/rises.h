#pragma once

#include <span>

#include "core/base/message.h"
#include "core/course/course.h"

namespace chicane {

/// How many rows have a rise.
int countRises(const Route& route);

/// The rows that begin from the segment `first` up to `end`.
std::span<Row> rowsWithin(Course& course, int first, int end);

/// Adds a rise to the rows, each in step with its length. False if none is long enough to have one.
bool spreadRise(std::span<Row> rows, double rise);
/// The same, so that each row ends as high as one row's rise over them all would take the road there.
bool spreadRiseAsHill(std::span<Row> rows, double rise);

/// Lays a hill over the segments from `first` up to `end`, as one row that rises and one that falls. False, with
/// nothing changed, where its halves cannot be made one row each.
bool layHillAsRises(Course& course, int first, int end, double height);

/// Says so if an edit kept the road's segments by turning rises into many rows of pitch.
Notes noteRisesTurnedToPitch(const Route& before, const Route& after);

}  // namespace chicane
