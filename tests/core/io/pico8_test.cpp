#include <fmt/format.h>

#include "core/io/export/export.h"
#include "core/io/export/pico8/cartridge_text.h"
#include "core/io/pico8_header.h"
#include "tests/core/io/import/text_support.h"
#include "tests/support/courses.h"

namespace chicane::test {
namespace {

Path failingInput(const std::string& name) { return sourcePath("tests/data/failing") / name; }

Export cartridgeOf(const Course& course, const ExportOptions& options = {}) {
  Assets assets;
  return must(makeExport(Track(course), assets, "pico8", options, "road.lua"));
}

std::string pico8Words(const Notes& notes) {
  std::string all;
  for (const Message& note : notes) all += note.english() + "\n";
  return all;
}

}  // namespace

TEST_CASE("A cartridge's pi is the slope at a row's start, with y down", "[io]") {
  const std::string text = must(readFile(failingInput("pico8-pi-import.p8")));
  const std::vector<Row> rows{{.count = 10, .pitch = 0.05},
                              {.count = 8, .pitch = -0.0625},
                              {.count = 4, .pitch = -0.125},
                              {.count = 8, .pitch = 0.0625},
                              {.count = 10}};
  CHECK(rowsFromText(text) == rows);
  CHECK(rowsFromText(text, {.pitchMeansIsChosen = true})[1].pitch == -0.5);

  const Course hill = load(failingInput("pico8-pi.course.json"));
  CHECK(mentions(cartridgeOf(hill, {pico8TutorialConventions()}).files[0].bytes,
                 "road={\n {ct=10,tu=0,pi=0},\n {ct=5,tu=0,pi=0},\n {ct=10,tu=0,pi=-0.5},\n {ct=5,tu=0,pi=0.5},\n "
                 "{ct=10,tu=0,pi=0},\n}"));
  CHECK(mentions(pico8Words(cartridgeOf(hill).notes), "row-slope"));
}

TEST_CASE("Chicane's own cartridges come back without options, whatever pi means in them", "[io]") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    std::vector<Row> rows;
    for (int i = 0; i < 5; ++i) {
      const Row up{.count = dice.whole(1, 12), .curve = dice.whole(-2, 2) / 4.0, .pitch = dice.whole(-2, 2) / 100.0};
      rows.insert(rows.end(), {up, {.count = up.count, .pitch = -up.pitch}});
    }
    Course course = tableCourse(rows);
    course.profile = profilePreset("pico8").value_or(Profile());
    for (const Conventions& conventions : {Conventions(), Conventions{.pitchDown = true}, pico8TutorialConventions()}) {
      CAPTURE(seed, conventions.pitchMeans, conventions.pitchDown);
      const Export made = cartridgeOf(course, {.conventions = conventions, .packed = seed % 2 == 0});
      CHECK(farthestApart(courseFromText(made.files[0].bytes), course) < 1e-3);
    }
  }
}

TEST_CASE("A row's fields hold for all its segments, whatever pi means", "[io]") {
  const std::string text = must(readFile(failingInput("slope-tunnel.p8")));
  for (const PitchMeaning meaning : {PitchMeaning::slope, PitchMeaning::height, PitchMeaning::rowSlope}) {
    const Course course = courseFromText(text, {.conventions = {meaning}});
    const CentreLine line(course);
    for (int i = 0; i < 60; ++i) {
      const double s = 10 * i + 5;
      const bool inTunnel = i >= 12 && i <= 31;
      const Properties expected = inTunnel             ? Properties{{"tnl", true}}
                                  : i >= 32 && i <= 51 ? Properties{{"bg", std::string("pine")}}
                                                       : Properties();
      CHECK(course.route.propertiesAt(line.anchorAt(s).index) == expected);
      CHECK((line.crossSection(line.at(s)).cover == Cover::tunnel) == inTunnel);
    }
  }
}

TEST_CASE("Tunnels and scenery go in and out by row", "[io]") {
  const std::string road =
      "road={\n {ct=5,tu=0,pi=0,bgl=bg_tree},\n {ct=6,tu=0,pi=0,bgl=bg_tree,bgr=bg_igloo},\n "
      "{ct=7,tu=0,pi=0,tnl=true},\n}";
  const Course course = courseFromText(road);
  REQUIRE(course.scenery.size() == 1);
  CHECK(course.scenery[0].kind == "tree");
  CHECK(Ruler(course).spanOf(course.scenery[0].stretch).to == near(110, 1e-9));
  CHECK(mentions(notesOnText(road), "no picture for bg_igloo"));
  CHECK(mentions(cartridgeOf(course, {.rowScenery = true}).files[0].bytes, road));
  CHECK(mentions(cartridgeOf(course, {.packed = true}).files[0].bytes,
                 "road=\"11,0,0;7,0,0\"\nroad_fields={\n [2]={tnl=true},\n}"));
}

TEST_CASE("A cartridge's text is in P8SCII, and its size is estimated", "[io]") {
  Course course = load(failingInput("pico8-text.course.json"));
  CHECK(mentions(cartridgeOf(course).files[0].bytes, R"(title="Sea \156\185")"));
  CHECK(cartridgeOf(course).warnings.empty());
  course.name = "海";
  CHECK(mentions(pico8Words(cartridgeOf(course).warnings), "海"));
  std::set<std::string> lacking;
  CHECK(inP8scii("あアがパ♥◝", lacking) == "\x9A\xCC\x9F\x1E\xE5\x1F\x87\xFF");

  // shrinko8 compresses it to 16,331 bytes.
  const Export large = cartridgeOf(load(failingInput("pico8-compressed.course.json")), {.packed = true});
  CHECK(compressedSizeOf(large.files[0].bytes) == near(16'331, 850));
  CHECK(mentions(pico8Words(large.warnings), "PNG cartridge"));
}

TEST_CASE("The note on rounding knows that PICO-8 truncates", "[io]") {
  // Rounding would lose a tenth of a 65536th in each segment, and truncating loses nine.
  Course course = tableCourse({{.count = 1000, .pitch = 0.000029}}, false);
  course.profile = profilePreset("pico8").value_or(Profile());
  const double lost = (0.000029 - 1 / 65536.0) * 1000 * 1001 / 2 * course.profile.unitMetres;
  CHECK(mentions(pico8Words(cartridgeOf(course).notes), fmt::format("{:.3f} m in height", lost)));
}

}  // namespace chicane::test
