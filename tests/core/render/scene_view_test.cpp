#include "core/render/scene/scene_view.h"

#include "core/render/scene/scene_camera.h"
#include "tests/core/render/pictures.h"

namespace chicane::test {
namespace {

std::vector<int> indicesOf(const std::vector<DepthEntry>& entries) {
  std::vector<int> indices(entries.size());
  std::ranges::transform(entries, indices.begin(), &DepthEntry::index);
  return indices;
}

std::vector<int> stableOrderOf(std::vector<DepthEntry> entries) {
  std::stable_sort(entries.begin(), entries.end(),
                   [](const DepthEntry& a, const DepthEntry& b) { return a.depth > b.depth; });
  return indicesOf(entries);
}

Quad wallBetween(Vec2 a, Vec2 b, double low, double high, Colour colour) {
  return {.corners = {Vec3(a, low), Vec3(b, low), Vec3(b, high), Vec3(a, high)}, .colour = colour};
}

/// Light only darkens a pure red or magenta face, and nothing else in a scene is without green.
int greenPixels(const Image& image) {
  int count = 0;
  for (const Colour *pixel = image.row(0), *end = image.row(image.height); pixel != end; ++pixel) {
    count += pixel->g != 0 ? 1 : 0;
  }
  return count;
}

/// A floor, a ceiling and four walls, with the origin off its middle.
Course closedRoom(double half, const ImageRef& image) {
  Course course = inClearAir({});
  const std::array<Vec2, 4> plan{{{-half, -half}, {half * 1.2, -half}, {half * 1.2, half}, {-half, half}}};
  for (int i = 0; i < 4; ++i) course.quads.edit().push_back(wallBetween(plan[i], plan[(i + 1) % 4], 0, half, marker));
  for (const double z : {0.0, half}) {
    course.quads.edit().push_back(
        {.corners = {Vec3(plan[0], z), Vec3(plan[1], z), Vec3(plan[2], z), Vec3(plan[3], z)}, .colour = marker});
  }
  for (Quad& quad : course.quads.edit()) quad.image = image;
  return course;
}

AngleProjection randomProjection(Dice& dice) {
  return {.eye = {dice.between(-99, 99), dice.between(-99, 99), dice.between(0, 30)},
          .azimuth = dice.between(-7, 7),
          .elevation = dice.between(-0.7, 0.2),
          .centre = {80, 45},
          .pixelsPerDegree = dice.between(1.6, 5),
          .droop = dice.between(0, 0.002)};
}

}  // namespace

TEST_CASE("points project as the vectors say", "[render]") {
  for (const auto& row : readVectors("angle-projection.csv")) {
    const AngleProjection view{.eye = {5, -7, 2},
                               .azimuth = radians(row.at("azimuth")),
                               .elevation = radians(row.at("elevation")),
                               .pixelsPerDegree = row.at("px_per_degree"),
                               .droop = row.at("droop")};
    const Vec2 pixel = view.pixelOf(view.eye + Vec3(row.at("x"), row.at("y"), row.at("z")));
    CHECK(pixel.x == near(row.at("screen_x"), 0.01));
    CHECK(pixel.y == near(row.at("screen_y"), 0.01));
  }
}

TEST_CASE("the article's camera moves in tenths of a degree, close to the exact angles", "[render]") {
  Dice dice(1);
  for (int i = 0; i < 200; ++i) {
    AngleProjection view{.azimuth = dice.between(-3, 3), .elevation = radians(-35)};
    const Vec3 place = view.rayThrough({dice.between(0, 1280), dice.between(0, 960)}).direction * 40.0;
    const Vec2 exact = view.pixelOf(place);
    view.wholeNumbers = true;
    const Vec2 pixel = view.pixelOf(place);
    CHECK(glm::mod(pixel, 5.0) == Vec2(0));
    CHECK(glm::distance(pixel, exact) < 12);
  }
}

TEST_CASE("the ray through a pixel holds the places that project to it, and they count as in view", "[render]") {
  Dice dice(2);
  for (int i = 0; i < 500; ++i) {
    AngleProjection view = randomProjection(dice);
    if (i % 3 == 0) view.parallelScale = dice.between(1, 20);
    const Vec2 pixel(dice.between(0, 160), dice.between(0, 90));
    const Ray ray = view.rayThrough(pixel);
    const Vec3 place = ray.origin + ray.direction * dice.between(1, 300);
    CHECK(glm::length(ray.direction) == near(1));
    CHECK(glm::distance(view.pixelOf(place), pixel) < 1e-6);
    CHECK(ViewBounds(view).outside(place) == 0);
  }
}

TEST_CASE("the comb sort gives the order of a stable sort", "[render]") {
  Dice dice(3);
  for (const int count : {0, 1, 2, 3, 10, 41, 700}) {
    std::vector<DepthEntry> entries(count);
    for (int i = 0; i < count; ++i) entries[i] = {static_cast<double>(dice.whole(0, count / 3 + 1)), i};
    const std::vector<int> expected = stableOrderOf(entries);
    combSort(entries);
    CHECK(indicesOf(entries) == expected);
  }
}

TEST_CASE("the repaired order is that of a stable sort, for fewer comparisons", "[render]") {
  DepthOrder order;
  long repaired = 0;
  long combed = 0;
  for (int frame = 0; frame < 40; ++frame) {
    // Things come and go, some share a key or a depth, and once the eye leaps.
    const Vec2 eye(frame * 0.2, frame < 30 ? 0 : 150);
    std::vector<DepthEntry> entries;
    for (int thing = 0; thing < 300; ++thing) {
      const Vec2 away = glm::round(Vec2(noise(thing, 0), noise(thing, 1)) * 100.0) - eye;
      if (noise(thing, frame, 2) < 0.02) continue;
      entries.push_back({glm::dot(away, away), static_cast<int>(entries.size()), static_cast<unsigned>(thing % 295)});
    }
    std::vector<DepthEntry> afresh = entries;
    const std::vector<int> expected = stableOrderOf(entries);
    repaired += order.sort(entries);
    combed += combSort(afresh);
    CHECK(indicesOf(entries) == expected);
  }
  CHECK(repaired < combed / 2);
}

TEST_CASE("the ground's blocks follow the viewer, in negative coordinates too", "[render]") {
  const GroundLook look{.tileSize = 2};
  CHECK(groundOrigin({1, 5.9}, look) == Vec2(-6, -6));
  CHECK(groundOrigin({-0.1, 6}, look) == Vec2(-12, 0));
  CHECK(groundOrigin({-6.1, -600}, look) == Vec2(-18, -606));
}

TEST_CASE("a ground block has 16 vertices, and each tile keeps its colour wherever the viewer is", "[render]") {
  const GroundLook look{.tileSize = 2, .colours = {rgb(0xFF0000), rgb(0x0000FF)}};
  const Theme theme{.fogAmount = 0};
  for (const Vec2 viewer : {Vec2(1, 1), Vec2(-1, -1), Vec2(-1007, 33), Vec2(8, -95)}) {
    const SceneCamera camera{
        {.eye = {viewer - Vec2(0, 40), 40}, .elevation = radians(-45), .centre = {100, 75}, .pixelsPerDegree = 4},
        {viewer, 0},
        1000};
    Image image(200, 150);
    QuadPainter painter(image, camera.projection);
    const GroundCount count = drawGround(painter, viewer, look, Haze(camera, {&theme, &theme}, 0));
    CHECK(count.blocks == 9);
    CHECK(count.vertices == 9 * 16);
    const Vec2 first = groundOrigin(viewer, look) / 2.0;
    for (int tile = 0; tile < 81; ++tile) {
      const glm::ivec2 place = glm::ivec2(first) + glm::ivec2(tile % 9, tile / 9);
      const glm::ivec2 pixel = camera.projection.pixelOf({Vec2(place) * 2.0 + 1.0, 0});
      CHECK(image.at(pixel.x, pixel.y) == look.colours[(place.x + place.y) & 1]);
    }
  }
}

TEST_CASE("a sprite shows each of its 8 directions, and its frames in turn", "[render]") {
  const TempFolder folder;
  constexpr int frames = 3;
  Image sheet(frames, 8);
  for (int index = 0; index < 8 * frames; ++index) sheet.pixels[index] = rgb(255, index, 254);
  Course course = inClearAir({});
  addSprite(course, folder / "guard.png", sheet,
            {.kind = "guard", .height = 2, .directions = 8, .frames = frames, .ranges = {{"march", 1, 2, 1}}});
  for (int direction = 0; direction < 8; ++direction) {
    for (const double stray : {-20.0, 20.0}) {
      // The camera looks at it on a bearing of 100°.
      course.objects = {
          {.id = 1, .kind = "guard", .x = -30, .y = -40, .heading = 100 + 45 * direction + stray, .motion = "march"}};
      const Track track(course);
      Shot shot = shotAt(track, 0);
      shot.options.orbit = Orbit{{-30, -40, 0}, radians(100), radians(-20), 12};
      shot.seconds = stray < 0 ? 0.5 : 1.5;
      CAPTURE(direction, stray);
      CHECK(countOf(pictureOf(renderScene, track, shot, 160, 90),
                    rgb(255, direction * frames + (stray < 0 ? 1 : 2), 254)) > 0);
    }
  }
}

TEST_CASE("a full turn inside a closed room shows no background", "[render]") {
  const TempFolder folder;
  must(writeFile(folder / "wall.png", encodePng(Image(4, 4, marker))));
  const auto camera = GENERATE(SceneCameraKind::chase, SceneCameraKind::article, SceneCameraKind::orbit);
  for (const double droop : {0.0, 1.0, 3.0, 5.0}) {
    for (const double fieldOfView : {70.0, 140.0}) {
      Course course =
          closedRoom(camera == SceneCameraKind::chase ? 9 : 48, {Path(droop == 1 ? folder / "wall.png" : "").string()});
      addSprite(course, folder / "wall.png", Image(4, 4, marker), {.kind = "walker", .height = 1});
      course.scene = {.camera = camera, .fieldOfView = fieldOfView, .droop = droop};
      const Track track(course);
      Shot shot = shotAt(track, 0);
      int shown = 0;
      for (double heading = 0; heading < 360; heading += 7.5) {
        shot.focus.heading = radians(heading);
        if (camera == SceneCameraKind::orbit)
          shot.options.orbit = Orbit{{0, 0, 20}, radians(heading), std::sin(heading), 9};
        shown += greenPixels(pictureOf(renderScene, track, shot, 160, 90));
      }
      CAPTURE(camera, droop, fieldOfView);
      CHECK(shown == 0);
    }
  }
}

TEST_CASE("a quad beside, behind or round the eye covers the pixels whose rays hit it", "[render]") {
  Dice dice(5);
  int hits = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const AngleProjection view = randomProjection(dice);
    const auto within = [&](double reach) {
      return Vec3(dice.between(-reach, reach), dice.between(-reach, reach), dice.between(-reach, reach));
    };
    const Vec3 centre = view.eye + within(3);
    const Vec3 a = within(12);
    const Vec3 b = within(12);
    const Quad quad{.corners = {centre - a - b, centre + a - b, centre + a + b, centre - a + b}};
    const SceneQuad placed(quad);
    Image image(160, 90);
    QuadPainter(image, view).draw(quad.corners, {}, {nullptr, marker});
    const auto isHit = [&](Vec2 pixel) { return placed.hitBy(view.eye, view.rayThrough(pixel).direction).has_value(); };
    int wrong = 0;
    for (int y = 4; y < 90; y += 9) {
      for (int x = 2; x < 160; x += 11) {
        const bool painted = image.at(x, y) == marker;
        hits += painted ? 1 : 0;
        // An edge may lie two pixels out.
        const std::array<Vec2, 5> around{{{0, 0}, {-2, -2}, {2, -2}, {2, 2}, {-2, 2}}};
        wrong += std::ranges::none_of(around, [&](Vec2 by) { return isHit(Vec2(x, y) + 0.5 + by) == painted; }) ? 1 : 0;
      }
    }
    CAPTURE(trial);
    CHECK(wrong == 0);
  }
  CHECK(hits > 2000);
}

