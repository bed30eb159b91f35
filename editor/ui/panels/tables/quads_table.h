#pragma once

#include "editor/ui/widgets/grid.h"

namespace chicane::ui {

/// Groups, structures and quads. A group is one row, and the open one has its members below it.
GridModel quadsModel(const Course& course, Id openGroup);

}  // namespace chicane::ui
