#include "core/render/road/bridge.h"

#include "core/track/bridge_shape.h"
#include "core/track/mesh/road_style.h"

namespace chicane::pseudo3d {
namespace {

/// In arches from the bridge's beginning.
double archesTo(const Cell& cell, const Rib& rib) { return (rib.s - cell.cover.from) / archLength(cell.cover); }

/// `shape` counts outwards from the end of the shoulder.
Box pastShoulder(const Rib& rib, Hand hand, const Box& shape) {
  const Vec2 foot(rib.section.shoulderEdge(hand), 0);
  return onSide(hand, Box{foot + shape.low, foot + shape.high});
}

void addArch(FaceMaker& maker, const Cell& cell, Hand hand) {
  const Colour steel = colourOf(Paint::kerbA, *cell.theme);
  const auto archAt = [&](const Rib& rib) {
    const double height = archHeightAt(cell.cover, rib.s);
    return pastShoulder(rib, hand, {{0.35, height}, {0.95, height + 0.65}});
  };
  maker.beam(archAt(cell.near), archAt(cell.far), steel);
  if (cell.before.cover != Cover::bridge) maker.panel(archAt(cell.near), steel);
  if (!cell.beginsAtPost()) return;
  maker.panel(pastShoulder(cell.near, hand, {{0.59, 0}, {0.71, archHeightAt(cell.cover, cell.near.s)}}),
              shaded(steel, -0.2));
}

void addRail(FaceMaker& maker, const Cell& cell, Hand hand) {
  const Colour rail = colourOf(Paint::wall, *cell.theme);
  const auto addBar = [&](const Box& shape, Colour colour) {
    maker.beam(pastShoulder(cell.near, hand, shape), pastShoulder(cell.far, hand, shape), colour);
    if (cell.before.cover != Cover::bridge) maker.panel(pastShoulder(cell.near, hand, shape), colour);
  };
  addBar({{0, 0}, {0.35, 0.22}}, shaded(rail, cell.number() % 2 == 0 ? -0.08 : -0.16));
  addBar({{0.08, 0.6}, {0.16, 0.68}}, rail);
  addBar({{0.04, bridgeRailHeight - 0.12}, {0.2, bridgeRailHeight}}, shaded(rail, 0.2));
  if (cell.beginsAtPost() || cell.before.cover != Cover::bridge)
    maker.panel(pastShoulder(cell.near, hand, {{0.03, 0.2}, {0.21, bridgeRailHeight + 0.06}}), rail);
}

/// Ties the two arches together, where they are high enough to drive under.
void addCrossBeam(FaceMaker& maker, const RoadSight& sight, const Cell& cell) {
  const double height = archHeightAt(cell.cover, cell.near.s);
  if (!cell.beginsAtPost() || cell.number() % 2 != 0 || height < sight.headroom()) return;
  const Colour steel = colourOf(Paint::kerbA, *cell.theme);
  const double left = -cell.near.section.shoulderEdge(Hand::left) - 0.4;
  const double right = cell.near.section.shoulderEdge(Hand::right) + 0.4;
  maker.panel(Box{{left, height}, {right, height + 0.5}}, shaded(steel, -0.4));
  maker.panel(Box{{left, height + 0.14}, {right, height + 0.5}}, steel);
}

}  // namespace

void addBridgeTop(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell) {
  FaceMaker maker(faces, cell, sight.openAirAt(cell.far.edge.ahead));
  for (const Hand hand : bothHands) {
    addArch(maker, cell, hand);
    addRail(maker, cell, hand);
  }
  addCrossBeam(maker, sight, cell);
}

void addBridgeUnderside(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, double level) {
  constexpr double deckThickness = 1.2;
  FaceMaker maker(faces, cell, sight.openAirAt(cell.far.edge.ahead));
  const Colour concrete = shaded(colourOf(Paint::wall, *cell.theme), -0.15);
  const auto deckAt = [](const Rib& rib) {
    return Box{{-rib.section.outerEdge(Hand::left), -deckThickness}, {rib.section.outerEdge(Hand::right), 0}};
  };
  const bool hasPier = floorToInt(2 * archesTo(cell, cell.near)) != floorToInt(2 * archesTo(cell, cell.far));
  const auto addPier = [&](Hand hand) {
    const auto pierAt = [&](const Rib& rib) {
      return pastShoulder(rib, hand, {{-1.6, std::min(level - rib.height, -deckThickness)}, {0.6, -deckThickness}});
    };
    maker.beam(pierAt(cell.near), pierAt(cell.far), concrete);
    maker.panel(pierAt(cell.near), shaded(concrete, -0.1));
  };
  if (hasPier) std::ranges::for_each(bothHands, addPier);
  maker.beam(deckAt(cell.near), deckAt(cell.far), concrete);
}

}  // namespace chicane::pseudo3d
