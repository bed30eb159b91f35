#include "core/render/road/road_relief.h"

#include "core/render/road/bridge.h"
#include "core/render/road/rocks.h"
#include "core/render/road/tunnel.h"
#include "core/track/mesh/road_style.h"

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

void addBlock(FaceMaker& maker, const Cell& cell, const Box& near, const Box& far) {
  const Colour wall = colourOf(Paint::wall, *cell.theme);
  maker.beam(near, far, shaded(wall, cell.number() % 2 == 0 ? 0 : -0.08));
  // The next nearer block hides this front, if there is one.
  maker.panel(near, wall);
  maker.panel(Box{{near.low.x, 0.4 * barrierHeight}, {near.high.x, 0.8 * barrierHeight}},
              colourOf(Paint::kerbA, *cell.theme));
}

/// Wall that lies on the road, which the driver must see in time.
void addWallPatches(FaceMaker& maker, const Cell& cell) {
  for (const Patch& patch : cell.near.section.patches) {
    const auto blockIn = [&](const CrossSection& section) {
      const double edge = section.roadEdge();
      return Box{{std::clamp(patch.left, -edge, edge), 0}, {std::clamp(patch.right, -edge, edge), barrierHeight}};
    };
    const Box near = blockIn(cell.near.section);
    if (patch.surface != SurfaceId::wall || cell.near.section.surfaceAt(near.centre().x) != SurfaceId::wall) continue;
    addBlock(maker, cell, near, blockIn(cell.far.section));
  }
}

void addWallAreas(FaceMaker& maker, const Track& track, const Cell& cell) {
  std::vector<double> middle;
  std::vector<double> near;
  std::vector<double> far;
  for (const LaidArea& area : track.areas()) {
    if (area.surface != SurfaceId::wall) continue;
    const Station station = track.line().at((cell.near.s + cell.far.s) / 2);
    findCrossings(middle, area, station);
    if (middle.empty()) continue;
    findCrossings(near, area, track.line().at(cell.near.s));
    findCrossings(far, area, track.line().at(cell.far.s));
    // The area begins, ends or forks within the cell.
    if (near.size() != middle.size()) near = middle;
    if (far.size() != middle.size()) far = middle;
    for (std::size_t i = 0; i + 1 < middle.size(); i += 2) {
      if (areaAt(track.areas(), station.beside((middle[i] + middle[i + 1]) / 2)) != &area) continue;
      addBlock(maker, cell, {{near[i], 0}, {near[i + 1], barrierHeight}}, {{far[i], 0}, {far[i + 1], barrierHeight}});
    }
  }
}

/// `outsideShows` is false for the tunnel that the camera is in.
void addAbove(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, bool outsideShows) {
  const CrossSection& section = cell.near.section;
  if (section.cover == Cover::tunnel) {
    addTunnelInside(faces, sight, cell);
    FaceMaker maker(faces, cell, sight.tunnelAirAt(cell.far.edge.ahead, *cell.theme, 0));
    addWallPatches(maker, cell);
    if (outsideShows) addTunnelOutside(faces, sight, cell);
    return;
  }
  FaceMaker maker(faces, cell, sight.openAirAt(cell.far.edge.ahead));
  if (section.cover == Cover::bridge) {
    addBridgeTop(faces, sight, cell);
  } else {
    for (const Hand hand : bothHands) {
      if (section.side(hand).beyond == Beyond::cliff) addCliff(faces, sight, cell, hand);
      addBarrier(maker, sight.track, cell, hand);
    }
    addWallAreas(maker, sight.track, cell);
  }
  addWallPatches(maker, cell);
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
  if (onBridge) return addBridgeUnderside(relief.below, sight, cell, levelOf(Hand::left));
  for (const Hand hand : bothHands) {
    if (lowlandBeside(section, hand) != Lowland::none) addBank(relief.below, sight, cell, hand, levelOf(hand));
  }
}

/// Road that is only coming into view counts as higher than it is, so that the level never leaps.
double lowestBeside(Lowland lowland, const std::vector<Cell>& cells, double highest) {
  constexpr double allowance = 30;
  double lowest = highest;
  for (const Cell& cell : cells) {
    const auto isBeside = [&](Hand hand) { return lowlandBeside(cell.near.section, hand) == lowland; };
    if (std::ranges::none_of(bothHands, isBeside)) continue;
    for (const Rib* const rib : {&cell.near, &cell.far})
      lowest = std::min(lowest, rib->height + allowance * (1 - rib->grown));
  }
  return lowest;
}

}  // namespace

Relief::Relief(const RoadSight& sight) {
  constexpr double seaDepth = 0.6;
  constexpr double valleyDepth = 16;
  if (sight.shot.options.bare || (sight.track.isUniform() && sight.track.areas().empty())) return;
  cells = cellsInView(sight);
  seaLevel = lowestBeside(Lowland::water, cells, -sight.eyeHeight()) - seaDepth;
  valleyLevel = lowestBeside(Lowland::valley, cells, -sight.eyeHeight()) - valleyDepth;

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
