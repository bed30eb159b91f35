#include "core/track/bridge_shape.h"
#include "core/track/land/land_ribs.h"
#include "core/track/land/landforms.h"
#include "core/track/mesh/area_quads.h"
#include "core/track/mesh/slice_mesh.h"

namespace chicane {
namespace {

constexpr double girderDepth = 1;
constexpr double pierSide = 1.6;
constexpr int samplesBetweenPiers = 8;

/// Upright along the slice's outer edge, between two heights above the road.
Corners panelBeside(const SliceMesh& mesh, Hand hand, double low, double high) {
  return {mesh.from.outer(hand, low), mesh.to.outer(hand, low), mesh.to.outer(hand, high), mesh.from.outer(hand, high)};
}

/// Closes the gap where a zone with no ramp moves a wall sideways.
std::optional<Corners> stepInWall(const SliceMesh& mesh, Hand hand, double height) {
  if (!mesh.before || !mesh.before->side(hand).walls || mesh.before->cover != mesh.cover()) return std::nullopt;
  const double other = paintedEdge(*mesh.before, hand, mesh.theme) - mesh.from.section.roadEdge();
  if (std::abs(other - mesh.from.paintedWidth(hand)) < 0.05) return std::nullopt;
  return Corners{mesh.from.outer(hand), mesh.from.pastEdge(hand, other), mesh.from.pastEdge(hand, other, height),
                 mesh.from.outer(hand, height)};
}

/// At the slice's start. Two crossed faces, so that it shows from ahead as well as from the side.
void addPost(const SliceMesh& mesh, Hand hand, double height, const Finish& finish) {
  constexpr double width = 0.16;
  if (mesh.sample < 0 && !mesh.before) return;
  const Vec3 foot = mesh.from.outer(hand);
  const Vec3 up(0, 0, height);
  for (const Vec2 direction : {mesh.from.station.forward, rightOf(mesh.from.station.forward) * signOf(hand)}) {
    const Vec3 across(direction * width, 0);
    mesh.add(RoadPart::rail, {foot, foot + across, foot + across + up, foot + up}, finish);
  }
}

/// A low parapet on the girder, and a handrail above it.
void addRails(const SliceMesh& mesh, Hand hand) {
  constexpr double parapet = 0.25;
  constexpr double top = bridgeRailHeight;
  const Vec3 anchor = mesh.addMasonry(panelBeside(mesh, hand, -girderDepth, parapet)).anchor;
  mesh.add(RoadPart::rail, panelBeside(mesh, hand, 0.58, 0.68), {Paint::wall}).anchor = anchor;
  mesh.add(RoadPart::rail, panelBeside(mesh, hand, top - 0.15, top), {Paint::wall, 0.2}).anchor = anchor;
  addPost(mesh, hand, top, {Paint::wall});
}

/// A square beam of steel on each side, from which the deck hangs.
void addArches(const SliceMesh& mesh) {
  constexpr double side = 0.6;
  const std::optional<Span> bridge = bridgeAt(mesh.track, (mesh.from.station.s + mesh.to.station.s) / 2);
  if (!bridge) return;
  const double near = archHeightAt(*bridge, mesh.from.station.s);
  const double far = archHeightAt(*bridge, mesh.to.station.s);
  constexpr std::array<Vec2, 4> beam{{{0, 0}, {0, side}, {side, side}, {side, 0}}};
  for (const Hand hand : bothHands) {
    const auto corner = [hand](const MeshEnd& end, double height, Vec2 onBeam) {
      return end.pastEdge(hand, end.paintedWidth(hand) + onBeam.x, height + onBeam.y);
    };
    const Vec3 axis = (corner(mesh.from, near, Vec2(side / 2)) + corner(mesh.to, far, Vec2(side / 2))) / 2.0;
    for (int i = 0; i < 4; ++i) {
      const Vec2 a = beam[i];
      const Vec2 b = beam[(i + 1) % 4];
      const Corners corners{corner(mesh.from, near, a), corner(mesh.to, far, a), corner(mesh.to, far, b),
                            corner(mesh.from, near, b)};
      RoadQuad& face = mesh.add(RoadPart::rail, corners, {Paint::kerbA, i == 3 ? -0.3 : 0});
      face.turnTowards(face.anchor - axis);
    }
    addPost(mesh, hand, near, {Paint::kerbA, -0.2});
  }
}

void addPier(const SliceMesh& mesh, Hand hand) {
  constexpr double belowDeck = 0.3;
  const MeshEnd& end = mesh.from;
  const Vec3 along(end.station.forward * pierSide, 0);
  const Vec3 outer = end.pastEdge(hand, 0, -belowDeck);
  const Vec3 inner = end.pastEdge(hand, -pierSide, -belowDeck);
  const std::array top{outer, inner, inner + along, outer + along};
  const double height = end.station.z - mesh.track.groundLevel();
  const Vec3 down(0, 0, belowDeck - height);
  const Basin basin = basinBeside(end.section, hand);
  for (int i = 0; i < 4; ++i) {
    const Vec3 a = top[i];
    const Vec3 b = top[(i + 1) % 4];
    if (height > belowDeck) mesh.addMasonry({a + down, b + down, b, a});
    if (mesh.cover() != Cover::bridge) continue;
    const Vec3 toFloor = down - Vec3(0, 0, terracesOf(basin).back().depth);
    mesh.addMasonry({a + toFloor, b + toFloor, b + down, a + down}).elevation = Elevation::sunken;
  }
}

void addAbutment(const SliceMesh& mesh, const MeshEnd& end) {
  const double height = end.station.z - mesh.track.groundLevel();
  mesh.addMasonry({end.outer(Hand::left, -height), end.outer(Hand::right, -height),
                   end.outer(Hand::right, -girderDepth), end.outer(Hand::left, -girderDepth)});
}

/// Closes the end of the bank from which a zone's bridge sets out.
void addBankEnd(const SliceMesh& mesh, const Station& station, const std::optional<CrossSection>& outside) {
  if (!outside || outside->cover == Cover::bridge || station.z - mesh.track.groundLevel() < girderDepth) return;
  const MeshEnd end = meshEndOf(mesh.track, {station, *outside}, mesh.theme);
  const Vec3 down(0, 0, -0.3);
  mesh.add(RoadPart::bank,
           {end.foot(Hand::left), end.foot(Hand::right), end.verge(Hand::right) + down, end.verge(Hand::left) + down},
           {Paint::rock, -0.16});
}

}  // namespace

void addWall(const SliceMesh& mesh, Hand hand) {
  if (mesh.cover() == Cover::tunnel) return;
  if (mesh.cover() == Cover::bridge) return addRails(mesh, hand);
  if (!mesh.onPiers() && !mesh.from.section.side(hand).walls) return;
  const Corners wall = panelBeside(mesh, hand, mesh.onPiers() ? -girderDepth : 0, wallHeight);
  // An area lies over the wall, and a car can drive through there.
  const Vec2 outward = rightOf(mesh.from.station.forward) * signOf(hand);
  if (!mesh.onPiers() && areaAt(mesh.track.areas(), Vec2(centreOf(wall)) + outward * (wallThickness / 2)) != nullptr)
    return;
  mesh.addMasonry(wall);
  if (const std::optional<Corners> step = stepInWall(mesh, hand, wallHeight)) mesh.addMasonry(*step);
}

void addBank(const SliceMesh& mesh, Hand hand) {
  const MeshEnd& from = mesh.from;
  const MeshEnd& to = mesh.to;
  if (mesh.onPiers() || std::max(from.station.z, to.station.z) - mesh.track.groundLevel() < 0.05) return;
  // A cliff or a tunnel's hill takes the bank's place.
  if (uplandBeside(from.section, hand) != Upland::none) return;
  if (from.section.side(hand).opening == Opening::mouth) return;
  const Finish earth{mesh.stripe == Stripe::b ? Paint::groundB : Paint::groundA};
  const auto add = [&](const Corners& corners, const Finish& finish) {
    RoadQuad& quad = mesh.add(RoadPart::bank, corners, finish);
    if (finish.pattern == Pattern::strata) {
      const std::array along{from.station.s, from.station.s, to.station.s, to.station.s};
      for (int i = 0; i < 4; ++i) quad.uv[i] = Vec2(along[i], -corners[i].z) / strataTileSize;
    }
    if (!mesh.track.areas().empty()) drapeAreas(mesh.quads, mesh.track, quad);
  };
  add({from.outer(hand), from.verge(hand), to.verge(hand), to.outer(hand)}, earth);
  add({from.verge(hand), from.foot(hand), to.foot(hand), to.verge(hand)},
      basinBeside(from.section, hand) == Basin::none ? earth : Finish{Paint::rock, 0, Pattern::strata});
}

void addBridgeSupports(const SliceMesh& mesh) {
  const bool clear = !mesh.from.support.spansRoad && !mesh.to.support.spansRoad;
  if (mesh.onPiers() && mesh.sample % samplesBetweenPiers == 0 && clear) {
    for (const Hand hand : bothHands) addPier(mesh, hand);
  }
  if (mesh.from.support.bridge != mesh.to.support.bridge)
    addAbutment(mesh, mesh.from.support.bridge ? mesh.from : mesh.to);
  if (mesh.cover() != Cover::bridge) return;
  addArches(mesh);
  addBankEnd(mesh, mesh.from.station, mesh.before);
  addBankEnd(mesh, mesh.to.station, mesh.after);
}

void addTunnelLining(const SliceMesh& mesh) {
  constexpr double dadoHeight = 1.1;
  const MeshEnd& from = mesh.from;
  const MeshEnd& to = mesh.to;
  const double tone = mesh.stripe == Stripe::b ? -0.08 : 0;
  const auto ceilingEdge = [&](const MeshEnd& end, Hand hand) {
    const double distance = tunnelCeilingEdge(paintedEdge(end.section, hand, mesh.theme));
    return Vec3(end.station.beside(signOf(hand) * distance), end.station.z + tunnelHeight);
  };
  const Vec3 middle((from.station.position + to.station.position) / 2.0, (from.station.z + to.station.z) / 2 + 2);
  const auto add = [&](RoadPart part, const Corners& corners, const Finish& finish) -> RoadQuad& {
    RoadQuad& quad = mesh.add(part, corners, finish);
    quad.turnTowards(middle - quad.anchor);
    return quad;
  };
  const bool hasLamps = floorToInt(from.station.s / tunnelLampSpacing) != floorToInt(to.station.s / tunnelLampSpacing);
  for (const Hand hand : bothHands) {
    add(RoadPart::tunnel, panelBeside(mesh, hand, 0, dadoHeight), {Paint::wall, tone});
    add(RoadPart::tunnel, panelBeside(mesh, hand, dadoHeight, tunnelWallHeight), {Paint::tunnel, 0.16 + tone});
    const Corners haunch{from.outer(hand, tunnelWallHeight), to.outer(hand, tunnelWallHeight), ceilingEdge(to, hand),
                         ceilingEdge(from, hand)};
    const Vec3 anchor = add(RoadPart::tunnel, haunch, {Paint::tunnel, tone}).anchor;
    if (hasLamps) {
      const auto onHaunch = [&](int low, int high, double t) {
        return glm::mix(haunch[low], haunch[high], t) - Vec3(0, 0, 0.03);
      };
      add(RoadPart::lamp, {onHaunch(0, 3, 0.35), onHaunch(1, 2, 0.35), onHaunch(1, 2, 0.62), onHaunch(0, 3, 0.62)},
          {Paint::lamp})
          .anchor = anchor;
    }
    if (const std::optional<Corners> step = stepInWall(mesh, hand, tunnelHeight))
      mesh.add(RoadPart::tunnel, *step, {Paint::tunnel});
  }
  add(RoadPart::tunnel,
      {ceilingEdge(from, Hand::left), ceilingEdge(from, Hand::right), ceilingEdge(to, Hand::right),
       ceilingEdge(to, Hand::left)},
      {Paint::tunnel, tone - 0.32});
}

}  // namespace chicane
