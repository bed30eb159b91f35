#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/geometry/centre_line.h"
#include "tests/core/io/import/made_up_laps.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

namespace chicane::test {
namespace {

/// `pattern` takes x and y, or the longitude and the latitude.
std::string placesText(std::span<const Vec2> places, std::string_view pattern) {
  std::string text;
  for (const Vec2 place : places) text += fmt::format(fmt::runtime(pattern), place.x, place.y);
  return text;
}

std::vector<Vec2> inDegrees(const MadeUpLap& lap, std::vector<Vec2> places) {
  for (Vec2& place : places) place = lap.degreesOf(place);
  return places;
}

std::string gpxTrack(std::span<const Vec2> degrees) {
  return "<trk><trkseg>" + placesText(degrees, "<trkpt lon='{:.7f}' lat='{:.7f}'><time>2020</time></trkpt>") +
         "</trkseg></trk>";
}

std::string wayFeature(std::span<const Vec2> degrees, std::string_view properties) {
  std::string list = placesText(degrees, "[{:.7f},{:.7f}],");
  list.pop_back();
  return fmt::format(
      R"({{"type":"Feature","properties":{{{}}},"geometry":{{"type":"LineString","coordinates":[{}]}}}})", properties,
      list);
}

/// `beside` metres to the right of the lap.
std::vector<Vec2> placesBeside(const MadeUpLap& lap, double from, double to,
                               const std::function<double(double)>& beside) {
  std::vector<Vec2> places;
  for (int i = 0, steps = roundToInt(std::abs(to - from) * 300); i <= steps; ++i) {
    const double at = mix(from, to, 1.0 * i / steps);
    places.push_back(lap.at(at) +
                     rightOf(glm::normalize(lap.at(at + 1e-4) - lap.at(at - 1e-4))) * beside(1.0 * i / steps));
  }
  return places;
}

}  // namespace

TEST_CASE("Degrees in a CSV or a KML give the lap, under any usual header", "[io][outline]") {
  const unsigned seed = GENERATE(range(0U, 8U));
  MadeUpLap lap(seed);
  const std::vector<Vec2> degrees = inDegrees(lap, lap.places(0, 1));
  constexpr std::pair<const char*, const char*> forms[] = {
      {"Latitude (deg),Longitude (deg)\n", "{1:.7f},{0:.7f}\n"},
      {"Logger\nRate,10,Hz,3\n\nTime;GPS Lng [°];GPS Lat [°];Altitude (ft)\ns;deg;deg;ft\n", "1;{0:.7f};{1:.7f};100\n"},
      {"緯度\t経度\t標高\n", "{1:.7f}\t{0:.7f}\t\n"},
      {"X,Y\n", "{0:.7f},{1:.7f}\n"}};
  const auto [header, row] = forms[seed % 4];
  CAPTURE(seed);
  const Imported imported = must(importBytes(header + placesText(degrees, row), "lap.csv"));
  lap.check(imported);
  CHECK(imported.course.route.points()[0].z == near(seed % 4 == 1 ? 30.48 : 0, 0.01));
  const std::string path =
      seed % 2 == 0
          ? "<LineString><coordinates>" + placesText(degrees, "{:.7f}, {:.7f},0\n") + "</coordinates></LineString>"
          : "<gx:Track>" + placesText(degrees, "<gx:coord>{:.7f} {:.7f} 5</gx:coord>") + "</gx:Track>";
  lap.check(must(importBytes("<kml><Document><Placemark>" + path + "</Placemark></Document></kml>", "lap.kml")));
}

TEST_CASE("The lap is found in any recording of more than one, whatever fixes go wrong", "[io][outline]") {
  const unsigned seed = GENERATE(range(0U, 16U));
  MadeUpLap lap(seed);
  std::vector<Vec2> places =
      lap.places(0, seed % 2 == 0 ? lap.dice.between(1.05, 1.6) : lap.dice.between(2, 6), lap.dice.between(0, 1.5));
  // From the paddock.
  for (int i = 1; seed % 4 == 1 && i < 20; ++i) places.insert(places.begin(), lap.at(0) * (1 + 0.02 * i));
  const int wrong = lap.dice.whole(5, lap.stepsPerLap - 10);
  const Vec2 leap = directionOf(lap.dice.between(0, 2 * pi)) * lap.dice.between(150, 3000);
  const int strays = lap.dice.whole(1, 3);
  for (int i = 0; i < strays; ++i) places[wrong + i] += leap;
  std::vector<Vec2> degrees = inDegrees(lap, places);
  degrees.insert(degrees.begin() + (seed % 3 == 0 ? 0 : 40), Vec2(0));

  CAPTURE(seed);
  const Imported imported = must(importBytes("<gpx>" + gpxTrack(degrees) + "</gpx>", "laps.gpx"));
  lap.check(imported, 0.015);
  CHECK(mentions(notesOfImport(imported), fmt::format("were dropped: {}.", strays + 1)));
}

TEST_CASE("A lap with a pit stop is not the one that is taken", "[io][outline]") {
  MadeUpLap lap(GENERATE(range(16U, 20U)));
  const auto pitLane = [](double share) {
    return share > 0.1 && share < 0.2 ? 30 * std::sin(pi * (share - 0.1) * 10) : 0;
  };
  std::vector<Vec2> places = placesBeside(lap, 0, 1, pitLane);
  std::ranges::copy(lap.places(1.004, 4.3), std::back_inserter(places));
  const Imported imported = must(importBytes("x,y\n" + placesText(places, "{:.2f},{:.2f}\n"), "session.csv"));
  CHECK(farthestApart(CentreLine(imported.course), lap.places(0, 1)) < 2);
}

TEST_CASE("Sectors with gaps between them make one lap", "[io][outline]") {
  MadeUpLap lap(GENERATE(range(26U, 30U)));
  std::string paths;
  std::string lines;
  for (const double from : {0.0, 2.0 / 3, 1.0 / 3}) {
    paths += "<LineString><coordinates>" +
             placesText(inDegrees(lap, lap.places(from, from + 0.3325)), "{:.7f},{:.7f} ") +
             "</coordinates></LineString>";
    lines += "<polyline fill='none' stroke='red' points='" +
             placesText(lap.places(from, from + 0.328), "{:.2f},{:.2f} ") + "'/>";
  }
  lap.check(must(importBytes("<kml>" + paths + "</kml>", "sectors.kml")));
  lap.check(must(importBytes("<svg>" + lines + "</svg>", "sectors.svg", {.length = lap.length})));
}

TEST_CASE("Tracks that meet are joined, in any order and direction", "[io][outline]") {
  MadeUpLap lap(GENERATE(range(20U, 26U)));
  const double cut = lap.dice.between(0.2, 0.5);
  const auto track = [&](double from, double to) { return gpxTrack(inDegrees(lap, lap.places(from, to))); };
  lap.check(must(
      importBytes("<gpx>" + track(0.7, 0.998) + track(0, cut) + track(0.695, cut + 0.004) + "</gpx>", "parts.gpx")));
}

TEST_CASE("A map's ways make the longest lap, with their widths, and the pit lane a branch", "[io][outline]") {
  const unsigned seed = GENERATE(range(30U, 38U));
  MadeUpLap lap(seed);
  const std::string tags = R"("highway":"raceway","width":"9 m")";
  const std::vector<Vec2> whole = placesBeside(lap, 0, 1, [](double) { return 0; });
  std::vector<std::string> features;
  for (const auto& [from, to] : {std::pair(200, 300), std::pair(0, 75), std::pair(130, 200), std::pair(75, 130)}) {
    std::vector<Vec2> way(whole.begin() + from, whole.begin() + to + 1);
    if (lap.dice.chance(0.5)) std::ranges::reverse(way);
    features.push_back(wayFeature(inDegrees(lap, way), tags));
  }
  // It leaves in the middle of a way, or just where the lap begins.
  const std::vector<Vec2> pit = placesBeside(lap, seed % 2 == 0 ? 0.1 : 200.0 / 300, seed % 2 == 0 ? 0.3 : 0.9,
                                             [](double share) { return 35 * std::sin(pi * share); });
  features.insert(features.begin() + seed % 4,
                  wayFeature(inDegrees(lap, pit), R"("highway":"raceway","name":"Pit lane")"));
  features.push_back(wayFeature(inDegrees(lap, {{-9000, 2000}, {9000, 2000}}), R"("highway":"motorway")"));
  const std::string map = fmt::format(R"({{"type":"FeatureCollection","features":[{}]}})", fmt::join(features, ","));

  CAPTURE(seed);
  const Imported imported = must(importBytes(map, "map.geojson"));
  lap.check(imported);
  CHECK(imported.course.road.width == 9);
  REQUIRE(imported.course.branches.size() == 1);
  CHECK(imported.course.branches[0].name == "Pit lane");
  CHECK(std::ranges::count(problemCodes(imported.course), "gate-in-junction") == 0);
  CHECK(errorCodes(imported.course).empty());
  CHECK(must(importBytes(map, "map.geojson", {.branches = false})).course.branches.empty());
}

TEST_CASE("A ribbon's middle and width are found, however it is filled", "[io][outline]") {
  const unsigned seed = GENERATE(range(40U, 48U));
  MadeUpLap lap(seed);
  const double width = lap.dice.between(9, 24);
  const auto edge = [&](double side, double from, double to) {
    return placesText(placesBeside(lap, from, to, [&](double) { return side * width / 2; }), "{:.2f},{:.2f} ");
  };
  const std::string forms[] = {
      "<path d='M" + edge(1, 0, 1) + edge(-1, 1, 0) + "z'/>",
      "<path fill-rule='evenodd' d='M" + edge(1, 0, 1) + "zM" + edge(-1, 0, 1) + "z'/>",
      "<polygon fill='grey' points='" + edge(1, 0, 1) + "'/><polygon fill='green' points='" + edge(-1, 0, 1) + "'/>",
      "<g fill='none' stroke='black'><polygon points='" + edge(1, 0, 1) + "'/><polygon points='" + edge(-1, 1, 0) +
          "'/></g>"};
  const std::string drawing =
      "<svg viewBox='-1200 -900 2400 1800'><rect x='-50%' y='-50%' width='100%' height='100%' fill='green'/>" +
      forms[seed % 4] + "</svg>";
  CAPTURE(seed);
  const Imported imported = must(importBytes(drawing, "map.svg", {.length = lap.length, .ribbonWidth = true}));
  lap.check(imported);
  CHECK(imported.course.road.width == near(width, 0.4));
}

TEST_CASE("A ribbon that crosses itself is followed straight on", "[io][outline]") {
  // Two squares of side 100 that meet at a corner, 6 wide.
  const std::string drawing =
      "<svg><path d='M-3 3H-103V-103H3V-3H103V103H-3z M-97 -3H-3V-97H-97z M3 3V97H97V3z'/></svg>";
  const Imported imported = must(importBytes(drawing, "eight.svg", {.length = 4000}));
  CHECK(imported.course.route.closed);
  CHECK(glm::distance(sizeOfRoad(imported.course), Vec2(1000)) < 40);
}

TEST_CASE("What a drawing hides, frames or scales does not change its road", "[io][outline]") {
  const unsigned seed = GENERATE(range(50U, 56U));
  MadeUpLap lap(seed);
  const std::string frame = "d='M-2000 -2000 0 -1900 2000 -2000V2000H-2000z'";
  const std::string others[] = {
      "<style>/* x */ g .a, #b { display : none }</style><g><path class='c a' " + frame + "/></g>",
      "<g visibility='hidden'><path " + frame + "/></g>",
      "<path style='opacity:0' " + frame + "/>",
      "<rect x='-20in' y='-20in' width='40in' height='40in' fill='none' stroke='red'/>",
      "<path fill='white' d='M-2000 -2000h4000v4000h-4000z'/><circle r='9'/>",
      "<defs><path " + frame + "/></defs><path d='none'/>"};
  const auto half = [&](double from, double scale) {
    std::vector<Vec2> places = lap.places(from, from + 0.5);
    for (Vec2& place : places) place *= Vec2(scale, 1);
    return "<polyline fill='none' stroke='black' points='" + placesText(places, "{:.3f},{:.3f} ") + "'/>";
  };
  const std::string drawing = "<svg>" + others[seed % 6] + "<g style='transform: scaleX(2) rotate(0deg)'>" +
                              half(0, 0.5) +
                              "</g><svg width='1pc' height='16' viewBox='0 0 64 16' preserveAspectRatio='none'>" +
                              half(0.5, 4) + "</svg></svg>";
  CAPTURE(seed);
  lap.check(must(importBytes(drawing, "map.svg", {.length = lap.length})));
}

TEST_CASE("Columns without a header are judged by the road that they give", "[io][outline]") {
  MadeUpLap lap(GENERATE(range(60U, 66U)));
  std::vector<Vec2> places = lap.places(0, 1);
  lap.check(must(importBytes(placesText(places, "{:.2f},3.5,{:.2f}\n"), "y-up.csv")));
  lap.check(must(importBytes("x,y,z\n" + placesText(places, "{:.2f},0,{:.2f}\n"), "y-up.csv")));
  lap.check(must(importBytes(placesText(places, "{:.2f},{:.2f},3.5\n"), "z-up.csv")));
  lap.check(must(importBytes(placesText(places, "({:.2f}, 0.00, {:.2f})\n"), "unity.txt")));
  for (const double tick : {1.0, 0.1}) {
    std::string text;
    for (int i = 0; i < std::ssize(places); ++i)
      text += fmt::format("{:g},{:.2f},{:.2f}\n", (i + 1) * tick, places[i].x, places[i].y);
    lap.check(must(importBytes(text, "clock.csv")));
  }
  for (Vec2& place : places) place += 50.0 - lap.bounds.low;
  lap.check(must(importBytes(placesText(places, "{:.0f},{:.0f}\n"), "pixels.csv")));
  for (Vec2& place : places) place += Vec2(15'550'000, 4'250'000);
  lap.check(must(importBytes("x,y\n" + placesText(places, "{:.2f},{:.2f}\n"), "web-map.csv")));
}

TEST_CASE("Two readings that both give a road are refused by name, or offered", "[io][outline]") {
  std::string small;
  std::string degrees;
  for (int i = 0; i < 16; ++i) {
    const Vec2 way = directionOf(2 * pi * i / 16);
    small += fmt::format("{:.0f},{:.0f}\n", 16 + 14 * way.x, 16 + 14 * way.y);
    degrees += fmt::format("{:.6f},{:.6f}\n", 47 + way.x / 500, 8 + way.y / 500);
  }
  const std::string error = errorOf(importBytes(small, "a.csv"));
  CHECK((mentions(error, "--columns count=1,curve=2") && mentions(error, "--columns x=1,y=2")));
  CHECK(mentions(errorOf(importBytes(degrees, "a.csv")), "--columns lat=1,lon=2"));
  const std::vector<Reading> readings = must(importBytes(small, "a.csv", {.offersReadings = true})).readings;
  REQUIRE(readings.size() == 2);
  CHECK(must(importBytes(small, "a.csv", {.columns = readings[0].columns})).kind == SourceKind::table);
  CHECK(must(importBytes(small, "a.csv", {.length = 500, .columns = readings[1].columns})).course.route.isPoints());
  CHECK(must(importBytes(degrees, "a.csv", {.columns = "lat=1,lon=2"})).course.route.closed);
}

}  // namespace chicane::test
