#pragma once

#include "core/base/maths.h"
#include "editor/document/prompts.h"

namespace chicane::ui {

/// Draws the notices over everything, upward from `foot`. Returns their boxes, in the notices' order.
std::vector<Box> drawNotices(const Prompts& prompts, Vec2 foot);

}  // namespace chicane::ui
