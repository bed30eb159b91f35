#pragma once

#include "editor/document/open_course.h"

namespace chicane {

// What the open group, the hidden and locked ones, and the height slider make of a course's scene.

/// Null while none is open.
const Group* openGroupOf(const OpenCourse& open);
/// The item's group while that is closed, and otherwise the item.
Id wholeOrPart(const OpenCourse& open, Id item);
/// What the views leave out.
Cutaway cutawayOf(const OpenCourse& open);
/// What a click passes by: the same, and what is locked.
Cutaway outOfReach(const OpenCourse& open);
/// Makes a new item a member of the open group.
Id intoOpenGroup(const OpenCourse& open, Course& course, Id item);
/// The group of a selected member opens, and a group of which nothing is selected closes.
void followSelectionIntoGroup(OpenCourse& open);

}  // namespace chicane
