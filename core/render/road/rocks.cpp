#include "core/render/road/rocks.h"

#include "core/track/mesh/road_style.h"

namespace chicane::pseudo3d {
namespace {

/// Metres of rock in one repeat of its pattern.
constexpr double grainSize = 13;

/// The foot of a cliff is bare.
constexpr double leastTurfHeight = 4;

using Outline = std::vector<Vec2>;

/// A corner of a facet. Its place is metres right, along and up, and serves to light it.
struct Knob {
  Vec2 pixel;
  Vec3 place;
  Vec2 grainAt;
};

Colour beachOf(const Theme& theme) {
  return mix(colourOf(Paint::shoulderA, theme), colourOf(Paint::lineA, theme), 0.2);
}

Colour foamOf(const Theme& theme) {
  return mix(colourOf(Paint::water, theme), rgb(0xFFFFFF), theme.art == ArtSet::city ? 0.4 : 0.85);
}

/// In a few steps, as a palette would have had them. Shadows take the colour of the sky.
Colour litBySun(Colour colour, Vec3 normal, const Theme& theme) {
  constexpr Vec3 sun{-0.3, -0.52, 0.8};
  const double facing = glm::dot(normal, sun) / std::max(glm::length(normal), 1e-9);
  const double light = std::round((facing - 0.36) * 6) / 6;
  if (light < 0)
    return mix(colour, shaded(rgb(theme.skyTop.r, theme.skyTop.g, theme.skyTop.b), -0.72),
               std::min(0.62, -0.62 * light));
  return mix(
      colour,
      mix(rgb(0xFFF4D8), rgb(theme.skyLow.r, theme.skyLow.g, theme.skyLow.b), theme.art == ArtSet::city ? 0.7 : 0.15),
      0.5 * light);
}

/// Makes the facets of one cell.
class RockMaker {
 public:
  RockMaker(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell)
      : faces_(faces), sight_(sight), cell_(cell), rock_(colourOf(Paint::rock, *cell.theme)) {}

  /// Between two outlines that run away from the road. What is nearly level is turf.
  void slope(Hand hand, const Outline& near, const Outline& far) {
    const double fog = sight_.fogAt(cell_.far.edge.ahead);
    // The part nearest the road comes last, as it hides the rest.
    for (int i = static_cast<int>(near.size()) - 2; i >= 0; --i) {
      const int left = hand == Hand::right ? i : i + 1;
      const int right = hand == Hand::right ? i + 1 : i;
      const std::array knobs{knobOn(cell_.near, hand, near[left]), knobOn(cell_.near, hand, near[right]),
                             knobOn(cell_.far, hand, far[right]), knobOn(cell_.far, hand, far[left])};
      const Vec2 rise = near[i + 1] - near[i] + far[i + 1] - far[i];
      const bool turf = near[i].y > leastTurfHeight && rise.y < 0.62 * std::abs(rise.x);
      const Face look{
          .colour = turf ? turfOf(*cell_.theme) : stratum(i), .ahead = cell_.far.edge.ahead, .grain = turf ? 0.45 : 1};
      addQuad(knobs, (i + cell_.number()) % 2, look, mistOver(fog, (near[i].y + near[i + 1].y) / 2));
    }
  }

  /// Facing the camera, between the road's level and an outline that runs from left to right.
  void wall(const Rib& rib, const Outline& outline, const Box& hole = {}) {
    constexpr int tiers = 5;
    const double fog = sight_.fogAt(rib.edge.ahead);
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
      const bool above = outline[i].y + outline[i + 1].y > 0;
      const bool gentle = outline[i].y + outline[i + 1].y > 2 * leastTurfHeight &&
                          std::abs(outline[i + 1].y - outline[i].y) < 1.1 * (outline[i + 1].x - outline[i].x);
      for (int tier = 0; tier < tiers; ++tier) {
        const int low = above ? tier : tier + 1;
        const int high = above ? tier + 1 : tier;
        const std::array knobs{knobIn(rib, outline[i], low), knobIn(rib, outline[i + 1], low),
                               knobIn(rib, outline[i + 1], high), knobIn(rib, outline[i], high)};
        const bool turf = gentle && tier == tiers - 1;
        // The depths lie in shade.
        const Colour rock = shaded(stratum(tier), -0.32 * clamp01(-outline[i].y / 12));
        const Face look{.colour = turf ? turfOf(*cell_.theme) : rock,
                        .ahead = rib.edge.ahead,
                        .hole = hole,
                        .grain = turf ? 0.45 : 1};
        addQuad(knobs, (tier + static_cast<int>(i)) % 2, look, mistOver(above ? fog : 0.6 * fog, knobs[0].place.z));
      }
    }
  }

