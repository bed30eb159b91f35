#pragma once

#include <span>

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// Replaces the road with a few level points that follow a freehand stroke, in metres. `tolerance` is the size of the
/// hand's jitter: about four pixels' worth. The course is closed if the stroke's ends are near each other, and keeps
/// its other settings. It gets no checkpoints.
[[nodiscard]] Result<Notes> layOutSketch(Course& course, std::span<const Vec2> stroke, double tolerance);

}  // namespace chicane
