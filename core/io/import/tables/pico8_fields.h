#pragma once

#include "core/base/message.h"
#include "core/course/course.h"

namespace chicane {

/// Makes tunnels of the rows' `tnl`, and scenery rules of their `bgl`, `bgr` and `bgc`. The rows have their ids, and
/// keep the properties.
Notes layPico8Fields(Course& course);

}  // namespace chicane
