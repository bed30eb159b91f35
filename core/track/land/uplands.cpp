#include "core/track/land/uplands.h"

#include "core/track/land/embankment.h"
#include "core/track/land/land_ribs.h"

namespace chicane {
namespace {

/// A corner of the land's outline on a rib, and the finish from there to the next.
struct Contour {
  /// Past the road's painted edge.
  double distance = 0;
  /// Above the ground that would be there.
  double height = 0;
  /// How far both stray, in metres.
  double roughness = 0;
  Finish finish{};
};

constexpr Finish turf{Paint::groundA, 0, Pattern::specks};
constexpr Finish darkTurf{Paint::groundB, 0, Pattern::specks};
constexpr Finish stone(double tone) { return {Paint::rock, tone, Pattern::strata}; }

constexpr Contour cliffContours[] = {{0, 0, 0, stone(-0.24)}, {1.2, 0, 0, stone(-0.08)}, {2.2, 4.5, 0.7, stone(0.16)},
                                     {3.7, 6, 0.8, stone(0)}, {5, 11, 1.1, stone(0.16)}, {7.2, 13, 1.4, turf},
                                     {13, 14, 2, turf},       {24, 11, 3, darkTurf},     {46, 0, 0}};

/// The portal's frame is this wide, and this deep as seen from above.
constexpr double portalFrame = 1.2;
constexpr Contour hillContours[] = {{portalFrame, 9, 0, turf},
                                    {6, 8, 1.2, stone(0.08)},
                                    {10, 4.6, 1.2, darkTurf},
                                    {16, 2.4, 1.4, stone(0)},
                                    {tunnelHillWidth, 0, 0}};
/// Two more corners lie over the road: the crown, and the one above the ceiling's edge.
constexpr int roofCorners = 2;

constexpr double mostUplandRoom = 160;

class UplandLayer {
 public:
  UplandLayer(const Track& track, const LandStretch<Upland>& stretch, std::vector<UplandPiece>& pieces)
      : track_(track), stretch_(stretch), pieces_(pieces), tunnel_(stretch.kind == Upland::tunnel) {}

  void lay() {
    const std::vector<LandRib> ribs =
        ribsAlong(track_, {stretch_.hand, stretch_.span, stretch_.endless, {portalFrame}, mostUplandRoom});
    std::vector<Vec3> near = outlineOn(ribs.front());
    for (std::size_t i = 0; i + 1 < ribs.size(); ++i) {
      std::vector<Vec3> far = outlineOn(ribs[i + 1]);
      UplandPiece piece{spanBetween(ribs[i], ribs[i + 1])};
      addSlopes(piece, ribs[i], ribs[i + 1], near, far);
      if (tunnel_ && !stretch_.endless && i == 0) addPortal(piece, ribs[i], near, -1);
      if (tunnel_ && !stretch_.endless && i + 2 == ribs.size()) addPortal(piece, ribs[i + 1], far, 1);
      piece.bounds.add(ribs[i].station.position);
      for (const RoadQuad& quad : piece.quads) piece.bounds.add(planBoundsOf(quad.corners));
      pieces_.push_back(std::move(piece));
      near = std::move(far);
    }
  }

 private:
  std::span<const Contour> contours() const {
    if (tunnel_) return hillContours;
    return cliffContours;
  }

  Bank bankAt(const LandRib& rib) const {
    return supportAt(track_, rib.station, rib.section).banks[static_cast<int>(rib.hand)];
  }

