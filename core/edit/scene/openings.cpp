#include "core/edit/scene/openings.h"

#include "core/course/item_kinds.h"
#include "core/course/pose.h"
#include "core/edit/scene/groups.h"
#include "core/geometry/quad_pieces.h"
#include "core/geometry/structures.h"

namespace chicane {
namespace {

/// Its `bottom` counts from the floor of a wall of this size. `aim` is where it is wanted, from the wall's left end.
WallOpening openingFor(OpeningKind kind, Vec2 wall, double aim) {
  constexpr double leastRim = 0.2;
  WallOpening opening =
      kind == OpeningKind::door ? WallOpening() : WallOpening{.bottom = 1, .width = 1.2, .height = 1.1};
  opening.width = rounded(std::min(opening.width, std::max(wall.x - 2 * leastRim, wall.x / 2)), 2);
  if (opening.bottom + opening.height > wall.y - leastRim / 2) {
    // A door may reach the top, so that a low wall gets a gap to walk through.
    opening.bottom = kind == OpeningKind::door ? 0 : rounded(wall.y * 0.4, 2);
    opening.height = kind == OpeningKind::door ? opening.height : rounded(wall.y * 0.4, 2);
  }
  const double reach = std::max(0.0, (wall.x - opening.width) / 2 - leastRim);
  opening.along = rounded(std::clamp(rounded(aim - wall.x / 2, 1), -reach, reach), 2);
  return opening;
}

Result<Id> cutInStructure(Structure& structure, Vec3 place, OpeningKind kind) {
  const std::vector<WallSide> walls = wallsOf(structure);
  if (walls.empty()) return failure("A floor or a ramp has no wall to cut. Click a wall."_tr);
  const Vec3 local =
      Pose{{structure.x, structure.y, structure.z}, structure.heading, structure.mirrored}.inverse().place(place);
  const WallSide wall = std::ranges::min(walls, {}, [&](WallSide side) {
    const auto [left, right] = endsOfWall(structure, side);
    return distanceToLine(local, left, right);
  });
  const auto [left, right] = endsOfWall(structure, wall);
  const int storeys = structure.isBuilding() ? structure.storeys : 1;
  const Vec2 size(glm::distance(left, right), wallHeightOf(structure) / storeys);
  // The map shows only the roof, which stands for the ground floor.
  const int storey = local.z < wallHeightOf(structure) - 1e-3 ? std::max(0, floorToInt(local.z / size.y)) : 0;
  WallOpening opening = openingFor(kind, size, nearestFraction(local, left, right) * size.x);
  opening.wall = wall;
  opening.bottom = rounded(opening.bottom + storey * size.y, 3);
  structure.openings.push_back(opening);
  return structure.id;
}

Result<Id> cutInQuad(Course& course, Quad quad, Vec3 place, OpeningKind kind) {
  const Corners& corners = quad.corners;
  const Vec2 size(glm::distance(corners[0], corners[1]),
                  std::min(corners[3].z - corners[0].z, corners[2].z - corners[1].z));
  if (size.x < 0.3 || size.y < 0.3 || std::abs(glm::normalize(normalOf(corners)).z) > 0.5)
    return failure("This quad is no upright wall. Click a wall."_tr);
  const WallOpening opening = openingFor(kind, size, nearestFraction(place, corners[0], corners[1]) * size.x);
  const Vec2 low(size.x / 2 + opening.along - opening.width / 2, opening.bottom);
  const Box hole{low / size, (low + Vec2(opening.width, opening.height)) / size};

  std::erase_if(course.quads.edit(), [&](const Quad& other) { return other.id == quad.id; });
  if (quad.group == 0) quad.group = addGroup(course, quad.name.empty() ? std::string("Wall"_tr.pattern) : quad.name);
  quad.id = 0;
  std::ranges::move(piecesAround(quad, std::span(&hole, 1)), std::back_inserter(course.quads.edit()));
  return quad.group;
}

}  // namespace

Result<Id> cutOpening(Course& course, Id id, Vec3 place, OpeningKind kind) {
  if (Structure* const structure = editById<Structure>(course, id)) return cutInStructure(*structure, place, kind);
  if (const Quad* const quad = findById(course.quads, id)) return cutInQuad(course, *quad, place, kind);
  return failure("There is no wall there. Click a wall."_tr);
}

}  // namespace chicane
