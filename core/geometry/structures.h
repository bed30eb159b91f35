#pragma once

#include <vector>

#include "core/course/scene.h"

namespace chicane {

/// A structure's quads, without ids. A triangle is a quad with two corners in one place.
std::vector<Quad> quadsOf(const Structure& structure);

/// A place given as metres right, forward and up from the middle of the structure's base.
Vec3 structurePlace(const Structure& structure, Vec3 local);

}  // namespace chicane
