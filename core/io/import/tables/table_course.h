#pragma once

#include <vector>

#include "core/geometry/table.h"
#include "core/io/import/import.h"

// From a game's numbers to a course. These may `refuse`.

namespace chicane {

/// A course for pseudo-3D games, with a table of no rows. `usualProfile` serves unless the options name another.
Course blankTable(const ImportOptions& options, std::string_view usualProfile);

/// Fills a blank table with rows whose pitch is as the game means it.
Imported importRows(Course course, std::vector<Row> rows, const ImportOptions& options, Progress* progress);

/// The same for rows of one segment each, which it folds into few.
Imported importSegments(Course course, std::vector<Row> segments, const ImportOptions& options, Progress* progress);

/// Rows that are as wide as the road then follow it.
void leaveOutUsualWidths(Course& course);

Message tooManyRows();
Message tooManySegments();

}  // namespace chicane
