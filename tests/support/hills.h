#pragma once

#include "tests/support/courses.h"

namespace chicane::test {

/// `randomTable` with rises, leaves and names. It is open for odd seeds, and some seeds have another `ease_at`.
Course randomHillyTable(unsigned seed);

}  // namespace chicane::test
