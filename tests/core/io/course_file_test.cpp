#include "core/io/course_file.h"

#include <clocale>
#include <locale>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/course/records/records.h"
#include "core/io/json.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

std::vector<Path> fixtures() { return must(listFolder(sourcePath("tests/data/fixtures"))); }

Result<LoadedCourse> parseMembers(std::string_view members) {
  return parseCourse(fmt::format("{{\"format\": \"chicane-course\", \"version\": 1,\n{}}}", members), "a.course.json");
}

/// Adds every key's path, such as "themes.layers.rate".
void addTableKeys(const Record& record, const std::string& prefix, std::set<std::string>& keys) {
  for (const Field& field : record.fields) {
    const std::string path = prefix + std::string(field.key);
    keys.insert(path);
    if (const auto* inner = std::get_if<std::shared_ptr<Record>>(&field.value)) addTableKeys(**inner, path + ".", keys);
    if (const auto* list = std::get_if<std::shared_ptr<RecordList>>(&field.value)) {
      addTableKeys((*list)->blank(), path + ".", keys);
    }
  }
}

std::set<std::string> everyKey() {
  Course course;
  std::set<std::string> keys;
  addTableKeys(recordOf(course), "", keys);
  return keys;
}

void strikeUsedKeys(const Json& json, const std::string& prefix, std::set<std::string>& keys) {
  if (!json.is_structured()) return;
  for (const auto& member : json.items()) {
    if (json.is_object()) keys.erase(prefix + member.key());
    strikeUsedKeys(member.value(), json.is_object() ? prefix + member.key() + "." : prefix, keys);
  }
}

}  // namespace

TEST_CASE("each fixture opens without a note, and saves as the same bytes", "[io]") {
  REQUIRE(fixtures().size() >= 3);
  for (const Path& fixture : fixtures()) {
    CAPTURE(fixture);
    const TempFolder folder;
    must(writeFile(folder / "a.course.json", must(readFile(fixture))));
    const LoadedCourse loaded = must(loadCourse(folder / "a.course.json"));
    CHECK(loaded.notes.empty());
    must(saveCourse(loaded.course, folder / "b.course.json"));
    CHECK(must(readFile(folder / "b.course.json")) == must(readFile(fixture)));
  }
}

TEST_CASE("the fixtures use every key", "[io]") {
  std::set<std::string> unused = everyKey();
  REQUIRE(unused.contains("sprites.ranges.fps"));
  for (const Path& fixture : fixtures()) strikeUsedKeys(parseJson(must(readFile(fixture))), "", unused);
  // A piece or a prefab holds the same records as a course.
  std::erase_if(unused, [](const std::string& key) {
    return (key.starts_with("pieces.") || key.starts_with("prefabs.")) && std::ranges::count(key, '.') > 1;
  });
  // A fixture stands by itself. game_file_test.cpp has the courses of a game.
  unused.erase("game");
  // An id is saved only where a place refers to it, and places refer to rows and points alone.
  CHECK(unused == std::set<std::string>{"areas.id", "objects.id", "quads.id", "scenery.id", "structures.id",
                                        "traffic.id", "zones.id"});
}

TEST_CASE("the manual names every key", "[io]") {
  const std::string manual = must(readFile(sourcePath("docs/file-format.md")));
  for (const std::string& path : everyKey()) {
    CAPTURE(path);
    CHECK(mentions(manual, fmt::format("`{}`", split(path, '.').back())));
  }
}

TEST_CASE("a fixture's values arrive where they belong", "[io]") {
  const Course course = load(sourcePath("tests/data/fixtures/v1-points.course.json"));
  CHECK(course.name == "峠 \"é\"\nsecond line");
  CHECK(course.route.isPoints());
  CHECK(course.route.points().at(3).y == -7.6e-06);
  CHECK(course.route.points().at(3).width == 16);
  CHECK(course.themeChanges.at(0).at.id == course.route.points().at(2).id);
  CHECK(course.quads.at(0).corners[2] == Vec3(26, 100, 3));
  CHECK(course.quads.at(0).colour == rgb(255, 128, 0, 128));
  CHECK(course.exports.at(0).options.conventions.pitchMeans == PitchMeaning::slope);
  CHECK(course.properties == Properties{{"music", "pass.ogg"}, {"laps", 3.0}, {"night", true}});
}

