#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/import/outlines/globe.h"
#include "core/io/import/tables/readings.h"
#include "core/io/import/tables/sheet_readers.h"

namespace chicane {
namespace {

/// As large as a web map's coordinates get.
constexpr double largestCoordinate = 1e9;

/// 1 for metres, and for a unit that is no length, such as pixels.
double metresPerUnitOf(const Sheet& sheet, std::string_view role) {
  constexpr std::pair<std::string_view, double> units[] = {{"ft", 0.3048}, {"feet", 0.3048}, {"yd", 0.9144},
                                                           {"km", 1000},   {"cm", 0.01},     {"mm", 0.001}};
  const std::string unit = sheet.has(role) ? sheet.unitOf(role) : "";
  const auto* const found = std::ranges::find(units, unit, &std::pair<std::string_view, double>::first);
  return found == std::end(units) ? 1 : found->second;
}

/// Perhaps with a degree sign, and a letter for the hemisphere.
double degreesIn(const Sheet& sheet, const CsvRow& line, std::string_view role) {
  std::string text = replaced(sheet.text(line, role), "°", "");
  const double sign = text.find_first_of("SW") != std::string::npos ? -1 : 1;
  if (!parseNumber(text))
    std::erase_if(text, [](char letter) { return letter == 'N' || letter == 'E' || letter == 'S' || letter == 'W'; });
  const std::optional<double> value = parseNumber(text);
  if (!value) sheet.refuseExpecting(line, role, "a number"_tr);
  return sign * *value;
}

/// A logger's x and y may be those of its accelerometer.
bool readsDegrees(Sheet& sheet) {
  const bool hasPlaces = sheet.has("x") && sheet.has("y");
  if (sheet.has("lat") && sheet.has("lon"))
    return !hasPlaces || sheet.isMapped("lat") ||
           (!sheet.isMapped("x") && !holdsRoad(sheet, sheet.column("x"), sheet.column("y")));
  if (!hasPlaces || !holdsDegrees(sheet, sheet.column("x"), sheet.column("y"))) return false;
  sheet.notes.emplace_back("x and y were read as degrees of longitude and latitude."_tr);
  sheet.assign("lon", sheet.column("x"));
  sheet.assign("lat", sheet.column("y"));
  return true;
}

bool hasTimes(const Sheet& sheet) {
  return std::ranges::any_of(sheet.names(), [](const std::string& name) {
    return lowerCase(name).find("time") != std::string::npos || name.find("時") != std::string::npos;
  });
}

}  // namespace

Imported importCentreLineSheet(Sheet& sheet, const ImportOptions& options, Progress* progress) {
  const bool inDegrees = readsDegrees(sheet);
  const std::string_view east = inDegrees ? "lon" : "x";
  const std::string_view north = inDegrees ? "lat" : "y";
  sheet.require(east);
  sheet.require(north);
  const bool hasOwnZ = sheet.has("z") && (!inDegrees || !sheet.has("x") || sheet.isMapped("z"));
  const std::string_view height = hasOwnZ ? "z" : "height";
  const bool hasSides = !sheet.has("width") && (sheet.has("left") || sheet.has("right"));
  // The distance and the heading follow from the places.
  std::vector<std::string_view> used{east, north, height, "width", "s", "heading", "index"};
  if (hasSides) {
    for (const std::string_view side : {"left", "right"}) {
      sheet.require(side);
      used.push_back(side);
    }
  }
  noteLeftOut(sheet, used);
  std::map<std::string_view, double> scales;
  for (const std::string_view role : used) scales[role] = metresPerUnitOf(sheet, role);
  // Garmin's unit.
  const double degreesPerUnit = inDegrees && sheet.unitOf(north) == "semicircles" ? 180 / 0x1p31 : 1;

  std::vector<Stroke> strokes{{.recorded = inDegrees && hasTimes(sheet)}};
  Stroke& stroke = strokes.front();
  for (const CsvRow& line : sheet.rows()) {
    const auto metres = [&](std::string_view role) {
      return sheet.number(line, role, -largestCoordinate, largestCoordinate) * scales[role];
    };
    const auto width = [&](std::string_view role) {
      return sheet.text(line, role).empty()
                 ? 0
                 : sheet.number(line, role, 0, limits::maxWidth / scales[role]) * scales[role];
    };
    if (inDegrees && sheet.text(line, east).empty() && sheet.text(line, north).empty()) continue;
    const Vec2 place = inDegrees ? Vec2(degreesIn(sheet, line, east), degreesIn(sheet, line, north)) * degreesPerUnit
                                 : Vec2{metres(east), metres(north)};
    if (const std::optional<Message> fault = inDegrees ? faultOfDegrees(place.x, place.y) : std::nullopt)
      refuseAt(line.line, *fault);
    stroke.points.emplace_back(place, sheet.text(line, height).empty() ? noHeight : metres(height));
    stroke.widths.push_back(hasSides ? width("left") + width("right") : width("width"));
  }
  if (stroke.points.size() < sheet.rows().size())
    sheet.notes.push_back("Rows without a place were left out: {}."_tr(sheet.rows().size() - stroke.points.size()));
  if (inDegrees) {
    dropImpossibleFixes(stroke);
    projectStrokes(strokes);
  }
  return importStrokes({std::move(strokes)}, options, progress);
}

}  // namespace chicane
