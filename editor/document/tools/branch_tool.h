#pragma once

#include "editor/document/tools/handle_drags.h"

namespace chicane {

/// The first click is on the main road. Clicks beside it add points, and the next one on it ends the branch.
Drag pressWithBranchTool(const Press& press);

/// Where the branch that is being drawn has got to, from the fork on.
std::vector<Vec2> placesOfBranchDraft(const OpenCourse& open);

}  // namespace chicane
