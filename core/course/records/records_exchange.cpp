#include "core/course/limits.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

constexpr Option pitchOptions[] = {{"slope-change", "Change of slope"_tr},
                                   {"slope", "Slope"_tr},
                                   {"height", "Height"_tr},
                                   {"row-slope", "Slope at a row's start"_tr}};
constexpr Option numberOptions[] = {
    {"float", "Floats"_tr}, {"fixed", "Fixed point"_tr}, {"small", "Small integers"_tr}};

}  // namespace

Record recordOf(Conventions& conventions) {
  return {{{"pitch_means", choice(conventions.pitchMeans, pitchOptions), "Pitch means"_tr,
            "What the game's pitch number stands for."_tr},
           {"pitch_down", &conventions.pitchDown, "Pitch points down"_tr, "In the game, positive pitch goes down."_tr},
           Field{"units_per_metre", &conventions.unitsPerMetre, "Units per metre"_tr,
                 "The scale of the quads' coordinates in the game."_tr}
               .within(1e-3, 1e6, "", 1),
           {"x_west", &conventions.xWest, "X points west"_tr, "In the game's quads, x grows westward."_tr},
           {"y_south", &conventions.ySouth, "Y points south"_tr,
            "In the game's quads, y grows southward, as in WOLF RPG Editor."_tr},
           {"z_down", &conventions.zDown, "Z points down"_tr, "In the game's quads, z grows downward."_tr},
           {"encoding", &conventions.encoding, "Encoding"_tr, "The text's encoding, such as UTF-8 or cp932."_tr}}};
}

Record recordOf(ExportOptions& options) {
  Record record{
      {{"prefix", &options.prefix, "Prefix"_tr, "Put in front of every name that the export defines."_tr},
       {"numbers", choice(options.numbers, numberOptions), "Numbers"_tr,
        "Floats, 16.16 fixed point, or the narrowest integers that hold each value."_tr},
       {"packed", &options.packed, "Packed string"_tr, "One string in place of rows, which costs almost no tokens."_tr},
       Field{"cell", &options.cell, "Cell size"_tr,
             "The side of one terrain cell. Empty: the frame's, or else 0.5 m."_tr}
           .within(0.05, 1000, "m", 0.01),
       {"cell_values", &options.cellValues, "Cell values"_tr,
        "Your game's own numbers for the terrain, such as off=0,shoulder=1,road=2."_tr},
       {"bounds", &options.bounds, "Bounds"_tr,
        "A fixed grid: west,north in metres, then width,height in cells. Empty: the frame, or else just the road."_tr},
       Field{"tile_cells", &options.tileCells, "Tile size"_tr, "Terrain cells along one side of a tile."_tr}.within(
           1, 256, "cells"),
       {"road_quads", &options.roadQuads, "Road quads"_tr, "Adds the road's own quads after yours."_tr},
       Field{"parts", &options.parts, "Parts"_tr, "Only these lists, such as segments,gates. Empty: all."_tr}.since(2),
       Field{"script", &options.script, "Script"_tr, "A Lua file that turns the course into your game's format."_tr}
           .since(2),
       Field{"row_scenery", &options.rowScenery, "Scenery by row"_tr,
             "Rows name the scenery beside them, as in bgl=bg_tree. Your cartridge must define those names."_tr}
           .since(2),
       Field{"colours", &options.colours, "Colours"_tr,
             "An indexed picture with at most this many. Empty: full colour."_tr}
           .within(2, 256, "", 0.2)
           .since(2),
       Field{"max_tiles", &options.maxTiles, "Most tiles"_tr,
             "At most this many tiles, in the ground's real colours. Empty: one for each pattern of cells."_tr}
           .within(1, 4096, "", 1)
           .since(2),
       Field{"tileset", &options.tileset, "Your tile set"_tr,
             "A PNG of your own tiles, which are chosen by looks and surface."_tr}
           .since(2),
       Field{"quad_settings", &options.quadSettings, "Quad settings"_tr,
             "Adds columns for floor, solid, opacity, blink, sway and the rest."_tr}
           .since(2),
       Field{"bake", &options.bake, "Baked pictures"_tr,
             "Writes each quad's picture into a folder beside the table, with a repeating image baked to fit."_tr}
           .since(2),
       Field{"formula_guard", &options.formulaGuard, "Guard formulas"_tr,
             "Puts an apostrophe before text that a spreadsheet would run, such as +5 s. The game would show it."_tr}
           .since(2),
       Field{"whole_game", &options.wholeGame, "The whole game"_tr,
             "One page that plays all of the game's stages, with their forks."_tr}
           .since(2),
       Field{"object_quads", &options.objectQuads, "Objects as quads"_tr,
             "Adds an upright quad with a picture for each tree, sign and other object."_tr}
           .since(2)},
      &options.unknown};
  for (Field& field : recordOf(options.conventions).fields) record.fields.push_back(std::move(field));
  return record;
}

Record recordOf(MapFrame& frame) {
  constexpr int longestSide = 16'384;
  return {
      {Field{"west", &frame.west, "West edge"_tr, "Metres east of the origin."_tr}.within(-limits::coordinate,
                                                                                          limits::coordinate, "m", 0.5),
       Field{"north", &frame.north, "North edge"_tr, "Metres north of the origin."_tr}.within(
           -limits::coordinate, limits::coordinate, "m", 0.5),
       Field{"width", &frame.width, "Map width"_tr, "In cells, which are the pixels of the exported pictures."_tr}
           .within(0, longestSide, "cells", 1),
       Field{"height", &frame.height, "Map height"_tr, "In cells, which are the pixels of the exported pictures."_tr}
           .within(0, longestSide, "cells", 1),
       Field{"cell", &frame.cell, "Cell size"_tr, "The side of one terrain cell."_tr}.within(0.05, 1000, "m", 0.01)},
      &frame.unknown};
}

Record recordOf(RunSettings& run) { return {{{"command", &run.command}}, &run.unknown}; }

Record recordOf(ExportTarget& target) {
  return {{Field{"format", &target.format}.required(),
           Field{"path", &target.path}.required(),
           {"options", nested(target.options)}},
          &target.unknown};
}

}  // namespace chicane
