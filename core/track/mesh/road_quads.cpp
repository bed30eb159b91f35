#include "core/track/mesh/road_quads.h"

#include "core/track/land/landforms.h"
#include "core/track/mesh/area_quads.h"
#include "core/track/mesh/slice_mesh.h"

namespace chicane {
namespace {

/// A little lower, so that a depth buffer can tell the two roads apart.
void tuckUnderMainRoad(RoadQuad& quad) {
  constexpr double drop = 0.008;
  quad.underMainRoad = true;
  for (Vec3& corner : quad.corners) corner.z -= drop;
}

class RoadMesher {
 public:
  explicit RoadMesher(const Track& track) : track_(track), style_(track, false) {}

  /// A slice is two samples long where that stays within a stripe.
  void addRun(SampleRun run) {
    const CentreLine& line = track_.line();
    const int stride = line.samplesPerSegment() * track_.course().profile.stripeSegments % 2 == 0 ? 2 : 1;
    last_.reset();
    for (int sample = run.first; sample < run.last; sample += stride) {
      key_ = static_cast<std::uint64_t>(sample) << 12U;
      forEachSlice(line, line.samples()[sample], line.samples()[std::min(sample + stride, run.last)],
                   [&](const EvenSlice& slice) { addSlice(slice, sample); });
    }
  }

  std::vector<RoadQuad> quads;

 private:
  std::optional<CrossSection> sectionPast(double s, double direction) const {
    const CentreLine& line = track_.line();
    if (track_.isUniform()) return std::nullopt;
    const auto change = std::ranges::lower_bound(line.sectionChanges(), s - shortestSlice);
    const bool changes = change != line.sectionChanges().end() && *change <= s + shortestSlice;
    if (!changes && s > 0 && s < line.length()) return std::nullopt;
    return sectionBeside(line, s, direction);
  }

  void addSlice(const EvenSlice& slice, int sample) {
    const CentreLine& line = track_.line();
    const Theme& theme = track_.themeAt(slice.middle());
    const std::optional<CrossSection> before = sectionPast(slice.from.station.s, -1);
    const MeshEnd from = last_ && !before && &theme == lastTheme_ ? *last_ : meshEndOf(track_, slice.from, theme);
    last_ = meshEndOf(track_, slice.to, theme);
    lastTheme_ = &theme;
    const SliceMesh mesh{track_,
                         theme,
                         from,
                         *last_,
                         slice.from.station.s == line.samples()[sample].s ? sample : -1,
                         style_.stripeOfSegment(sample / line.samplesPerSegment()),
                         quads,
                         key_,
                         before,
                         sectionPast(slice.to.station.s, 1)};
    const std::size_t first = quads.size();
    addCarriageway(mesh, style_);
    if (track_.routeId() != 0 && slice.from.section.hasOpening()) {
      for (RoadQuad& quad : std::span(quads).subspan(first)) tuckUnderMainRoad(quad);
    }
    for (const Hand hand : bothHands) {
      addShoulder(mesh, hand);
      addWall(mesh, hand);
      addBank(mesh, hand);
    }
    addBridgeSupports(mesh);
    if (mesh.cover() == Cover::tunnel) addTunnelLining(mesh);
  }

  const Track& track_;
  RoadStyle style_;
  std::uint64_t key_ = 0;
  /// Where the last slice ended. Finding what holds the road up is slow, so the next begins with it.
  std::optional<MeshEnd> last_;
  const Theme* lastTheme_ = nullptr;
};

std::vector<RoadQuad> quadsOfRouteIn(const Track& track, const Box& area) {
  RoadMesher mesher(track);
  const std::vector<SampleRun> runs = track.index().runsIn(area);
  std::size_t samples = 0;
  for (const SampleRun run : runs) samples += run.last - run.first;
  constexpr std::size_t usualQuadsForSample = 4;
  mesher.quads.reserve(samples * usualQuadsForSample);
  for (const SampleRun run : runs) mesher.addRun(run);
  for (const UplandPiece* const piece : track.landforms().uplands.touching(area))
    mesher.quads.insert(mesher.quads.end(), piece->quads.begin(), piece->quads.end());
  return std::move(mesher.quads);
}

/// Marks them as one route's, and gives them keys that no other route's quads have.
void addQuadsOfRoute(std::vector<RoadQuad>& all, std::vector<RoadQuad> quads, const Track& route) {
  const auto number = static_cast<std::uint64_t>(std::ranges::find(route.routes(), &route) - route.routes().begin());
  for (RoadQuad& quad : quads) {
    quad.route = route.routeId();
    quad.key ^= number << 52U;
  }
  all.insert(all.end(), quads.begin(), quads.end());
}

}  // namespace

std::vector<RoadQuad> roadQuadsIn(const Track& track, const Box& area) {
  if (track.branches().empty()) return quadsOfRouteIn(track, area);
  std::vector<RoadQuad> quads;
  for (const LaidBranch& branch : track.branches())
    addQuadsOfRoute(quads, quadsOfRouteIn(*branch.track, area), *branch.track);
  addQuadsOfRoute(quads, quadsOfRouteIn(track, area), track);
  return quads;
}

std::vector<RoadQuad> allRoadQuads(const Track& track) {
  Box areas;
  for (const LaidArea& area : track.areas()) areas.add(area.bounds);
  constexpr double uncut = 1e8;
  std::vector<RoadQuad> quads = roadQuadsIn(track, track.boundsOfRoutes().grown(1));
  addQuadsOfRoute(quads, areaQuadsIn(track, areas, uncut), track);
  for (const Track* const route : track.routes()) addQuadsOfRoute(quads, basinQuads(*route), *route);
  return quads;
}

std::vector<Band> bandsOf(const RoadQuad& quad, const Road& road, const Theme& theme) {
  CrossSection section = usualCrossSection(road);
  section.lanes = quad.bandedLanes;
  return bandsAcross(section, theme, quad.stripe);
}

double earthHeightAt(const Track& anyRoute, Vec2 place) {
  if (anyRoute.line().empty()) return anyRoute.groundLevel();
  const RouteProjection road = nearestRoute(anyRoute, place);
  const Track& track = *road.route;
  const Station station = track.line().at(road.s);
  const Support support = supportAt(track, station);
  const double beyond = track.crossSection(station).beyondShoulder(road.offset);
  const Bank& bank = support.banks[static_cast<int>(handOf(road.offset))];
  return support.bridge || beyond > bank.foot ? track.groundLevel() : station.z - bank.dropAt(beyond);
}

double footingOf(const Track& anyRoute, const Placement& object) {
  const Track& track = anyRoute.route(object.route);
  const bool zoned = !track.isUniform();
  if (object.freeStanding || (!zoned && object.z - track.groundLevel() < 0.05)) return object.z;
  const Station station = track.line().at(object.s);
  const double beyond = track.crossSection(station).beyondShoulder(object.offset);
  if (beyond <= 0) return object.z;
  if (const std::optional<double> height = uplandHeightAt(track, object.position, object.s)) return *height;
  const Support support = supportAt(track, station);
  const Bank& bank = support.banks[static_cast<int>(handOf(object.offset))];
  if (beyond >= bank.foot && areaAt(track.areas(), object.position) == nullptr) {
    if (const std::optional<double> height = basinHeightAt(track, object.position, object.s)) return *height;
  }
  return support.bridge ? track.groundLevel() : object.z - bank.dropAt(beyond);
}

}  // namespace chicane
