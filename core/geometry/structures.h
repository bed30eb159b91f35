#pragma once

#include <span>
#include <vector>

#include "core/base/message.h"
#include "core/course/scene.h"

namespace chicane {

struct StructurePart {
  Text name;
  Quad quad;
};

/// Without ids. A triangle is a quad with two corners in one place.
std::vector<StructurePart> partsOf(const Structure& structure);
std::vector<Quad> quadsOf(const Structure& structure);
/// All that a part can be called.
std::span<const Text> structurePartNames();

/// A place given as metres right, forward and up from the middle of the structure's base.
Vec3 structurePlace(const Structure& structure, Vec3 local);
/// Up to the eaves.
double wallHeightOf(const Structure& structure);
/// Those that can have openings.
std::vector<WallSide> wallsOf(const Structure& structure);
/// Its left and right ends as seen from outside, before any mirroring, in the metres of `structurePlace`.
std::array<Vec2, 2> endsOfWall(const Structure& structure, WallSide wall);

}  // namespace chicane
