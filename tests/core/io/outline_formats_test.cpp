#include <fmt/format.h>

#include "core/base/encoding.h"
#include "core/io/import/outlines/strokes.h"
#include "tests/support/files.h"

using namespace chicane;
using namespace chicane::test;

namespace {

std::string allNotes(const Imported& imported) {
  std::string text;
  for (const Message& note : imported.notes) text += note.english() + "\n";
  return text;
}

std::string importError(std::string_view bytes, const Path& name) { return errorOf(importBytes(bytes, name)); }

std::string svgOf(std::string_view body) {
  return fmt::format("<svg xmlns='http://www.w3.org/2000/svg'>\n{}</svg>", body);
}

/// The one line that a drawing holds, with y as the drawing has it.
Stroke drawn(std::string_view body) {
  Strokes strokes = must(attempt([&] { return readSvg(svgOf(body)); }));
  REQUIRE(strokes.all.size() == 1);
  for (Vec3& place : strokes.all[0].points) place.y = -place.y;
  return strokes.all[0];
}

Stroke drawnPath(std::string_view data) { return drawn(fmt::format("<path d='{}'/>", data)); }

void checkBounds(const Stroke& stroke, Vec2 low, Vec2 high) {
  Box bounds;
  for (const Vec3 place : stroke.points) bounds.add(Vec2(place));
  CAPTURE(bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y);
  CHECK(glm::distance(bounds.low, low) + glm::distance(bounds.high, high) < 0.02);
}

constexpr std::string_view gpxRoute =
    "<gpx><rte><name>Col é</name><rtept lat='60' lon='10'><ele>5</ele></rtept><rtept lat='60.005' lon='10'/>"
    "<rtept lat='60.01' lon='10'><ele>25</ele></rtept></rte></gpx>";

}  // namespace

TEST_CASE("GeoJSON is projected to true metres, longitude first", "[io][outline]") {
  // At 60° a degree is 55,800 m of longitude and 111,412 m of latitude.
  const double west = GENERATE(10.0, 179.995);
  const double east = west + 0.01 - (west > 170 ? 360 : 0);
  const Imported imported = must(importBytes(
      fmt::format(R"({{"type": "LineString", "coordinates": [[{0}, 60, 7], [{1}, 60, 7], [{1}, 60.01, 7]]}})", west,
                  east),
      "Lap.GeoJSON"));
  CHECK(imported.course.name == "Lap");
  CHECK(glm::distance(imported.outline.at(1), Vec2(558, 0)) < 0.2);
  CHECK(glm::distance(imported.outline.at(2), Vec2(558, 1114.1)) < 0.3);
  CHECK(imported.course.route.points().back().z == 7);
}

TEST_CASE("Of several lines the longest is used, or the one asked for", "[io][outline]") {
  constexpr std::string_view map = R"({"type": "FeatureCollection", "features": [
    {"type": "Feature", "properties": null, "geometry": {"type": "Point", "coordinates": [0, 0]}},
    {"type": "Feature", "properties": {"name": "Pits"}, "geometry": {"type": "MultiLineString",
      "coordinates": [[[0, 0], [0.001, 0]], [[0.002, 0], [0.001, 0]]]}},
    {"type": "Feature", "geometry": null},
    {"type": "Feature", "properties": {"Name": "Lap"}, "geometry": {"type": "GeometryCollection", "geometries": [
      {"type": "Polygon", "coordinates": [[[0, 0], [0.01, 0], [0.01, 0.01], [0, 0]]]}]}}]})";
  const Imported longest = must(importBytes(map, "a.json"));
  REQUIRE(longest.lines.size() == 2);
  CHECK(longest.lines[0].name == "Pits");
  CHECK(longest.lines[0].length == near(222.6, 0.1));
  CHECK(longest.line == 2);
  CHECK(longest.course.route.closed);
  CHECK(mentions(allNotes(longest), "longest"));
  CHECK_FALSE(must(importBytes(map, "a.json", {.line = 1})).course.route.closed);
  CHECK(errorOf(importBytes(map, "a.json", {.line = 3})) == "a.json: there is no line 3; the file holds 2");
}

