#include "core/track/ground/terrain.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

TerrainKind kindAt(const Track& track, double x, double y) { return terrainKindOf(track.terrain().at(Vec2(x, y))); }

SurfaceId griddedSurface(const Track& track, double x, double y) {
  return static_cast<SurfaceId>(terrainGrid(track, terrainCell, TerrainLayer::surfaces).at(Vec2(x, y)));
}

/// The kind and surface that the cross-section gives a place.
std::pair<TerrainKind, SurfaceId> crossSectionSays(const Track& track, double s, double offset) {
  const CrossSection section = track.crossSection(track.line().at(track.line().onRoad(s)));
  const SurfaceId surface = section.surfaceAt(offset);
  if (surface == SurfaceId::off) return {TerrainKind::off, surface};
  if (surface == SurfaceId::wall) return {TerrainKind::wall, surface};
  return {section.isRoad(offset) ? TerrainKind::road : TerrainKind::shoulder, surface};
}

/// Whether no edge passes within a few centimetres, and no other stretch is near.
bool isClearCase(const Track& track, Vec2 place, const Projection& road) {
  const CentreLine& line = track.line();
  if (!line.closed() && (road.s < 1 || road.s > line.length() - 1)) return false;
  for (const SampleRun run : track.index().runsIn(Box::around(place, track.reach()))) {
    for (int i = run.first; i <= run.last; ++i) {
      const Station& other = line.samples()[i];
      const bool isAbreast = std::abs(glm::dot(place - other.position, other.forward)) < 1.5;
      if (isAbreast && line.separation(other.s, road.s) > 4 && glm::distance(other.position, place) < track.reach() + 1)
        return false;
    }
  }
  // A cell's sides are chords of about 2 m, which cut a tight corner's outside by up to 15 cm.
  const double slack = 0.02 + 1.2 * std::max(std::abs(line.at(line.onRoad(road.s - 2)).curvature),
                                             std::abs(line.at(line.onRoad(road.s + 2)).curvature));
  const auto own = crossSectionSays(track, road.s, road.offset);
  return std::ranges::all_of(std::array{Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}, [&](Vec2 step) {
    return crossSectionSays(track, road.s + slack * step.x, road.offset + slack * step.y) == own;
  });
}

}  // namespace

TEST_CASE("the terrain and the surface grid agree with the cross-section of random zones", "[track]") {
  int compared = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Track track(randomZonedCourse(seed));
    ChunkGrid surfaces = terrainGrid(track, terrainCell, TerrainLayer::surfaces);
    Dice dice(seed);
    int wrong = 0;
    for (int i = 0; i < 1000; ++i) {
      const double s = dice.between(0, track.line().length());
      const Vec2 place =
          surfaces.centreOf(surfaces.cellOf(track.line().at(s).beside(dice.between(-1, 1) * (track.reach() + 1))));
      const Projection road = track.index().follow(place, s);
      if (!isClearCase(track, place, road)) continue;
      const std::pair found(terrainKindOf(track.terrain().at(place)), static_cast<SurfaceId>(surfaces.at(place)));
      wrong += found == crossSectionSays(track, road.s, road.offset) ? 0 : 1;
      ++compared;
    }
    CAPTURE(seed);
    CHECK(wrong == 0);
  }
  CHECK(compared > 180'000);
}

TEST_CASE("an area makes off-course cells shoulder, and leaves road as road", "[track]") {
  Course course = straight(200);
  addAreaOver(course, {{0, 50}, {90, 60}}, "sand");
  addAreaOver(course, {{-20, 100}, {2, 110}}, "off");
  addAreaOver(course, {{-20, 120}, {2, 130}}, "wall");
  addAreaOver(course, {{0, 105}, {30, 107}}, "ice");
  const Track track(course);
  CHECK(kindAt(track, 3, 55) == TerrainKind::road);
  CHECK(kindAt(track, 7, 55) == TerrainKind::shoulder);
  CHECK(kindAt(track, 89.9, 55) == TerrainKind::shoulder);
  CHECK(kindAt(track, 90.1, 55) == TerrainKind::off);
  for (const double x : {3.0, 7.0, 89.9}) CHECK(griddedSurface(track, x, 55) == SurfaceId::sand);
  CHECK(kindAt(track, 1, 102) == TerrainKind::off);
  CHECK(kindAt(track, 1, 125) == TerrainKind::wall);
  CHECK(kindAt(track, -15, 125) == TerrainKind::wall);
  // The later area wins.
  CHECK(kindAt(track, 1, 106) == TerrainKind::road);
  CHECK(griddedSurface(track, 1, 106) == SurfaceId::ice);
}