  /// From the road outward. The land is heaped on the road's bank, and is lower and narrower where other road is near.
  std::vector<Vec3> outlineOn(const LandRib& rib) const {
    const Bank bank = bankAt(rib);
    const double room = std::max(tunnel_ ? 2 * portalFrame : 0, rib.room - rib.edge);
    const double inland = glm::smoothstep(0.0, tunnel_ ? 30.0 : 14.0, rib.fromEnd);
    const double swell = smoothNoise(rib.along / 27, tunnel_ ? 20 : 21 + static_cast<int>(rib.hand));
    const double tallness =
        clamp01(room / 14) * (tunnel_ ? 1 + inland * (0.15 + 0.4 * swell) : inland * (0.75 + 0.5 * swell));
    const auto point = [&](double distance, double height) { return Vec3(rib.at(distance), rib.station.z + height); };
    const auto overArch = [&](double height) { return std::max(height * tallness, tunnelHeight + 0.3); };

    std::vector<Vec3> outline;
    if (tunnel_) outline = {point(0, crownAt(rib)), point(tunnelCeilingEdge(rib.edge), overArch(9.9))};
    const int count = static_cast<int>(contours().size());
    for (int i = 0; i < count; ++i) {
      const Contour& contour = contours()[i];
      const auto stray = [&](int seed) {
        return contour.roughness *
               (2 * smoothNoise(rib.along / 5, 100 * static_cast<int>(rib.hand) + 30 + 2 * i + seed) - 1);
      };
      const double wanted = i + 1 == count ? std::max(contour.distance, bank.foot) : contour.distance + 0.6 * stray(0);
      if (tunnel_ && i == 0) {
        outline.push_back(point(rib.edge + portalFrame, overArch(contour.height)));
        continue;
      }
      const double distance = std::min(wanted, room * (i + 2) / (count + 1));
      outline.push_back(point(rib.edge + distance, (contour.height + stray(1)) * tallness - bank.dropAt(distance)));
    }
    return outline;
  }

  /// The same for both sides, whatever room each has.
  static double crownAt(const LandRib& rib) {
    return 10.3 * (1 + glm::smoothstep(0.0, 30.0, rib.fromEnd) * (0.15 + 0.4 * smoothNoise(rib.along / 27, 20)));
  }

  /// As triangles, whose facets catch the light.
  void addSlopes(UplandPiece& piece, const LandRib& from, const LandRib& to, std::span<const Vec3> near,
                 std::span<const Vec3> far) const {
    const int overRoad = tunnel_ ? roofCorners : 0;
    const bool coping = std::max(from.fromEnd, to.fromEnd) < portalFrame + shortestSlice;
    for (int i = 0; i + 1 < std::ssize(near); ++i) {
      const Finish roof = coping ? Finish{Paint::wall} : i == 0 ? turf : darkTurf;
      const Finish finish = i < overRoad ? roof : contours()[i - overRoad].finish;
      const auto add = [&](Vec3 a, Vec3 b, Vec3 c) {
        if (cross(Vec2(b - a), Vec2(c - a)) < 0) std::swap(a, b);
        RoadQuad quad{{a, b, c, c}, tunnel_ ? RoadPart::hill : RoadPart::cliff, finish, piece.along};
        quad.oneSided = true;
        quad.overRoad = i < overRoad;
        quad.mapFromAbove(groundUvMap(finish));
        if (finish.pattern == Pattern::strata)
          mapFromSide(quad, from.station.position, from.station.forward, from.along);
        piece.quads.push_back(quad);
      };
      add(near[i], near[i + 1], far[i + 1]);
      add(near[i], far[i + 1], far[i]);
    }
  }

  /// So that beds of stone lie level. `first` is how far along the picture `origin` lies, in metres.
  static void mapFromSide(RoadQuad& quad, Vec2 origin, Vec2 direction, double first) {
    for (int i = 0; i < 4; ++i)
      quad.uv[i] =
          Vec2(first + glm::dot(Vec2(quad.corners[i]) - origin, direction), -quad.corners[i].z) / strataTileSize;
  }

