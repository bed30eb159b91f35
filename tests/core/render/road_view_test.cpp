#include "core/render/road/road_perspective.h"
#include "core/render/scene/scene_camera.h"
#include "core/track/mesh/road_style.h"
#include "tests/core/render/pictures.h"

namespace chicane::test {
namespace {

/// From the first pixel that is not grass to past the last.
std::pair<double, double> roadOnRow(const Image& image, int y) {
  const auto isGrass = [&](int x) { return image.at(x, y) == rgb(114, 185, 66) || image.at(x, y) == rgb(22, 174, 63); };
  int left = 0;
  int right = image.width;
  while (left < right && isGrass(left)) ++left;
  while (left < right && isGrass(right - 1)) --right;
  return {left, right};
}

Place placeAlong(const Course& course, double s) { return CentreLine(course).placeAt(s); }

/// Level for 60 m, over the top of a hill, and down at one in five from 80 m on.
Course crest() { return inClearAir(tableCourse({{.count = 30}, {.count = 10, .pitch = -2}, {.count = 120}}, false)); }

/// The most pixels that one of many short steps changes: first of the steps in which the car or the road view's
/// camera crosses the seam, then of the others nearby, which have the same things in view.
std::pair<int, int> changesRoundSeam(Renderer render, const Track& track) {
  constexpr double step = 0.05;
  const double cameraBehind = -RoadPerspective(track, shotAt(track, 0), 128, 72).cameraAt();
  std::pair<int, int> most{0, 0};
  Image last;
  for (int i = -30; i < 130; ++i) {
    const double s = (i + 0.5) * step;
    const Image image = pictureOf(render, track, shotAt(track, s), 128, 72);
    int& kept = i == 0 || (s >= cameraBehind && s - step < cameraBehind) ? most.first : most.second;
    if (!last.empty()) kept = std::max(kept, pixelsChanged(last, image));
    last = image;
  }
  return most;
}

}  // namespace

TEST_CASE("the bare road's edges lie where the article's arithmetic puts them", "[render]") {
  Course course = road03();
  course.profile.flat = true;
  const Track track(course);
  const auto rows = readVectors("road03-flat-edges.csv");
  Image image;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double at = rows[i].at("at_m");
    if (i == 0 || rows[i - 1].at("at_m") != at) image = pictureOf(renderRoad, track, bareShotAt(track, at), 640, 360);
    Box allowed;
    for (std::size_t j = i > 0 ? i - 1 : 0; j <= i + 1 && j < rows.size(); ++j) {
      if (rows[j].at("at_m") == at) allowed.add(glm::clamp(Vec2(rows[j].at("left"), rows[j].at("right")), 0.0, 640.0));
    }
    const auto [left, right] = roadOnRow(image, roundToInt(rows[i].at("scanline")));
    CAPTURE(at, rows[i].at("scanline"), left, right);
    const bool offToTheLeft = left == right && allowed.grown(2).contains({0, 0});
    CHECK((offToTheLeft || allowed.grown(2).contains({left, right})));
  }
}

TEST_CASE("the road does not jump at any segment boundary, nor over a table's gap", "[render]") {
  for (const Course& course : {road03(), randomTable(3), randomCircuit(4)}) {
    const Track track(course);
    const double length = track.line().segmentLength();
    double worst = 0;
    for (const bool bare : {false, true}) {
      for (int segment = 0; segment < std::ssize(track.line().segments()); segment += 3) {
        const auto viewFrom = [&](double s) {
          return RoadPerspective(track, bare ? bareShotAt(track, s) : shotAt(track, s), 640, 360);
        };
        // The car's boundary, or the camera's in a bare shot.
        const RoadPerspective before = viewFrom(segment * length - 1e-5);
        const RoadPerspective after = viewFrom(segment * length + 1e-5);
        for (const double ahead : {5.0, 21.0, 150.0}) {
          worst =
              std::max(worst, glm::distance(before.spotOf(ahead, 6).value().foot, after.spotOf(ahead, 6).value().foot));
        }
      }
    }
    CHECK(worst < 0.05);
  }
}

