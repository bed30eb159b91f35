#include "core/io/export/export.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/records/records.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/even_sections.h"
#include "core/io/json.h"
#include "core/track/ground/terrain.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

/// Only ./run web builds it, and tests/programs/web tests that export.
bool needsPlayer(const ExportFormat& format) { return format.name == "html"; }

Result<Export> exportOf(const Course& course, std::string_view format, const ExportOptions& options = {}) {
  Assets assets;
  return makeExport(Track(course), assets, format, options, "out/stage");
}

ExportOptions withScript() { return {.script = {sourcePath("samples/scripts/packed.bin.lua").string()}}; }

std::string exportedText(const Course& course, std::string_view format, const ExportOptions& options = {}) {
  return must(exportOf(course, format, options)).files.front().bytes;
}

std::string exportNotes(const Course& course, std::string_view format, const ExportOptions& options = {}) {
  std::string all;
  for (const Message& note : must(exportOf(course, format, options)).notes) all += note.english() + "\n";
  return all;
}

Course sceneOf(int count, double x = 0) {
  Course course;
  course.quads.edit().assign(count, {.corners = {Vec3(x, 0, 0), Vec3(x + 1, 0, 0), Vec3(x + 1, 1, 0), Vec3(x, 1, 0)}});
  assignIds(course);
  return course;
}

}  // namespace

TEST_CASE("every format gives the same bytes twice, and names real options", "[io]") {
  ExportOptions options;
  const Record record = recordOf(options);
  for (const ExportFormat& format : exportFormats()) {
    if (needsPlayer(format)) continue;
    CAPTURE(format.name);
    for (const std::string_view key : format.optionKeys)
      CHECK(std::ranges::count(record.fields, key, &Field::key) == 1);
    const Course course = format.name == "art" ? sceneOf(1) : straight(60);
    const Export first = must(exportOf(course, format.name, withScript()));
    const Export second = must(exportOf(course, format.name, withScript()));
    CHECK(std::ranges::equal(first.files, second.files, {}, &ExportFile::bytes, &ExportFile::bytes));
    CHECK(first.folder.empty() != format.ending.empty());
  }
}

TEST_CASE("a scene with no road exports what it has, or is told why not", "[io]") {
  for (const ExportFormat& format : exportFormats()) {
    if (needsPlayer(format)) continue;
    CAPTURE(format.name);
    const Result<Export> made = exportOf(sceneOf(2), format.name, withScript());
    CHECK(made.has_value() != format.needsRoad);
    if (!made) CHECK(mentions(errorOf(made), "has none"));
  }
  CHECK(mentions(errorOf(exportOf({}, "gltf")), "neither a road nor quads"));
  CHECK(mentions(errorOf(exportOf({}, "fbx")), "json, c, lua"));
}

TEST_CASE("a table has width and tag columns only where they are used", "[io]") {
  Course course =
      tableCourse({{.count = 4}, {.count = 6, .curve = -1.25, .pitch = 0.5, .easing = Easing::easeIn, .blend = 2}});
  CHECK(exportedText(course, "table-csv") == "count,curve,pitch,easing,blend\n4,0,0,none,4\n6,-1.25,0.5,ease-in,2\n");
  course.route.editRows()[1].width = 8;
  course.route.editRows()[1].tag = Tag::checkpoint;
  course.profile.flat = true;
  CHECK(exportedText(course, "table-csv") ==
        "count,curve,pitch,easing,blend,width,tag\n4,0,0,none,4,12,\n6,-1.25,0,ease-in,2,8,checkpoint\n");
}