TEST_CASE("the budget keeps the nearest quads, and floors are not sorted", "[render]") {
  Course course = inClearAir({});
  for (int i = 0; i < 9; ++i) {
    // Listed out of order, and taller with distance, so that each shows over the one before.
    const int rank = i * 4 % 9;
    course.quads.edit().push_back(
        wallBetween({2, 10 + 4 * rank}, {6, 10 + 4 * rank}, 0, 1 + rank, rgb(250, 0, 25 * rank)));
  }
  course.quads.edit().push_back({.corners = {{{-2, 1, 0}, {0, 1, 0}, {0, 3, 0}, {-2, 3, 0}}}, .floor = true});
  const auto draw = [](const Course& scene, Image& image) {
    const Track track(scene);
    DepthOrder order;
    return renderScene(image, track, sharedAssets(), shotAt(track, 0), order);
  };
  Image all(320, 180);
  CHECK(draw(course, all).drawn == 10);

  Course limited = course;
  limited.scene.quadBudget = 4;
  Image kept(320, 180);
  const SceneCount count = draw(limited, kept);
  CHECK(count.inView == 10);
  CHECK(count.drawn == 4);
  CHECK(count.sorted == 3);
  std::erase_if(course.quads.edit(), [](const Quad& quad) { return quad.corners[0].y > 18; });
  Image nearest(320, 180);
  draw(course, nearest);
  CHECK(pixelsChanged(kept, nearest) == 0);
  CHECK(pixelsChanged(kept, all) > 0);
}

