#include "core/render/road/road_perspective.h"
#include "core/render/road/road_picking.h"
#include "core/track/mesh/road_style.h"
#include "tests/core/render/pictures.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

/// Light and shade leave a pure colour's hue as it is.
enum class Hue : std::uint8_t { red, green, blue, other };

Hue hueOf(Colour colour) {
  const auto leads = [](int own, int second, int third) { return own > 40 && own > 2 * std::max(second, third); };
  if (leads(colour.r, colour.g, colour.b)) return Hue::red;
  if (leads(colour.g, colour.r, colour.b)) return Hue::green;
  return leads(colour.b, colour.r, colour.g) ? Hue::blue : Hue::other;
}

/// The road is red, shoulders are green and water is blue. The sky is `marker`, and all else is grey.
Course inPureColours(Course course) {
  course = inClearAir(std::move(course));
  Theme& theme = course.themes.back();
  for (Colour* const grey : {&theme.groundA, &theme.groundB, &theme.kerbA, &theme.kerbB, &theme.wall, &theme.fog})
    *grey = rgb(0x808080);
  for (Colour* const red : {&theme.roadA, &theme.roadB, &theme.lineA, &theme.lineB}) *red = rgb(0xFF0000);
  theme.shoulderA = rgb(0x00FF00);
  theme.shoulderB = theme.shoulderA;
  theme.skyTop = marker;
  theme.skyLow = marker;
  theme.water = rgb(0x0000FF);
  theme.rock = rgb(0x606060);
  theme.tunnel = theme.rock;
  theme.kerbWidth = 0;
  return course;
}

Course straightWithZone(double from, double to, const Zone& zone) {
  Course course = inPureColours(straight(1000));
  addZoneBetween(course, from, to, zone);
  return course;
}

/// Of the road view at 640 by 360.
class RoadPhoto {
 public:
  RoadPhoto(const Track& track, const Shot& shot)
      : image(pictureOf(renderRoad, track, shot, 640, 360)),
        cameraAt_(RoadPerspective(track, shot, 640, 360).cameraAt()) {}
  RoadPhoto(const Track& track, double s) : RoadPhoto(track, shotAt(track, s)) {}
  RoadPhoto(const Course& course, double s) : RoadPhoto(Track(course), s) {}

  /// On straight and level road. The camera is 2 m up, and a metre is 1000 pixels at a distance of 1 m.
  Colour at(double s, double offset, double height = 0) const {
    const Vec2 pixel = Vec2(320, 180) + Vec2(offset, 2 - height) * (1000 / (s - cameraAt_));
    REQUIRE(image.contains(floorToInt(pixel.x), floorToInt(pixel.y)));
    return image.at(floorToInt(pixel.x), floorToInt(pixel.y));
  }
  Box boxOfHue(Hue hue, int endRow) const {
    Box box;
    for (int y = 0; y < endRow; ++y) {
      for (int x = 0; x < image.width; ++x) {
        if (hueOf(image.at(x, y)) == hue) box.add(Vec2(x, y));
      }
    }
    return box;
  }

  Image image;

 private:
  double cameraAt_;
};

/// The rows above this one show no car.
constexpr int rowAboveCar = 235;

struct EdgeTally {
  int right = 0;
  int wrong = 0;
  /// By a wall or a cliff.
  int hidden = 0;
};

/// Looks just inside and just outside each edge of the road and of its shoulders, on every row.
void tallyEdges(EdgeTally& tally, const Track& track, const Shot& shot) {
  const Image image = pictureOf(renderRoad, track, shot, 192, 108);
  const Vec2 size(image.width, image.height);
  for (int y = 0; y < image.height; ++y) {
    const std::optional<RoadPlace> first = placeInRoadView(track, shot, size, {0.5, y + 0.5});
    if (!first) continue;
    const double pixel = placeInRoadView(track, shot, size, {1.5, y + 0.5})->offset - first->offset;
    const CrossSection section = track.crossSection(track.line().at(first->s));
    const auto look = [&](double edge, double step) {
      const int x = roundToInt((edge - first->offset) / pixel + step);
      if (!image.contains(x, y)) return;
      const double offset = first->offset + x * pixel;
      const Hue expected = section.isRoad(offset)                ? Hue::red
                           : section.beyondShoulder(offset) <= 0 ? Hue::green
                                                                 : Hue::other;
      // Beside a lowland, other road may show.
      if (expected == Hue::other && lowlandBeside(section, handOf(offset)) != Lowland::none) return;
      const Hue seen = hueOf(image.at(x, y));
      ++(seen == expected ? tally.right : seen == Hue::other ? tally.hidden : tally.wrong);
    };
    for (const Hand hand : bothHands) {
      for (const double step : {-0.75, 0.75}) {
        look(signOf(hand) * section.roadEdge(), step);
        look(signOf(hand) * section.shoulderEdge(hand), step);
      }
    }
  }
}

