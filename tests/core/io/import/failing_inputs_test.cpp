#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/geometry/centre_line.h"
#include "tests/core/io/import/made_up_laps.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/support/fitting.h"

namespace chicane::test {
namespace {

Result<Imported> importFailing(const std::string& name, const ImportOptions& options = {}) {
  return importFile(sourcePath("tests/data/failing/imports") / name, options);
}

}  // namespace

TEST_CASE("Each form of one made-up lap gives that lap", "[io][outline]") {
  const std::string name =
      GENERATE("degrees.csv", "logger.csv", "y-up.csv", "whole-pixels.csv", "far-origin.csv", "lap-and-a-bit.gpx",
               "one-bad-fix.gpx", "zero-fix.gpx", "two-tracks.gpx", "ways-and-pit.geojson", "path.kml");
  CAPTURE(name);
  const Imported imported = must(importFailing(name));
  CHECK(imported.course.route.closed);
  CHECK(CentreLine(imported.course).length() == near(1637, 5));
  CHECK(glm::distance(sizeOfRoad(imported.course), Vec2(614, 392)) < 3);
  CHECK(mentions(notesOfImport(imported), "were dropped: 1.") == mentions(name, "fix"));
  REQUIRE(imported.course.branches.size() == (mentions(name, "pit") ? 1 : 0));
  for (const Branch& branch : imported.course.branches) CHECK(branch.kind == BranchKind::pit);
  CHECK(errorCodes(imported.course).empty());
}

TEST_CASE("A line far from the origin can be scaled, and a model's corners get a warning", "[io][outline]") {
  CHECK(CentreLine(must(importFailing("far-origin.csv", {.length = 4000})).course).length() == near(4000, 8));
  CHECK(std::ranges::count(problemCodes(must(importFailing("model-scale.csv")).course), "corner-tighter-than-car") > 0);
}

TEST_CASE("Each drawing gives its road", "[io][outline]") {
  const auto [name, shape] = GENERATE(table<std::string, double>({{"hidden-frame.svg", 3},
                                                                  {"nested-viewbox.svg", 3},
                                                                  {"svg-background-path.svg", 2},
                                                                  {"svg-oval-with-start-line.svg", 2},
                                                                  {"svg-css-transform.svg", 4},
                                                                  {"svg-d-none.svg", 2},
                                                                  {"svg-pc.svg", 2}}));
  CAPTURE(name);
  const Course course = must(importFailing(name)).course;
  CHECK(course.route.closed);
  CHECK(CentreLine(course).length() == near(5000, 10));
  CHECK(sizeOfRoad(course).x / sizeOfRoad(course).y == near(shape, 0.02));
}

TEST_CASE("A filled ribbon gives one pass along its middle", "[io][outline]") {
  const Course course = must(importFailing("filled-ribbon.svg")).course;
  CHECK(course.route.closed);
  CHECK(sizeOfRoad(course).x / sizeOfRoad(course).y == near(614.0 / 392, 0.02));
  CHECK(std::ranges::count(problemCodes(course), "road-overlap") == 0);
}

TEST_CASE("Lua rows are read under other usual keys", "[io]") {
  const Course cart = must(importFailing("named-rows.p8")).course;
  CHECK(cart.route.size() == 4);
  CHECK(CentreLine(cart).length() == near(55 * cart.profile.segmentMetres));
  for (const char* const count : {"count", "len", "Segments", "n"}) {
    for (const char* const curve : {"curve", "turn", "bend"}) {
      const std::string source =
          fmt::format("cars={{{{{0}=4.5}}}}\nroad={{{{{0}=10}},{{{0}=6,{1}=-1,hill=0.5}}}}", count, curve);
      const Course course = must(importBytes(source, "game.lua")).course;
      REQUIRE(course.route.size() == 2);
      const Row& row = course.route.rows()[1];
      CHECK(std::tuple(row.count, row.curve, row.pitch) == std::tuple(6, -1, 0.5));
    }
  }
}

TEST_CASE("A format that is not read is told so, with those that are", "[io]") {
  CHECK(mentions(errorOf(importFailing("sections.xml")), "<params> is not a format that Chicane reads. It reads CSV"));
  const auto [name, bytes] = GENERATE(table<std::string, std::string>({{"map.kmz", "PK\x03\x04..."},
                                                                       {"lap.csv", "<?xml version='1.0'?><osm/>"},
                                                                       {"lap.json", R"({"laps": [1, 2]})"},
                                                                       {"lap.ini", "[track]\nname=Lap\nlength=4\n"},
                                                                       {"main.lua", "function _draw()\n cls(1)\nend\n"},
                                                                       {"a.png", "\x89PNG\r\n"}}));
  CHECK(mentions(errorOf(importBytes(bytes, name)), "is not a format that Chicane reads"));
}

TEST_CASE("A table's ordinary forms give the same rows", "[io]") {
  const std::string text =
      GENERATE("count,curve,pitch\n1500,,\n20,2.5,\n", "count,curve,pitch,width\n1500,0,0,\n20,2.5,0,\n",
               "count,curve,pitch\nsegments,units,units\n1500,0,0\n20,2.5,0\n",
               "count,curve,pitch\n\"1,500.00\",0,0\n20,2.5,0\n", "count;curve;pitch\n1 500,00;0;0\n20;2,5;0\n",
               "count\tcurve\tpitch\n1 500,00\t0\t0\n20\t2,5\t0\n", "count;curve;pitch\n1.500,00;0;0\n20;2,5;0\n");
  CAPTURE(text);
  const Course course = must(importBytes(text, "road.csv")).course;
  REQUIRE(course.route.size() == 2);
  CHECK((course.route.rows()[0].count == 1500 && course.route.rows()[0].curve == 0 &&
         course.route.rows()[1].curve == 2.5));
}

}  // namespace chicane::test
