#include "core/render/road/road_picking.h"

#include "core/render/road/road_perspective.h"
#include "tests/core/render/pictures.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

constexpr Vec2 pickingSize{640, 360};

/// Each is 2 m high and wide, at a distance and an offset. Their ids count from 101.
void addMarkerPosts(Course& course, const TempFolder& folder, const std::vector<RoadPlace>& places) {
  addSprite(course, folder / "post.png", Image(2, 2, marker), {.kind = "post", .height = 2});
  Id id = 100;
  for (const RoadPlace& place : places) {
    course.objects.edit().push_back(
        {.id = ++id, .kind = "post", .at = CentreLine(course).placeAt(place.s), .offset = place.offset});
  }
}

std::vector<Id> postsShownAt(const Course& course, double s) {
  const Track track(course);
  std::vector<Id> ids;
  for (const ShownObject& object : objectsInRoadView(track, sharedAssets(), shotAt(track, s), pickingSize)) {
    if (object.placement.kind == "post") ids.push_back(object.placement.source);
  }
  return ids;
}

}  // namespace

TEST_CASE("the ground under a pixel of the road view is where the lens puts it", "[render]") {
  const Track track(straight(400));
  // A bare shot's camera is 2 m over the focus, and a metre is 1000 pixels at a distance of 1 m.
  const Shot shot = bareShotAt(track, 100);
  const RoadPlace onRoad = placeInRoadView(track, shot, pickingSize, {320 + 150, 180 + 100}).value();
  CHECK(onRoad.s == near(120, 1e-6));
  CHECK(onRoad.offset == near(3, 1e-6));
  const RoadPlace beside = placeInRoadView(track, shot, pickingSize, {320 - 300, 180 + 20}).value();
  CHECK(beside.s == near(200, 1e-6));
  CHECK(beside.offset == near(-30, 1e-6));

  CHECK_FALSE(placeInRoadView(track, shot, pickingSize, {320, 100}));
  CHECK_FALSE(placeInRoadView(track, bareShotAt(track, 390), pickingSize, {320, 280}));
  CHECK_FALSE(placeInRoadView(track, shot, {0, 0}, {0, 0}));
  const Track roadless((Course()));
  CHECK_FALSE(placeInRoadView(roadless, shotAt(roadless, 0), pickingSize, {320, 300}));
  CHECK(objectsInRoadView(roadless, sharedAssets(), shotAt(roadless, 0), pickingSize).empty());
}

TEST_CASE("picking in the road view undoes its projection, over hills and the start line", "[render]") {
  int tried = 0;
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Track track(randomCircuit(seed));
    Dice dice(seed);
    Shot shot = shotAt(track, seed % 2 == 0 ? track.line().length() - 20 : dice.between(0, track.line().length()));
    shot.focus.offset = dice.between(-5, 5);
    const RoadPerspective perspective(track, shot, 640, 360);
    for (int i = 0; i < 20; ++i) {
      const double ahead = dice.between(12, 150);
      const double offset = dice.between(-20, 20);
      const RoadPerspective::Spot spot = perspective.spotOf(ahead, offset).value();
      if (spot.foot.y > spot.clipRow - 1) continue;
      const RoadPlace place = placeInRoadView(track, shot, pickingSize, spot.foot).value();
      CHECK(place.s == near(track.line().onRoad(perspective.cameraAt() + ahead), 1e-4));
      CHECK(place.offset == near(offset, 1e-4));
      ++tried;
    }
  }
  CHECK(tried > 30);
}

TEST_CASE("an object's box in the road view is where it is drawn", "[render]") {
  const TempFolder folder;
  Course course = inClearAir(straight(600));
  addMarkerPosts(course, folder, {{140, -7}});
  const Track track(course);
  const Shot shot = shotAt(track, 100);
  const std::vector<ShownObject> shown = objectsInRoadView(track, sharedAssets(), shot, pickingSize);
  REQUIRE(shown.size() == 1);
  CHECK(shown[0].placement.s == near(140, 1e-3));
  const Box drawn = boxOf(pictureOf(renderRoad, track, shot, 640, 360), marker);
  CHECK(glm::distance(drawn.low, shown[0].pixels.low) < 1);
  CHECK(glm::distance(drawn.high, shown[0].pixels.high) < 1);
}

TEST_CASE("the road view lists only the objects that show, nearest last", "[render]") {
  const TempFolder folder;
  Course course = inClearAir(straight(600));
  // The last three are behind the camera, too far, and off to the side.
  addMarkerPosts(course, folder, {{130, 4}, {220, 0}, {220, 25}, {50, 0}, {400, 0}, {120, 60}});
  CHECK(postsShownAt(course, 100) == std::vector<Id>{102, 103, 101});

  SECTION("a tunnel hides what is outside it, but for what its mouth shows") {
    addZoneBetween(course, 60, 180, {.cover = Cover::tunnel});
    CHECK(postsShownAt(course, 100) == std::vector<Id>{102, 101});
  }
  SECTION("a cliff hides what is behind it") {
    addZoneBetween(course, 60, 200, {.side = Side::right, .beyond = Beyond::cliff});
    CHECK(postsShownAt(course, 100) == std::vector<Id>{102, 101});
  }
  SECTION("a crest hides what is behind it") {
    Course hill = tableCourse({{.count = 30}, {.count = 10, .pitch = -2}, {.count = 120}}, false);
    addMarkerPosts(hill, folder, {{110, 4}});
    CHECK(postsShownAt(hill, 20).empty());
    CHECK(postsShownAt(hill, 90) == std::vector<Id>{101});
  }
}

}  // namespace chicane::test