TEST_CASE("an area lies under a bridge", "[track]") {
  Course course = straight(200);
  addZoneBetween(course, 50, 100, {.cover = Cover::bridge});
  addAreaOver(course, {{-30, 40}, {30, 90}}, "water");
  const Track track(course);
  CHECK(griddedSurface(track, 0, 45) == SurfaceId::water);
  CHECK(griddedSurface(track, 0, 70) == SurfaceId::road);
  CHECK(griddedSurface(track, 8.6, 70) == SurfaceId::wall);
  CHECK(griddedSurface(track, 9.6, 70) == SurfaceId::water);
}

TEST_CASE("the whole terrain holds every cell of an area far from the road", "[track]") {
  Course course = straight(100);
  // A square of 100 m with a notch of 50 by 25 m.
  course.areas = {{.corners = {{200, 0}, {300, 0}, {300, 100}, {250, 75}, {250, 100}, {200, 100}}}};
  const Track track(course);
  const auto cells = must(denseTerrain(track, terrainFrame(track), nullptr, TerrainLayer::surfaces));
  const auto dirt = std::ranges::count(cells, static_cast<std::uint8_t>(SurfaceId::dirt));
  CHECK(static_cast<double>(dirt) * square(terrainCell) == near(100 * 100 - 50 * 25 / 2.0, 1));
}

TEST_CASE("where two roads cross, the surface grid shows the upper one", "[track]") {
  Course course = figureEight(6);
  const Track plain(course);
  for (const Projection& road : stretchesUnder(plain, {0.1, 0.2}))
    addZoneBetween(course, road.s - 30, road.s + 30, {.surface = plain.line().at(road.s).z > 3 ? "ice" : "dirt"});
  CHECK(griddedSurface(Track(course), 0.1, 0.2) == SurfaceId::ice);
}

TEST_CASE("a scenery rule keeps out of tunnels and water", "[track]") {
  Course course = straight(500);
  course.scenery.edit().push_back({.offset = 3, .spacing = 10});
  addZoneBetween(course, 95, 195, {.cover = Cover::tunnel});
  addZoneBetween(course, 245, 295, {.side = Side::right, .beyond = Beyond::water});
  addAreaOver(course, {{-40, 345}, {-9, 395}}, "water");
  const Track track(course);
  const std::vector<Placement> objects = sceneryOfRule(track, track.course().scenery[0]);
  CHECK(objects.size() == 100 - 20 - 5 - 5);
  for (const Placement& object : objects) {
    CHECK_FALSE((object.s > 95 && object.s < 195));
    CHECK_FALSE((object.offset > 0 ? object.s > 245 && object.s < 295 : object.s > 345 && object.s < 395));
  }
}

TEST_CASE("a scenery rule keeps out of the water beside another stretch", "[track]") {
  // The oval's straights are 64 m apart, so a rule 40 m inside the first stands beside the second.
  Course course = oval();
  course.scenery.edit().push_back({.stretch = Ruler(course).stretchOf({30, 70}), .side = Side::right, .offset = 32});
  const auto placed = [&] { return sceneryOfRule(Track(course), course.scenery[0]).size(); };
  REQUIRE(placed() > 0);
  addZoneBetween(course, 200, 300, {.side = Side::right, .beyond = Beyond::water});
  CHECK(placed() == 0);
}

}  // namespace chicane::test
