#include "core/render/road/road_relief.h"

#include "core/render/road/bridge.h"
#include "core/render/road/rocks.h"
#include "core/render/road/tunnel.h"
#include "core/track/road_style.h"

namespace chicane::pseudo3d {
namespace {

constexpr double barrierHeight = 0.8;

void addBarrier(FaceMaker& maker, const Track& track, const Cell& cell, Hand hand) {
  if (!cell.near.section.side(hand).walls) return;
  const double edge = cell.near.section.shoulderEdge(hand);
  // An area lies over a wall, and makes a gap in it.
  const auto standsAt = [&](double s) {
    if (track.areas().empty()) return true;
    const Station station = track.line().at(track.line().onRoad(s));
    const LaidArea* const area = areaAt(track.areas(), station.beside(signOf(hand) * (edge + wallThickness / 2)));
    return area == nullptr || area->surface == SurfaceId::wall;
  };
  if (!standsAt(cell.far.s)) return;

  const auto partOf = [&](const Rib& rib, double low, double high) {
    const double inner = rib.section.shoulderEdge(hand);
    return onSide(hand, Box{{inner, low * barrierHeight}, {inner + wallThickness / 2, high * barrierHeight}});
  };
  const bool goesOn = cell.before.side(hand).walls && cell.before.cover == Cover::none &&
                      std::abs(cell.before.shoulderEdge(hand) - edge) < 0.01 && standsAt(cell.near.s);
  const auto addLayer = [&](double low, double high, Colour colour) {
    maker.beam(partOf(cell.near, low, high), partOf(cell.far, low, high), colour);
    if (!goesOn) maker.panel(partOf(cell.near, low, high), colour);
  };
  const bool even = cell.number() % 2 == 0;
  const Colour wall = shaded(colourOf(Paint::wall, *cell.theme), even ? 0 : -0.06);
  addLayer(0, 0.18, shaded(wall, -0.3));
  addLayer(0.18, 0.5, wall);
  addLayer(0.5, 0.82, even ? colourOf(Paint::kerbA, *cell.theme) : wall);
  addLayer(0.82, 1, wall);
}

/// Wall that lies on the road, which the driver must see in time.
void addBlocks(FaceMaker& maker, const Cell& cell) {
  for (const Patch& patch : cell.near.section.patches) {
    const auto blockIn = [&](const CrossSection& section) {
      const double edge = section.roadEdge();
      return Box{{std::clamp(patch.left, -edge, edge), 0}, {std::clamp(patch.right, -edge, edge), barrierHeight}};
    };
    const Box near = blockIn(cell.near.section);
    if (patch.surface != SurfaceId::wall || cell.near.section.surfaceAt(near.centre().x) != SurfaceId::wall) continue;
    const Colour wall = colourOf(Paint::wall, *cell.theme);
    maker.beam(near, blockIn(cell.far.section), shaded(wall, cell.number() % 2 == 0 ? 0 : -0.08));
    if (std::ranges::count(cell.before.patches, patch) > 0) continue;
    maker.panel(near, wall);
    maker.panel(Box{{near.low.x, 0.4 * barrierHeight}, {near.high.x, 0.8 * barrierHeight}},
                colourOf(Paint::kerbA, *cell.theme));
  }
}

/// `outsideShows` is false for the tunnel that the camera is in.
void addAbove(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, bool outsideShows) {
  const CrossSection& section = cell.near.section;
  if (section.cover == Cover::tunnel) {
    addTunnelInside(faces, sight, cell);
    FaceMaker maker(faces, cell, sight.tunnelAirAt(cell.far.edge.ahead, *cell.theme, 0));
    addBlocks(maker, cell);
    if (outsideShows) addTunnelOutside(faces, sight, cell);
    return;
  }
  FaceMaker maker(faces, cell, sight.openAirAt(cell.far.edge.ahead));
  for (const Hand hand : bothHands) {
    if (section.side(hand).beyond == Beyond::cliff) addCliff(faces, sight, cell, hand);
    if (section.cover == Cover::none) addBarrier(maker, sight.track, cell, hand);
  }
  if (section.cover == Cover::bridge) addBridgeTop(faces, sight, cell);
  addBlocks(maker, cell);
}

void addBelow(Relief& relief, const RoadSight& sight, const Cell& cell) {
  const CrossSection& section = cell.near.section;
  const auto levelOf = [&](Hand hand) {
    return lowlandBeside(section, hand) == Lowland::water ? relief.seaLevel : relief.valleyLevel;
  };
  const bool onBridge = section.cover == Cover::bridge;
  for (const Hand hand : bothHands) {
    if (lowlandBeside(section, hand) == Lowland::none) continue;
    if (lowlandBeside(cell.after, hand) == Lowland::none) addFarBank(relief.below, sight, cell, hand, levelOf(hand));
  }
  if (onBridge)
    return addBridgeUnderside(relief.below, sight, cell, std::min(levelOf(Hand::left), levelOf(Hand::right)));
  for (const Hand hand : bothHands) {
    if (lowlandBeside(section, hand) != Lowland::none) addBank(relief.below, sight, cell, hand, levelOf(hand));
  }
}

}  // namespace

Relief::Relief(const RoadSight& sight) {
  constexpr double seaDepth = 0.6;
  constexpr double valleyDepth = 16;
  if (sight.shot.options.bare || sight.track.course().zones.empty()) return;
  cells = cellsInView(sight);
  double lowest = -sight.eyeHeight();
  for (const RoadSlice& slice : sight.perspective.slices())
    lowest = std::min(lowest, sight.perspective.heightOf(slice.far));
  seaLevel = lowest - seaDepth;
  valleyLevel = lowest - valleyDepth;

  const auto isOutside = [](const Cell& cell) {
    return cell.near.section.cover != Cover::tunnel || cell.before.cover != Cover::tunnel;
  };
  const std::ptrdiff_t firstOutside = std::ranges::find_if(cells, isOutside) - cells.begin();
  for (std::ptrdiff_t i = std::ssize(cells) - 1; i >= 0; --i) {
    addAbove(above, sight, cells[i], i >= firstOutside);
    addBelow(*this, sight, cells[i]);
  }
  for (std::vector<Face>* const faces : {&above, &below})
    std::ranges::stable_sort(*faces, std::greater<>(), &Face::ahead);
}

}  // namespace chicane::pseudo3d