TEST_CASE("pitch follows the game's conventions", "[io]") {
  const Course course = tableCourse({{.count = 2, .pitch = 1}, {.count = 2}});
  const auto text = [&](std::string_view format, PitchMeaning meaning, bool down) {
    return exportedText(course, format, {.conventions = {.pitchMeans = meaning, .pitchDown = down}});
  };
  CHECK(text("segments-csv", PitchMeaning::height, false) == "index,curve,pitch\n0,0,0.5\n1,0,2\n2,0,4\n3,0,6\n");
  CHECK(mentions(text("table-csv", PitchMeaning::slope, true), "\n1,0,-1,none,1\n3,0,-2,none,3\n"));
  CHECK(mentions(text("table-csv", PitchMeaning::slopeChange, true), "\n2,0,-1,none,2\n2,0,0,none,2\n"));
  CHECK(mentions(text("pico8", PitchMeaning::slope, false), "{ct=3,tu=0,pi=2}"));
}

TEST_CASE("carried rounding never strays by more than half a step", "[io]") {
  for (unsigned seed = 0; seed < 10; ++seed) {
    const std::vector<Segment> exact = gameSegments(Track(randomCircuit(seed)), {});
    const std::vector<Segment> written = roundedWithCarry(exact, Vec2(100), PitchMeaning::slopeChange);
    Vec2 error(0);
    double worst = 0;
    for (std::size_t i = 0; i < exact.size(); ++i) {
      error += Vec2(written[i].curve - exact[i].curve, written[i].pitch - exact[i].pitch);
      worst = std::max({worst, std::abs(error.x), std::abs(error.y),
                        std::abs(written[i].curve - rounded(written[i].curve, 2)) * 1e6});
    }
    CHECK(worst <= 0.005 + 1e-9);
  }
}

TEST_CASE("run-length terrain is the dense terrain, within any bounds", "[io]") {
  for (unsigned seed = 0; seed < 4; ++seed) {
    Dice dice(seed);
    const Course course = figureEight();
    const TerrainFrame frame{dice.whole(-150, 0) * 1.0, dice.whole(0, 150) * 1.0, dice.whole(150, 300),
                             dice.whole(150, 300), 1};
    const ExportOptions options{
        .cell = 1, .bounds = fmt::format("{},{},{},{}", frame.west, frame.north, frame.width, frame.height)};
    const Json exported = Json::parse(exportedText(course, "json", options));
    std::vector<std::uint8_t> cells;
    for (const Json& row : exported["terrain"]["rows"]) {
      for (std::size_t i = 0; i < row.size(); i += 2)
        cells.insert(cells.end(), row[i + 1].get<int>(), row[i].get<std::uint8_t>());
    }
    CHECK((cells == must(denseTerrain(Track(course), frame))));
  }
}

TEST_CASE("options that cannot be used are named", "[io]") {
  const auto error = [](const ExportOptions& options) { return errorOf(exportOf(rectangle(), "c", options)); };
  for (const char* const prefix : {"1up", "a-b", "_x", "峠"}) CHECK(mentions(error({.prefix = prefix}), "prefix"));
  CHECK(mentions(error({.cellValues = "grass=1"}), "\"grass=1\" is not a cell value"));
  for (const char* const values : {"road=256", "road=1.5", "road="})
    CHECK(mentions(error({.cellValues = values}), "0 to 255"));
  CHECK(mentions(error({.cellValues = "road=1, Road=2"}), "twice"));
  for (const char* const bounds : {"0,0,10", "0,0,0,5", "a,0,5,5", "0,0,1e9,5", "1e300,0,5,5"})
    CHECK(mentions(error({.bounds = bounds}), "cannot be used"));
  CHECK(mentions(error({.bounds = "0.3,1,5,5"}), "nearest are 0.5 and 1"));
}

TEST_CASE("what an export leaves out is noted", "[io]") {
  CHECK(mentions(exportNotes(straight(100), "json", {.bounds = "-10,50,40,100"}), "cut off"));
  CHECK_FALSE(mentions(exportNotes(straight(100), "json", {.bounds = "-10,100,40,200"}), "cut off"));
  CHECK(mentions(exportNotes(straight(100), "json", {.cellValues = "road=1"}), "start="));
  CHECK(mentions(exportNotes(tableCourse({{.count = 5}, {.count = 5, .width = 6}}), "hsp"), "width"));
  CHECK(mentions(exportNotes(rectangle(), "hsp"), "checkpoints"));
  // Floats from 2^22 up lie half a metre apart.
  CHECK(mentions(exportNotes(sceneOf(1, 5e6), "gltf"), "0.250 m"));
  Course scene = sceneOf(1);
  scene.quads.edit()[0].image.source = "/no/such/picture.png";
  CHECK(mentions(exportNotes(scene, "gltf"), "/no/such/picture.png"));
}

