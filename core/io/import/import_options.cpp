#include "core/course/limits.h"
#include "core/course/records/records.h"
#include "core/io/import/import.h"

namespace chicane {
namespace {

constexpr Option endsOptions[] = {{"auto", "Automatic"_tr}, {"closed", "Closed lap"_tr}, {"open", "Open road"_tr}};

}  // namespace

Record recordOf(ImportOptions& options) {
  Record record{
      {Field{"tolerance", &options.tolerance, "Tolerance"_tr,
             "How far the road may stray from the outline. Larger gives fewer points."_tr}
           .within(0.01, 1000, "m", 0.01),
       Field{"length", &options.length, "Length"_tr, "Scales the outline to this length. Empty: as in the file."_tr}
           .within(10, limits::lapLength, "m", 10),
       Field{"width", &options.width, "Width"_tr, "The road's width. Empty: as in the file, or 12 m."_tr}.within(
           limits::minWidth, limits::maxWidth, "m", 0.1),
       {"ribbon_width", &options.ribbonWidth, "Drawn width"_tr,
        "A road that is drawn as a filled ribbon becomes as wide as that."_tr},
       {"branches", &options.branches, "Branches"_tr, "Ways that leave the lap and join it again become branches."_tr},
       {"profile", &options.profile, "Game profile"_tr,
        "The game whose units the course uses: classic, pico8 or javascript-racer."_tr},
       Field{"line", &options.line, "Line"_tr, "Which of the file's lines, from 1. 0 is the likeliest road."_tr}.within(
           0, 1e6, "", 0.05),
       {"ends", choice(options.ends, endsOptions), "Ends"_tr,
        "Whether the road is a lap. Automatic: it is if its ends all but meet."_tr},
       {"columns", &options.columns, "Columns"_tr,
        "What a CSV's columns hold, by name or number, such as x=East,y=North or x1=4."_tr}}};
  for (Field& field : recordOf(options.conventions).fields) record.fields.push_back(std::move(field));
  return record;
}

std::span<const ImportFormat> importFormats() {
  static const ImportFormat formats[] = {
      {"csv", "Centre line, table or quads (CSV)"_tr, {".csv", ".tsv", ".txt"}},
      {"geojson", "GeoJSON"_tr, {".geojson", ".json"}},
      {"gpx", "GPX track or route"_tr, {".gpx"}},
      {"kml", "KML path or track"_tr, {".kml"}},
      {"svg", "SVG outline"_tr, {".svg"}},
      {"source", "Rows in HSP, PICO-8 or JavaScript source"_tr, {".hsp", ".as", ".p8", ".lua", ".js", ".html"}}};
  return formats;
}

}  // namespace chicane