int runsOf(const Image& image, int y, Colour colour) {
  int runs = 0;
  for (int x = 1; x < image.width; ++x) runs += image.at(x, y) == colour && image.at(x - 1, y) != colour ? 1 : 0;
  return runs;
}

}  // namespace

TEST_CASE("on 200 courses with random zones, the road view's edges agree with the cross-section", "[render]") {
  const TempFolder folder;
  EdgeTally total;
  for (unsigned seed = 0; seed < 200; ++seed) {
    Course course = inPureColours(randomZonedCourse(seed));
    for (Zone& zone : course.zones.edit()) {
      zone.surface.clear();
      zone.shoulderSurface.clear();
    }
    for (const char* const kind : {"car", "gantry"})
      addSprite(course, folder / "clear.png", Image(1, 1), {.kind = kind});
    const Track track(course);
    EdgeTally tally;
    for (int i = 0; i < 2; ++i) {
      const Span span = track.line().ruler().spanOf(course.zones[i].stretch);
      tallyEdges(tally, track, shotAt(track, (i == 0 ? span.from : span.to) - 30));
    }
    CAPTURE(seed);
    CHECK(tally.wrong == 0);
    total.right += tally.right;
    total.hidden += tally.hidden;
  }
  CHECK(total.right > 20'000);
  CHECK(total.hidden < total.right / 10);
}

TEST_CASE("in the road view, a zone's width and shoulder blend in over its ramp", "[render]") {
  const RoadPhoto photo(straightWithZone(120, 400, {.width = 6, .side = Side::left, .shoulder = 0.5, .ramp = 20}), 90);
  // Half way from 12 m with 2 m shoulders.
  CHECK(hueOf(photo.at(130, 4.3)) == Hue::red);
  CHECK(hueOf(photo.at(130, 4.7)) == Hue::green);
  CHECK(hueOf(photo.at(130, 6.3)) == Hue::green);
  CHECK(hueOf(photo.at(130, -5.5)) == Hue::green);
  CHECK(hueOf(photo.at(130, -6)) == Hue::other);
  CHECK(hueOf(photo.at(150, 2.8)) == Hue::red);
  CHECK(hueOf(photo.at(150, 3.2)) == Hue::green);
}

TEST_CASE("the road view draws the theme's lines, and fewer where lanes end", "[render]") {
  Course course = straightWithZone(140, 400, {.lanes = 2, .ramp = 15});
  course.road.lanes = 4;
  Theme& theme = course.themes.back();
  theme.lineA = rgb(0xFFFFFF);
  theme.lineB = theme.lineA;
  theme.laneLines = LaneLines::solid;
  theme.edgeLines = EdgeLines::none;
  const RoadPhoto photo(course, 100);
  CHECK(runsOf(photo.image, 228, theme.lineA) == 3);
  CHECK(runsOf(photo.image, 200, theme.lineA) == 1);
}

TEST_CASE("a tunnel shuts out the sky but for its far mouth", "[render]") {
  const Course course = straightWithZone(200, 600, {.cover = Cover::tunnel});
  CHECK(countOf(RoadPhoto(course, 250).image, marker) == 0);

  // The mouth is 16 m wide and 6 m high, and 100 m from the camera.
  const Track track(course);
  const double carAhead = 300 - RoadPerspective(track, shotAt(track, 300), 640, 360).cameraAt();
  const Box sky = boxOf(RoadPhoto(track, 500 + carAhead).image, marker);
  CHECK(sky.low.x == near(320 - 80, 1));
  CHECK(sky.high.x == near(320 + 80, 1));
  CHECK(sky.low.y == near(180 - 40, 1));

  const RoadPhoto outside(track, 100);
  CHECK(outside.at(200, 0, 4).r < 100);
  CHECK(outside.at(200, 0, 12) != marker);
  CHECK(outside.at(200, 30, 18) == marker);
}

TEST_CASE("no sky shows in a tunnel over steep hills and round bends, wherever the car is on the road", "[render]") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    Dice dice(seed);
    std::vector<Row> rows(12);
    for (Row& row : rows) row = {.count = 40, .curve = dice.between(-3, 3), .rise = dice.between(-15, 15)};
    Course course = inPureColours(tableCourse(rows, false));
    addZoneBetween(course, 0, 960, {.cover = Cover::tunnel});
    addZoneBetween(course, 300, 400, {.width = 9, .ramp = seed % 2 == 0 ? 0.0 : 20.0});
    const Track track(course);
    for (int s = 20; s < 750; s += 37) {
      Shot shot = shotAt(track, s);
      const double room = track.crossSection(track.line().at(s)).widerShoulderEdge() - 0.8;
      shot.focus.offset = dice.whole(-1, 1) * room;
      CAPTURE(seed, s);
      CHECK(countOf(pictureOf(renderRoad, track, shot, 160, 90), marker) == 0);
    }
  }
}

