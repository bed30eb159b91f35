#include "core/edit/scene/quads.h"

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/pose.h"
#include "core/course/records/records.h"
#include "core/edit/scene/groups.h"
#include "core/geometry/quad_pieces.h"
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
  IdSet selected;
  for (const Id id : selectedIn(course.structures, ids)) {
    const Structure structure = *findById(course.structures, id);
    const bool hadGroup = structure.group != 0;
    const std::string_view kind = structureOptions[static_cast<int>(structure.kind)].label.pattern;
    const Id group =
        hadGroup ? structure.group : addGroup(course, structure.name.empty() ? std::string(kind) : structure.name);
    for (StructurePart& part : partsOf(structure)) {
      part.quad.name = part.name.pattern;
      part.quad.group = group;
      course.quads.edit().push_back(std::move(part.quad));
    }
    const IdSet quads = assignIds(course);
    selected.merge(hadGroup ? IdSet(quads) : IdSet{group});
  }
  std::erase_if(course.structures.edit(), [&](const Structure& structure) { return ids.contains(structure.id); });
  return selected;
}

IdSet splitQuad(Course& course, Id id) {
  Quad* const quad = editById<Quad>(course, id);
  if (quad == nullptr) return {};
  const Corners& corners = quad->corners;
  const bool isWide = glm::distance(corners[0], corners[1]) + glm::distance(corners[3], corners[2]) >=
                      glm::distance(corners[0], corners[3]) + glm::distance(corners[1], corners[2]);
  quad->centreShift = Vec3(0);
  Quad second = pieceOf(*quad, {isWide ? Vec2(0.5, 0) : Vec2(0, 0.5), Vec2(1)});
  *quad = pieceOf(*quad, {Vec2(0), isWide ? Vec2(0.5, 1) : Vec2(1, 0.5)});
  second.id = 0;
  course.quads.edit().push_back(std::move(second));
  IdSet halves = assignIds(course);
  halves.insert(id);
  return halves;
}

void setStoreys(Structure& structure, int storeys) {
  constexpr double leastStorey = 2.8;
  structure.storeys = storeys;
  const double lacking = storeys * leastStorey / wallHeightOf(structure);
  if (storeys > 1 && lacking > 1) structure.height = std::ceil(structure.height * lacking * 10) / 10;
}

Id extrudeEdge(Course& course, Id quad, int edge, Vec3 reach) {
  const Quad* const source = findById(course.quads, quad);
  if (source == nullptr) return 0;
  Quad added = *source;
  const Vec3 from = added.corners[(edge + 1) % 4];
  const Vec3 to = added.corners[edge];
  added.id = 0;
  added.centreShift = Vec3(0);
  added.partAcross = added.partUp = std::nullopt;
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
