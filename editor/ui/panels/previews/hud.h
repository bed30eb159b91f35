#pragma once

#include "editor/document/open_course.h"
#include "editor/ui/widgets/canvas.h"

namespace chicane::ui {

/// Speed, times, the next gate and notices, over a preview of a running drive or walk.
void drawHud(const Canvas& canvas, const OpenCourse& open, const Box& box);

}  // namespace chicane::ui
