#include "core/track/ground/ground_paint.h"

#include <deque>

#include "core/track/ground/ground_cells.h"
#include "core/track/land/landforms.h"
#include "core/track/mesh/area_quads.h"
#include "core/track/mesh/slice_mesh.h"

namespace chicane {
namespace {

constexpr double groundSquare = 8;
/// How far a bridge's shadow falls from it.
constexpr Vec2 bridgeShadow(2, -2.6);

/// The most that anything which the road paints reaches from the centre line.
double paintedReach(const Track& track) {
  double reach = track.reach() + (track.isUniform() ? 0 : glm::length(bridgeShadow));
  for (const ThemeStretch& stretch : track.themes())
    reach = std::max(reach, track.index().widest() / 2 + stretch.theme->kerbWidth);
  return reach;
}

std::uint8_t cellOf(Paint paint) { return static_cast<int>(paint) * grainShades; }

/// Mostly plain, with specks two cells across.
const Chunk& grain() {
  static const Chunk shades = [] {
    Chunk cells{};
    for (int i = 0; i < std::ssize(cells); ++i) {
      const double luck = noise(i % chunkSide / 2, i / chunkSide / 2);
      cells[i] = luck < 0.76 ? 0 : luck < 0.87 ? 1 : luck < 0.98 ? 2 : 3;
    }
    return cells;
  }();
  return shades;
}

void paintSquares(ChunkCanvas& canvas) {
  const int side = std::max(1, roundToInt(groundSquare / canvas.cell()));
  const auto oddFrom = [side](int first) {
    std::array<bool, chunkSide> odd{};
    int phase = wrapped(first, 2 * side);
    for (bool& each : odd) {
      each = phase >= side;
      if (++phase == 2 * side) phase = 0;
    }
    return odd;
  };
  const auto oddColumns = oddFrom(canvas.firstCell().x);
  const auto oddRows = oddFrom(canvas.firstCell().y);
  std::array<std::array<std::uint8_t, chunkSide>, 2> rows{};
  for (int x = 0; x < chunkSide; ++x) {
    const bool odd = oddColumns[x];
    rows[0][x] = cellOf(odd ? Paint::groundB : Paint::groundA);
    rows[1][x] = cellOf(odd ? Paint::groundA : Paint::groundB);
  }
  Chunk& cells = canvas.cells();
  for (int y = 0; y < chunkSide; ++y) {
    std::ranges::copy(rows[oddRows[y] ? 1 : 0], cells.begin() + y * chunkSide);
  }
}

void paintFinish(ChunkCanvas& canvas, const std::array<Vec2, 4>& shape, const Finish& finish, const UvMap& map) {
  const std::array<std::uint8_t, shadeCount> cells = cellsOf(finish);
  if (finish.pattern == Pattern::none) return canvas.fill(shape, cells[0]);
  const PatternTile& tile = tileOf(finish.pattern);
  // In fixed point, and wrapping round with the tile.
  constexpr int fractionBits = 26;
  static_assert(patternSide == 1 << (32 - fractionBits));
  const auto fixed = [](Vec2 uv) { return glm::uvec2(glm::vec<2, std::int64_t>(glm::fract(uv) * 0x1p32)); };
  const glm::uvec2 step = fixed(Vec2(map.alongU.x, map.alongV.x) * canvas.cell());
  canvas.cover(shape, [&](std::uint8_t* cell, const std::uint8_t* end) {
    const auto index = static_cast<int>(cell - canvas.cells().data());
    const Vec2 centre = Vec2(canvas.firstCell() + GridPlace(index % chunkSide, index / chunkSide)) + 0.5;
    for (glm::uvec2 at = fixed(map.at(Vec2(centre.x, -centre.y) * canvas.cell())); cell != end; ++cell, at += step)
      *cell = cells[static_cast<int>(tile[(at.y >> fractionBits) * patternSide + (at.x >> fractionBits)])];
  });
}

void paintBasins(ChunkCanvas& canvas, const Track& track) {
  std::vector<const BasinPiece*> near;
  const Box area = canvas.area();
  for (const Track* const route : track.routes()) {
    for (const BasinPiece& piece : route->landforms().basins) {
      if (piece.bounds.touches(area)) near.push_back(&piece);
    }
  }
  for (std::size_t level = 0; level < terraceCount; ++level) {
    for (const BasinPiece* const piece : near) {
      const Finish& finish = terracesOf(piece->basin)[level].finish;
      if (level < piece->outlines.size()) paintFinish(canvas, piece->outlines[level], finish, groundUvMap(finish));
    }
  }
}

/// Either what lies over the road, or the rest.
void paintUpland(ChunkCanvas& canvas, const UplandPiece& piece, bool overRoad) {
  for (const RoadQuad& quad : piece.quads) {
    if (quad.overRoad != overRoad) continue;
    const Finish finish = litFromAbove(quad);
    paintFinish(canvas, inPlan(quad.corners), finish, groundUvMap(finish));
  }
}

/// Returns whether there may have been any.
bool paintAreas(ChunkCanvas& canvas, const Track& track) {
  bool any = false;
  for (const LaidArea& area : track.areas()) {
    if (!area.bounds.touches(canvas.area())) continue;
    const Finish finish = finishOf(area.surface, Stripe::a, track.surfaces());
    const UvMap map = areaUvMap(track, area, finish);
    for (const auto& shape : trapezoidsOf(area.corners, canvas.area())) paintFinish(canvas, shape, finish, map);
    any = true;
  }
  return any;
}

struct RouteRun : SampleRun {
  const Track* route;
};

std::vector<RouteRun> routeRunsNear(const Box& area, const Track& track) {
  std::vector<RouteRun> runs;
  for (const Track* const route : track.routes()) {
    for (const SampleRun run : route->index().runsIn(area.grown(paintedReach(*route)))) runs.push_back({run, route});
  }
  return runs;
}

/// Paints the road in one chunk.
class RoadPainter {
 public:
  RoadPainter(ChunkCanvas& canvas, const Track& track, std::vector<RouteRun> runs) : canvas_(canvas), track_(track) {
    const auto heightOf = [&](const RouteRun& run) {
      return run.route->line().samples()[(run.first + run.last) / 2].z;
    };
    std::ranges::sort(runs, {}, heightOf);
    for (auto level = runs.begin(); level != runs.end();) {
      const auto above = std::find_if(
          level, runs.end(), [&](const RouteRun& run) { return heightOf(run) - heightOf(*level) >= bridgeClearance; });
      // In a mouth, the main road lies on top.
      std::stable_partition(level, above, [&](const RouteRun& run) { return run.route != &track; });
      addLevel({level, above});
      level = above;
    }
  }

