#pragma once

#include "editor/document/application.h"

namespace chicane {

bool canCopy(const OpenCourse& open);

/// Rows with all that stands on them, or else scenery, areas, quads and structures. Of all else, it says why not.
void copySelection(Application& app);
void cutSelection(Application& app);

/// Rows go after the selected one. Things go under the mouse if it is over the map.
void paste(Application& app);

}  // namespace chicane
