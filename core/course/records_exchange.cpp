#include "core/course/records.h"

namespace chicane {
namespace {

constexpr Option pitchOptions[] = {
    {"slope-change", "Change of slope"_tr}, {"slope", "Slope"_tr}, {"height", "Height"_tr}};
constexpr Option numberOptions[] = {{"float", "Floats"_tr}, {"fixed", "Fixed point"_tr}};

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
       {"numbers", choice(options.numbers, numberOptions), "Numbers"_tr, "Floats, or 16.16 fixed point."_tr},
       {"packed", &options.packed, "Packed string"_tr, "One string in place of rows, which costs almost no tokens."_tr},
       Field{"cell", &options.cell, "Cell size"_tr, "The side of one terrain cell."_tr}.within(0.05, 1000, "m", 0.01),
       {"cell_values", &options.cellValues, "Cell values"_tr,
        "Your game's own numbers for the terrain, such as off=0,shoulder=1,road=2."_tr},
       {"bounds", &options.bounds, "Bounds"_tr,
        "A fixed grid: west,north in metres, then width,height in cells. Empty: just fits the road."_tr},
       Field{"tile_cells", &options.tileCells, "Tile size"_tr, "Terrain cells along one side of a tile."_tr}.within(
           1, 256, "cells"),
       {"road_quads", &options.roadQuads, "Road quads"_tr, "Adds the road's own quads after yours."_tr}},
      &options.unknown};
  for (Field& field : recordOf(options.conventions).fields) record.fields.push_back(std::move(field));
  return record;
}

Record recordOf(ExportTarget& target) {
  return {{Field{"format", &target.format}.required(),
           Field{"path", &target.path}.required(),
           {"options", nested(target.options)}},
          &target.unknown};
}

}  // namespace chicane
