#pragma once

#include "editor/document/workspace.h"

namespace chicane::ui {

/// Draws the notices over everything, upward from `foot`. Returns their boxes, in the notices' order.
std::vector<Box> drawNotices(const Workspace& workspace, Vec2 foot);

}  // namespace chicane::ui
