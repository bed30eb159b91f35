#include <map>
#include <numeric>
#include <unordered_map>

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/export/data/game_terrain.h"
#include "core/io/export/maps/tiled_objects.h"
#include "core/io/export/maps/tiling.h"
#include "core/io/export/xml.h"
#include "core/track/mesh/road_style.h"

namespace chicane {
namespace {

/// Larger tiles would have too long a list of cells.
constexpr int largestListedTile = 16;

/// Tiled counts tiles from 1.
std::string mapAsCsv(const Tiling& tiling) {
  std::string text;
  for (std::size_t place = 0; place < tiling.map.size(); ++place) {
    if (place % tiling.size.x == 0) text += '\n';
    text.append(fmt::format_int(tiling.map[place] + 1).c_str()) += ',';
  }
  text.back() = '\n';
  return text;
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

Properties surfaceProperties(const Tile& tile, const Surfaces& surfaces, bool listsCells) {
  std::map<char, int> counts;
  std::vector<int> values;
  for (const char id : tile.surfaces) {
    ++counts[id];
    values.push_back(surfaces[static_cast<SurfaceId>(id)].value);
  }
  const Surface& commonest = surfaces[static_cast<SurfaceId>(
      std::ranges::max_element(counts, {}, &std::pair<const char, int>::second)->first)];
  Properties properties{{"chicane_surface", commonest.name},
                        {"chicane_surface_value", static_cast<double>(commonest.value)}};
  if (listsCells) properties.push_back({"chicane_surfaces", fmt::to_string(fmt::join(values, ","))});
  return properties;
}

void addTileSet(XmlElement map, const Tiling& tiling, const GameTerrain& terrain, const Surfaces& surfaces,
                const Path& file) {
  XmlElement set = map.child("tileset").set("firstgid", 1).set("name", "terrain");
  set.set("tilewidth", tiling.side).set("tileheight", tiling.side);
  set.set("tilecount", static_cast<double>(tiling.tiles.size())).set("columns", tiling.sheetColumns());
  set.child("image").set("source", file.name()).set("width", tiling.sheet.width).set("height", tiling.sheet.height);
  const bool listsCells = tiling.side <= largestListedTile;
  int id = 0;
  for (const Tile& tile : tiling.tiles) {
    Properties properties{{"value", static_cast<double>(terrain.values[leadingCell(tile.cells)])}};
    if (listsCells) {
      std::vector<int> values;
      for (const char cell : tile.cells) values.push_back(terrain.values[static_cast<std::uint8_t>(cell)]);
      properties.push_back({"cells", fmt::format("{}", fmt::join(values, ","))});
    }
    if (!tile.surfaces.empty())
      std::ranges::move(surfaceProperties(tile, surfaces, listsCells), std::back_inserter(properties));
    addTiledProperties(set.child("tile").set("id", id++), std::move(properties));
  }
}

}  // namespace

void exportTiled(ExportJob& job) {
  const GameTerrain terrain = gameTerrain(job);
  const bool isPainted = job.options.maxTiles || !job.options.tileset.empty();
  const Tiling tiling = isPainted ? paintedTiling(job, terrain) : patternTiling(job, terrain);
  job.note("The map has {}×{} tiles, and its tile set has {}."_tr(tiling.size.x, tiling.size.y, tiling.tiles.size()));
  const Path sheetFile = job.destination.parent() / (job.destination.stem() + "-tiles.png");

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
  addTileSet(map, tiling, terrain, job.track.surfaces(), sheetFile);
  XmlElement layer =
      map.child("layer").set("id", 1).set("name", "terrain").set("width", tiling.size.x).set("height", tiling.size.y);
  layer.child("data").set("encoding", "csv").text(mapAsCsv(tiling));
  map.set("nextobjectid", addTiledObjects(map, job.track, terrain));
  if (hasExtraTiledLayers(job.course()))
    job.carried.insert(job.carried.end(), {CoursePart::roadSettings, CoursePart::themePaint});

  job.add(xmlFile(document));
  if (!isSameFile(sheetFile, job.options.tileset.source))
    job.result.files.push_back({sheetFile, encodePng(tiling.sheet)});
}

}  // namespace chicane