  void paint(Roofs roofs) {
    for (const Level& level : levels_) {
      paintSlices(level.slices);
      if (roofs == Roofs::shown) paintRoofs(level);
    }
    for (const Track* const route : track_.routes()) paintChequers(*route, roofs);
  }

  /// Again, over the areas: bridges, and the roofs of tunnels.
  void paintWhatAreasLeave(Roofs roofs) {
    for (Level& level : levels_) {
      std::erase_if(level.slices, [](const BandedSlice& slice) { return slice.from.section.cover != Cover::bridge; });
      paintLayers(level.slices);
      if (roofs == Roofs::shown) paintRoofs(level);
    }
  }

 private:
  struct BandedSlice : EvenSlice {
    Stripe stripe;
    const std::vector<Band>* near;
    const std::vector<Band>* far;
  };

  /// Stretches at one level, which merge where they overlap.
  struct Level {
    std::vector<RouteRun> runs;
    std::vector<BandedSlice> slices{};
  };

  struct KnownBands {
    CrossSection section;
    const Theme* theme;
    Stripe stripe;
    std::vector<Band> bands;
  };

  /// Bands are shares of the road's width, so most slices have the same.
  const std::vector<Band>& bandsAt(const CrossSection& section, const Theme& theme, Stripe stripe) {
    const auto fits = [&](const KnownBands& known) {
      const CrossSection& other = known.section;
      return known.stripe == stripe && known.theme == &theme && other.sides == section.sides &&
             other.lanes == section.lanes && other.surface == section.surface && other.cover == section.cover &&
             other.laneChange.from == section.laneChange.from &&
             other.laneChange.progress == section.laneChange.progress &&
             std::ranges::equal(other.patches, section.patches) &&
             (section.patches.empty() || other.width == section.width);
    };
    const auto recent = known_.rbegin() + std::min<std::ptrdiff_t>(std::ssize(known_), 6);
    if (const auto found = std::find_if(known_.rbegin(), recent, fits); found != recent) return found->bands;
    return known_.emplace_back(KnownBands{section, &theme, stripe, bandsAcross(section, withWholeLines(theme), stripe)})
        .bands;
  }