TEST_CASE("the sea reaches the horizon on its side only", "[render]") {
  const Side side = GENERATE(Side::left, Side::right);
  const RoadPhoto photo(straightWithZone(0, 1000, {.side = side, .beyond = Beyond::water}), 100);
  const Box sea = photo.boxOfHue(Hue::blue, rowAboveCar);
  CHECK(sea.low.y <= 190);
  if (side == Side::left) {
    CHECK(sea.low.x == 0);
    CHECK(sea.high.x < 320);
  } else {
    CHECK(sea.low.x >= 320);
    CHECK(sea.high.x == 639);
  }
  CHECK(photo.at(200, side == Side::left ? 20 : -20) == rgb(0x808080));
}

TEST_CASE("a cliff rises and a drop falls away, each on its own side", "[render]") {
  const RoadPhoto cliff(straightWithZone(0, 1000, {.side = Side::left, .beyond = Beyond::cliff}), 100);
  CHECK(cliff.at(160, -16, 7) != marker);
  CHECK(cliff.at(160, 16, 7) == marker);

  const RoadPhoto drop(straightWithZone(0, 1000, {.side = Side::right, .beyond = Beyond::drop}), 100);
  CHECK(drop.at(160, 16, 7) == marker);
  CHECK(drop.at(160, 16) != rgb(0x808080));
  CHECK(drop.at(160, -16) == rgb(0x808080));
}

TEST_CASE("a bridge has rails, and water beneath only if a side says so", "[render]") {
  const RoadPhoto dry(straightWithZone(0, 1000, {.cover = Cover::bridge}), 100);
  const RoadPhoto wet(straightWithZone(0, 1000, {.cover = Cover::bridge, .side = Side::left, .beyond = Beyond::water}),
                      100);
  CHECK(dry.boxOfHue(Hue::blue, rowAboveCar).empty());
  const Box water = wet.boxOfHue(Hue::blue, rowAboveCar);
  CHECK(water.low.x == 0);
  CHECK(water.high.x == 639);
  for (const double offset : {-8.04, 8.04}) {
    const Colour rail = wet.at(118, offset, 1.09);
    CHECK(rail.r == rail.b);
    CHECK(rail.r == rail.g);
  }
}

TEST_CASE("a zone's wall stands up on its side, and an area makes a gap in it", "[render]") {
  Course course = straightWithZone(0, 1000, {.side = Side::right, .walls = true});
  course.themes.back().wall = rgb(0x0000FF);
  CHECK(hueOf(RoadPhoto(course, 100).at(125, 8, 0.75)) == Hue::blue);
  CHECK(hueOf(RoadPhoto(course, 100).at(125, -8, 0.75)) == Hue::other);
  course.areas = {{.id = 90, .surface = "road", .corners = {{7, 105}, {40, 105}, {40, 190}, {7, 190}}}};
  CHECK(hueOf(RoadPhoto(course, 100).at(125, 8, 0.75)) == Hue::red);
}

TEST_CASE("patches and areas lie where they are put in the road view, and a bridge covers an area", "[render]") {
  Course course = straightWithZone(120, 140, {.surface = "paint", .across = Vec2(2, 5)});
  course.surfaces = {{.name = "paint", .colour = rgb(0x0000FF)}};
  course.areas = {{.id = 90, .surface = "paint", .corners = {{-3, 130}, {-12, 130}, {-12, 160}, {-3, 160}}}};
  const RoadPhoto photo(course, 100);
  for (const RoadPlace place : {RoadPlace{123, 2.2}, {137, 4.8}, {133, -3.2}, {155, -11.6}})
    CHECK(hueOf(photo.at(place.s, place.offset)) == Hue::blue);
  for (const RoadPlace place : {RoadPlace{118, 3}, {143, 3}, {130, 5.3}, {127, -4}, {140, -2.7}, {165, -4}})
    CHECK(hueOf(photo.at(place.s, place.offset)) == Hue::red);
  addZoneBetween(course, 0, 1000, {.cover = Cover::bridge});
  CHECK(hueOf(RoadPhoto(course, 100).at(140, -4)) == Hue::red);
}

