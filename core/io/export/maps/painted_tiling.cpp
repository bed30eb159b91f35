#include <bitset>
#include <numeric>
#include <unordered_map>

#include "core/io/export/maps/ground_picture.h"
#include "core/io/export/maps/representatives.h"
#include "core/io/export/maps/tiling.h"

namespace chicane {
namespace {

struct PaintedTile : Tile {
  std::vector<Colour> pixels;
  std::bitset<256> usedSurfaces{};

  void addCell(char cell, char surface) {
    cells += cell;
    surfaces += surface;
    usedSurfaces.set(static_cast<std::uint8_t>(surface));
  }
  /// The road, its shoulders, walls and the grass lie everywhere, and do not count.
  bool lacks(char surface) const {
    return surface >= static_cast<char>(SurfaceId::dirt) && !usedSurfaces[static_cast<std::uint8_t>(surface)];
  }
  std::string key() const {
    return cells + surfaces + std::string(reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Colour));
  }
};

/// A cell that would drive differently counts as much as one of quite another colour. One that would bring in
/// a surface from elsewhere, as lava onto a bridge, counts far more.
double tileDistance(const PaintedTile& a, const PaintedTile& b, double enough) {
  constexpr int forOtherSurface = 9 * 100 * 100;
  double sum = 0;
  for (std::size_t i = 0; i < a.pixels.size() && sum <= enough; ++i) {
    sum += colourDistance(a.pixels[i], b.pixels[i]);
    if (a.surfaces[i] == b.surfaces[i] && a.cells[i] == b.cells[i]) continue;
    sum += forOtherSurface * (a.lacks(b.surfaces[i]) || b.lacks(a.surfaces[i]) ? 12 : 1);
  }
  return sum;
}

std::vector<Colour> squareOf(const Image& image, GridPlace corner, int side) {
  std::vector<Colour> pixels;
  for (int y = 0; y < side; ++y) std::copy_n(image.row(corner.y + y) + corner.x, side, std::back_inserter(pixels));
  return pixels;
}

void pasteSquare(Image& image, GridPlace corner, int side, std::span<const Colour> pixels) {
  for (int y = 0; y < side; ++y) std::ranges::copy(pixels.subspan(y * side, side), image.row(corner.y + y) + corner.x);
}

/// The ground as it really is: each different tile once, and how often the map has it.
struct GroundTiles {
  std::vector<PaintedTile> tiles;
  std::vector<int> counts;
};

/// The tiling's map gets their indices. Gates do not show, so they make no tiles of their own.
GroundTiles cutGround(ExportJob& job, TerrainFrame frame, Tiling& tiling) {
  const int side = tiling.side;
  frame.width = tiling.size.x * side;
  frame.height = tiling.size.y * side;
  const Image picture = groundPicture(job, frame);
  const std::vector<std::uint8_t> cells = orRefuse(denseTerrain(job.track, frame, job.progress));
  const std::vector<std::uint8_t> surfaces =
      orRefuse(denseTerrain(job.track, frame, job.progress, TerrainLayer::surfaces));

  GroundTiles ground;
  std::unordered_map<std::string, int> numbers;
  for (int place = 0; place < std::ssize(tiling.map); ++place) {
    const GridPlace corner = GridPlace(place % tiling.size.x, place / tiling.size.x) * side;
    PaintedTile tile{{}, squareOf(picture, corner, side)};
    for (int i = 0; i < side * side; ++i) {
      const std::size_t at = static_cast<std::size_t>(corner.y + i / side) * frame.width + corner.x + i % side;
      tile.addCell(static_cast<char>(terrainKindOf(cells[at])), static_cast<char>(surfaces[at]));
    }
    const auto [entry, isNew] = numbers.try_emplace(tile.key(), static_cast<int>(numbers.size()));
    if (isNew) ground.tiles.push_back(std::move(tile));
    ground.counts.resize(ground.tiles.size());
    ++ground.counts[entry->second];
    tiling.map[place] = entry->second;
  }
  return ground;
}

/// What stands in for the ground's tiles.
struct TileChoice {
  std::vector<PaintedTile> tiles;
  /// For each of the ground's, an index into `tiles`.
  std::vector<int> nearest;
};

TileChoice chooseFromGround(const ExportJob& job, const GroundTiles& ground, Tiling& tiling) {
  Representatives kept = chooseRepresentatives(
      ground.counts, job.options.maxTiles.value_or(1),
      [&](std::size_t a, std::size_t b, double enough) {
        return tileDistance(ground.tiles[a], ground.tiles[b], enough);
      },
      job.progress);
  job.stopIfCancelled();
  TileChoice choice{{}, std::move(kept.nearest)};
  for (const std::size_t index : kept.chosen) choice.tiles.push_back(ground.tiles[index]);
  tiling.tiles.assign(choice.tiles.begin(), choice.tiles.end());
  tiling.makeSheet();
  for (int i = 0; i < std::ssize(choice.tiles); ++i)
    pasteSquare(tiling.sheet, tiling.cornerInSheet(i), tiling.side, choice.tiles[i].pixels);
  return choice;
}

/// How one surface looks on this ground, on average.
struct SurfaceLook {
  char surface = 0;
  char cell = 0;
  Colour colour;
};

std::vector<SurfaceLook> looksOfSurfaces(const GroundTiles& ground) {
  struct Sum {
    Vec3 colour{0};
    double cells = 0;
    std::array<double, 4> ofKind{};
  };
  std::map<char, Sum> sums;
  for (std::size_t index = 0; index < ground.tiles.size(); ++index) {
    const PaintedTile& tile = ground.tiles[index];
    const double weight = ground.counts[index];
    for (std::size_t i = 0; i < tile.pixels.size(); ++i) {
      Sum& sum = sums[tile.surfaces[i]];
      sum.colour += Vec3(tile.pixels[i].r, tile.pixels[i].g, tile.pixels[i].b) * weight;
      sum.cells += weight;
      sum.ofKind[tile.cells[i]] += weight;
    }
  }
  std::vector<SurfaceLook> looks;
  for (const auto& [surface, sum] : sums) {
    const glm::ivec3 mean(sum.colour / sum.cells);
    looks.push_back({surface, static_cast<char>(std::ranges::max_element(sum.ofKind) - sum.ofKind.begin()),
                     rgb(mean.r, mean.g, mean.b)});
  }
  return looks;
}

/// A picture names no surfaces, so each pixel is taken for the one that it looks most like.
std::vector<PaintedTile> tilesOfSheet(const Tiling& tiling, std::span<const SurfaceLook> looks) {
  std::vector<PaintedTile> tiles(static_cast<std::size_t>(tiling.sheetColumns()) * (tiling.sheet.height / tiling.side));
  for (int index = 0; index < std::ssize(tiles); ++index) {
    PaintedTile& tile = tiles[index];
    tile.pixels = squareOf(tiling.sheet, tiling.cornerInSheet(index), tiling.side);
    for (const Colour pixel : tile.pixels) {
      const SurfaceLook& look = *std::ranges::min_element(
          looks, {}, [&](const SurfaceLook& each) { return colourDistance(each.colour, pixel); });
      tile.addCell(look.cell, look.surface);
    }
  }
  return tiles;
}

std::vector<int> nearestAmong(const ExportJob& job, const GroundTiles& ground, std::span<const PaintedTile> tiles,
                              std::span<const int> allowed) {
  std::vector<int> nearest(ground.tiles.size());
  for (std::size_t index = 0; index < nearest.size(); ++index) {
    job.stopIfCancelled();
    double least = infinity;
    for (const int candidate : allowed) {
      const double distance = tileDistance(ground.tiles[index], tiles[candidate], least);
      if (distance >= least) continue;
      least = distance;
      nearest[index] = candidate;
    }
  }
  return nearest;
}

Image readTileSet(const ExportJob& job, int side) {
  constexpr int mostTiles = 4096;
  const ImageRef& file = job.options.tileset;
  if (const std::optional<Message>& problem = job.assets.problemWith(file)) refuse(*problem);
  const Image& sheet = *job.assets.image(file);
  if (sheet.width % side != 0 || sheet.height % side != 0 || sheet.width / side * (sheet.height / side) > mostTiles)
    refuse(
        "The tile set is {}×{} pixels, which is not up to {} whole tiles of {}. Set the tile size, as with --tile-cells, to its own."_tr(
            sheet.width, sheet.height, mostTiles, side));
  return sheet;
}

TileChoice chooseFromSheet(ExportJob& job, const GroundTiles& ground, Tiling& tiling) {
  tiling.sheet = readTileSet(job, tiling.side);
  TileChoice choice{tilesOfSheet(tiling, looksOfSurfaces(ground))};
  tiling.tiles.assign(choice.tiles.begin(), choice.tiles.end());
  std::vector<int> allowed;
  for (int index = 0; index < std::ssize(choice.tiles); ++index) {
    if (std::ranges::any_of(choice.tiles[index].pixels, &Colour::a)) allowed.push_back(index);
  }
  if (allowed.empty()) refuse("Every tile of the tile set is transparent."_tr);
  choice.nearest = nearestAmong(job, ground, choice.tiles, allowed);
  job.note("Each pixel of your tiles is taken for the surface that it looks most like."_tr);
  if (!job.options.maxTiles || *job.options.maxTiles >= std::ssize(allowed)) return choice;

  std::vector<int> uses(choice.tiles.size());
  for (std::size_t index = 0; index < ground.tiles.size(); ++index) uses[choice.nearest[index]] += ground.counts[index];
  std::ranges::stable_sort(allowed, std::greater(), [&](int index) { return uses[index]; });
  allowed.resize(*job.options.maxTiles);
  choice.nearest = nearestAmong(job, ground, choice.tiles, allowed);
  return choice;
}

void noteChangedSurfaces(ExportJob& job, const GroundTiles& ground, const TileChoice& choice) {
  double changed = 0;
  double onCourse = 0;
  for (std::size_t index = 0; index < ground.tiles.size(); ++index) {
    const std::string& real = ground.tiles[index].surfaces;
    const std::string& shown = choice.tiles[choice.nearest[index]].surfaces;
    for (std::size_t i = 0; i < real.size(); ++i) {
      changed += real[i] != shown[i] ? ground.counts[index] : 0;
      onCourse += real[i] != static_cast<char>(SurfaceId::off) ? ground.counts[index] : 0;
    }
  }
  job.note("The tiles give {:.0f} cells another surface, which is {:.1f} % of the course's. They mark no gates."_tr(
      changed, 100 * changed / std::max(1.0, onCourse)));
}

}  // namespace

Tiling paintedTiling(ExportJob& job, const GameTerrain& terrain) {
  Tiling tiling = Tiling::of(job, terrain.frame);
  const GroundTiles ground = cutGround(job, terrain.frame, tiling);
  const TileChoice choice =
      job.options.tileset.empty() ? chooseFromGround(job, ground, tiling) : chooseFromSheet(job, ground, tiling);
  noteChangedSurfaces(job, ground, choice);

  Image picture(tiling.size.x * tiling.side, tiling.size.y * tiling.side);
  for (int place = 0; place < std::ssize(tiling.map); ++place) {
    tiling.map[place] = choice.nearest[tiling.map[place]];
    pasteSquare(picture, GridPlace(place % tiling.size.x, place / tiling.size.x) * tiling.side, tiling.side,
                choice.tiles[tiling.map[place]].pixels);
  }
  job.result.picture = std::make_shared<const Image>(std::move(picture));
  return tiling;
}

}  // namespace chicane