TEST_CASE("any course comes back exactly", "[io]") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Course course = seed % 2 == 0 ? randomTable(seed) : randomCircuit(seed);
    CHECK(must(parseCourse(courseText(course, "a"), "a")).course == course);
  }
}

TEST_CASE("missing keys take their defaults, and an empty list keeps its layout", "[io]") {
  const Course course = must(parseMembers(R"("points": [{"x": 1, "y": 2}])")).course;
  CHECK(course.route.closed);
  CHECK(course.road.width == 12);
  CHECK(course.road.shoulder == 2);
  CHECK(course.route.points().at(0).radius == 30);
  CHECK(must(parseCourse(courseText(tableCourse({}), "a"), "a")).course.route.isTable());
  CHECK(must(parseCourse(courseText(pointsCourse({}), "a"), "a")).course.route.isPoints());
}

TEST_CASE("a profile may name a preset, and an unknown one is reported", "[io]") {
  CHECK(must(parseMembers(R"("profile": {"name": "pico8"})")).course.profile.segmentMetres == 10);
  CHECK(mentions(must(parseMembers(R"("profile": {"name": "pico-8"})")).notes.at(0).english(), "pico-8"));
}

TEST_CASE("a byte-order mark and Windows line ends change nothing", "[io]") {
  const std::string text = courseText(rectangle(), "a");
  CHECK(must(parseCourse("\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"), "a")).course == rectangle());
}

TEST_CASE("unknown keys survive, and a likely slip is reported", "[io]") {
  const LoadedCourse loaded =
      must(parseMembers(R"("music": [1, {"a": null}], "points": [{"x": 0, "y": 0, "raduis": 5}])"));
  REQUIRE(loaded.notes.size() == 1);
  CHECK(mentions(loaded.notes[0].english(), "points[0].raduis"));
  CHECK(mentions(loaded.notes[0].english(), "\"radius\""));
  const Json saved = parseJson(courseText(loaded.course, "a"));
  CHECK(saved["music"] == Json::parse(R"([1, {"a": null}])"));
  CHECK(saved["points"][0]["raduis"] == 5);
}

TEST_CASE("a wrong file is refused by its place and cause", "[io]") {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {R"("road": {"width": "abc"})", R"(road.width: expected a number, found "abc")"},
      {R"("road": {"width": 0})", "road.width: expected a number from 1 to 100, found 0"},
      {R"("road": 12)", "road: expected an object"},
      {R"("closed": 1)", "closed: expected true or false"},
      {R"("name": null)", "name: expected text"},
      {R"("segments": {})", "segments: expected a list"},
      {R"("segments": [{"count": 1}, {"count": 2.7}])", "segments[1].count: expected a whole number"},
      {R"("segments": [{"count": 4294967297}])", "segments[0].count: expected a number from 1"},
      {R"("segments": [{"count": 1, "easing": "soft"}])", "segments[0].easing: expected one of none, linear"},
      {R"("segments": [{"cuont": 1}])", R"(segments[0].count: this key is missing; is "cuont")"},
      {R"("points": [{"x": 1}])", "points[0].y: this key is missing"},
      {R"("points": [{"x": 1, "y": 1}, {"x": 1, "y": 2, "x": 3}])", "points[1].x: this key appears twice"},
      {R"("points": [{"x": 1e999, "y": 1}])", "line 2"},
      {R"("points": [{"x": NaN, "y": 1}])", "line 2"},
      {R"("points": [], "segments": [])", "never both"},
      {R"("points": [{"id": 1, "x": 0, "y": 0}, {"id": 1, "x": 9, "y": 0}])", "id 1 is used twice"},
      {R"("objects": [{"kind": "tree", "at": {"id": 9}}])", "id 9"},
      {R"("quads": [{"corners": [[0, 0, 0], [0, 0, 0], [0, 0], [0, 0, 0]]}])", "quads[0].corners[2]: expected a list"},
      {R"("themes": [{"name": "a", "fog": "#12345"}])", "themes[0].fog: expected a colour"},
      {R"("reference": {"image": "a\u0000b"})", "reference.image: expected a file's path"},
      {R"("properties": {"a": []})", "properties.a: expected a number, text"},
      {"\"name\": \"a\",\n", "line 3: not valid JSON"},
      {"\"name\": \"\x93\xBB\"", "UTF-8"},
      {"<<<<<<< HEAD\n\"name\": \"a\"\n=======\n\"name\": \"b\"\n>>>>>>> theirs\n", "line 2: a merge conflict"},
      {"\"segments\": [\r\n{\"count\": 1},\r\n=======\r\n]", "line 4: a merge conflict"}};
  for (const auto& [members, expected] : cases) {
    const std::string error = errorOf(parseMembers(members));
    CAPTURE(members, error);
    CHECK(error.starts_with("a.course.json: "));
    CHECK(mentions(error, expected));
  }
}

