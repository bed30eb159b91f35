#pragma once

#include <optional>

#include "core/course/course.h"

namespace chicane {

/// A structure of a usual size and look for its kind, standing at `base`.
Id addStructure(Course& course, StructureKind kind, Vec3 base);
/// An upright quad that faces south.
Id addQuad(Course& course, Vec3 base);

/// Replaces each structure by a group of its named parts, and returns the groups. In a group already, it returns the
/// parts.
IdSet breakStructures(Course& course, const IdSet& ids);

/// In two, across its longer sides. Returns the halves.
IdSet splitQuad(Course& course, Id id);
/// Makes the building tall enough for them.
void setStoreys(Structure& structure, int storeys);

/// Adds a quad like this one that reaches from its edge `edge` (corner `edge` to the next) by `reach`. The new
/// quad's edge 2 is the far one.
Id extrudeEdge(Course& course, Id quad, int edge, Vec3 reach);
/// Carries on in the quad's own plane, as far as the quad itself is long.
Vec3 usualExtrusion(const Quad& quad, int edge);

/// Moves the corners whose bits are set in `mask`.
void moveCorners(Quad& quad, unsigned mask, Vec3 shift);

}  // namespace chicane
