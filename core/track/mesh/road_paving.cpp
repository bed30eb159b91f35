#include "core/track/mesh/area_quads.h"
#include "core/track/mesh/slice_mesh.h"

namespace chicane {
namespace {

// Above the road, so that a depth buffer can tell them apart.
constexpr double lineLift = 0.01;
constexpr double patchLift = 0.02;
constexpr double liftBetweenPatches = 0.002;

void drapeAreasOn(const SliceMesh& mesh, std::size_t base) {
  if (!mesh.track.areas().empty() && mesh.cover() != Cover::bridge)
    drapeAreas(mesh.quads, mesh.track, mesh.quads[base]);
}

/// Maps a quad whose first two corners lie at the slice's start and whose others lie at its end, from one offset at
/// each end to another.
void mapAlongRoad(const SliceMesh& mesh, RoadQuad& quad) {
  if (quad.finish.pattern == Pattern::none && !quad.finish.surface) return;
  const auto [left, right] =
      std::minmax({mesh.from.station.offsetOf(quad.corners[0]), mesh.from.station.offsetOf(quad.corners[1])});
  quad.mapFromAbove(bandUvMap(quad.finish, mesh.from.station, left, right));
  if (!followsRoad(quad.finish.pattern)) return;
  // The far corners follow the road round its bend.
  const UvMap far = bandUvMap(quad.finish, mesh.to.station, left, right);
  quad.uv[2] = {quad.uv[1].x, far.at(quad.corners[2]).y};
  quad.uv[3] = {quad.uv[0].x, far.at(quad.corners[3]).y};
}

/// The road's surface between two shares of a slice's length.
class Carriageway {
 public:
  Carriageway(const SliceMesh& mesh, double near, double far, Stripe stripe)
      : mesh_(mesh), near_(near), far_(far), stripe_(stripe), base_(mesh.quads.size()) {}

  void add() const {
    const CrossSection& section = mesh_.from.section;
    const Surfaces& surfaces = mesh_.track.surfaces();
    const auto edge = [&](Hand hand, double t) {
      return between(mesh_.from.pastEdge(hand, 0), mesh_.to.pastEdge(hand, 0), t);
    };
    RoadQuad& road =
        mesh_.add(RoadPart::surface,
                  {edge(Hand::left, near_), edge(Hand::right, near_), edge(Hand::right, far_), edge(Hand::left, far_)},
                  finishOf(section.surface, stripe_, surfaces));
    road.stripe = stripe_;
    road.surface = section.surface;
    road.along = {mix(mesh_.from.station.s, mesh_.to.station.s, near_),
                  mix(mesh_.from.station.s, mesh_.to.station.s, far_)};
    mapAlongRoad(mesh_, road);
    // One row of pixels can hold lines that run straight along plain road.
    const bool linesStraight = std::min(section.laneChange.progress, mesh_.to.section.laneChange.progress) >= 1;
    const bool banded = stripe_ >= Stripe::chequerA ||
                        (linesStraight && !section.hasOpening() && section.surface == SurfaceId::road &&
                         road.finish.pattern == Pattern::none && imageOf(road.finish, surfaces) == nullptr);
    if (banded) road.bandedLanes = section.lanes;
    if (!banded || !section.patches.empty()) addBandsOnTop(!banded);
    drapeAreasOn(mesh_, base_);
  }

 private:
  static Vec3 between(Vec3 from, Vec3 to, double t) { return t == 1 ? to : glm::mix(from, to, t); }

  Corners cornersOf(const Band& near, const Band& far, double lift) const {
    const auto corner = [&](Lateral Band::*side, double t) {
      return between(Vec3(mesh_.from.at(near.*side), mesh_.from.station.z + lift),
                     Vec3(mesh_.to.at(far.*side), mesh_.to.station.z + lift), t);
    };
    return {corner(&Band::left, near_), corner(&Band::right, near_), corner(&Band::right, far_),
            corner(&Band::left, far_)};
  }

  RoadQuad& addOnTop(RoadPart part, const Corners& corners, const Finish& finish) const {
    RoadQuad& quad = mesh_.add(part, corners, finish);
    const RoadQuad& base = mesh_.quads[base_];
    quad.anchor = base.anchor;
    quad.along = base.along;
    quad.elevation = base.elevation;
    return quad;
  }

