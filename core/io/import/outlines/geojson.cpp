#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/course_file.h"
#include "core/io/import/file_kind.h"
#include "core/io/import/outlines/globe.h"
#include "core/io/import/outlines/network.h"
#include "core/io/import/outlines/strokes.h"
#include "core/io/json.h"

namespace chicane {
namespace {

std::string textAt(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

std::string keyPath(const std::string& path, std::string_view key) {
  return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key);
}

/// Calls `visit(item, its path)`.
template <class Visit>
void forEachItem(const Json& list, const std::string& path, const Visit& visit) {
  if (!list.is_array()) refuse(located(path, "this must be a list"_tr));
  for (std::size_t i = 0; i < list.size(); ++i) visit(list[i], fmt::format("{}[{}]", path, i));
}

const Json& memberOf(const Json& object, const std::string& path, const char* key) {
  if (!object.contains(key)) refuse(located(keyPath(path, key), "this key is missing"_tr));
  return object[key];
}

/// `depth` lists lie round each line of positions.
void readLines(const Json& list, const std::string& path, int depth, const Stroke& blank,
               std::vector<Stroke>& strokes) {
  if (depth == 0) strokes.push_back(blank);
  forEachItem(list, path, [&](const Json& item, const std::string& itemPath) {
    if (depth > 0) return readLines(item, itemPath, depth - 1, blank, strokes);
    if (!item.is_array() || item.size() < 2 || !item[0].is_number() || !item[1].is_number() ||
        (item.size() > 2 && !item[2].is_number() && !item[2].is_null()))
      refuse(located(itemPath, "a position must be numbers: longitude, latitude and perhaps height"_tr));
    const Vec3 place(item[0].get<double>(), item[1].get<double>(),
                     item.size() > 2 && item[2].is_number() ? item[2].get<double>() : noHeight);
    if (const std::optional<Message> fault = faultOfDegrees(place.x, place.y)) refuse(located(itemPath, *fault));
    strokes.back().points.push_back(place);
  });
}

/// As OpenStreetMap tags it: a number of metres, perhaps as text with its unit. 0 if there is none.
double widthAmong(const Json& properties) {
  const auto found = properties.find("width");
  if (found == properties.end()) return 0;
  const double width = found->is_number() ? found->get<double>()
                                          : parseNumber(replaced(textAt(properties, "width"), "m", "")).value_or(0);
  return width >= limits::minWidth && width <= limits::maxWidth ? width : 0;
}

/// What a feature's lines have in common.
struct FeatureTags {
  Stroke blank;
  double width = 0;
  bool isRaceway = false;
};

FeatureTags tagsOf(const Json& properties) {
  // Overpass keeps them one level down.
  const Json& tags = properties.contains("tags") ? properties["tags"] : properties;
  FeatureTags found{.width = widthAmong(tags), .isRaceway = textAt(tags, "highway") == "raceway"};
  found.blank.name = lineName(textAt(tags, tags.contains("name") ? "name" : "Name"));
  // Converters from GPX keep the times under one of these.
  found.blank.recorded = tags.contains("coordTimes") || tags.contains("coordinateProperties");
  found.blank.isOneWay = textAt(tags, "oneway") == "yes";
  found.blank.isPitLane =
      namesPitLane(found.blank.name) || namesPitLane(textAt(tags, "raceway")) || namesPitLane(textAt(tags, "service"));
  return found;
}

struct MapLines {
  /// Each feature's, in metres from its own first point.
  std::vector<Stroke> apart;
  /// In degrees.
  std::vector<Stroke> ways;
  std::vector<Stroke> raceways;
};

void readObject(const Json& object, const std::string& path, FeatureTags tags, MapLines& all) {
  constexpr double meetingDistance = 1;
  const std::string type = textAt(object, "type");
  const auto readEach = [&](const char* key) {
    forEachItem(memberOf(object, path, key), keyPath(path, key),
                [&](const Json& item, const std::string& itemPath) { readObject(item, itemPath, tags, all); });
  };
  if (type == "FeatureCollection") return readEach("features");
  if (type == "GeometryCollection") return readEach("geometries");
  if (type == "Point" || type == "MultiPoint") return;
  if (type == "Feature") {
    if (object.contains("properties")) tags = tagsOf(object["properties"]);
    const Json& geometry = memberOf(object, path, "geometry");
    if (!geometry.is_null()) readObject(geometry, keyPath(path, "geometry"), tags, all);
    return;
  }
  const int depth = type == "LineString"                             ? 0
                    : type == "MultiLineString" || type == "Polygon" ? 1
                    : type == "MultiPolygon"                         ? 2
                                                                     : -1;
  if (depth < 0) refuse(located(keyPath(path, "type"), "this must name a type of GeoJSON, such as \"LineString\""_tr));
  tags.blank.closed = type.ends_with("Polygon");
  std::vector<Stroke> strokes;
  readLines(memberOf(object, path, "coordinates"), keyPath(path, "coordinates"), depth, tags.blank, strokes);
  for (Stroke& stroke : strokes) {
    if (stroke.recorded) dropImpossibleFixes(stroke);
    stroke.widths.assign(stroke.points.size(), tags.width);
    if (tags.isRaceway) all.raceways.push_back(stroke);
    if (!stroke.closed) all.ways.push_back(stroke);
  }
  projectStrokes(strokes);
  std::ranges::move(joinStrokes(std::move(strokes), meetingDistance), std::back_inserter(all.apart));
}

}  // namespace

Strokes readGeoJson(std::string_view utf8) {
  const Json root = parseJson(utf8);
  if (textAt(root, "format") == courseFormat) refuse("this is a course already; open it instead of importing it"_tr);
  if (!root.contains("type")) refuseFormat("JSON that is not GeoJSON"_tr);
  MapLines lines;
  readObject(root, "", {}, lines);
  Strokes strokes{std::move(lines.apart)};
  const bool hasRaceways = !lines.raceways.empty();
  addJoinedWays(strokes, std::move(hasRaceways ? lines.raceways : lines.ways), hasRaceways);
  return strokes;
}

}  // namespace chicane