  /// A line that is thinner than a cell would come and go with the road's heading. On a map of a few cells across the
  /// road it stays thin, or it would hide the road.
  Theme withWholeLines(Theme theme) const {
    constexpr double widestPercent = 6;
    const double percentOfCell = 100.5 * canvas_.cell() / track_.course().road.width;
    if (theme.lineWidth > 0 && percentOfCell <= widestPercent)
      theme.lineWidth = std::max(theme.lineWidth, percentOfCell);
    return theme;
  }

  BandedSlice banded(const Track& route, const EvenSlice& slice, Stripe stripe) {
    const Theme& theme = route.themeAt(slice.middle());
    return {slice, stripe, &bandsAt(slice.from.section, theme, stripe), &bandsAt(slice.to.section, theme, stripe)};
  }

  void addLevel(std::span<const RouteRun> runs) {
    Level& level = levels_.emplace_back(Level{{runs.begin(), runs.end()}});
    level.slices.reserve(24);
    for (const RouteRun& run : runs) {
      const CentreLine& line = run.route->line();
      const Box near = canvas_.area().grown(paintedReach(*run.route) + line.sampleSpacing());
      const RoadStyle style(*run.route, true);
      for (int i = run.first; i < run.last; ++i) {
        if (!near.contains(line.samples()[i].position)) continue;
        const Stripe stripe = style.stripeOfSegment(i / line.samplesPerSegment());
        forEachSlice(line, line.samples()[i], line.samples()[i + 1],
                     [&](const EvenSlice& slice) { level.slices.push_back(banded(*run.route, slice, stripe)); });
      }
    }
  }

  void paintLayer(const BandedSlice& slice, Layer layer) {
    for (std::size_t i = 0; i < std::min(slice.near->size(), slice.far->size()); ++i) {
      const Band& band = (*slice.near)[i];
      if (band.layer != layer) continue;
      const std::array<Vec2, 4> shape = slice.outlineOf(band, (*slice.far)[i]);
      const Finish finish = finishOf(band, slice.stripe, track_.surfaces());
      if (!finish.surface) {
        canvas_.fill(shape, cellOf(finish.paint));
        continue;
      }
      paintFinish(
          canvas_, shape, finish,
          bandUvMap(finish, slice.from.station, slice.from.offsetOf(band.left), slice.from.offsetOf(band.right)));
    }
  }

  void paintLayers(std::span<const BandedSlice> slices) {
    for (const Layer layer : {Layer::wall, Layer::shoulder, Layer::kerb, Layer::road, Layer::marking, Layer::patch}) {
      for (const BandedSlice& slice : slices) {
        paintLayer(slice, layer);
        if (layer == Layer::wall && slice.from.section.cover != Cover::none) paintWallTops(slice);
      }
    }
  }