  void addBandsOnTop(bool withLines) const {
    const std::vector<Band> near = bandsAcross(mesh_.from.section, mesh_.theme, stripe_);
    const std::vector<Band> far = bandsAcross(mesh_.to.section, mesh_.theme, stripe_);
    int patches = 0;
    for (std::size_t i = 0; i < std::min(near.size(), far.size()); ++i) {
      if (near[i].layer == Layer::marking && withLines)
        addOnTop(RoadPart::line, cornersOf(near[i], far[i], lineLift), {near[i].paint});
      if (near[i].layer != Layer::patch) continue;
      const bool wall = near[i].surface == SurfaceId::wall;
      const double lift = wall ? wallHeight : patchLift + liftBetweenPatches * std::min(patches++, 9);
      const Corners corners = cornersOf(near[i], far[i], lift);
      if (glm::length(normalOf(corners)) < 1e-9) continue;
      if (wall) addBlockSides(corners);
      RoadQuad& patch = addOnTop(RoadPart::patch, corners, finishOf(near[i], stripe_, mesh_.track.surfaces()));
      patch.surface = near[i].surface;
      if (wall) patch.elevation = Elevation::raised;
      mapAlongRoad(mesh_, patch);
    }
  }

  /// A patch of wall is a block that stands on the road.
  void addBlockSides(const Corners& top) const {
    const Vec3 down(0, 0, -wallHeight);
    const std::array shown{mesh_.before && near_ == 0, true, mesh_.after && far_ == 1, true};
    for (int i = 0; i < 4; ++i) {
      if (!shown[i]) continue;
      const Vec3 next = top[(i + 1) % 4];
      RoadQuad& side = addOnTop(RoadPart::masonry, {top[i] + down, next + down, next, top[i]},
                                {stripe_ == Stripe::b ? Paint::kerbB : Paint::kerbA});
      side.oneSided = true;
      side.elevation = Elevation::raised;
    }
  }

  const SliceMesh& mesh_;
  double near_;
  double far_;
  Stripe stripe_;
  /// Where the road's own quad lies in the list.
  std::size_t base_;
};

}  // namespace

/// Cut at the rows of a chequered line, if one lies in the slice.
void addCarriageway(const SliceMesh& mesh, const RoadStyle& style) {
  const double from = mesh.from.station.s;
  const double to = mesh.to.station.s;
  std::vector<double> cuts;
  for (const double begin : style.chequers()) {
    for (const double cut : {begin, begin + chequerRowDepth, begin + 2 * chequerRowDepth}) {
      if (cut > from && cut < to) cuts.push_back((cut - from) / (to - from));
    }
  }
  double near = 0;
  for (std::size_t i = 0; i <= cuts.size(); ++i) {
    const double far = i < cuts.size() ? cuts[i] : 1;
    Carriageway(mesh, near, far, style.stripeAt(mix(from, to, (near + far) / 2))).add();
    near = far;
  }
}

void addShoulder(const SliceMesh& mesh, Hand hand) {
  const MeshEnd& from = mesh.from;
  const MeshEnd& to = mesh.to;
  if (from.paintedWidth(hand) <= 0 && to.paintedWidth(hand) <= 0) return;
  const Roadside& side = from.section.side(hand);
  const Road& road = mesh.track.course().road;
  const Finish finish = finishOf(side.surface, mesh.stripe, mesh.track.surfaces());
  const auto addFrom = [&](double inner, double nearOuter, double farOuter, const Finish& look, int bandedLanes) {
    RoadQuad& quad = mesh.add(RoadPart::shoulder,
                              {from.pastEdge(hand, inner), from.pastEdge(hand, nearOuter), to.pastEdge(hand, farOuter),
                               to.pastEdge(hand, inner)},
                              look);
    quad.surface = side.surface;
    quad.bandedLanes = bandedLanes;
    mapAlongRoad(mesh, quad);
    drapeAreasOn(mesh, mesh.quads.size() - 1);
  };
  const bool usual = side.shoulder == road.shoulder && to.section.side(hand).shoulder == road.shoulder &&
                     side.kerbs == road.kerbs && side.surface == SurfaceId::shoulder && !finish.surface;
  const double kerb = side.kerbs && !usual ? mesh.theme.kerbWidth : 0;
  if (kerb > 0) addFrom(0, kerb, kerb, {mesh.stripe == Stripe::b ? Paint::kerbB : Paint::kerbA}, 0);
  if (std::max(from.paintedWidth(hand), to.paintedWidth(hand)) > kerb)
    addFrom(kerb, from.paintedWidth(hand), to.paintedWidth(hand), finish, usual ? road.lanes : 0);
}

}  // namespace chicane
