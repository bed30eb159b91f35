#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry/abreast.h"
#include "core/geometry/gates.h"
#include "core/track/areas.h"
#include "core/track/ground/chunk_grid.h"
#include "core/track/laid_quads.h"
#include "core/track/scene_quads.h"
#include "core/track/scenery.h"
#include "core/track/things.h"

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
class Track;

/// A branch, laid beside the main road.
struct LaidBranch {
  const Branch* stored = nullptr;
  /// The branch alone, as an open road.
  std::unique_ptr<Track> track;
  /// Empty for one that no car can take: see `bypassedSpan`.
  std::optional<Span> bypassed{};
  SideBySide beside{};

  Id id() const { return stored->id; }
};

/// Whether the ground's paint has the roofs of tunnels, or the road inside them.
enum class Roofs : std::uint8_t { shown, removed };

/// The road derived from a course. Making one costs only the centre line and its index: the rest is made when it
/// is first asked for, so a Track belongs to one thread.
///
/// One that is made from a course is its main road. It owns a Track for each branch, and one for each way through the
/// branches that is asked for. Each of them answers for its own line, and `routes` leads to the others.
class Track {
 public:
  /// `earlier` is used again if the course has the same quads and structures.
  explicit Track(std::shared_ptr<const Course> course, std::shared_ptr<const LaidQuads> earlier = {});
  explicit Track(Course course) : Track(std::make_shared<const Course>(std::move(course))) {}
  Track(const Track&) = delete;
  Track& operator=(const Track&) = delete;

  /// Without the zones, rules and objects of other routes.
  const Course& course() const { return *course_; }
  const Course& wholeCourse() const { return *main_->wholeCourse_; }

  const std::shared_ptr<const Course>& sharedCourse() const { return main_->wholeCourse_; }
  const Track& main() const { return *main_; }
  /// The branch's id. It is 0 for the main road, and for a way.
  Id routeId() const { return routeId_; }
  /// The main road, then each branch.
  std::span<const Track* const> routes() const { return main_->routes_; }
  /// The main road for an id that is no branch's.
  const Track& route(Id id) const;
  std::span<const LaidBranch> branches() const { return main_->branches_; }
  const LaidBranch* findBranch(Id id) const;
  /// The lap by these branches, as one road. Of two that bypass the same road, the course's first is taken.
  const Track& way(const IdSet& taken) const;
  /// The place on the main road that corresponds to `s`. On a branch, that is by equal shares of the way.
  double mainDistance(double s) const;

  /// No zone and no branch changes the cross-section.
  bool isUniform() const { return wholeCourse().zones.empty() && wholeCourse().branches.empty(); }

  const CentreLine& line() const { return line_; }
  const RoadIndex& index() const { return index_; }
  /// A branch has a twin of each gate that it bypasses.
  std::span<const Gate> gates() const { return gates_; }

  CrossSection crossSection(const Station& station) const { return line_.crossSection(station); }
  const Surfaces& surfaces() const { return surfaces_; }
  std::span<const LaidArea> areas() const { return areas_; }
  /// What lies `offset` right of the centre line, exactly: an area, unless this is a bridge, or else the cross-section.
  /// Past an open side, it is that of the other route.
  SurfaceId surfaceAt(const Station& station, double offset) const;
  /// The most that road, shoulder and wall reach from the centre line.
  double reach() const;
  /// The height of the scene's ground: that of the lowest road.
  double groundLevel() const { return main_->groundLevel_; }
  /// Holds the centre lines of all routes.
  Box boundsOfRoutes() const;
  /// The greatest `reach` of any route.
  double widestReach() const;
  /// Holds all routes, the areas, the quads and the single objects.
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
  const LaidQuads& quads() const;
  /// Null until something has asked for the quads.
  const std::shared_ptr<const LaidQuads>& laidQuads() const { return main_->quads_; }
  std::span<const SceneQuad> sceneQuads() const { return quads().all(); }
  /// The gantries and the designer's single objects. A way has none of its own.
  std::span<const Placement> singleObjects() const;
  /// In order of `s`.
  std::span<const Thing> things() const;

 private:
  Track(const Track& main, const Branch& branch);
  Track(const Track& main, std::vector<Leg> legs);

  void layBranches();
  void takeThemesFromMain();

  const Track* main_ = this;
  Id routeId_ = 0;
  std::shared_ptr<const Course> wholeCourse_;
  std::shared_ptr<const Course> course_;
  CentreLine line_;
  RoadIndex index_;
  std::vector<Gate> gates_;
  Surfaces surfaces_;
  std::vector<LaidArea> areas_;
  std::vector<ThemeStretch> themes_;
  double groundLevel_ = 0;
  std::vector<LaidBranch> branches_;
  std::vector<const Track*> routes_;

  mutable std::vector<BendSums> bends_;
  mutable std::optional<ChunkGrid> terrain_;
  mutable std::array<std::optional<ChunkGrid>, 2> groundPaints_;
  mutable std::shared_ptr<const Landforms> landforms_;
  mutable std::shared_ptr<const LaidQuads> quads_;
  mutable std::optional<std::vector<Placement>> singleObjects_;
  mutable std::optional<std::vector<Thing>> things_;
  mutable std::map<IdSet, std::unique_ptr<Track>> ways_;
};

/// Each stretch of the track's own line whose road or shoulders cover a place, at any height.
std::vector<Projection> stretchesUnder(const Track& track, Vec2 place);

/// A place beside one of the routes.
struct RouteProjection : Projection {
  const Track* route = nullptr;
};

/// As `RoadIndex::nearest`, for all routes.
RouteProjection nearestRoute(const Track& track, Vec2 place, double within = infinity);

/// The other route that a place past an open side of the road lies on, if it does.
std::optional<RouteProjection> routePastOpening(const Track& track, const Station& station, const CrossSection& section,
                                                double offset);

}  // namespace chicane
