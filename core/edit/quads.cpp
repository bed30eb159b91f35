#include "core/edit/quads.h"

#include "core/course/item_kinds.h"
#include "core/geometry/structures.h"

namespace chicane {
namespace {

Structure usualStructure(StructureKind kind) {
  const auto shaped = [kind](Vec3 size, std::string_view side, std::string_view top) {
    return Structure{.kind = kind,
                     .width = size.x,
                     .depth = size.y,
                     .height = size.z,
                     .sideImage = ImageRef::builtin(side),
                     .topImage = ImageRef::builtin(top)};
  };
  switch (kind) {
    case StructureKind::floor: return shaped({8, 8, 1}, "stone", "paving");
    case StructureKind::wall: return shaped({6, 1, 2}, "brick", "brick");
    case StructureKind::ramp: return shaped({4, 8, 2}, "stone", "planks");
    case StructureKind::box: return shaped({6, 6, 6}, "windows", "paving");
    case StructureKind::house: return shaped({6, 8, 5}, "timber", "roof");
    case StructureKind::tunnel: break;
  }
  return shaped({6, 9, 4}, "stone", "stone");
}

}  // namespace

Id addStructure(Course& course, StructureKind kind, Vec3 base) {
  Structure& structure = course.structures.edit().emplace_back(usualStructure(kind));
  structure.x = rounded(base.x, 3);
  structure.y = rounded(base.y, 3);
  structure.z = rounded(base.z, 3);
  assignIds(course);
  return structure.id;
}

Id addQuad(Course& course, Vec3 base) {
  Quad& quad = course.quads.edit().emplace_back(Quad{.corners = {{{-2, 0, 0}, {2, 0, 0}, {2, 0, 3}, {-2, 0, 3}}}});
  moveCorners(quad, 0b1111, base);
  assignIds(course);
  return quad.id;
}

IdSet breakStructures(Course& course, const IdSet& ids) {
  for (const Structure& structure : course.structures) {
    if (ids.contains(structure.id)) std::ranges::move(quadsOf(structure), std::back_inserter(course.quads.edit()));
  }
  IdSet quads = assignIds(course);
  std::erase_if(course.structures.edit(), [&](const Structure& structure) { return ids.contains(structure.id); });
  return quads;
}

Id extrudeEdge(Course& course, Id quad, int edge, Vec3 reach) {
  const Quad* const source = findById(course.quads, quad);
  if (source == nullptr) return 0;
  Quad added = *source;
  const Vec3 from = added.corners[(edge + 1) % 4];
  const Vec3 to = added.corners[edge];
  added.id = 0;
  added.centreShift = Vec3(0);
  added.corners = {from, to, to, from};
  moveCorners(added, 0b1100, reach);
  course.quads.edit().push_back(std::move(added));
  assignIds(course);
  return course.quads.back().id;
}

Vec3 usualExtrusion(const Quad& quad, int edge) {
  return quad.corners[edge] + quad.corners[(edge + 1) % 4] - 2.0 * centreOf(quad.corners);
}

void moveCorners(Quad& quad, unsigned mask, Vec3 shift) {
  for (unsigned corner = 0; corner < 4; ++corner) {
    for (int axis = 0; axis < 3 && (mask >> corner & 1U) != 0; ++axis)
      quad.corners[corner][axis] = rounded(quad.corners[corner][axis] + shift[axis], 3);
  }
}

}  // namespace chicane
