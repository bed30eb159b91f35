#include "core/io/export/export.h"

#include <fmt/ranges.h>

#include "core/io/course_file.h"
#include "core/io/export/data/data_parts.h"
#include "core/io/export/job.h"
#include "core/io/export/left_out.h"
#include "core/io/export/quoting.h"
#include "core/io/pico8_header.h"

namespace chicane {

namespace {

void proposeParts(const Course& course, ExportOptions& options) {
  options.parts = partsText(usualParts(course.games, false));
}

void proposeForC(const Course& course, ExportOptions& options) {
  options.parts = partsText(usualParts(course.games, true));
  // Several headers go into one program.
  if (course.game.value) options.prefix = "{name}_";
}

void proposeForPage(const Course& course, ExportOptions& options) { options.wholeGame = course.game.value != nullptr; }

void proposeForPico8(const Course& /*course*/, ExportOptions& options) {
  options.conventions = pico8TutorialConventions();
}

void proposeForWolf(const Course& course, ExportOptions& options) {
  options.quadSettings = true;
  options.bake = true;
  // Along a road, the trees alone would fill the table.
  options.objectQuads = course.scenery.empty();
}

void proposeForTiled(const Course& course, ExportOptions& options) {
  if (!course.frame.isSet()) return;
  // What the SNES has in Mode 7.
  options.tileCells = 8;
  options.maxTiles = 256;
}

}  // namespace

std::span<const ExportFormat> exportFormats() {
  using enum CoursePart;
  static const std::vector<ExportFormat> formats = {
      {"json",
       "JSON"_tr,
       "All that a game needs, already expanded."_tr,
       ".json",
       {"parts", "cell", "cell_values", "bounds", "pitch_means", "pitch_down"},
       false,
       exportJson,
       {everything},
       proposeParts},
      {"c",
       "C header"_tr,
       "The same data as const arrays for C99 and C++."_tr,
       ".h",
       {"parts", "prefix", "numbers", "cell", "cell_values", "bounds", "pitch_means", "pitch_down"},
       false,
       exportC,
       {everything},
       proposeForC},
      {"lua",
       "Lua module"_tr,
       "The same data as a module for Lua and LÖVE."_tr,
       ".lua",
       {"parts", "cell", "cell_values", "bounds", "pitch_means", "pitch_down"},
       false,
       exportLua,
       {everything},
       proposeParts},
      {"script",
       "Your own script"_tr,
       "Any format at all, written by a short Lua script."_tr,
       ".txt",
       {"script", "prefix", "parts", "cell", "cell_values", "bounds", "pitch_means", "pitch_down"},
       false,
       exportScript,
       {everything}},
      {"html",
       "Playable page"_tr,
       "One file that plays in any browser, to send to a friend or put on itch.io."_tr,
       ".html",
       {"whole_game"},
       false,
       exportHtml,
       {everything},
       proposeForPage},
      {"javascript-racer",
       "javascript-racer"_tr,
       "Calls of addRoad and addSprite."_tr,
       ".js",
       {},
       true,
       exportRoadCalls,
       {road, heights, scenery}},
      {"pico8",
       "PICO-8"_tr,
       "Rows of ct, tu and pi, or one packed string."_tr,
       ".lua",
       {"prefix", "packed", "row_scenery", "pitch_means", "pitch_down"},
       true,
       exportPico8,
       {road, heights, checkpoints, courseProperties, rowProperties, tunnels},
       proposeForPico8},
      {"hsp",
       "HSP"_tr,
       "The segment table as dim and set_array lines for Hot Soup Processor."_tr,
       ".hsp",
       {"prefix", "pitch_means", "pitch_down"},
       true,
       exportHsp,
       {road, heights}},
      {"wolf-csv",
       "WOLF RPG Editor CSV"_tr,
       "The quads in whole numbers, as rows of a database."_tr,
       ".csv",
       {"quad_settings", "bake", "object_quads", "formula_guard", "road_quads", "units_per_metre", "x_west", "y_south",
        "z_down", "encoding"},
       false,
       exportWolfCsv,
       {quads},
       proposeForWolf},
      {"tiled",
       "Tiled map"_tr,
       "The terrain as tiles, with its tile set, the gates and the centre line."_tr,
       ".tmx",
       {"tile_cells", "max_tiles", "tileset", "cell", "cell_values", "bounds"},
       true,
       exportTiled,
       {road, widths, checkpoints, courseProperties, rowProperties, rowNames, zones, zoneGround, surfaces, areas,
        scenery, branches, race},
       proposeForTiled},
      {"gltf",
       "glTF"_tr,
       "The road and the quads as a 3D model, for Godot or Blender."_tr,
       ".gltf",
       {},
       false,
       exportGltf,
       {everything}},
      {"svg",
       "SVG outline"_tr,
       "The course's outline, for a minimap."_tr,
       ".svg",
       {},
       true,
       exportSvg,
       {road, checkpoints, zoneShapes, surfaces, areas, branchRoads}},
      {"art",
       "Art"_tr,
       "A folder of the sprites and backdrops in use, with their anchors and sizes."_tr,
       "",
       {},
       false,
       exportArt,
       {pictures}},
      {"table-csv",
       "Table CSV"_tr,
       "The segment table, for a spreadsheet."_tr,
       ".csv",
       {"pitch_means", "pitch_down"},
       true,
       exportTableCsv,
       {road, heights, widths, checkpoints, rowProperties, rowNames}},
      {"segments-csv",
       "Segments CSV"_tr,
       "The curve and pitch of every segment."_tr,
       ".csv",
       {"pitch_means", "pitch_down"},
       true,
       exportSegmentsCsv,
       {road, heights}},
      {"centreline-csv",
       "Centre line CSV"_tr,
       "The road's place, heading and width at every segment boundary."_tr,
       ".csv",
       {},
       true,
       exportCentreLineCsv,
       {road, heights, widths}},
      {"terrain-png",
       "Terrain PNG"_tr,
       "A grey picture of what a car collides with: road, shoulder, wall and gates."_tr,
       ".png",
       {"cell", "cell_values", "bounds"},
       true,
       exportTerrainPng,
       {road, widths, checkpoints, zoneGround, areas, branchRoads}},
      {"surface-png",
       "Surface PNG"_tr,
       "A grey picture of what a car drives on: ice, dirt, boost pads and the rest."_tr,
       ".png",
       {"cell", "bounds"},
       true,
       exportSurfacePng,
       {road, widths, zoneGround, surfaces, areas, branchRoads}},
      {"ground-png",
       "Ground PNG"_tr,
       "The track in colour, as the map of a top-down or Mode 7 game."_tr,
       ".png",
       {"cell", "bounds", "colours"},
       true,
       exportGroundPng,
       {road, widths, roadSettings, zoneGround, surfaces, areas, branchRoads, themePaint}},
  };
  return formats;
}

const ExportFormat* findExportFormat(std::string_view name) {
  const auto found = std::ranges::find(exportFormats(), name, &ExportFormat::name);
  return found == exportFormats().end() ? nullptr : &*found;
}

std::string ExportJob::symbol(std::string_view name) const {
  constexpr std::size_t longestPrefix = 32;
  const std::string prefix = replaced(options.prefix, "{name}", identifierOf(courseStem(courseFile)));
  if (!prefix.empty() && (!isIdentifier(prefix) || prefix.starts_with('_') || options.prefix.size() > longestPrefix)) {
    refuse("The prefix \"{}\" cannot begin a name. Use up to {} of A to Z, digits and _, with a letter first."_tr(
        prefix, longestPrefix));
  }
  return prefix + std::string(name);
}

Result<Export> makeExport(const Track& track, Assets& assets, std::string_view format, const ExportOptions& options,
                          const Path& destination, const Progress* progress, const Path& courseFile,
                          const OpenStages& openStages) {
  const ExportFormat* const found = findExportFormat(format);
  if (found == nullptr) {
    std::vector<std::string_view> names;
    for (const ExportFormat& known : exportFormats()) names.push_back(known.name);
    return failure(
        "There is no export format \"{}\". Choose one of {}."_tr(format, fmt::format("{}", fmt::join(names, ", "))));
  }
  if (found->needsRoad && track.line().empty()) {
    return failure(
        "The {} export holds a road, and this course has none. Add rows or points, or choose another format."_tr(
            format));
  }
  return attempt([&] {
    ExportJob job{track, assets, options, destination, progress, {}, found->carries, courseFile, openStages};
    found->make(job);
    append(job.result.notes, leftOutNotes(track, job.carried));
    job.stopIfCancelled();
    return std::move(job.result);
  });
}

}  // namespace chicane
