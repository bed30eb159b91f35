#include "core/track/ground/terrain.h"

#include <cstring>

#include "core/track/mesh/road_strips.h"
#include "tests/bench/cairo_canvas.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {
namespace {

/// In cells. Cairo gets the centre line with as few points as Chicane's own tolerance allows.
struct TerrainShapes {
  std::vector<Vec2> line;
  std::vector<std::array<Vec2, 4>> gates;
  Road road;
};

TerrainShapes terrainShapesOf(const Track& track, const TerrainFrame& frame) {
  const auto cellOf = [&](Vec2 place) { return Vec2(place.x - frame.west, frame.north - place.y) / frame.cell; };
  TerrainShapes shapes{.road = track.course().road};
  for (const Strip& strip : stripsIn(track, track.bounds(), frame.cell / 16)) {
    shapes.line.push_back(cellOf(strip.from->position));
  }
  for (const Gate& gate : track.gates()) {
    shapes.gates.push_back(gate.outline());
    for (Vec2& corner : shapes.gates.back()) corner = cellOf(corner);
  }
  return shapes;
}

void strokeTerrain(cairo_t* cairo, const TerrainShapes& shapes, std::size_t stepsInStroke) {
  const auto setValue = [&](int value) { cairo_set_source_rgba(cairo, 0, 0, 0, value / 255.0); };
  const std::size_t count = shapes.line.size();
  cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
  for (const TerrainKind surface : {TerrainKind::shoulder, TerrainKind::road}) {
    setValue(static_cast<int>(surface));
    cairo_set_line_width(
        cairo, (shapes.road.width + (surface == TerrainKind::road ? 0 : 2 * shapes.road.shoulder)) / terrainCell);
    for (std::size_t first = 0; first < count; first += stepsInStroke) {
      // Strokes overlap by a step, so that they join.
      for (std::size_t i = first; i <= std::min(first + stepsInStroke, count) + 1; ++i) {
        cairo_line_to(cairo, shapes.line[i % count].x, shapes.line[i % count].y);
      }
      cairo_stroke(cairo);
    }
  }
  cairo_set_operator(cairo, CAIRO_OPERATOR_ADD);
  for (std::size_t i = 0; i < shapes.gates.size(); ++i) {
    setValue(static_cast<int>(i + 1) << 2);
    addOutline(cairo, shapes.gates[i]);
    cairo_fill(cairo);
  }
}

/// Of the cells that either has painted.
double shareOfRoadAlike(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b) {
  double painted = 0;
  double alike = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    painted += a[i] != 0 || b[i] != 0 ? 1 : 0;
    alike += a[i] != 0 && a[i] == b[i] ? 1 : 0;
  }
  return alike / painted;
}

}  // namespace

void addTerrain(Suite& suite) {
  const auto track = std::make_shared<Track>(fiveKilometres());
  suite.time("terrain", [track] {
    ChunkGrid grid = terrainGrid(*track, terrainCell);
    for (const GridPlace place : roadChunks(*track, terrainCell)) grid.chunk(place);
  });

  TerrainFrame frame = terrainFrame(*track);
  frame.width = cairo_format_stride_for_width(CAIRO_FORMAT_A8, frame.width);
  const std::vector<std::uint8_t> own = must(denseTerrain(*track, frame));
  const TerrainShapes shapes = terrainShapesOf(*track, frame);
  // Cairo's image is allocated once. Each run clears it, as Chicane's run clears its chunks.
  const auto cells = std::make_shared<std::vector<std::uint8_t>>(own.size());
  const Cairo cairo = cairoFor(cells->data(), CAIRO_FORMAT_A8, frame.width, frame.height);
  for (const std::size_t steps : {std::size_t{16}, std::size_t{64}, shapes.line.size()}) {
    const std::string name = fmt::format("terrain-cairo/{} steps a stroke", steps);
    const auto peer = [cells, cairo, shapes, steps] {
      std::memset(cells->data(), 0, cells->size());
      strokeTerrain(cairo.get(), shapes, steps);
    };
    peer();
    suite.agree(name, shareOfRoadAlike(own, *cells));
    suite.time(name, peer);
  }
  suite.add({"Whole terrain of a 5 km circuit", "terrain", "Cairo", "terrain-cairo", Aim::quicker, 2});
}

}  // namespace chicane::bench
