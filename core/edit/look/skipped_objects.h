#pragma once

#include "core/course/course.h"

// A rule's objects are numbered from its beginning, so an edit that lengthens earlier road would slide them under
// the gaps that the designer made. These two go round every edit, and keep each gap at its place on the road.

namespace chicane {

/// Gives each skipped object that has no place yet the one where it would stand.
void pinSkippedObjects(Course& course);

/// Gives each skipped object the number of the rule's object that is now nearest to its place.
void renumberSkippedObjects(Course& course);

}  // namespace chicane