 private:
  Colour stratum(int number) const { return shaded(rock_, number % 2 == 0 ? -0.06 : 0.02); }

  /// Mist lies in the depths.
  static double mistOver(double fog, double height) { return mix(fog, 1, 0.4 * square(clamp01(-height / 24))); }

  static Knob knobOn(const Rib& rib, Hand hand, Vec2 place) {
    // It is seen at a slant, so the pattern is drawn out along the road.
    const Vec2 grain(rib.s / 3 + place.x, place.y + place.x / 4);
    return {rib.pixelOf(onSide(hand, place)), {signOf(hand) * place.x, rib.s, place.y}, grain / grainSize};
  }

  static Knob knobIn(const Rib& rib, Vec2 rim, int tier) {
    constexpr std::array shares{0.0, 0.2, 0.43, 0.66, 0.86, 1.0};
    const auto stray = [&](int seed) { return 2 * noise(floorToInt(rim.x * 8), tier, seed) - 1; };
    Vec2 place(rim.x, rim.y * shares[tier]);
    if (tier > 0 && tier + 1 < std::ssize(shares)) place.y += 0.09 * rim.y * stray(1);
    // It is flat, but is lit as if it bulged.
    const double back = 0.1 * place.y + 2.2 * stray(2);
    // The pattern is pulled about, or it would look like masonry.
    const Vec2 grain(place.x / 1.8 + 0.5 * stray(3), place.y / 1.2 + 0.12 * place.x + 0.6 * stray(4));
    return {rib.pixelOf(place), {place.x, back, place.y}, grain / grainSize};
  }

  /// As two triangles, which meet at the first corner or at the second.
  void addQuad(const std::array<Knob, 4>& knobs, int first, const Face& look, double fog) {
    for (int half = 0; half < 2; ++half) {
      const Knob& a = knobs[first];
      const Knob& b = knobs[first + half + 1];
      const Knob& c = knobs[(first + half + 2) % 4];
      if (!facesCamera(a.pixel, b.pixel, c.pixel)) continue;
      const Vec3 normal = glm::cross(b.place - a.place, c.place - a.place);
      Face& face = faces_.emplace_back(look);
      face.corners = {a.pixel, b.pixel, c.pixel, c.pixel};
      face.colour = mix(litBySun(look.colour, normal, *cell_.theme), sight_.fog, fog);
      face.clipRow = cell_.near.clipRow;
      face.grain *= (1 - fog) * (cell_.theme->art == ArtSet::city ? 0.5 : 1);
      face.grainAt = {a.grainAt, b.grainAt, c.grainAt};
    }
  }

