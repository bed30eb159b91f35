#include "core/io/export/data/game_terrain.h"

#include <map>

#include <fmt/format.h>

#include "core/base/binary_angle.h"
#include "core/base/strings.h"
#include "core/course/limits.h"

namespace chicane {
namespace {

/// Keeps an export within a few seconds.
constexpr double maxRoadCells = 500e6;
constexpr int maxTerrainSide = 2'000'000;
/// In the order of `TerrainKind`, then the gates.
constexpr std::string_view cellNames[] = {"off", "shoulder", "road", "wall", "start", "checkpoint"};

bool isWholeWithin(double value, double low, double high) {
  return value == std::floor(value) && value >= low && value <= high;
}

std::map<std::string, int, std::less<>> parseCellValues(std::string_view text) {
  std::map<std::string, int, std::less<>> given;
  for (const std::string_view entry : split(text, ',')) {
    if (trimmed(entry).empty()) continue;
    const std::vector<std::string_view> sides = split(entry, '=');
    const std::string name = lowerCase(trimmed(sides.front()));
    if (sides.size() != 2 || std::ranges::count(cellNames, name) == 0) {
      refuse(
          "\"{}\" is not a cell value. Write name=number, where the name is off, shoulder, road, wall, start or checkpoint."_tr(
              trimmed(entry)));
    }
    const double value = parseNumber(sides[1]).value_or(-1);
    if (!isWholeWithin(value, 0, 255)) refuse("The cell value for {} must be a whole number from 0 to 255."_tr(name));
    if (!given.emplace(name, static_cast<int>(value)).second) refuse("The cell value for {} is given twice."_tr(name));
  }
  return given;
}

std::array<std::uint8_t, 256> valueMap(ExportJob& job) {
  const auto given = parseCellValues(job.options.cellValues);
  const auto checkpoints = static_cast<int>(std::ranges::count_if(job.track.gates(), &Gate::number));
  const auto start = given.find("start");
  const auto checkpoint = given.find("checkpoint");
  if (checkpoint != given.end() && checkpoint->second + checkpoints > 256)
    refuse("{} checkpoints numbered from {} would pass 255. Choose a lower cell value for checkpoint."_tr(
        checkpoints, checkpoint->second));
  if (!given.empty() && (start == given.end() || (checkpoints > 0 && checkpoint == given.end())))
    job.warn(
        "Gates that have no cell value show as plain road and shoulder. Add start= and checkpoint= to mark them."_tr);

  std::array<std::uint8_t, 256> values{};
  for (int cell = 0; cell < 256; ++cell) {
    const auto surface = static_cast<int>(terrainKindOf(cell));
    const int gate = gateCodeOf(cell);
    const auto own = given.find(cellNames[surface]);
    int value = given.empty() ? cell : own != given.end() ? own->second : surface;
    if (gate == 1 && start != given.end()) value = start->second;
    if (gate > 1 && checkpoint != given.end()) value = checkpoint->second + gate - 2;
    values[cell] = static_cast<std::uint8_t>(value);
  }
  return values;
}

TerrainFrame parseBounds(std::string_view text, double cell) {
  std::vector<double> numbers;
  for (const std::string_view part : split(text, ',')) numbers.push_back(parseNumber(part).value_or(infinity));
  if (numbers.size() != 4 || std::max(std::abs(numbers[0]), std::abs(numbers[1])) > 2 * limits::coordinate ||
      !isWholeWithin(numbers[2], 1, maxTerrainSide) || !isWholeWithin(numbers[3], 1, maxTerrainSide)) {
    refuse(
        "The bounds \"{}\" cannot be used. Write west,north in metres, then width,height as 1 to {} cells, such as -64,64,256,256."_tr(
            text, maxTerrainSide));
  }
  const Vec2 corner(numbers[0], numbers[1]);
  const Vec2 onGrid = glm::round(corner / cell) * cell;
  if (glm::distance(corner, onGrid) > 1e-5)
    refuse("West and north of the bounds must be multiples of the cell size. The nearest are {} and {}."_tr(
        decimal(onGrid.x), decimal(onGrid.y)));
  return {onGrid.x, onGrid.y, static_cast<int>(numbers[2]), static_cast<int>(numbers[3]), cell};
}

/// The same part of the map, in cells of any size.
TerrainFrame gridOfFrame(ExportJob& job, double cell) {
  const MapFrame& given = job.course().frame;
  MapFrame frame{.cell = cell};
  frame.moveCornerTo({given.west, given.north});
  if (glm::distance(Vec2(frame.west, frame.north), Vec2(given.west, given.north)) > 1e-5)
    job.warn("The frame's corner lies between cells, so the grid begins at {}, {} instead."_tr(decimal(frame.west),
                                                                                               decimal(frame.north)));
  const auto cells = [&](int count) { return std::clamp(roundToInt(count * given.cell / cell), 1, maxTerrainSide); };
  return {frame.west, frame.north, cells(given.width), cells(given.height), cell};
}

bool holdsRoad(const Track& track, const TerrainFrame& frame) {
  const Box area = frame.area();
  return std::ranges::all_of(track.line().samples(), [&](const Station& station) {
    const CrossSection section = track.crossSection(station);
    return area.contains(station.beside(-section.shoulderEdge(Hand::left))) &&
           area.contains(station.beside(section.shoulderEdge(Hand::right)));
  });
}

void checkAreasFit(ExportJob& job, const TerrainFrame& frame) {
  if (job.track.areas().empty()) return;
  if (cellsOfAreas(job.track, frame) > maxRoadCells || std::max(frame.width, frame.height) > maxTerrainSide)
    refuse("The areas are too large or too far from the road for the terrain. Choose larger cells, or set bounds."_tr);
  const auto isCutOff = [&](const LaidArea& area) {
    return area.surface != SurfaceId::off &&
           !(frame.area().contains(area.bounds.low) && frame.area().contains(area.bounds.high));
  };
  if (std::ranges::any_of(job.track.areas(), isCutOff))
    job.note("Part of an area lies outside the bounds and is cut off."_tr);
}

void addRun(std::vector<int>& runs, int value, int count) {
  if (count == 0) return;
  if (runs.empty() || runs[runs.size() - 2] != value) runs.insert(runs.end(), {value, 0});
  runs.back() += count;
}

}  // namespace

GameTerrain gameTerrain(ExportJob& job) {
  const ExportOptions& options = job.options;
  const double cell = options.cell.value_or(job.course().frame.cell);
  const TerrainFrame fitting = terrainFrame(job.track, cell);
  GameTerrain terrain{fitting, valueMap(job)};
  if (!trimmed(options.bounds).empty()) {
    terrain.frame = parseBounds(options.bounds, cell);
  } else if (job.course().frame.isSet()) {
    terrain.frame = gridOfFrame(job, cell);
  }
  const TerrainFrame& frame = terrain.frame;
  if (job.track.line().empty()) return terrain;

  const double roadCells = job.track.line().length() * 2 * job.track.reach() / square(frame.cell);
  if (roadCells > maxRoadCells) {
    refuse(
        "The road would cover about {:.0f} million cells, and the limit is {:.0f} million. A cell size of {} m would fit."_tr(
            roadCells / 1e6, maxRoadCells / 1e6, decimal(fittingCell(frame.cell, roadCells / maxRoadCells))));
  }
  checkAreasFit(job, frame);
  const Station& start = job.track.line().samples().front();
  terrain.start = terrain.inCells(start.position);
  terrain.startAngle = BinaryAngle(start.heading).step();
  job.note("The terrain is {}×{} cells of {} m. The start is at cell {}, {}, with the binary angle {} of 1024."_tr(
      frame.width, frame.height, decimal(frame.cell), floorToInt(terrain.start.x), floorToInt(terrain.start.y),
      terrain.startAngle));
  if (!std::ranges::all_of(job.track.routes(), [&](const Track* route) { return holdsRoad(*route, frame); })) {
    job.warn("Part of the road lies outside the bounds and is cut off. The bounds {} would hold it all."_tr(
        fmt::format("{},{},{},{}", decimal(fitting.west), decimal(fitting.north), fitting.width, fitting.height)));
  }
  return terrain;
}

std::vector<std::vector<int>> terrainRuns(const ExportJob& job, const GameTerrain& terrain) {
  const Track& track = job.track;
  const TerrainFrame& frame = terrain.frame;
  const GridPlace origin(roundToInt(frame.west / frame.cell), roundToInt(-frame.north / frame.cell));

  std::vector<std::vector<int>> rows(frame.height);
  std::vector<int> reached(frame.height);
  ChunkGrid grid = terrainGrid(track, frame.cell);
  for (const GridPlace place : paintedChunks(track, frame)) {
    job.stopIfCancelled();
    const GridPlace corner = place * chunkSide - origin;
    const GridPlace from = glm::max(corner, 0);
    const GridPlace to = glm::min(corner + chunkSide, GridPlace(frame.width, frame.height));
    grid.trim();
    const Chunk* const chunk = from.x < to.x && from.y < to.y ? grid.chunk(place) : nullptr;
    for (int row = from.y; chunk != nullptr && row < to.y; ++row) {
      addRun(rows[row], terrain.values[0], from.x - std::exchange(reached[row], to.x));
      for (int column = from.x; column < to.x; ++column)
        addRun(rows[row], terrain.values[(*chunk)[(row - corner.y) * chunkSide + column - corner.x]], 1);
    }
  }
  for (int row = 0; row < frame.height; ++row) addRun(rows[row], terrain.values[0], frame.width - reached[row]);
  return rows;
}

}  // namespace chicane