TEST_CASE("other files and newer versions are refused", "[io]") {
  CHECK(
      mentions(errorOf(parseCourse(R"({"format": "chicane-course", "version": 3, "road": 1})", "a")), "newer Chicane"));
  CHECK(mentions(errorOf(parseCourse(R"({"format": "chicane-course"})", "a")), "version"));
  CHECK(mentions(errorOf(parseCourse(R"({"type": "Feature"})", "a")), "not a course file"));
  CHECK(mentions(errorOf(parseCourse("[]", "a")), "not a course file"));
  CHECK(mentions(errorOf(parseCourse(courseText(rectangle(), "a") + '\0' + "rest", "a")), "zero byte"));
}

TEST_CASE("a file that is cut short anywhere is refused", "[io]") {
  const std::string text = courseText(rectangle(), "a");
  for (std::size_t size = 0; size < text.rfind('}'); ++size) CHECK_FALSE(parseCourse(text.substr(0, size), "a"));
}

TEST_CASE("a course that could not be opened again never replaces a file", "[io]") {
  const TempFolder folder;
  must(saveCourse(rectangle(), folder / "a"));
  for (const double x : {1e300, std::nan("")}) {
    Course course = rectangle();
    course.route.editPoints()[1].x = x;
    CHECK(mentions(errorOf(saveCourse(course, folder / "a")), "was not saved"));
    CHECK(load(folder / "a") == rectangle());
  }
}

TEST_CASE("image paths follow the file to another folder, whatever its name", "[io]") {
  const TempFolder temp;
  const Path folder = realPath(temp.path());
  makeFolders(folder / "コース");
  Course course = rectangle();
  course.reference.image = {(folder / "絵/地図.png").string()};
  course.scene.groundImage = ImageRef::builtin("grass");
  for (const auto& [name, written] :
       {std::pair("a.course.json", "\"絵/地図.png\""), std::pair("コース/峠 é.course.json", "\"../絵/地図.png\"")}) {
    must(saveCourse(course, folder / name));
    CHECK(mentions(must(readFile(folder / name)), written));
    CHECK(load(folder / name) == course);
  }
  CHECK(courseStem(folder / "コース/峠 é.course.json") == "峠 é");
}

TEST_CASE("a German locale changes no number", "[io][locale]") {
  const Path fixture = sourcePath("tests/data/fixtures/v1-points.course.json");
  const std::string text = must(readFile(fixture));
  struct GermanMarks : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  // C++'s locale can be made up. C's has to be installed.
  if (std::setlocale(LC_ALL, isWindows ? "German" : "de_DE.UTF-8") == nullptr) skipForLackOf("the locale de_DE.UTF-8");
  std::locale::global(std::locale(std::locale::classic(), new GermanMarks));
  const Result<LoadedCourse> loaded = parseCourse(text, fixture);
  const std::string saved = loaded ? courseText(loaded->course, fixture) : "";
  const std::string typed = decimal(parseNumber("1,5").value_or(0) + parseNumber("0.25").value_or(0));
  std::locale::global(std::locale::classic());
  CHECK(saved == text);
  CHECK(typed == "1.75");
}

}  // namespace chicane::test
