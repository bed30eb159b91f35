#pragma once

#include "editor/document/open_course.h"

namespace chicane {

// Taking a tab's course from disk again. Each of these can be undone.

void restoreVersion(OpenCourse& open, const EarlierVersion& version);
/// For a file that another program may have changed. It asks first if the tab has changes too.
void takeOutsideChange(OpenCourse& open);

}  // namespace chicane
