#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry/gates.h"
#include "core/track/areas.h"
#include "core/track/chunk_grid.h"
#include "core/track/scene_quads.h"
#include "core/track/scenery.h"

namespace chicane {

/// Stretches this far apart in height pass over each other.
inline constexpr double bridgeClearance = 4;
inline bool isBridge(const Station& a, const Station& b) { return std::abs(a.z - b.z) >= bridgeClearance - 1e-6; }

struct ThemeStretch {
  double begin = 0;
  const Theme* theme = nullptr;
};

/// Sums of the segments' values from the start line, in game units. They move the backdrop.
struct BendSums {
  /// x is curve and y is pitch.
  Vec2 net{0};
  Vec2 absolute{0};
};

struct Landforms;

/// Whether the ground's paint has the roofs of tunnels, or the road inside them.
enum class Roofs : std::uint8_t { shown, removed };

/// The road derived from a course. Making one costs only the centre line and its index: the rest is made when it
/// is first asked for, so a Track belongs to one thread.
class Track {
 public:
  explicit Track(std::shared_ptr<const Course> course);
  explicit Track(Course course) : Track(std::make_shared<const Course>(std::move(course))) {}
  Track(const Track&) = delete;
  Track& operator=(const Track&) = delete;

  const Course& course() const { return *course_; }
  const CentreLine& line() const { return line_; }
  const RoadIndex& index() const { return index_; }
  std::span<const Gate> gates() const { return gates_; }

  CrossSection crossSection(const Station& station) const { return line_.crossSection(station); }
  const Surfaces& surfaces() const { return surfaces_; }
  std::span<const LaidArea> areas() const { return areas_; }
  /// What lies `offset` right of the centre line, exactly: an area, unless this is a bridge, or else the cross-section.
  SurfaceId surfaceAt(const Station& station, double offset) const;
  /// The most that road, shoulder and wall reach from the centre line.
  double reach() const;
  /// The height of the scene's ground: that of the lowest road.
  double groundLevel() const { return groundLevel_; }
  /// Holds the road, the areas, the quads and the single objects.
  Box bounds() const;

  /// In order; the first begins at 0.
  std::span<const ThemeStretch> themes() const { return themes_; }
  const Theme& themeAt(double s) const;

  BendSums bendsUpTo(double s) const;

  /// See terrain.h.
  ChunkGrid& terrain() const;
  /// See ground_paint.h. Asking for another cell size drops the last one's chunks.
  ChunkGrid& groundPaint(double cell, Roofs roofs = Roofs::shown) const;
  const Landforms& landforms() const;
  std::span<const SceneQuad> sceneQuads() const;
  /// The start gantry and the designer's single objects.
  std::span<const Placement> singleObjects() const;

 private:
  std::shared_ptr<const Course> course_;
  CentreLine line_;
  RoadIndex index_;
  std::vector<Gate> gates_;
  Surfaces surfaces_;
  std::vector<LaidArea> areas_;
  std::vector<ThemeStretch> themes_;
  double groundLevel_ = 0;

  mutable std::vector<BendSums> bends_;
  mutable std::optional<ChunkGrid> terrain_;
  mutable std::array<std::optional<ChunkGrid>, 2> groundPaints_;
  mutable std::shared_ptr<const Landforms> landforms_;
  mutable std::vector<Quad> structureQuads_;
  mutable std::optional<std::vector<SceneQuad>> sceneQuads_;
  mutable std::optional<std::vector<Placement>> singleObjects_;
};

/// Each stretch whose road or shoulders cover a place, at any height.
std::vector<Projection> stretchesUnder(const Track& track, Vec2 place);

}  // namespace chicane