  std::vector<Face>& faces_;
  const RoadSight& sight_;
  const Cell& cell_;
  Colour rock_;
};

int seedOf(Hand hand, int point) { return 100 * static_cast<int>(hand) + 2 * point; }

/// Away from the road, over the top and down the back.
Outline cliffOutline(const Rib& rib, Hand hand) {
  constexpr Vec2 shape[] = {{0.3, 2}, {0.8, 4.6}, {1.6, 7.4}, {2.8, 10}, {4.6, 12.2}, {8, 13.6},
                            {13, 15}, {19, 14},   {25, 11},   {31, 6},   {38, 0}};
  const double foot = rib.section.outerEdge(hand);
  const double tallness = 1 + 0.3 * rib.wobble(seedOf(hand, 40), 7);
  const double bulge = 0.8 + 0.8 * rib.wobble(seedOf(hand, 41), 2);
  Outline outline{{foot, 0}};
  for (const Vec2 point : shape) {
    const int seed = seedOf(hand, static_cast<int>(outline.size()));
    const double out = std::max(outline.back().x + 0.05, foot + point.x + bulge + 0.6 + 0.7 * rib.wobble(seed));
    outline.emplace_back(out, point.y * tallness + std::min(point.y, 0.8) * rib.wobble(seed + 1));
  }
  return outline;
}

/// From over the centre line down to the ground.
Outline hillOutline(const Rib& rib, Hand hand, const Box& portal) {
  // Across the tunnel x is a share of the way to the portal's side, and from there on it is metres.
  constexpr Vec2 shape[] = {{0, 10.4}, {0.35, 10.2}, {0.7, 9.4}, {1, 8.6}, {4, 7.4},  {7.5, 5},
                            {11, 3.6}, {15, 0.5},    {19, -1},   {23, -4}, {28, -5.6}};
  const double side = onSide(hand, portal).high.x;
  Outline outline;
  for (const Vec2 point : shape) {
    const int seed = seedOf(outline.empty() ? Hand::left : hand, static_cast<int>(outline.size()));
    const double out = point.x <= 1 ? point.x * side : side + point.x;
    outline.emplace_back(out, std::max(0.5, portal.high.y + point.y + 0.9 * rib.wobble(seed, 2)));
  }
  outline.emplace_back(side + 34, 0);
  return outline;
}

/// As offsets from the centre line, left to right.
Outline leftToRight(Outline outline, Hand hand) {
  for (Vec2& point : outline) point = onSide(hand, point);
  if (hand == Hand::left) std::ranges::reverse(outline);
  return outline;
}

double depthBelow(const Rib& rib, double level) {
  constexpr double least = 0.3;
  return std::max(least, rib.height - level);
}

/// A ragged lip, and then rock that falls by `depth`.
Outline bankOutline(const Rib& rib, Hand hand, double depth, double lip) {
  constexpr int tiers = 4;
  const double edge = rib.section.outerEdge(hand);
  const double brink = edge + lip * (1 + 0.7 * rib.wobble(seedOf(hand, 42)));
  Outline outline{{edge - 0.2, 0}, {brink, -std::min(0.15, depth)}};
  for (int tier = 1; tier <= tiers; ++tier) {
    const double down = std::max(depth * square(static_cast<double>(tier) / tiers), -outline.back().y);
    outline.emplace_back(brink + 0.3 * down + std::min(0.25 * down, 0.9) * rib.wobble(seedOf(hand, tier)), -down);
  }
  return outline;
}

/// Sand, foam and shallows, out from the foot of a bank.
void addShore(FaceMaker maker, const RoadSight& sight, const Cell& cell, Hand hand, Vec2 nearFoot, Vec2 farFoot) {
  const Theme& theme = *cell.theme;
  const auto linesFrom = [&](const Rib& rib, Vec2 foot) {
    const double surge = 0.35 * std::sin(1.7 * sight.shot.seconds + 4 * rib.wobble(seedOf(hand, 43), 4));
    const double waterline = 1.3 + 0.7 * rib.wobble(seedOf(hand, 44), 3) + surge;
    const double foam = waterline + 0.7 + 0.4 * rib.wobble(seedOf(hand, 45));
    std::array lines{Vec2(-0.3, 0), Vec2(waterline - 0.45, 0), Vec2(waterline, 0),
                     Vec2(foam, 0), Vec2(foam + 1.6, 0),       Vec2(foam + 4.5, 0)};
    for (Vec2& line : lines) line = onSide(hand, foot + line);
    return lines;
  };
  const Colour shallows = mix(colourOf(Paint::water, theme), rgb(0x90FFE8), theme.art == ArtSet::city ? 0.15 : 0.6);
  const std::array colours{beachOf(theme), shaded(beachOf(theme), -0.14), foamOf(theme),
                           rgb(shallows.r, shallows.g, shallows.b, 170), rgb(shallows.r, shallows.g, shallows.b, 80)};
  const auto near = linesFrom(cell.near, nearFoot);
  const auto far = linesFrom(cell.far, farFoot);
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const std::size_t left = hand == Hand::right ? i : i + 1;
    const std::size_t right = hand == Hand::right ? i + 1 : i;
    maker.sweep({near[left], near[right]}, {far[left], far[right]}, colours[i]);
  }
}

}  // namespace

