#include "core/track/land/basins.h"

#include "core/track/land/embankment.h"
#include "core/track/land/landforms.h"
#include "core/track/land/uplands.h"

namespace chicane {
namespace {

constexpr double farthestShore = 4000;

/// Where a terrace begins and ends on a rib, from the centre line.
struct TerraceReach {
  double inner = 0;
  double outer = 0;
};

class BasinLayer {
 public:
  BasinLayer(const Track& track, const LandStretch<Basin>& stretch, std::vector<BasinPiece>& pieces)
      : track_(track), stretch_(stretch), pieces_(pieces) {
    // A short basin is steeper, so that it still has a floor.
    const double scale = std::min(1.0, stretch.span.length() / (3 * terracesOf(stretch.kind).back().inset));
    for (const Terrace& terrace : terracesOf(stretch.kind)) insets_.push_back(terrace.inset * scale);
  }

  void lay() {
    const std::vector<LandRib> ribs =
        ribsAlong(track_, {stretch_.hand, stretch_.span, stretch_.endless, insets_, farthestShore});
    for (std::size_t i = 0; i + 1 < ribs.size(); ++i) addPiece(ribs[i], ribs[i + 1]);
    if (stretch_.endless || ribs.size() < 2) return;
    addCoves(ribs.front(), 1);
    addCoves(ribs.back(), -1);
  }

 private:
  /// The other road has the same basin on the side that faces this one, so there is no shore between them.
  bool meetsItsLike(const LandRib& rib) const {
    if (!rib.neighbour) return false;
    const Track& route = *rib.neighbour->route;
    const CrossSection other = route.crossSection(route.line().at(rib.neighbour->s));
    return basinBeside(other, handOf(rib.neighbour->offset)) == stretch_.kind;
  }

  /// `cover` is that of the piece, which differs from the rib's own where that begins a bridge or a tunnel.
  std::array<TerraceReach, terraceCount> reachesOn(const LandRib& rib, Cover cover) const {
    const double rim = rib.edge + rib.section.side(rib.hand).wallWidth() + basinVerge;
    const double foot =
        std::max(steepBankRun(rib.station.z - track_.groundLevel()), cover == Cover::tunnel ? tunnelHillWidth - 4 : 0);
    const double clearOfNeighbour = 2 * rib.room - track_.reach() - basinVerge;
    const bool open = meetsItsLike(rib);
    const double swell = 0.7 + 0.7 * smoothNoise(rib.along / 23, 1);
    std::array<TerraceReach, terraceCount> reaches;
    for (int level = 0; level < terraceCount; ++level) {
      const double inset = insets_[level] * (swell + 0.22 * smoothNoise(rib.along / 6, 2 + level));
      double inner = level == 0 ? rim : rim + foot + inset;
      // Past the middle, so that the two sides meet.
      if (cover == Cover::bridge) inner = -1;
      const double shore = open ? 1.25 * rib.room + 12 : rib.room - inset - 4 * smoothNoise(rib.along / 17, 9);
      reaches[level] = {inner, std::max(inner, std::min(shore, clearOfNeighbour - inset))};
    }
    return reaches;
  }

  double depthAt(const LandRib& rib) const {
    const auto& terraces = terracesOf(stretch_.kind);
    for (int level = 1; level < terraceCount; ++level) {
      if (rib.fromEnd >= insets_[level]) continue;
      const double share = (rib.fromEnd - insets_[level - 1]) / (insets_[level] - insets_[level - 1]);
      return mix(terraces[level - 1].depth, terraces[level].depth, share);
    }
    return terraces.back().depth;
  }

  void addPiece(const LandRib& from, const LandRib& to) {
    const auto near = reachesOn(from, from.section.cover);
    const auto far = reachesOn(to, from.section.cover);
    const double fromEnd = std::min(from.fromEnd, to.fromEnd) + shortestSlice;
    BasinPiece piece{.basin = stretch_.kind,
                     .along = spanBetween(from, to),
                     .bridged = from.section.cover == Cover::bridge,
                     .depths = {depthAt(from), depthAt(to)}};
    for (int level = 0; level < terraceCount && insets_[level] <= fromEnd; ++level) {
      piece.outlines.push_back(
          {from.at(near[level].inner), from.at(near[level].outer), to.at(far[level].outer), to.at(far[level].inner)});
    }
    keep(std::move(piece));
  }

