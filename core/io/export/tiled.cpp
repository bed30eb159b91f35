#include <map>
#include <numeric>
#include <unordered_map>

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/export/game_terrain.h"
#include "core/io/export/tiled_objects.h"
#include "core/io/export/xml.h"
#include "core/track/road_style.h"

namespace chicane {
namespace {

constexpr double maxTiles = 16e6;
/// Larger tiles would have too long a list of cells.
constexpr int largestListedTile = 16;

/// The terrain cut into squares. A pattern is a square's cells, row by row; the first is all off course.
struct Tiling {
  int side = 1;
  GridPlace size{0};
  std::vector<std::string> patterns;
  /// As Tiled's CSV, which counts patterns from 1.
  std::string map;

  int sheetColumns() const { return ceilToInt(std::sqrt(static_cast<double>(patterns.size()))); }
};

/// The squares that hold any road in one row of tiles, by column.
std::map<int, std::string> squaresOf(std::span<const std::vector<int>> rows, int side) {
  std::map<int, std::string> squares;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::vector<int>& runs = rows[y];
    int column = 0;
    for (std::size_t i = 0; i < runs.size(); column += runs[i + 1], i += 2) {
      for (int x = column; runs[i] != 0 && x < column + runs[i + 1]; ++x) {
        std::string& square = squares.try_emplace(x / side, side * side, '\0').first->second;
        square[y * side + x % side] = static_cast<char>(runs[i]);
      }
    }
  }
  return squares;
}

Tiling cutIntoTiles(ExportJob& job, GameTerrain terrain) {
  const int side = job.options.tileCells;
  const TerrainFrame& frame = terrain.frame;
  Tiling tiling{side,
                (GridPlace(frame.width, frame.height) + side - 1) / side,
                {std::string(static_cast<std::size_t>(side) * side, '\0')}};
  const double tiles = static_cast<double>(tiling.size.x) * tiling.size.y;
  if (tiles > maxTiles) {
    refuse(
        "The map would be {}×{} tiles, and the limit is {:.0f} million. A cell size of {} m would fit, and so would larger tiles."_tr(
            tiling.size.x, tiling.size.y, maxTiles / 1e6, decimal(fittingCell(frame.cell, tiles / maxTiles))));
  }
  std::iota(terrain.values.begin(), terrain.values.end(), 0);
  const std::vector<std::vector<int>> rows = terrainRuns(job, terrain);
  std::unordered_map<std::string, std::size_t> numbers{{tiling.patterns.front(), 1}};
  for (int top = 0; top < frame.height; top += side) {
    job.stopIfCancelled();
    std::vector<std::size_t> line(tiling.size.x, 1);
    for (const auto& [column, square] :
         squaresOf(std::span(rows).subspan(top, std::min(side, frame.height - top)), side)) {
      const auto [entry, isNew] = numbers.try_emplace(square, numbers.size() + 1);
      if (isNew) tiling.patterns.push_back(square);
      line[column] = entry->second;
    }
    if (tiling.sheetColumns() * side > limits::imageSide)
      refuse(
          "The tile set would be more than {} pixels wide. Use smaller tiles or larger cells."_tr(limits::imageSide));
    tiling.map += top > 0 ? ",\n" : "\n";
    for (const std::size_t number : line) tiling.map.append(fmt::format_int(number).c_str()) += ',';
    tiling.map.pop_back();
  }
  tiling.map += '\n';
  job.note("The map has {}×{} tiles, of the {:.0f} million that are allowed, and its tile set has {}."_tr(
      tiling.size.x, tiling.size.y, maxTiles / 1e6, tiling.patterns.size()));
  return tiling;
}

Image tileSheet(const Tiling& tiling, const Theme& theme) {
  const std::array surfaces{Paint::groundA, Paint::shoulderA, Paint::roadA, Paint::wall};
  const int columns = tiling.sheetColumns();
  const int side = tiling.side;
  const auto count = static_cast<int>(tiling.patterns.size());
  Image sheet(columns * side, (count + columns - 1) / columns * side);
  for (int tile = 0; tile < count; ++tile) {
    for (int i = 0; i < side * side; ++i) {
      const auto cell = static_cast<std::uint8_t>(tiling.patterns[tile][i]);
      const int gate = gateCodeOf(cell);
      sheet.at(tile % columns * side + i % side, tile / columns * side + i / side) =
          gate == 0 ? colourOf(surfaces[static_cast<int>(terrainKindOf(cell))], theme)
                    : rgb(gate == 1 ? 0xFFFFFF : 0xF4C820);
    }
  }
  return sheet;
}

/// The commonest cell, but a gate's before any other, so that large tiles do not lose it.
std::uint8_t leadingCell(std::string_view pattern) {
  std::array<int, 256> counts{};
  for (const char cell : pattern) ++counts[static_cast<std::uint8_t>(cell)];
  int best = static_cast<std::uint8_t>(pattern.front());
  const auto rank = [&](int cell) { return std::tuple(gateCodeOf(cell) > 0, counts[cell], cell); };
  for (int cell = 0; cell < 256; ++cell) {
    if (counts[cell] > 0 && rank(cell) > rank(best)) best = cell;
  }
  return static_cast<std::uint8_t>(best);
}

void addTileSet(XmlElement map, const Tiling& tiling, const GameTerrain& terrain, const Image& sheet,
                const Path& file) {
  XmlElement set = map.child("tileset").set("firstgid", 1).set("name", "terrain");
  set.set("tilewidth", tiling.side).set("tileheight", tiling.side);
  set.set("tilecount", static_cast<double>(tiling.patterns.size())).set("columns", tiling.sheetColumns());
  set.child("image").set("source", file.filename().string()).set("width", sheet.width).set("height", sheet.height);
  int id = 0;
  for (const std::string& pattern : tiling.patterns) {
    Properties properties{{"value", static_cast<double>(terrain.values[leadingCell(pattern)])}};
    if (tiling.side <= largestListedTile) {
      std::vector<int> values;
      for (const char cell : pattern) values.push_back(terrain.values[static_cast<std::uint8_t>(cell)]);
      properties.push_back({"cells", fmt::format("{}", fmt::join(values, ","))});
    }
    addTiledProperties(set.child("tile").set("id", id++), std::move(properties));
  }
}

}  // namespace