TEST_CASE("a quad blinks, sways, lets light through and fades with distance", "[render]") {
  const auto sceneWith = [](const std::function<void(Quad&)>& change, double seconds) {
    Course course = inClearAir({});
    course.quads = {wallBetween({2, 10}, {6, 10}, 0, 3, marker)};
    change(course.quads.edit()[0]);
    const Track track(course);
    Shot shot = shotAt(track, 0);
    shot.seconds = seconds;
    return pictureOf(renderScene, track, shot);
  };
  const auto redPixels = [](const Image& image) { return image.width * image.height - greenPixels(image); };
  const int whole = redPixels(sceneWith([](Quad&) {}, 0));
  CHECK(whole > 1000);
  const auto blink = [](Quad& quad) { quad.blink = 2; };
  CHECK(redPixels(sceneWith(blink, 0.9)) == whole);
  CHECK(redPixels(sceneWith(blink, 1.1)) == 0);
  CHECK(redPixels(sceneWith(blink, 2.1)) == whole);
  const auto sway = [](Quad& quad) { quad.sway = 1; };
  CHECK(pixelsChanged(sceneWith(sway, 0), sceneWith(sway, 1)) > 0);

  const Image without = sceneWith(blink, 1.1);
  const Image veiled = sceneWith([](Quad& quad) { quad.opacity = 0.5; }, 0);
  CHECK(redPixels(veiled) == 0);
  CHECK(pixelsChanged(veiled, without) == whole);
  const auto movedTo = [&](double y) {
    return sceneWith([y](Quad& quad) { quad = wallBetween({10, y}, {30, y}, 0, 9, marker); }, 0);
  };
  CHECK(redPixels(movedTo(150)) > 0);
  CHECK(redPixels(movedTo(240)) == 0);
  CHECK(pixelsChanged(movedTo(240), without) > 0);
  CHECK(pixelsChanged(movedTo(280), without) == 0);
}

}  // namespace chicane::test
