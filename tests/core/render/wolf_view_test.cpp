#include "core/base/strings.h"
#include "core/check/fixes.h"
#include "core/check/problems.h"
#include "core/course/item_kinds.h"
#include "core/io/export/export.h"
#include "core/io/export/look.h"
#include "core/render/scene/wolf_frame.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {
namespace {

// A game as the article describes it. It knows only the exported table and where its camera is.

using Whole3 = std::array<long, 3>;

struct GameTile {
  Whole3 centre{};
  /// In the table's order.
  std::array<Whole3, 4> corners{};
  bool floor = false;
};

struct GameCamera {
  Whole3 eye{};
  /// In tenths of a degree. The first is from the x axis towards y, which is south.
  long theta = 0;
  long phi = 0;
  double droop = 0;
};

std::vector<GameTile> tilesOf(const Course& course) {
  Assets assets;
  ExportOptions options;
  options.quadSettings = true;
  const std::string csv = must(makeExport(Track(course), assets, "wolf-csv", options, "town.csv")).files.front().bytes;
  const std::vector<std::string_view> lines = split(trimmed(csv), '\n');
  const std::vector<std::string_view> head = split(lines[0], ',');
  const auto floorColumn = std::ranges::find(head, "\"floor\"") - head.begin();
  std::vector<GameTile> tiles;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> cells = split(line, ',');
    const auto at = [&](int column) { return std::stol(std::string(cells[column])); };
    GameTile& tile = tiles.emplace_back(GameTile{{at(0), at(1), at(2)}, {}, cells[floorColumn] == "1"});
    for (int i = 0; i < 4; ++i) tile.corners[i] = {at(3 + 3 * i), at(4 + 3 * i), at(5 + 3 * i)};
  }
  return tiles;
}

long tenthsOfSlope(long x, long y) { return std::lround(degrees(std::atan2(y, x)) * 10); }

Vec2 pixelInGame(const Whole3& place, const GameCamera& camera) {
  constexpr long pixelsPerTenth = 5;
  const long x = place[0] - camera.eye[0];
  const long y = place[1] - camera.eye[1];
  const long theta = tenthsOfSlope(x, y);
  const auto sine = static_cast<long>(1000 * std::sin(radians(static_cast<double>(theta) / 10)));
  const auto cosine = static_cast<long>(1000 * std::cos(radians(static_cast<double>(theta) / 10)));
  const long distance = std::abs(sine) < 500 ? x * 1000 / cosine : y * 1000 / sine;
  const long across = ((theta - camera.theta + 9000) % 3600 - 1800) * pixelsPerTenth;
  const long up = (tenthsOfSlope(distance, place[2] - camera.eye[2]) - camera.phi) * pixelsPerTenth;
  return {640 + across, static_cast<double>(480 - up) + camera.droop * static_cast<double>(across * across)};
}

long squaredDistance(const GameTile& tile, const GameCamera& camera) {
  long sum = 0;
  for (int axis = 0; axis < 3; ++axis)
    sum += (tile.centre[axis] - camera.eye[axis]) * (tile.centre[axis] - camera.eye[axis]);
  return sum;
}

std::vector<Problem> problemsCalled(const Course& course, std::string_view code) {
  Assets assets;
  std::vector<Problem> problems = findProblems(Track(course), assets);
  std::erase_if(problems, [&](const Problem& problem) { return problem.code != code; });
  return problems;
}

Quad wallBetween(double west, double east, double y, double top) {
  return {.corners = {Vec3(west, y, 0), Vec3(east, y, 0), Vec3(east, y, top), Vec3(west, y, top)}};
}

}  // namespace

TEST_CASE("a game that reads the exported table draws what the preview does", "[render]") {
  Course course = load(sourcePath("samples/town.course.json"));
  const std::vector<GameTile> tiles = tilesOf(course);
  Dice dice(19);
  double worst = 0;
  std::size_t compared = 0;
  for (int view = 0; view < 24; ++view) {
    course.scene.cameraHeading = dice.whole(0, 359);
    course.scene.cameraPitch = dice.whole(15, 55);
    const Track track(course);
    const Figure walker{
        .position = {dice.between(-30, 30), dice.between(-30, 50), 0}, .kind = "walker", .onFoot = true};
    const SceneCamera camera = sceneCamera(track, {.focus = walker, .options = {.asWolf = WolfRules()}}, 1280, 960);
    const Vec3 eye = camera.projection.eye * 100.0;
    const GameCamera game{{std::lround(eye.x), -std::lround(eye.y), std::lround(eye.z)},
                          std::lround(course.scene.cameraHeading * 10) - 900,
                          -std::lround(course.scene.cameraPitch * 10),
                          camera.projection.droop};
    const std::vector<Quad> exported = exportedQuads(track);
    const auto rowOf = [&](const WolfQuad& quad) {
      return std::ranges::find(exported, quad.placed->quad->corners, &Quad::corners) - exported.begin();
    };

    std::vector<std::ptrdiff_t> order;
    for (const WolfQuad& quad : wolfFrame(track, camera).drawn) {
      const GameTile& tile = tiles.at(order.emplace_back(rowOf(quad)));
      // The table's corners do not go round the edge.
      constexpr int cornerOfColumn[] = {0, 1, 3, 2};
      for (int i = 0; i < 4; ++i)
        worst = std::max(worst, glm::distance(pixelInGame(tile.corners[i], game), quad.pixels[cornerOfColumn[i]]));
    }
    std::vector<std::ptrdiff_t> inGame = order;
    std::ranges::sort(inGame, {}, [&](std::ptrdiff_t row) {
      return std::tuple(!tiles[row].floor, tiles[row].floor ? 0 : -squaredDistance(tiles[row], game), row);
    });
    CHECK(order == inGame);
    compared += order.size();
  }
  CHECK(compared > 500);
  CHECK(worst <= 2);
}

TEST_CASE("a budget that is too small is a problem where the quads are", "[render]") {
  Course course;
  course.scene.camera = SceneCameraKind::article;
  for (int i = 0; i < 6; ++i) course.quads.edit().push_back(wallBetween(i, i + 1, 0, 1));
  assignIds(course);
  CHECK(problemsCalled(course, "quads-missing").empty());
  course.scene.quadBudget = 6;
  CHECK(problemsCalled(course, "quads-missing").empty());
  course.scene.quadBudget = 4;
  const std::vector<Problem> problems = problemsCalled(course, "quads-missing");
  REQUIRE(problems.size() == 1);
  CHECK(mentions(problems[0].message.english(), "leaves out 2 quads"));
}

TEST_CASE("a sign that its wall is drawn over is found and mended", "[render]") {
  Course course;
  course.scene.camera = SceneCameraKind::article;
  course.scene.quadBudget = 40;
  // From above, the tall wall's centre is nearer than that of the low sign in front of it.
  course.quads = {wallBetween(-4, 4, 0, 8), wallBetween(-1, 1, -0.1, 1)};
  assignIds(course);
  const std::vector<Problem> problems = problemsCalled(course, "draw-order");
  REQUIRE(problems.size() == 1);
  CHECK(problems[0].id == course.quads[1].id);
  must(applyFix(course, problems[0]));
  CHECK(course.quads[1].centreShift != Vec3(0));
  CHECK(problemsCalled(course, "draw-order").empty());
}

}  // namespace chicane::test
