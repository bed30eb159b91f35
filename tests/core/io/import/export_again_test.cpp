#include "core/course/item_kinds.h"
#include "core/io/export/export.h"
#include "tests/core/io/import/text_support.h"
#include "tests/support/courses.h"

namespace chicane::test {
namespace {

std::string exportedBytes(const Course& course, std::string_view format, const ExportOptions& options = {}) {
  Assets assets;
  return must(makeExport(Track(course), assets, format, options, "out")).files.front().bytes;
}

Course importedAgain(const Course& course, std::string_view format, const ExportOptions& options = {}) {
  const ImportOptions back{.profile = "classic", .conventions = options.conventions};
  return must(importBytes(exportedBytes(course, format, options), "out", back)).course;
}

Course easedHills() {
  return tableCourse({{.count = 20},
                      {.count = 40, .curve = 2, .pitch = 0.25, .easing = Easing::easeInOut, .blend = 15},
                      {.count = 30, .curve = -1.5, .pitch = -0.5, .easing = Easing::linear},
                      {.count = 25, .curve = 3, .pitch = 0.1, .easing = Easing::easeOut},
                      {.count = 20}});
}

}  // namespace

TEST_CASE("an exported table imports as the same rows", "[io]") {
  Course course = easedHills();
  course.route.editRows()[1].width = 16;
  course.route.editRows()[2].tag = Tag::checkpoint;
  course.route.editRows()[3].properties = {{"sign", "=1+1, \"峠\"\nsecond"}, {"wet", true}, {"bonus", -7.6e-06}};
  CHECK(importedAgain(course, "table-csv").route.rows() == course.route.rows());
}

TEST_CASE("every export of rows imports as the same road, whatever pitch means", "[io]") {
  const std::pair<std::string_view, bool> formats[] = {
      {"table-csv", false}, {"segments-csv", false}, {"pico8", false}, {"pico8", true}, {"hsp", false}};
  for (const auto& [format, packed] : formats) {
    for (const PitchMeaning meaning : {PitchMeaning::slopeChange, PitchMeaning::slope, PitchMeaning::height}) {
      for (const Course& course : {road03(), easedHills()}) {
        CAPTURE(format, packed, meaning, course.route.rows().size());
        const ExportOptions options{.conventions = {.pitchMeans = meaning, .pitchDown = packed}, .packed = packed};
        const Course again = importedAgain(course, format, options);
        CHECK(segmentCount(again.route.rows()) == segmentCount(course.route.rows()));
        // Heights are followed within 0.25 m, and HSP keeps only hundredths.
        CHECK(farthestApart(course, again) < (meaning == PitchMeaning::height ? 0.3 : format == "hsp" ? 0.05 : 0.001));
      }
    }
  }
}

TEST_CASE("the segments of a lap of points import as the same road in few rows", "[io]") {
  for (unsigned seed = 0; seed < 5; ++seed) {
    CAPTURE(seed);
    const Course circuit = randomCircuit(seed);
    const Course exact = importedAgain(circuit, "table-csv");
    const Course folded = importedAgain(circuit, "segments-csv");
    CHECK(farthestApart(exact, folded) < 0.3);
    CHECK(std::ssize(folded.route.rows()) < segmentCount(folded.route.rows()) / 2);
  }
}

TEST_CASE("an exported centre line imports as the same road", "[io]") {
  Course course = rectangle();
  course.route.editPoints()[2].z = 6;
  course.route.editPoints()[2].width = 16;
  const CentreLine line(course);
  const CentreLine again(importedAgain(course, "centreline-csv"));
  CHECK(again.closed());
  CHECK(again.length() == near(line.length(), 5));
  for (const Station& station : again.samples()) {
    const Station& source = *std::ranges::min_element(
        line.samples(), {}, [&](const Station& other) { return glm::distance(other.position, station.position); });
    CHECK(source.offsetOf(station.position) == near(0, 1));
    CHECK(station.z == near(source.z, 1));
    CHECK(station.width == near(source.width, 2));
  }
}

TEST_CASE("exported quads import as the same quads, and export as the same bytes", "[io]") {
  Course course;
  course.quads = {{.name = "壁, \"北\"\n2",
                   .corners = {Vec3(0, 0, 0), Vec3(4, 1, 0), Vec3(4, 1, 3), Vec3(0, 0, 3)},
                   .centreShift = {0, 0.5, 0},
                   .properties = {{"picture", "12"}, {"layer", 3.0}}},
                  {.corners = {Vec3(-2, -2, 0), Vec3(2, -2, 0), Vec3(2, 2, 0), Vec3(-2, 2, 0)},
                   .properties = {{"picture", "-a\nb"}, {"layer", 0.0}}}};
  assignIds(course);
  for (const Conventions& conventions :
       {Conventions(), Conventions{.unitsPerMetre = 64, .xWest = true, .ySouth = false, .encoding = "cp932"}}) {
    const ExportOptions options{.conventions = conventions};
    const Course again = importedAgain(course, "wolf-csv", options);
    CHECK(again.quads == course.quads);
    CHECK(exportedBytes(again, "wolf-csv", options) == exportedBytes(course, "wolf-csv", options));
  }
}

TEST_CASE("a designer's sheet of quads keeps its layout through import and export", "[io]") {
  const std::string sheet =
      "\"絵\",\"a\",\"b\",\"c\",\"d\",\"e\",\"f\",\"g\",\"h\",\"i\",\"j\",\"k\",\"l\",\"m\",\"n\",\"o\",\"点滅\",\r\n"
      "\"floor.png\",51,49,7,0,0,0,100,0,0,0,100,0,100,100,0,1,<<!--DATANAME--!>>床,\r\n"
      "\"\",0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,<<!--DATANAME--!>>,\r\n";
  CHECK(exportedBytes(courseFromText(sheet), "wolf-csv") == sheet);
}

}  // namespace chicane::test