TEST_CASE("a step over the lap's seam changes the picture no more than other steps", "[render]") {
  const auto check = [](Renderer render, const Course& course) {
    const auto [atSeam, elsewhere] = changesRoundSeam(render, Track(course));
    CAPTURE(course.name, std::ranges::find(everyView, render) - everyView);
    CHECK(atSeam > 0);
    CHECK(atSeam <= 1.05 * elsewhere);
  };
  const Course showcase = load(sourcePath("samples/showcase.course.json"));
  Course twoThemes = rectangle();
  twoThemes.themeChanges = {{placeAlong(twoThemes, 400), "desert"}};
  for (const Renderer render : {everyView[0], everyView[1], everyView[2]}) {
    check(render, showcase);
    check(render, twoThemes);
  }
  check(renderRoad, load(sourcePath("samples/article-table.course.json")));
}

TEST_CASE("a crest hides the road behind it", "[render]") {
  const Track track(crest());
  const Image image = pictureOf(renderRoad, track, bareShotAt(track, 0), 640, 360);
  // The line of sight from 2 m up touches the hill about 63 m away, 100 × 200 / 630 pixels below the middle.
  CHECK(std::min(boxOf(image, Theme().roadA).low.y, boxOf(image, Theme().roadB).low.y) == near(180 + 32.5, 1.5));
  // Road that showed through the hill would be narrower than the level road on its row.
  for (int y = 215; y < 280; ++y) {
    const auto [left, right] = roadOnRow(image, y);
    CHECK(right - left == near(6 * (y + 0.5 - 180), 2));
  }
}

TEST_CASE("a crest hides a sprite behind it, and cuts off one that is taller", "[render]") {
  const TempFolder folder;
  const auto boxWith = [&](Renderer render, double scale, double at) {
    Course course = crest();
    addSprite(course, folder / "post.png", Image(2, 2, marker), {.kind = "post", .height = 2});
    course.objects = {{.id = 99, .kind = "post", .at = placeAlong(course, 110), .offset = 4, .scale = scale}};
    const Track track(course);
    return boxOf(pictureOf(render, track, shotAt(track, at)), marker);
  };
  for (const Renderer render : {everyView[0], everyView[2]}) {
    CHECK(boxWith(render, 1, 20).empty());
    CHECK_FALSE(boxWith(render, 1, 90).empty());
  }
  const Box tall = boxWith(renderRoad, 5, 20);
  REQUIRE_FALSE(tall.empty());
  CHECK(tall.size().y < 0.7 * tall.size().x);
}

TEST_CASE("an object stands on the same side and at the same distance in all three views", "[render]") {
  const TempFolder folder;
  const double offset = GENERATE(-9.0, 7.0);
  constexpr double ahead = 20;
  Course course = inClearAir(pointsCourse({{.x = 50, .y = -20}, {.x = -250, .y = -420}}, false));
  addSprite(course, folder / "post.png", Image(2, 2, marker), {.kind = "post", .height = 2});
  course.objects = {{.id = 99, .kind = "post", .at = placeAlong(course, 100 + ahead), .offset = offset}};
  const Track track(course);
  const Shot shot = shotAt(track, 100);
  const auto footIn = [&](Renderer render) {
    const Box box = boxOf(pictureOf(render, track, shot, 1280, 720), marker);
    return Vec2(box.centre().x, render == everyView[1] ? box.centre().y : box.high.y);
  };

  // The camera is 2 m up, and the screen 400 pixels away at 0.1 m for each unit of depth and 0.02 m across.
  const Vec2 road = footIn(renderRoad) - Vec2(640, 360);
  const double cameraBehind = 100 - RoadPerspective(track, shot, 1280, 720).cameraAt();
  CHECK(2 * road.x / road.y == near(offset, 0.1));
  CHECK(2 * 2000 / road.y - cameraBehind == near(ahead, 0.4));

  // 12 pixels a metre, with the car at 70 % of the height.
  const Vec2 top = (footIn(renderTopDown) - Vec2(640, 504)) / 12.0;
  CHECK(top.x == near(offset, 0.2));
  CHECK(-top.y == near(ahead, 0.2));

  const Ray ray = sceneCamera(track, shot, 1280, 720).projection.rayThrough(footIn(renderScene));
  const Vec2 onGround = ray.origin - ray.direction * (ray.origin.z / ray.direction.z);
  CHECK(glm::distance(onGround, track.line().at(100 + ahead).beside(offset)) < 0.3);
}