TEST_CASE("each format names what it leaves out of a course that has everything", "[io]") {
  Course course = tableCourse({{.count = 20, .pitch = 0.1}, {.count = 20, .tag = Tag::checkpoint}});
  course.route.editRows()[1].name = "Back straight";
  course.properties = {{"music", 2.0}};
  course.handling.topSpeed = 30;
  course.scenery.edit().push_back({.kind = "tree"});
  course.areas.edit().push_back({.corners = {{10, 0}, {20, 0}, {20, 10}}});
  course.quads = sceneOf(1).quads;
  course.quads.edit()[0].id = 0;
  assignIds(course);
  addZoneBetween(course, 10, 30, {.width = 8, .lanes = 2, .cover = Cover::tunnel});

  const std::vector<std::string> parts{"heights", "changes of width", "checkpoints", "names",
                                       "zones",   "surfaces",         "areas",       "scenery",
                                       "quads",   "own properties",   "handling"};
  const auto named = [&](std::string_view format) {
    const std::string notes = exportNotes(course, format);
    std::vector<std::string> found;
    std::ranges::copy_if(parts, std::back_inserter(found),
                         [&](const std::string& part) { return mentions(notes, part); });
    return fmt::format("{}", fmt::join(found, ", "));
  };
  for (const std::string_view format : {"json", "lua", "c"}) CHECK(named(format).empty());
  CHECK(named("pico8") == "changes of width, names, zones, surfaces, areas, scenery, quads, handling");
  CHECK(named("hsp") ==
        "changes of width, checkpoints, names, zones, surfaces, areas, scenery, quads, own properties, handling");
  CHECK(named("tiled") == "heights, quads, handling");
  CHECK(named("svg") == "heights, names, zones, scenery, quads, own properties, handling");
  CHECK(named("table-csv") == "zones, surfaces, areas, scenery, quads, own properties, handling");
  CHECK(mentions(exportNotes(course, "wolf-csv"), "The road is left out"));
  CHECK_FALSE(mentions(exportNotes(course, "wolf-csv", {.roadQuads = true}), "The road is left out"));

  const Json scenery = Json::parse(exportedText(course, "json"))["scenery"];
  const auto trees = std::ranges::count_if(scenery, [](const Json& object) { return object["kind"] == "tree"; });
  CHECK(trees > 0);
  CHECK(mentions(exportNotes(course, "pico8"), fmt::format("that they place: {} in all", trees)));
}

TEST_CASE("a plain road loses nothing in any format that is made for roads", "[io]") {
  for (const ExportFormat& format : exportFormats()) {
    if (needsPlayer(format)) continue;
    CAPTURE(format.name);
    if (format.needsRoad) CHECK_FALSE(mentions(exportNotes(straight(60), format.name), "left out"));
  }
}

TEST_CASE("only notes that the designer can act on are warnings", "[io]") {
  const Export lossy = must(exportOf(rectangle(), "hsp"));
  CHECK_FALSE(lossy.notes.empty());
  CHECK(lossy.warnings.empty());
  const Export cut = must(exportOf(straight(100), "json", {.bounds = "-10,50,40,100"}));
  REQUIRE(cut.warnings.size() == 1);
  CHECK(mentions(cut.warnings.front().english(), "cut off"));
}