  /// Closes the hill with a face of rock, in which a frame of masonry stands round the opening.
  void addPortal(UplandPiece& piece, const LandRib& rib, std::span<const Vec3> outline, double direction) const {
    const auto point = [&](double distance, double height) { return Vec3(rib.at(distance), rib.station.z + height); };
    const auto add = [&](const Corners& corners, RoadPart part, const Finish& finish) {
      RoadQuad quad{corners, part, finish, piece.along};
      mapFromSide(quad, rib.station.position, rightOf(rib.station.forward), 0);
      quad.turnTowards(Vec3(rib.station.forward * direction, 0));
      piece.quads.push_back(quad);
    };
    const double ceilingEdge = tunnelCeilingEdge(rib.edge);
    const double lintel = std::min(tunnelHeight + portalFrame, outline[1].z - rib.station.z);
    const std::array opening{point(0, tunnelHeight), point(ceilingEdge, tunnelHeight),
                             point(rib.edge, tunnelWallHeight), point(rib.edge, 0)};
    const std::array frame{point(0, lintel), point(ceilingEdge + 0.5, lintel),
                           point(rib.edge + portalFrame, tunnelWallHeight + 0.5), point(rib.edge + portalFrame, 0)};
    constexpr std::array blocksOnSide{5, 2, 3};
    int block = static_cast<int>(rib.hand);
    for (int side = 0; side < 3; ++side) {
      const int blocks = blocksOnSide[side];
      const auto joint = [&](const auto& line, int i) {
        return glm::mix(line[side], line[side + 1], 1.0 * i / blocks);
      };
      for (int i = 0; i < blocks; ++i) {
        add({joint(opening, i), joint(opening, i + 1), joint(frame, i + 1), joint(frame, i)}, RoadPart::tunnel,
            {++block % 2 == 0 ? Paint::kerbA : Paint::kerbB});
      }
    }
    for (int i = 0; i < roofCorners; ++i)
      add({frame[i], frame[i + 1], outline[i + 1], outline[i]}, RoadPart::hill, stone(0));
    const Bank bank = bankAt(rib);
    const auto beneath = [&](Vec3 top) {
      const double drop = bank.dropAt(glm::distance(Vec2(top), rib.station.position) - rib.edge);
      return Vec3(Vec2(top), std::min(top.z, rib.station.z - drop));
    };
    for (std::size_t i = roofCorners; i + 1 < outline.size(); ++i)
      add({beneath(outline[i]), beneath(outline[i + 1]), outline[i + 1], outline[i]}, RoadPart::hill, stone(0));
  }

  const Track& track_;
  LandStretch<Upland> stretch_;
  std::vector<UplandPiece>& pieces_;
  bool tunnel_;
};

}  // namespace

Uplands::Uplands(const Track& track) : track_(track) {
  constexpr double step = 10;
  if (track.course().zones.empty()) return;
  const CentreLine& line = track.line();
  for (const LandStretch<Upland>& stretch : landStretches(line, uplandBeside)) {
    Box road;
    for (int i = 0; i * step <= stretch.span.length(); ++i)
      road.add(line.at(line.onRoad(stretch.span.from + i * step)).position);
    hills_.push_back({stretch, road.grown(mostUplandRoom + step)});
  }
}

std::vector<const UplandPiece*> Uplands::touching(const Box& area) const {
  std::vector<const UplandPiece*> found;
  for (Hill& hill : hills_) {
    if (!hill.reach.touches(area)) continue;
    if (!hill.pieces) {
      UplandLayer(track_, hill.stretch, hill.pieces.emplace()).lay();
      // Above the keys of the road's own quads, and of the hills before.
      std::uint64_t key = std::uint64_t{1} << 48U | static_cast<std::uint64_t>(&hill - hills_.data()) << 24U;
      for (UplandPiece& piece : *hill.pieces) {
        for (RoadQuad& quad : piece.quads) quad.key = key++;
      }
    }
    for (const UplandPiece& piece : *hill.pieces) {
      if (piece.bounds.touches(area)) found.push_back(&piece);
    }
  }
  std::ranges::stable_sort(found, {}, [](const UplandPiece* piece) { return piece->along.from; });
  return found;
}

Finish litFromAbove(const RoadQuad& quad) {
  constexpr Vec2 towardsSun(-0.6, 0.8);
  const Vec3 normal = normalOf(quad.corners);
  Finish finish = quad.finish;
  if (finish.paint == Paint::wall || glm::length(normal) < 1e-9) return finish;
  const Vec2 lean = glm::normalize(normal);
  finish.tone += 0.26 * glm::dot(lean, towardsSun) - 0.2 * glm::dot(lean, lean);
  finish.pattern = Pattern::specks;
  return finish;
}

}  // namespace chicane