TEST_CASE("a bare picture has no car, scenery or fog", "[render]") {
  const Course dressed = load(sourcePath("samples/showcase.course.json"));
  Course plain{.route = dressed.route};
  const Track track(dressed);
  const Track plainTrack(plain);
  std::set<std::uint32_t> classic;
  for (int paint = 0; paint < paintCount; ++paint) {
    classic.insert(std::bit_cast<std::uint32_t>(colourOf(static_cast<Paint>(paint), Theme())));
  }
  for (const double s : {10.0, 900.0}) {
    Shot shot = bareShotAt(track, s);
    shot.focus.kind = "rival-2";
    shot.others = {figureAt(track, s + 9)};
    for (const Renderer render : everyView) {
      CHECK(pixelsChanged(pictureOf(render, track, shot), pictureOf(render, plainTrack, bareShotAt(plainTrack, s))) ==
            0);
    }
    const Image road = pictureOf(renderRoad, track, shot);
    const int skyEnd = RoadPerspective(track, shot, road.width, road.height).skyEnd();
    const auto isClassic = [&](Colour colour) { return classic.contains(std::bit_cast<std::uint32_t>(colour)); };
    CHECK(std::all_of(road.row(skyEnd), road.row(road.height), isClassic));
    CHECK(countOf(road, rgb(114, 185, 66)) > 0);
    CHECK(countOf(road, rgb(22, 174, 63)) > 0);
  }
}

TEST_CASE("a replaced PNG shows once the changed files are forgotten", "[render]") {
  const TempFolder folder;
  const Path file = folder / "car.png";
  Course course = inClearAir(straight(300));
  addSprite(course, file, Image(2, 2, marker), {.kind = "car", .height = 1});
  const Track track(course);
  Assets assets;
  const auto viewsShowing = [&](Colour colour) {
    return std::count_if(everyView, everyView + 3, [&](Renderer render) {
      Image image(320, 180);
      render(image, track, assets, shotAt(track, 100));
      return countOf(image, colour) > 0;
    });
  };
  CHECK(viewsShowing(marker) == 3);
  CHECK_FALSE(assets.forgetChangedFiles());

  const auto before = modifiedTime(file);
  must(writeFile(file, encodePng(Image(5, 3, rgb(0x01FEFD)))));
  setModifiedTime(file, before + std::chrono::seconds(2));
  CHECK(assets.forgetChangedFiles());
  CHECK(viewsShowing(marker) == 0);
  CHECK(viewsShowing(rgb(0x01FEFD)) == 3);
}

TEST_CASE("from above, a car that passes under a bridge shows only faintly", "[render]") {
  const TempFolder folder;
  Course course = inClearAir(pointsCourse({{.x = 0, .y = -100},
                                           {.x = 0, .y = 100},
                                           {.x = 100, .y = 100, .z = 8},
                                           {.x = 100, .y = 0, .z = 8},
                                           {.x = -100, .y = 0, .z = 8}},
                                          false));
  addSprite(course, folder / "car.png", Image(2, 2, marker), {.kind = "car", .height = 2});
  const Track track(course);
  const auto carPixelsAt = [&](double s) { return countOf(pictureOf(renderTopDown, track, shotAt(track, s)), marker); };
  CHECK(carPixelsAt(60) > 0);
  CHECK(carPixelsAt(100) == 0);
  CHECK(carPixelsAt(track.line().length() - 100) > 0);
}

}  // namespace chicane::test