TEST_CASE("a boost pad's arrows move, a jump strip has stripes, and a surface shows its image", "[render]") {
  const Track boost(straightWithZone(105, 130, {.surface = "boost", .across = Vec2(2, 5)}));
  Shot later = shotAt(boost, 100);
  later.seconds = 0.2;
  CHECK(pixelsChanged(RoadPhoto(boost, 100).image, RoadPhoto(boost, later).image) > 1000);

  const RoadPhoto jump(straightWithZone(105, 130, {.surface = "jump"}), 100);
  CHECK(runsOf(jump.image, 232, jump.at(126, 0.3).r > 200 ? jump.at(126, 0.3) : jump.at(126, 0.9)) >= 8);

  const TempFolder folder;
  Course course = straightWithZone(105, 130, {.surface = "tiles"});
  must(writeFile(folder / "tiles.png", encodePng(Image(4, 4, rgb(0x0000FF)))));
  course.surfaces = {{.name = "tiles", .image = {(folder / "tiles.png").string()}}};
  CHECK(RoadPhoto(course, 100).at(115, 4) == rgb(0x0000FF));
}

TEST_CASE("a highlight lights its stretch of road and shoulders in the road view", "[render]") {
  const Track track(inPureColours(straight(1000)));
  Shot shot = shotAt(track, 100);
  shot.options.highlights = {{120, 150}};
  const RoadPhoto photo(track, shot);
  CHECK(photo.at(122, 4) == over(rgb(0xFF0000), highlightColour));
  CHECK(photo.at(147, -7) == over(rgb(0x00FF00), highlightColour));
  CHECK(photo.at(118, 4) == rgb(0xFF0000));
  CHECK(photo.at(154, 4) == rgb(0xFF0000));
  CHECK(photo.at(135, 9) == rgb(0x808080));
}

TEST_CASE("a car in the air is drawn over its shadow, and stays in the picture", "[render]") {
  const TempFolder folder;
  Course course = inPureColours(straight(1000));
  addSprite(course, folder / "car.png", Image(2, 2, rgb(0x0000FF)), {.kind = "car", .height = 1.5});
  const Track track(course);
  const auto photoAt = [&](double height) {
    Shot shot = shotAt(track, 100);
    shot.focus.position.z += height;
    return RoadPhoto(track, shot);
  };
  const Box standing = photoAt(0).boxOfHue(Hue::blue, 360);
  const RoadPhoto hop = photoAt(0.5);
  const double pixelsPerMetre = (standing.high.y - 180) / 2;
  CHECK(standing.high.y - hop.boxOfHue(Hue::blue, 360).high.y == near(0.5 * pixelsPerMetre, 2));
  CHECK(hop.at(100.5, 0).r < 200);
  CHECK(hop.at(100.5, 2).r == 255);
  CHECK(photoAt(30).boxOfHue(Hue::blue, 360).size().y == near(standing.size().y, 1));
}

TEST_CASE("the road view fills its picture with zones in any profile, however odd", "[render]") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    Course course = seed % 10 == 0 ? tableCourse({{.count = 1, .curve = 1e3}}) : randomZonedCourse(seed);
    course.zones.edit().push_back({.id = 900,
                                   .cover = static_cast<Cover>(seed % 3),
                                   .side = Side::left,
                                   .beyond = static_cast<Beyond>(seed % 4)});
    course.profile.drawSegments = dice.chance(0.3) ? 2 : dice.whole(2, 2000);
    course.profile.cameraHeight = std::pow(10, dice.between(0, 4));
    course.profile.screenDistance = std::pow(10, dice.between(0, 4));
    course.profile.segmentMetres = std::pow(10, dice.between(-0.5, 1.5));
    const Track track(course);
    const Image image = pictureOf(renderRoad, track, shotAt(track, dice.between(0, track.line().length())),
                                  dice.whole(1, 90), dice.whole(1, 60));
    CAPTURE(seed);
    CHECK(std::ranges::all_of(image.pixels, [](Colour pixel) { return pixel.a == 255; }));
  }
}

}  // namespace chicane::test
