#include "core/track/ground/terrain_paint.h"

#include "core/track/ground/terrain.h"
#include "core/track/ribbon.h"

namespace chicane {
namespace {

/// A piece of road in which no zone begins or ends, taken as straight.
struct TerrainSlice {
  Station from;
  Station to;
  CrossSection first;
  CrossSection last;

  /// Each side is given by its offsets at the two ends.
  std::array<Vec2, 4> between(Vec2 left, Vec2 right) const {
    return {from.beside(left[0]), from.beside(right[0]), to.beside(right[1]), to.beside(left[1])};
  }
  Vec2 roadEdge() const { return {first.roadEdge(), last.roadEdge()}; }
  Vec2 shoulderEdge(Hand hand) const { return {first.shoulderEdge(hand), last.shoulderEdge(hand)}; }
  /// From the centre line out to `margin` past one shoulder.
  std::array<Vec2, 4> half(Hand hand, double margin) const {
    return between(Vec2(0), signOf(hand) * (shoulderEdge(hand) + margin));
  }
};

/// Two cells at least, so that a wall has no gaps in a coarse grid.
double wallDepthIn(const ChunkCanvas& canvas) { return std::max(wallThickness, 2 * canvas.cell()); }

void addTerrainSlices(std::vector<TerrainSlice>& slices, const ChunkCanvas& canvas, const Track& track) {
  const CentreLine& line = track.line();
  const auto samples = line.samples();
  const auto changes = line.sectionChanges();
  const auto add = [&](const Station& from, Station to, double within) {
    // Slices of different widths share no corners, and rounding must not open a crack between them.
    constexpr double overlap = 1e-4;
    to.position += to.forward * overlap;
    slices.push_back({from, to, line.crossSection(from, within), line.crossSection(to, within)});
  };
  for (const SampleRun run : track.index().runsIn(canvas.area().grown(track.reach() + wallDepthIn(canvas)))) {
    auto change = std::ranges::upper_bound(changes, samples[run.first].s);
    for (int i = run.first; i < run.last; ++i) {
      Station from = samples[i];
      for (; change != changes.end() && *change < samples[i + 1].s; ++change) {
        const Station cut = line.at(*change);
        add(from, cut, (from.s + cut.s) / 2);
        from = cut;
      }
      add(from, samples[i + 1], (from.s + samples[i + 1].s) / 2);
    }
    // A table may miss its start by a few centimetres.
    if (line.loops() && run.last + 1 == std::ssize(samples)) {
      const CrossSection section = slices.back().last;
      slices.push_back({samples.back(), samples.front(), section, section});
    }
  }
}

/// The lowest first, so that a road which passes over another is painted last. In a mouth, that is the main road.
std::vector<TerrainSlice> terrainSlicesIn(const ChunkCanvas& canvas, const Track& track) {
  std::vector<TerrainSlice> slices;
  for (const Track* const route : track.routes()) {
    const std::size_t first = slices.size();
    addTerrainSlices(slices, canvas, *route);
    // Only its order depends on a slice's height.
    for (TerrainSlice& slice : std::span(slices).subspan(first)) slice.from.z -= route->routeId() != 0 ? 1 : 0;
  }
  std::ranges::stable_sort(slices, {}, [](const TerrainSlice& slice) { return slice.from.z; });
  return slices;
}

/// What a cell holds where `surface` lies on ground of this kind.
std::uint8_t cellFor(TerrainLayer layer, SurfaceId surface, TerrainKind kind) {
  if (layer == TerrainLayer::surfaces) return static_cast<std::uint8_t>(surface);
  if (surface == SurfaceId::off) kind = TerrainKind::off;
  if (surface == SurfaceId::wall) kind = TerrainKind::wall;
  return static_cast<std::uint8_t>(kind);
}

// Both paint from the outside in, so that road wins over shoulder and shoulder over wall.

void paintUniformRoad(ChunkCanvas& canvas, const Track& track) {
  const Road& road = track.course().road;
  const std::vector<Strip> strips = stripsIn(track, canvas.area(), canvas.cell() / 16);
  if (strips.empty()) return;
  const auto paint = [&](TerrainKind kind, double margin) {
    fillRibbon(canvas, strips, margin, static_cast<std::uint8_t>(kind));
  };
  if (road.walls) paint(TerrainKind::wall, road.shoulder + wallDepthIn(canvas));
  if (road.walls || road.shoulder > 0) paint(TerrainKind::shoulder, road.shoulder);
  paint(TerrainKind::road, 0);
}

void paintZonedRoad(ChunkCanvas& canvas, std::span<const TerrainSlice> slices, TerrainLayer layer) {
  for (const TerrainSlice& slice : slices) {
    for (const Hand hand : bothHands) {
      if (slice.first.side(hand).walls)
        canvas.fill(slice.half(hand, wallDepthIn(canvas)), cellFor(layer, SurfaceId::wall, TerrainKind::wall));
    }
  }
  for (const TerrainSlice& slice : slices) {
    for (const Hand hand : bothHands)
      canvas.fill(slice.half(hand, 0), cellFor(layer, slice.first.side(hand).surface, TerrainKind::shoulder));
  }
  for (const TerrainSlice& slice : slices) {
    const Vec2 edge = slice.roadEdge();
    canvas.fill(slice.between(-edge, edge), cellFor(layer, slice.first.surface, TerrainKind::road));
    for (const Patch& patch : slice.first.patches) {
      canvas.fill(slice.between(glm::clamp(Vec2(patch.left), -edge, edge), glm::clamp(Vec2(patch.right), -edge, edge)),
                  cellFor(layer, patch.surface, TerrainKind::road));
    }
  }
}

/// Calls `visit` with the index of each of the chunk's cells whose centre lies in the polygon.
template <class Visit>
void forCellsInPolygon(const ChunkCanvas& canvas, std::span<const Vec2> corners, const Visit& visit) {
  const Box box = canvas.area();
  std::vector<int> crossings;
  for (int row = 0; row < chunkSide; ++row) {
    const double y = box.high.y - (row + 0.5) * canvas.cell();
    crossings.clear();
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vec2 from = corners[i];
      const Vec2 to = corners[(i + 1) % corners.size()];
      if ((from.y > y) == (to.y > y)) continue;
      const double x = mix(from.x, to.x, (y - from.y) / (to.y - from.y));
      crossings.push_back(firstPixel((x - box.low.x) / canvas.cell(), chunkSide));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
      for (int column = crossings[i]; column < crossings[i + 1]; ++column) visit(row * chunkSide + column);
    }
  }
}

/// Not 0 where a bridge or its walls lie. Null if there is none.
std::unique_ptr<Chunk> bridgeDecks(const ChunkCanvas& canvas, std::span<const TerrainSlice> slices) {
  ChunkCanvas decks(canvas.firstCell() / chunkSide, canvas.cell());
  for (const TerrainSlice& slice : slices) {
    if (slice.first.cover != Cover::bridge) continue;
    const double wall = wallDepthIn(canvas);
    decks.fill(slice.between(-slice.shoulderEdge(Hand::left) - wall, slice.shoulderEdge(Hand::right) + wall), 1);
  }
  return decks.take();
}

void paintAreaCells(ChunkCanvas& canvas, const Track& track, std::span<const TerrainSlice> slices, TerrainLayer layer) {
  const auto isHere = [&](const LaidArea& area) { return area.bounds.touches(canvas.area()); };
  if (std::ranges::none_of(track.areas(), isHere)) return;
  const std::unique_ptr<Chunk> decks = bridgeDecks(canvas, slices);
  Chunk& cells = canvas.cells();
  const Chunk beneath = cells;
  for (const LaidArea& area : track.areas()) {
    if (!isHere(area)) continue;
    forCellsInPolygon(canvas, area.corners, [&](int index) {
      if (decks && (*decks)[index] != 0) return;
      const bool isRoad = terrainKindOf(beneath[index]) == TerrainKind::road;
      cells[index] = cellFor(layer, area.surface, isRoad ? TerrainKind::road : TerrainKind::shoulder);
    });
  }
}

void paintGateCodes(ChunkCanvas& canvas, const Track& track) {
  const Box area = canvas.area();
  for (Gate gate : track.gates()) {
    // In a coarser grid a gate still has to be more than a cell's diagonal deep.
    gate.depth += 1.5 * std::max(0.0, canvas.cell() - terrainCell);
    if (!area.grown(gate.halfWidth + gate.depth).contains(gate.centre.position)) continue;
    canvas.cover(gate.outline(), [&](std::uint8_t* cell, const std::uint8_t* end) {
      for (; cell != end; ++cell) {
        if (isDrivable(terrainKindOf(*cell)) && gateCodeOf(*cell) == 0) *cell |= (gate.number + 1) << 2;
      }
    });
  }
}

}  // namespace

void paintTerrain(ChunkCanvas& canvas, const Track& track, TerrainLayer layer) {
  std::vector<TerrainSlice> slices;
  if (track.isUniform()) {
    // The first four surfaces have the numbers of their kinds, so this serves both layers.
    paintUniformRoad(canvas, track);
  } else {
    slices = terrainSlicesIn(canvas, track);
    paintZonedRoad(canvas, slices, layer);
  }
  paintAreaCells(canvas, track, slices, layer);
  if (layer != TerrainLayer::kinds) return;
  for (const Track* const route : track.routes()) paintGateCodes(canvas, *route);
}

}  // namespace chicane
