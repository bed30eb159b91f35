#include <unordered_map>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/data/game_terrain.h"
#include "core/io/export/maps/ground_picture.h"
#include "core/io/export/maps/representatives.h"
#include "core/track/mesh/road_style.h"

namespace chicane {
namespace {

std::string bigEndian(std::uint32_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
          static_cast<char>(value)};
}

/// stb writes no text and no palette.
std::string pngChunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  std::uint32_t crc = ~0U;
  for (const char letter : body) {
    crc ^= static_cast<unsigned char>(letter);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ (crc & 1U) * 0xEDB88320U;
  }
  return bigEndian(data.size()) + body + bigEndian(~crc);
}

constexpr std::size_t pngHeaderBegin = 8;
constexpr std::size_t pngHeaderEnd = 33;

/// An indexed picture's pixels are stored as a grey one's are.
std::string indexedPng(std::span<const std::uint8_t> indices, std::span<const Colour> palette, int width, int height) {
  constexpr std::string_view eightBitsIndexed("\x08\x03\0\0\0", 5);
  std::string colours;
  for (const Colour colour : palette)
    colours += {static_cast<char>(colour.r), static_cast<char>(colour.g), static_cast<char>(colour.b)};
  const std::string header = pngChunk("IHDR", (bigEndian(width) + bigEndian(height)).append(eightBitsIndexed));
  return encodeGreyPng(indices, width, height)
      .replace(pngHeaderBegin, pngHeaderEnd - pngHeaderBegin, header + pngChunk("PLTE", colours));
}

std::string pngOfFewColours(ExportJob& job, const Image& picture, int most) {
  std::unordered_map<std::uint32_t, std::size_t> numbers;
  std::vector<Colour> colours;
  std::vector<int> counts;
  for (const Colour pixel : picture.pixels) {
    const auto [entry, isNew] = numbers.try_emplace(std::bit_cast<std::uint32_t>(pixel), colours.size());
    if (isNew) colours.push_back(pixel);
    counts.resize(colours.size());
    ++counts[entry->second];
  }
  // The grass would otherwise take most of a small palette.
  for (int& count : counts) count = ceilToInt(std::sqrt(count));
  const Representatives kept = chooseRepresentatives(
      counts, most,
      [&](std::size_t a, std::size_t b, double /*enough*/) { return colourDistance(colours[a], colours[b]); },
      job.progress);
  job.stopIfCancelled();
  job.note("The palette has {} of the ground's {} colours."_tr(kept.chosen.size(), colours.size()));

  std::vector<Colour> palette(kept.chosen.size());
  std::ranges::transform(kept.chosen, palette.begin(), [&](std::size_t number) { return colours[number]; });
  std::vector<std::uint8_t> indices(picture.pixels.size());
  std::ranges::transform(picture.pixels, indices.begin(),
                         [&](Colour pixel) { return kept.nearest[numbers[std::bit_cast<std::uint32_t>(pixel)]]; });
  return indexedPng(indices, palette, picture.width, picture.height);
}

/// With a comment that says where it lies.
void addGridPng(ExportJob& job, const GameTerrain& terrain, std::string png) {
  const TerrainFrame& frame = terrain.frame;
  const std::string place =
      fmt::format(R"({{"west": {}, "north": {}, "cell": {}, "start_x": {}, "start_y": {}, "start_angle": {}}})",
                  decimal(frame.west), decimal(frame.north), decimal(frame.cell), decimal(terrain.start.x),
                  decimal(terrain.start.y), terrain.startAngle);
  png.insert(pngHeaderEnd, pngChunk("tEXt", fmt::format("Comment{}{}", '\0', place)));
  job.add(std::move(png));
}

/// `describe` gives the legend's label and colour for one of Chicane's cells.
void addValuePng(ExportJob& job, const GameTerrain& terrain, TerrainLayer layer,
                 const std::function<LegendEntry(int cell)>& describe) {
  const TerrainFrame& frame = terrain.frame;
  std::vector<std::uint8_t> cells = orRefuse(denseTerrain(job.track, frame, job.progress, layer));
  std::array<bool, 256> isUsed{};
  for (std::uint8_t& cell : cells) {
    isUsed[cell] = true;
    cell = terrain.values[cell];
  }
  std::vector<LegendEntry>& legend = job.result.legend;
  for (int cell = 0; cell < std::ssize(isUsed); ++cell) {
    if (!isUsed[cell] || std::ranges::count(legend, terrain.values[cell], &LegendEntry::value) > 0) continue;
    legend.push_back(describe(cell));
    legend.back().value = terrain.values[cell];
  }
  job.note("The picture has {:.1f} million of the {:.0f} million cells that are allowed."_tr(
      static_cast<double>(cells.size()) / 1e6, maxDenseCells / 1e6));
  job.stopIfCancelled();
  addGridPng(job, terrain, encodeGreyPng(cells, frame.width, frame.height));
}

LegendEntry legendOfSurface(const Track& track, int id) {
  const auto surface = static_cast<SurfaceId>(id);
  return {.label = track.surfaces()[surface].label,
          .colour = colourOf(surface, Stripe::a, track.themeAt(0), track.surfaces())};
}

}  // namespace

void exportTerrainPng(ExportJob& job) {
  addValuePng(job, gameTerrain(job), TerrainLayer::kinds, [&](int cell) {
    // The first surfaces are the terrain's kinds.
    LegendEntry entry = legendOfSurface(job.track, static_cast<int>(terrainKindOf(cell)));
    const int gate = gateCodeOf(cell);
    if (gate == 0) return entry;
    entry.label = gate == 1 ? "{}, start or finish"_tr(entry.label) : "{}, checkpoint {}"_tr(entry.label, gate - 1);
    entry.colour = mix(entry.colour, rgb(gate == 1 ? 0xFFFFFF : 0xF4C820), 0.8);
    return entry;
  });
}

void exportSurfacePng(ExportJob& job) {
  GameTerrain terrain = gameTerrain(job);
  const std::span<const Surface> surfaces = job.track.surfaces().all();
  for (std::size_t id = 0; id < surfaces.size(); ++id)
    terrain.values[id] = static_cast<std::uint8_t>(surfaces[id].value);
  addValuePng(job, terrain, TerrainLayer::surfaces, [&](int id) { return legendOfSurface(job.track, id); });
}

void exportGroundPng(ExportJob& job) {
  const GameTerrain terrain = gameTerrain(job);
  const Image picture = groundPicture(job, terrain.frame);
  addGridPng(job, terrain,
             job.options.colours ? pngOfFewColours(job, picture, *job.options.colours) : encodePng(picture));
}

}  // namespace chicane
