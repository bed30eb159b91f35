#include "core/render/road/tunnel.h"

#include "core/render/road/rocks.h"
#include "core/track/mesh/road_style.h"

namespace chicane::pseudo3d {
namespace {

/// One side of the vault, from the foot of the wall to the crown: shares of the half width and of the height.
constexpr Vec2 vaultShape[] = {{1, 0},       {1, 0.13},   {1, 0.19},    {1, 0.5}, {0.97, 0.64},
                               {0.89, 0.78}, {0.72, 0.9}, {0.42, 0.98}, {0, 1}};
constexpr int vaultSteps = std::size(vaultShape) - 1;

/// From the right wall's foot over the top to the left wall's.
using Vault = std::array<Vec2, 2 * vaultSteps + 1>;

/// Which step of `vaultShape` a side of the vault is.
int stepOf(std::size_t side) { return std::min(static_cast<int>(side), 2 * vaultSteps - 1 - static_cast<int>(side)); }

/// The room inside a tunnel, between its walls and under its crown.
Box boreOf(const RoadSight& sight, const CrossSection& section) {
  return {{-section.shoulderEdge(Hand::left), 0}, {section.shoulderEdge(Hand::right), sight.headroom()}};
}

/// On a climb or a bend the camera would trail through the rock, so behind the car the tunnel makes room for it.
Box boreAt(const RoadSight& sight, const Rib& rib) {
  constexpr double clearance = 0.5;
  Box bore = boreOf(sight, rib.section);
  if (rib.edge.ahead >= sight.carAhead()) return bore;
  const double cameraOffset = (sight.width / 2.0 - rib.edge.centre.x) / rib.edge.pixelsPerMetre;
  // The walls are upright for half the height.
  const double height = std::max(0.0, -2 * rib.height);
  bore.add(Box{{cameraOffset - clearance, 0}, {cameraOffset + clearance, height}});
  return bore;
}

/// `margin` moves it outwards by so many metres.
Vault vaultOf(const Box& bore, double margin = 0) {
  const double middle = bore.centre().x;
  const Vec2 size(bore.size().x / 2 + margin, bore.high.y + margin);
  Vault vault;
  for (int i = 0; i <= vaultSteps; ++i) {
    vault[i] = Vec2(middle, 0) + vaultShape[i] * size;
    vault[2 * vaultSteps - i] = Vec2(middle, 0) + onSide(Hand::left, vaultShape[i] * size);
  }
  return vault;
}

/// Fills between two vaults in the near rib, with two colours by turns.
void addRing(FaceMaker& maker, const Vault& inner, const Vault& outer, Colour even, Colour odd) {
  for (std::size_t i = 0; i + 1 < inner.size(); ++i)
    maker.panel({inner[i], inner[i + 1], outer[i + 1], outer[i]}, stepOf(i) % 2 == 0 ? even : odd);
}

Colour liningOf(const Theme& theme, int step, bool lit) {
  // The light of the lamps falls most on the middle of the walls.
  constexpr std::array<double, vaultSteps> shades{-0.4, 0, 0.16, 0.06, -0.08, -0.26, -0.42, -0.5};
  constexpr std::array<double, vaultSteps> glows{0.08, 0.1, 0.26, 0.34, 0.36, 0.2, 0.1, 0.06};
  const Colour base = step == 1 ? colourOf(Paint::kerbA, theme) : shaded(colourOf(Paint::tunnel, theme), shades[step]);
  return mix(base, colourOf(Paint::lamp, theme), glows[step] * (lit ? 1 : 0.45));
}

/// A strip light high on each wall.
void addLamps(FaceMaker maker, const Cell& cell, const Vault& near, const Vault& far) {
  const Colour glare = shaded(colourOf(Paint::lamp, *cell.theme), 0.35);
  for (const int corner : {vaultSteps - 3, vaultSteps + 3}) {
    const auto lampAt = [&](const Vault& vault) {
      return Box{vault[corner] - Vec2(0.3, 0.22), vault[corner] + Vec2(0.3, 0.05)};
    };
    const Box from = lampAt(near);
    const Box to = lampAt(far);
    maker.sweep({{from.high.x, from.low.y}, from.low}, {{to.high.x, to.low.y}, to.low}, glare);
    maker.panel(from, colourOf(Paint::lamp, *cell.theme));
  }
}

Box portalOf(const Box& bore) {
  constexpr double pillar = 1.5;
  constexpr double lintel = 1.7;
  return {bore.low - Vec2(pillar, 0), bore.high + Vec2(pillar, lintel)};
}

void addPortal(FaceMaker maker, const Cell& cell, const Box& bore) {
  const Theme& theme = *cell.theme;
  const Colour concrete = mix(colourOf(Paint::wall, theme), colourOf(Paint::tunnel, theme), 0.3);
  const Box portal = portalOf(bore);
  const Vault mouth = vaultOf(bore);
  for (std::size_t i = 0; i + 1 < mouth.size(); ++i)
    maker.panel({mouth[i], mouth[i + 1], Vec2(mouth[i + 1].x, portal.high.y), Vec2(mouth[i].x, portal.high.y)},
                concrete);
  maker.panel(Box{portal.low, {mouth.back().x, portal.high.y}}, concrete);
  maker.panel(Box{mouth.front(), portal.high}, concrete);

  addRing(maker, mouth, vaultOf(bore, 0.85), shaded(concrete, -0.3), shaded(concrete, -0.3));
  addRing(maker, mouth, vaultOf(bore, 0.7), colourOf(Paint::kerbA, theme), colourOf(Paint::kerbB, theme));
  const Vec2 topLeft(portal.low.x, portal.high.y);
  maker.panel(Box{topLeft - Vec2(0, 0.5), portal.high}, shaded(concrete, -0.35));
  maker.panel(Box{topLeft - Vec2(0.4, 0.3), portal.high + Vec2(0.4, 0.3)}, shaded(concrete, 0.25));
}

}  // namespace

void addTunnelInside(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell) {
  const Theme& theme = *cell.theme;
  const bool lit = cell.number() % 2 == 0;
  const Box bore = boreAt(sight, cell.near);
  const Vault near = vaultOf(bore);
  const Vault far = vaultOf(boreAt(sight, cell.far));
  FaceMaker maker(faces, cell, sight.tunnelAirAt(cell.far.edge.ahead, theme, 0));
  for (std::size_t i = 0; i + 1 < near.size(); ++i)
    maker.sweep({near[i], near[i + 1]}, {far[i], far[i + 1]}, liningOf(theme, stepOf(i), lit));
  // Lamps shine through the gloom, but not where the vault dwindles.
  if (lit && cell.far.grown > 0.95)
    addLamps({faces, cell, sight.tunnelAirAt(0.55 * cell.far.edge.ahead, theme, 0)}, cell, near, far);

  const Colour rib = shaded(colourOf(Paint::tunnel, theme), -0.42);
  if (cell.beginsAtPost() && cell.number() % 4 == 1) addRing(maker, vaultOf(bore, -0.22), near, rib, rib);
  if (cell.before.cover != Cover::tunnel) return;
  // A zone with no ramp leaves a step in the wall.
  Rib last = cell.near;
  last.section = cell.before;
  const Vault before = vaultOf(boreAt(sight, last));
  if (before.front().x > near.front().x + 0.01 || before.back().x < near.back().x - 0.01)
    addRing(maker, near, before, rib, rib);
}

void addTunnelOutside(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell) {
  const Box bore = boreAt(sight, cell.near);
  addTunnelHill(faces, sight, cell, portalOf(bore));
  if (cell.before.cover != Cover::tunnel) addPortal({faces, cell, sight.openAirAt(cell.near.edge.ahead)}, cell, bore);
}

}  // namespace chicane::pseudo3d