void exportTiled(ExportJob& job) {
  const GameTerrain terrain = gameTerrain(job);
  const Tiling tiling = cutIntoTiles(job, terrain);
  const Image sheet = tileSheet(tiling, job.track.themeAt(0));
  const Path sheetFile = job.destination.parent_path() / (job.destination.stem().string() + "-tiles.png");

  pugi::xml_document document;
  XmlElement map = XmlElement(document)
                       .child("map")
                       .set("version", "1.8")
                       .set("orientation", "orthogonal")
                       .set("renderorder", "right-down");
  map.set("width", tiling.size.x)
      .set("height", tiling.size.y)
      .set("tilewidth", tiling.side)
      .set("tileheight", tiling.side)
      .set("infinite", 0);
  Properties properties{{"name", job.course().name},
                        {"west", rounded(terrain.frame.west, 6)},
                        {"north", rounded(terrain.frame.north, 6)},
                        {"cell", terrain.frame.cell},
                        {"start_x", rounded(terrain.start.x, 6)},
                        {"start_y", rounded(terrain.start.y, 6)},
                        {"start_angle", static_cast<double>(terrain.startAngle)}};
  std::ranges::move(tiledGroundProperties(job.track), std::back_inserter(properties));
  addTiledProperties(map, std::move(properties), job.course().properties);
  addTileSet(map, tiling, terrain, sheet, sheetFile);
  XmlElement layer =
      map.child("layer").set("id", 1).set("name", "terrain").set("width", tiling.size.x).set("height", tiling.size.y);
  layer.child("data").set("encoding", "csv").text(tiling.map);
  map.set("nextobjectid", addTiledObjects(map, job.track, terrain));
  if (hasExtraTiledLayers(job.course()))
    job.carried.insert(job.carried.end(), {CoursePart::roadSettings, CoursePart::themePaint});

  job.add(xmlFile(document));
  job.result.files.push_back({sheetFile, encodePng(sheet)});
}

}  // namespace chicane
