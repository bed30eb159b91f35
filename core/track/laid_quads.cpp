#include "core/track/laid_quads.h"

#include <algorithm>

#include "core/course/item_kinds.h"
#include "core/geometry/structures.h"

namespace chicane {
namespace {

constexpr double obstacleCell = 32;

template <class Visit>
void forEachObstacleCell(const Box& area, const Visit& visit) {
  for (int y = floorToInt(area.low.y / obstacleCell); y <= floorToInt(area.high.y / obstacleCell); ++y) {
    for (int x = floorToInt(area.low.x / obstacleCell); x <= floorToInt(area.high.x / obstacleCell); ++x)
      visit(std::uint64_t{static_cast<std::uint32_t>(y)} << 32U | static_cast<std::uint32_t>(x));
  }
}

}  // namespace

LaidQuads::LaidQuads(const Course& course) : quads_(course.quads), structures_(course.structures) {
  for (const Structure& structure : structures_) {
    for (Quad& quad : quadsOf(structure)) {
      quad.id = structure.id;
      structureQuads_.push_back(std::move(quad));
    }
  }
  all_.reserve(quads_.size() + structureQuads_.size());
  ids_.reserve(all_.capacity());
  const auto lay = [this](const Quad& quad) {
    all_.emplace_back(quad);
    ids_.push_back(quad.id);
    for (const Vec3& corner : quad.corners) {
      bounds_.add(Vec2(corner));
      heights_ = {std::min(heights_.from, corner.z), std::max(heights_.to, corner.z)};
    }
    anyMoves_ = anyMoves_ || quad.blink > 0 || quad.sway > 0;
  };
  std::ranges::for_each(quads_, lay);
  std::ranges::for_each(structureQuads_, lay);
}

std::vector<const SceneQuad*> LaidQuads::withIds(const IdSet& ids) const {
  std::vector<const SceneQuad*> found;
  if (ids.empty()) return found;
  const IdFilter isWanted(ids);
  for (std::size_t i = 0; i < ids_.size(); ++i) {
    if (isWanted(ids_[i])) found.push_back(&all_[i]);
  }
  return found;
}

std::vector<const SceneQuad*> LaidQuads::touching(const Box& area) const {
  std::vector<const SceneQuad*> found;
  for (const SceneQuad& placed : all_) {
    if (area.grown(placed.radius).contains(placed.centre)) found.push_back(&placed);
  }
  return found;
}

const LaidQuads::Obstacles& LaidQuads::obstacles() const {
  if (obstacles_) return *obstacles_;
  Obstacles& found = obstacles_.emplace();
  for (const SceneQuad& placed : all_) {
    const bool isSlope = !placed.quad->floor && placed.isWalkable();
    if (!placed.quad->solid && !isSlope) continue;
    if (placed.radius > 2 * obstacleCell) {
      found.large.push_back(&placed);
    } else {
      forEachObstacleCell(Box::around(placed.centre, placed.radius),
                          [&](std::uint64_t cell) { found.byCell[cell].push_back(&placed); });
    }
  }
  return found;
}

std::vector<const SceneQuad*> LaidQuads::obstaclesNear(Vec2 place, double reach) const {
  const Obstacles& listed = obstacles();
  std::vector<const SceneQuad*> found = listed.large;
  if (!listed.byCell.empty()) {
    forEachObstacleCell(Box::around(place, reach), [&](std::uint64_t cell) {
      if (const auto quads = listed.byCell.find(cell); quads != listed.byCell.end())
        found.insert(found.end(), quads->second.begin(), quads->second.end());
    });
  }
  std::erase_if(found, [&](const SceneQuad* placed) {
    return glm::distance(Vec2(placed->centre), place) > placed->radius + reach;
  });
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace chicane