TEST_CASE("Bad GeoJSON names its place", "[io][outline]") {
  const auto lineError = [](std::string_view coordinates) {
    return importError(fmt::format(R"({{"type": "LineString", "coordinates": {}}})", coordinates), "a.geojson");
  };
  CHECK(mentions(lineError(R"([[0, 0], [1, "2"]])"), "a.geojson: coordinates[1]: a position must be numbers"));
  CHECK(mentions(lineError("[[35, 139], [35, 140]]"), "latitude 139"));
  CHECK(mentions(lineError("[[0, 0], [60, 0]]"), "km long"));
  CHECK(mentions(lineError("[[0, 0]]"), "no line"));
  CHECK(mentions(lineError("7"), "must be a list"));
  CHECK(mentions(lineError(std::string(100'000, '[')), "nested"));
  CHECK(mentions(importError("[]", "a.geojson"), "not GeoJSON"));
  CHECK(mentions(importError(R"({"format": "chicane-course"})", "a.course.json"), "open it"));
}

TEST_CASE("A GPX route has heights, also where some are missing", "[io][outline]") {
  const Imported imported = must(importBytes(gpxRoute, "a.gpx"));
  CHECK(imported.lines.at(0).name == "Col é");
  for (const Point& point : imported.course.route.points()) CHECK(point.z == near(5 + 20 * point.y / 1114.1, 0.5));
  CHECK(imported.course.route.points().back().y == near(1114.1, 0.3));
  CHECK(mentions(allNotes(imported), "1 of the 3 points have no height"));
}

TEST_CASE("A GPX track goes on after a pause, but not after a journey", "[io][outline]") {
  const auto segment = [](double from, double to) {
    return fmt::format("<g:trkseg><g:trkpt lat='{}' lon='0'><g:time/></g:trkpt><g:trkpt lat='{}' lon='0'/></g:trkseg>",
                       from, to);
  };
  const Imported imported = must(importBytes(
      "<g:gpx><g:trk><g:trkseg/>" + segment(0, 0.01) + segment(0.0101, 0.02) + segment(0.1, 0.101) + "</g:trk></g:gpx>",
      "a.gpx"));
  REQUIRE(imported.lines.size() == 2);
  CHECK(imported.lines[0].length == near(2211.5, 0.5));
  CHECK(mentions(allNotes(imported), "smoothed"));
}

TEST_CASE("Bad GPX names its line", "[io][outline]") {
  CHECK(importError("<gpx><rte>\n <rtept lat='1'/></rte></gpx>", "a.gpx") ==
        "a.gpx: line 2, column 3: \"lon\" is missing or is not a number");
  CHECK(
      mentions(importError("<gpx><rte><rtept lat='1' lon='1'><ele>nan</ele></rtept></rte></gpx>", "a.gpx"), "\"ele\""));
  CHECK(mentions(importError("<gpx>\n\n<rte></gpx>", "a.gpx"), "line 3"));
  CHECK(mentions(importError("<gpx><wpt lat='1' lon='1'/></gpx>", "a.gpx"), "waypoints"));
  CHECK(mentions(importError("<osm/>", "a.gpx"), "<gpx>"));
}

TEST_CASE("A file's encoding is UTF-8 unless it or the option names another", "[io][outline]") {
  const Course clean = must(importBytes(gpxRoute, "a.gpx")).course;
  const std::string latin = must(recode(gpxRoute, "UTF-8", "ISO-8859-1"));
  for (const std::string& bytes : {"\xEF\xBB\xBF" + std::string(gpxRoute), must(recode(gpxRoute, "UTF-8", "UTF-16")),
                                   "<?xml version='1.0' encoding='ISO-8859-1'?>" + latin})
    CHECK(must(importBytes(bytes, "a.gpx")).course == clean);
  CHECK(must(importBytes(latin, "a.gpx", {.conventions = {.encoding = "cp1252"}})).lines.at(0).name == "Col é");
  CHECK(mentions(importError(latin, "a.gpx"), "--encoding"));
  CHECK(mentions(errorOf(importBytes(latin, "a.gpx", {.conventions = {.encoding = "runes"}})), "no conversion"));
  CHECK(mentions(errorOf(importFile("no such file.gpx")), "no such file.gpx"));
}

TEST_CASE("SVG's path commands draw what they should", "[io][outline]") {
  CHECK(drawnPath("M0 0H30V40z").length() == near(120));
  CHECK(drawnPath("m1,1 3,4-3e0.4e1l+.5.0h-.5v1").length() == near(12));
  // A parabola's top is half as high as its handle, and a cubic's three quarters.
  checkBounds(drawnPath("M0 0Q10 20 20 0T40 0"), {0, -10}, {40, 10});
  checkBounds(drawnPath("M5 5c0 20 20 20 20 0s20-20 20 0"), {5, -10}, {45, 20});
  checkBounds(drawnPath("M0 0L10 0T20 0S30 0 30 0"), {0, 0}, {30, 0});
}

TEST_CASE("SVG's arcs obey their flags, tilt and radii", "[io][outline]") {
  checkBounds(drawnPath("M0 0A10 10 0 0 1 10 10"), {0, 0}, {10, 10});
  checkBounds(drawnPath("M0 0A10 10 0 1 1 10 10"), {0, -10}, {20, 10});
  checkBounds(drawnPath("M0 0a10 10 0 1010 10"), {-10, 0}, {10, 20});
  CHECK(drawnPath("M0 0A10 10 0 0 0 10 10").length() == near(5 * pi, 1e-3));
  checkBounds(drawnPath("M0 0A1 1 0 0 1 20 0"), {0, -10}, {20, 0});
  checkBounds(drawnPath("M0 0A20 10 90 0 1 0 40"), {0, 0}, {10, 40});
  checkBounds(drawnPath("M0 0A14.142136 7.071068 45 0 1 20 20 14.142136 7.071068 45 0 1 0 0"),
              Vec2(10 - std::sqrt(125.0)), Vec2(10 + std::sqrt(125.0)));
  CHECK(drawnPath("M0 0A0 5 0 0 0 3 4").length() == near(5));
}

TEST_CASE("SVG's transforms, shapes and references are followed", "[io][outline]") {
  const auto moved = [](std::string_view transform) {
    return drawn(fmt::format("<g transform='translate(100)'><line x2='10' y2='20' transform='{}'/></g>", transform));
  };
  checkBounds(moved("scale(2) translate(1, 2)"), {102, 4}, {122, 44});
  checkBounds(moved("rotate(90)"), {80, 0}, {100, 10});
  checkBounds(moved("rotate(180 10 0)"), {110, -20}, {120, 0});
  checkBounds(moved("matrix(0 1 1 0 5 5)"), {105, 5}, {125, 15});
  checkBounds(moved("skewX(45)"), {100, 0}, {130, 20});
  checkBounds(moved("skewY(45),scale(1 -1)"), {100, -10}, {110, 0});
  CHECK(drawn("<polygon points='0,0 30,0 30,40'/>").length() == near(120));
  CHECK(drawn("<circle r='10px'/>").length() == near(20 * pi, 0.01));
  CHECK(drawn("<rect width='40' height='30' rx='5'/>").length() == near(100 + 10 * pi, 0.01));
  checkBounds(drawn("<defs><polyline id='a' points='0 0 3 4'/></defs><use href='#a' x='10'/>"), {10, 0}, {13, 4});
  CHECK(drawn("<path style='display: none' d='M0 0H99'/><path d='M0 9H5'/>").length() == near(5));
}

TEST_CASE("Subpaths whose ends meet are joined, reversed as needed", "[io][outline]") {
  CHECK(drawnPath("M0 0H100 M100 100V0 M0 0V100H100").length() == near(400));
  CHECK(drawn("<path d='M0 0H100'/><path d='M99.8 0H200V50'/>").length() == near(250));
  // A lap, and two sectors drawn over it.
  CHECK(readSvg(svgOf("<path d='M0 0H90V90H0V0'/><path d='M0 0H90V40'/><path d='M90 40V90H0'/>")).all.size() == 2);
}

TEST_CASE("A drawing is not mirrored, and is 5,000 m long unless told", "[io][outline]") {
  const std::string drawing = svgOf("<polyline points='0,0 0,30 20,30'/>");
  const Imported imported = must(importBytes(drawing, "a.svg"));
  CHECK(glm::distance(imported.outline.front(), Vec2(0, 3000)) < 1e-6);
  CHECK(glm::distance(imported.outline.back(), Vec2(2000, 0)) < 1e-6);
  CHECK(mentions(allNotes(imported), "5000 m"));
  const Imported scaled = must(importBytes(drawing, "a.svg", {.length = 2500}));
  CHECK(scaled.lines.at(0).length == near(2500));
  CHECK_FALSE(mentions(allNotes(scaled), "no scale"));
}

TEST_CASE("Bad SVG names its place, and cannot run away", "[io][outline]") {
  const auto errorIn = [](std::string_view body) { return importError(svgOf(body), "a.svg"); };
  CHECK(errorIn("<path d='M0 0L5'/>") == "a.svg: line 2, column 2: d: character 7: a number is missing");
  CHECK(mentions(errorIn("<path d='M0 0X'/>"), "not a command"));
  CHECK(mentions(errorIn("<path d='M0 0H9Z 4'/>"), "a command is missing"));
  CHECK(mentions(errorIn("<path d='M0 0H1e999'/>"), "not a number"));
  CHECK(mentions(errorIn("<path d='M0 0H9' transform='spin(3)'/>"), "transform: character 1"));
  CHECK(mentions(errorIn("<path d='M0 0H9' transform='scale(0)'/>"), "no line"));
  CHECK(mentions(errorIn("<g id='a'><use href='#a'/></g>"), "nested"));
  std::string doubling = "<g id='n0'/>";
  for (int i = 1; i < 50; ++i)
    doubling += fmt::format("<g id='n{0}'><use href='#n{1}'/><use href='#n{1}'/></g>", i, i - 1);
  CHECK(mentions(errorIn(doubling), "too many elements"));
}
