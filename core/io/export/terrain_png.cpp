#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/game_terrain.h"

namespace chicane {
namespace {

std::string bigEndian(std::uint32_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
          static_cast<char>(value)};
}

/// stb writes no text chunks.
std::string pngComment(std::string_view text) {
  const std::string body = fmt::format("tEXtComment{}{}", '\0', text);
  std::uint32_t crc = ~0U;
  for (const char letter : body) {
    crc ^= static_cast<unsigned char>(letter);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ (crc & 1U) * 0xEDB88320U;
  }
  return bigEndian(body.size() - 4) + body + bigEndian(~crc);
}

void addGridPng(ExportJob& job, const GameTerrain& terrain, TerrainLayer layer) {
  const TerrainFrame& frame = terrain.frame;
  std::vector<std::uint8_t> cells = orRefuse(denseTerrain(job.track, frame, job.progress, layer));
  for (std::uint8_t& cell : cells) cell = terrain.values[cell];
  job.note("The picture has {:.1f} million of the {:.0f} million cells that are allowed."_tr(
      static_cast<double>(cells.size()) / 1e6, maxDenseCells / 1e6));

  job.stopIfCancelled();
  constexpr std::size_t afterHeader = 33;
  std::string png = encodeGreyPng(cells, frame.width, frame.height);
  png.insert(afterHeader,
             pngComment(fmt::format(
                 R"({{"west": {}, "north": {}, "cell": {}, "start_x": {}, "start_y": {}, "start_angle": {}}})",
                 decimal(frame.west), decimal(frame.north), decimal(frame.cell), decimal(terrain.start.x),
                 decimal(terrain.start.y), terrain.startAngle)));
  job.add(std::move(png));
}

}  // namespace

void exportTerrainPng(ExportJob& job) { addGridPng(job, gameTerrain(job), TerrainLayer::kinds); }

void exportSurfacePng(ExportJob& job) {
  GameTerrain terrain = gameTerrain(job);
  const std::span<const Surface> surfaces = job.track.surfaces().all();
  for (std::size_t id = 0; id < surfaces.size(); ++id)
    terrain.values[id] = static_cast<std::uint8_t>(surfaces[id].value);
  addGridPng(job, terrain, TerrainLayer::surfaces);
}

}  // namespace chicane