  /// A bridge's rails, or a tunnel's walls and lamps.
  void paintWallTops(const BandedSlice& slice) {
    for (const Hand hand : bothHands) {
      const auto paint = [&](double inner, double outer, double share, Paint colour) {
        const auto at = [&](double distance, double t) {
          const auto beside = [&](const SliceEnd& end) {
            return end.station.beside(signOf(hand) * (end.section.shoulderEdge(hand) + distance));
          };
          return glm::mix(beside(slice.from), beside(slice.to), t);
        };
        canvas_.fill({at(inner, 0), at(outer, 0), at(outer, share), at(inner, share)}, cellOf(colour));
      };
      const auto passes = [&](double spacing) {
        return floorToInt(slice.from.station.s / spacing) != floorToInt(slice.to.station.s / spacing);
      };
      if (slice.from.section.cover == Cover::bridge) {
        paint(0.35, 0.65, 1, Paint::kerbA);
        if (passes(4)) paint(0.15, 0.85, 0.35, Paint::kerbA);
      } else {
        paint(0, wallThickness, 1, Paint::tunnel);
        if (passes(tunnelLampSpacing)) paint(0, 0.6, 1, Paint::lamp);
      }
    }
  }

  void paintSlices(std::span<const BandedSlice> slices) {
    for (const BandedSlice& slice : slices) {
      if (slice.from.section.cover != Cover::bridge) continue;
      const auto shadow = [](const SliceEnd& end, Hand hand) {
        return end.station.beside(signOf(hand) * end.section.wallEdge(hand)) + bridgeShadow;
      };
      canvas_.cover({shadow(slice.from, Hand::left), shadow(slice.from, Hand::right), shadow(slice.to, Hand::right),
                     shadow(slice.to, Hand::left)},
                    [](std::uint8_t* first, std::uint8_t* end) { std::transform(first, end, first, inShadow); });
    }
    paintLayers(slices);
  }

  void paintRoofs(const Level& level) {
    const Box area = canvas_.area();
    for (const Track* const route : track_.routes()) {
      const auto samples = route->line().samples();
      for (const UplandPiece* const piece : route->landforms().uplands.touching(area)) {
        const auto holdsPiece = [&](const RouteRun& run) {
          return run.route == route && piece->along.to > samples[run.first].s &&
                 piece->along.from < samples[run.last].s;
        };
        if (std::ranges::any_of(level.runs, holdsPiece)) paintUpland(canvas_, *piece, true);
      }
    }
  }

  void paintChequers(const Track& route, Roofs roofs) {
    const CentreLine& line = route.line();
    const RoadStyle style(route, false);
    const Box near = canvas_.area().grown(route.reach() + 2 * chequerRowDepth);
    for (const double begin : style.chequers()) {
      for (const double s : {begin, begin + chequerRowDepth}) {
        const Station from = line.at(s);
        if (!near.contains(from.position)) continue;
        forEachSlice(line, from, line.at(s + chequerRowDepth), [&](const EvenSlice& slice) {
          if (roofs == Roofs::shown && slice.from.section.cover == Cover::tunnel) return;
          const BandedSlice row = banded(route, slice, style.stripeAt(s + chequerRowDepth / 2));
          paintLayer(row, Layer::marking);
          paintLayer(row, Layer::patch);
        });
      }
    }
  }

  ChunkCanvas& canvas_;
  const Track& track_;
  /// Slices point into it.
  std::deque<KnownBands> known_;
  std::vector<Level> levels_;
};

}  // namespace

void paintGround(ChunkCanvas& canvas, const Track& track, Roofs roofs) {
  paintSquares(canvas);
  paintBasins(canvas, track);
  const Box area = canvas.area();
  for (const Track* const route : track.routes()) {
    for (const UplandPiece* const piece : route->landforms().uplands.touching(area)) paintUpland(canvas, *piece, false);
  }
  std::optional<RoadPainter> road;
  if (std::vector<RouteRun> runs = routeRunsNear(area, track); !runs.empty()) {
    road.emplace(canvas, track, std::move(runs));
    road->paint(roofs);
  }
  if (paintAreas(canvas, track) && road) road->paintWhatAreasLeave(roofs);

  Chunk& cells = canvas.cells();
  const Chunk& shades = grain();
  if (track.isUniform() && track.areas().empty() && track.course().surfaces.empty()) {
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] += shades[i];
    return;
  }
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] += cells[i] < firstPatternedCell ? shades[i] : 0;
}

}  // namespace chicane