Colour turfOf(const Theme& theme) {
  // The coast's ground is sand, which does not grow on hills.
  return theme.art == ArtSet::coast ? rgb(0x46A85C)
                                    : mix(colourOf(Paint::groundA, theme), colourOf(Paint::groundB, theme), 0.6);
}

void addCliff(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, Hand hand) {
  RockMaker maker(faces, sight, cell);
  const Outline near = cliffOutline(cell.near, hand);
  maker.slope(hand, near, cliffOutline(cell.far, hand));
  const bool goesOn = cell.before.side(hand).beyond == Beyond::cliff && cell.before.cover == Cover::none &&
                      std::abs(cell.before.outerEdge(hand) - near.front().x) < 0.01;
  if (!goesOn) maker.wall(cell.near, leftToRight(near, hand));
}

void addTunnelHill(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, const Box& portal) {
  RockMaker maker(faces, sight, cell);
  for (const Hand hand : bothHands)
    maker.slope(hand, hillOutline(cell.near, hand, portal), hillOutline(cell.far, hand, portal));
  if (cell.before.cover == Cover::tunnel) return;
  const Box hole = Box::between(cell.near.pixelOf(portal.low), cell.near.pixelOf(portal.high));
  for (const Hand hand : bothHands)
    maker.wall(cell.near, leftToRight(hillOutline(cell.near, hand, portal), hand), hole);
}

void addBank(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, Hand hand, double level) {
  const bool shore = lowlandBeside(cell.near.section, hand) == Lowland::water;
  const double lip = shore ? 0.15 : 1;
  const Outline near = bankOutline(cell.near, hand, depthBelow(cell.near, level), lip);
  const Outline far = bankOutline(cell.far, hand, depthBelow(cell.far, level), lip);
  if (shore) addShore({faces, cell, sight.openAirAt(cell.far.edge.ahead)}, sight, cell, hand, near.back(), far.back());
  RockMaker(faces, sight, cell).slope(hand, near, far);
}

void addFarBank(std::vector<Face>& faces, const RoadSight& sight, const Cell& cell, Hand hand, double level) {
  constexpr double columnWidth = 6;
  constexpr int mostColumns = 120;
  // It grows down into view, as other things grow up.
  Cell end = cell;
  end.far.pixelsDown = end.far.pixelsUp;
  end.near = end.far;
  const Rib& rib = end.far;
  const double depth = depthBelow(rib, level);
  const double toScreenSide = std::max(rib.edge.centre.x, sight.width - rib.edge.centre.x) / rib.edge.pixelsPerMetre;
  Outline foot;
  for (int column = 0; column <= std::min(ceilToInt(toScreenSide / columnWidth), mostColumns) + 1; ++column) {
    const double stray = column > 0 ? noise(column, seedOf(hand, 46)) : 0;
    foot.emplace_back((column + 0.6 * stray) * columnWidth, -depth * (1 + 0.2 * stray));
  }
  foot = leftToRight(foot, hand);
  if (lowlandBeside(cell.far.section, hand) == Lowland::water) {
    FaceMaker maker(faces, end, sight.openAirAt(rib.edge.ahead));
    for (std::size_t i = 0; i + 1 < foot.size(); ++i) {
      const auto apron = [&](double height, Colour colour) {
        maker.panel(
            {Vec2(foot[i].x, 0), Vec2(foot[i + 1].x, 0), foot[i + 1] - Vec2(0, height), foot[i] - Vec2(0, height)},
            colour);
      };
      apron(0.4, foamOf(*cell.theme));
      apron(0.2, beachOf(*cell.theme));
    }
    // A low shore is all beach.
    constexpr double beachHeight = 0.8;
    for (Vec2& point : foot) point.y = std::min(0.0, point.y + beachHeight);
  }
  RockMaker(faces, sight, end).wall(rib, foot);
}

}  // namespace chicane::pseudo3d
