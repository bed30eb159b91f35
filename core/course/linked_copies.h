#pragma once

#include "core/course/course.h"

// A linked copy's members are ordinary items of the course, so views, tools and exports know nothing of prefabs.
// These keep them in step.

namespace chicane {

/// Null if there is none of that name.
const Prefab* findPrefab(const Course& course, std::string_view name);

/// Gives each linked copy the members of its prefab, or none if that is missing.
void fillLinkedCopies(Course& course);
/// As a file holds it.
Course withEmptyCopies(Course course);

/// A prefab of the group's members as they stand, round the group's own place.
Prefab prefabOfGroup(const Course& course, const Group& group);

/// After an edit of `before`: what it did to one copy's members is done to the prefab and to every other copy. Groups
/// that have lost their last member go, and so do the ties to groups that are gone.
void settleGroups(Course& course, const Course& before);

}  // namespace chicane
