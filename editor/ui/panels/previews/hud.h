#pragma once

#include "core/drive/play.h"
#include "editor/ui/widgets/canvas.h"

namespace chicane::ui {

/// Speed, times, the next gate and notices, over a preview of a running drive or walk.
void drawHud(const Canvas& canvas, const Play& play, const Box& box);

}  // namespace chicane::ui
