#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/course/course.h"
#include "core/geometry/ruler.h"
#include "core/track/scene_quads.h"

namespace chicane {

/// A course's quads, then those of its structures. Tracks of courses that share these lists can share this too.
class LaidQuads {
 public:
  explicit LaidQuads(const Course& course);
  LaidQuads(const LaidQuads&) = delete;
  LaidQuads& operator=(const LaidQuads&) = delete;

  bool areThoseOf(const Course& course) const {
    return quads_.sharesItemsWith(course.quads) && structures_.sharesItemsWith(course.structures);
  }

  std::span<const SceneQuad> all() const { return all_; }
  /// Holds every corner, in plan.
  const Box& bounds() const { return bounds_; }
  /// Of the lowest corner and the highest.
  const Span& heights() const { return heights_; }
  /// Those of these quads and structures.
  std::vector<const SceneQuad*> withIds(const IdSet& ids) const;
  /// Those whose spheres may reach into an area.
  std::vector<const SceneQuad*> touching(const Box& area) const;
  /// Whether any blinks or sways.
  bool anyMoves() const { return anyMoves_; }
  /// The solid quads and the slopes whose spheres come within `reach` of a place in plan, in the order of `all`.
  std::vector<const SceneQuad*> obstaclesNear(Vec2 place, double reach) const;

 private:
  /// Each obstacle is listed in the cells that its sphere touches, unless those are many.
  struct Obstacles {
    std::unordered_map<std::uint64_t, std::vector<const SceneQuad*>> byCell;
    std::vector<const SceneQuad*> large;
  };

  const Obstacles& obstacles() const;

  SharedList<Quad> quads_;
  SharedList<Structure> structures_;
  std::vector<Quad> structureQuads_;
  std::vector<SceneQuad> all_;
  /// Of `all_`, so that a search need not read the quads themselves.
  std::vector<Id> ids_;
  Box bounds_;
  Span heights_{infinity, -infinity};
  bool anyMoves_ = false;
  mutable std::optional<Obstacles> obstacles_;
};

}  // namespace chicane