TEST_CASE("exported cross-sections cover the road, and give its widths to a centimetre", "[io]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const Track track(randomZonedCourse(seed));
    const CentreLine& line = track.line();
    double reached = 0;
    double worst = 0;
    int mismatches = 0;
    for (const EvenSection& even : evenSections(line)) {
      mismatches += even.span.from == reached ? 0 : 1;
      reached = even.span.to;
      for (const Station& station : line.samples()) {
        if (station.s < even.span.from + 0.01 || station.s > even.span.to - 0.01) continue;
        const double share = (station.s - even.span.from) / even.span.length();
        const CrossSection truth = line.crossSection(station);
        worst = std::max(worst, std::abs(mix(even.start.width, even.end.width, share) - truth.width));
        for (const Hand hand : bothHands) {
          Roadside side = even.start.side(hand);
          worst = std::max(
              worst, std::abs(mix(side.shoulder, even.end.side(hand).shoulder, share) - truth.side(hand).shoulder));
          side.shoulder = truth.side(hand).shoulder;
          mismatches +=
              side == truth.side(hand) && even.start.cover == truth.cover && even.start.lanes == truth.lanes ? 0 : 1;
        }
      }
    }
    CHECK(reached == line.length());
    CHECK(worst <= 0.01 + 1e-9);
    CHECK(mismatches == 0);
  }
}

TEST_CASE("PICO-8's limits are kept", "[io]") {
  const auto zigzag = [](int count) {
    std::vector<Row> rows(count);
    for (int i = 0; i < count; ++i) rows[i].curve = i % 2;
    return tableCourse(rows);
  };
  // road={} is three tokens, and each row is ten.
  CHECK(mentions(exportNotes(zigzag(818), "pico8"), "8183 of a cartridge's 8192"));
  CHECK(mentions(errorOf(exportOf(zigzag(819), "pico8")), "8193 tokens"));
  CHECK(mentions(exportNotes(zigzag(819), "pico8", {.packed = true}), "takes 3 of"));
  CHECK(mentions(errorOf(exportOf(zigzag(11'000), "pico8", {.packed = true})), "characters"));
  CHECK(mentions(errorOf(exportOf(tableCourse({{.count = 32'768}}), "pico8")), "32767"));
  CHECK(mentions(errorOf(exportOf(tableCourse({{.curve = 32'768}}), "pico8")), "below 32768"));
}

TEST_CASE("WOLF RPG Editor's limits are kept", "[io]") {
  CHECK(mentions(exportedText(sceneOf(1, 9998.99), "wolf-csv"), ",999999,"));
  CHECK(mentions(errorOf(exportOf(sceneOf(1, 9999), "wolf-csv")), "Use 99.999 units per metre"));
  CHECK(exportOf(sceneOf(10'000), "wolf-csv").has_value());
  CHECK(mentions(errorOf(exportOf(sceneOf(10'001), "wolf-csv")), "10001 rows"));
  Course named = sceneOf(1);
  named.quads.edit()[0].name = "🏁";
  CHECK(mentions(errorOf(exportOf(named, "wolf-csv", {.conventions = {.encoding = "cp932"}})), "line 2"));
}

TEST_CASE("numbers and grids that are too large are refused with a way out", "[io]") {
  CHECK(mentions(errorOf(exportOf(sceneOf(1, 40'000), "c", {.numbers = NumberStyle::fixed})), "\"quads\""));
  CHECK(mentions(errorOf(exportOf(straight(80'000), "json", {.cell = 0.05})), "cell size of 0.25 m"));
  const Course vast = pointsCourse({{.x = 0, .y = 0}, {.x = 9000, .y = 9000}}, false);
  for (const std::string_view format : {"terrain-png", "tiled"})
    CHECK(mentions(errorOf(exportOf(vast, format)), "cell size of 0.75 m"));
}

TEST_CASE("a cancelled export fails", "[io]") {
  Assets assets;
  const Progress progress{.cancelled = true};
  CHECK(mentions(errorOf(makeExport(Track(rectangle()), assets, "json", {}, "a.json", &progress)), "cancelled"));
}

}  // namespace chicane::test