  /// Round bays that break up the straight shore at one end. The basin lies in `direction` along the road.
  void addCoves(const LandRib& end, double direction) {
    constexpr double farthestCove = 400;
    const TerraceReach reach = reachesOn(end, end.section.cover).front();
    const double largest = std::min(22.0, stretch_.span.length() / 2.2);
    if (largest < 1.2 * insets_.back() || largest < 4) return;
    double distance = std::max(reach.inner, end.edge + wallThickness) + 3;
    for (int number = 0;; ++number) {
      const double luck = noise(number, roundToInt(end.along), static_cast<int>(end.hand));
      const double radius = largest * (0.6 + 0.4 * luck);
      if (distance + 2 * radius > std::min(reach.outer, farthestCove)) return;
      const Vec2 centre = end.at(distance + radius) + end.station.forward * (direction * radius * (0.75 - 0.5 * luck));
      if (track_.index().nearest(centre, radius + end.edge + wallThickness).distance == infinity)
        addCove(centre, radius, end.station.s);
      distance += 1.15 * radius;
    }
  }

  /// A polygon of twelve sides, as a fan of quads.
  void addCove(Vec2 centre, double radius, double s) {
    constexpr int sides = 12;
    for (int first = 0; first < sides; first += 2) {
      BasinPiece piece{stretch_.kind, {s, s}, true};
      for (const double inset : insets_) {
        if (inset >= radius) break;
        const auto corner = [&](int i) {
          return centre + directionOf(2 * pi * (i % sides) / sides) * (radius - inset);
        };
        piece.outlines.push_back({centre, corner(first), corner(first + 1), corner(first + 2)});
      }
      keep(std::move(piece));
    }
  }

  void keep(BasinPiece piece) {
    for (const auto& outline : piece.outlines) {
      for (const Vec2 corner : outline) piece.bounds.add(corner);
    }
    pieces_.push_back(std::move(piece));
  }

  const Track& track_;
  LandStretch<Basin> stretch_;
  std::vector<BasinPiece>& pieces_;
  std::vector<double> insets_;
};

}  // namespace

const std::array<Terrace, terraceCount>& terracesOf(Basin basin) {
  static constexpr std::array<Terrace, terraceCount> sea{{{0, 0, {Paint::rock, -0.16, Pattern::specks}},
                                                          {1.2, 0.9, {Paint::rock, 0.32, Pattern::specks}},
                                                          {3.4, 1.4, {Paint::water, 0.56}},
                                                          {4.2, 1.4, {Paint::water, 0.24}},
                                                          {6.5, 1.4, {Paint::water, 0.08}},
                                                          {9.5, 1.4, {Paint::water, 0, Pattern::waves}}}};
  static constexpr std::array<Terrace, terraceCount> valley{{{0, 0, {Paint::rock, 0.08, Pattern::specks}},
                                                             {1.2, 3, {Paint::rock, -0.16, Pattern::specks}},
                                                             {2.6, 7, {Paint::rock, -0.32, Pattern::specks}},
                                                             {4.2, 12, {Paint::rock, -0.48, Pattern::specks}},
                                                             {6, 18, {Paint::rock, -0.56}},
                                                             {8, 24, {Paint::groundB, -0.4, Pattern::scrub}}}};
  return basin == Basin::water ? sea : valley;
}

std::vector<BasinPiece> layBasins(const Track& track) {
  std::vector<BasinPiece> pieces;
  for (const LandStretch<Basin>& stretch : landStretches(track.line(), basinBeside))
    BasinLayer(track, stretch, pieces).lay();
  std::ranges::stable_sort(pieces, {}, [](const BasinPiece& piece) { return piece.along.from; });
  return pieces;
}

std::vector<RoadQuad> basinQuads(const Track& track) {
  std::vector<RoadQuad> quads;
  for (const BasinPiece& piece : track.landforms().basins) {
    if (piece.cove) continue;
    const auto& terraces = terracesOf(piece.basin);
    const auto terraceAt = [&](std::size_t level) {
      Corners corners = atHeight(piece.outlines[level], track.groundLevel());
      const bool deepest = level + 1 == piece.outlines.size();
      for (int i = 0; i < 4; ++i) corners[i].z -= deepest ? piece.depths[i / 2] : terraces[level].depth;
      return corners;
    };
    for (std::size_t level = 0; level < piece.outlines.size(); ++level) {
      const bool deepest = level + 1 == piece.outlines.size();
      if (piece.bridged && !deepest) continue;
      const Corners upper = terraceAt(level);
      const Corners lower = terraceAt(deepest ? level : level + 1);
      const Corners corners = deepest ? upper : Corners{upper[0], lower[0], lower[3], upper[3]};
      const Finish& finish = terraces[level].finish;
      RoadPart part = level + 1 == terraceCount ? RoadPart::valley : RoadPart::slope;
      if (finish.paint == Paint::water) part = RoadPart::water;
      quads.emplace_back(RoadQuad{corners, part, finish, piece.along}).mapFromAbove(groundUvMap(finish));
    }
  }
  return quads;
}

}  // namespace chicane
