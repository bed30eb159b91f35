#include "editor/document/tools/handles.h"
#include "editor/document/tools/height_drags.h"
#include "editor/document/tools/tools.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {
namespace {

Viewport mapOf(Desk& desk, Vec2 centre, double pixelsPerMetre) {
  desk.open.view.map = {centre, pixelsPerMetre, {1600, 1200}};
  return {desk.open.view.map.projection(0)};
}

/// From the south, 30 degrees down.
Viewport sceneFromAbove(bool parallel) {
  return {{.eye = {0, -40, 23}, .elevation = radians(-30), .pixelsPerDegree = 20, .parallelScale = parallel ? 30.0 : 0},
          false};
}

Handle handleNear(const Desk& desk, const Viewport& viewport, HandleKind kind, Vec3 place = Vec3(0)) {
  std::vector<Handle> handles = handlesOf(desk.open, viewport);
  std::erase_if(handles, [&](const Handle& handle) { return handle.kind != kind; });
  REQUIRE_FALSE(handles.empty());
  return std::ranges::min(handles, {}, [&](const Handle& handle) { return glm::distance(handle.place, place); });
}

/// Drags by way of a detour, twice: cancelled, it must leave nothing, and released, one undo step.
void dragBy(Desk& desk, const std::function<Drag()>& press, Pointer to) {
  const Course before = desk.course();
  const std::size_t steps = desk.steps();
  for (const bool cancelled : {true, false}) {
    Drag drag = press();
    drag.move({to.pixel + Vec2(40, -25)});
    drag.move(to);
    REQUIRE(desk.course() != before);
    cancelled ? drag.cancel() : drag.release();
    REQUIRE_FALSE(desk.document.inGesture());
    REQUIRE((desk.course() == before) == cancelled);
    REQUIRE(desk.steps() == steps + (cancelled ? 0 : 1));
  }
  desk.run("undo");
  REQUIRE(desk.course() == before);
  desk.run("redo");
}

void dragBy(Desk& desk, const Viewport& viewport, Vec3 from, Vec3 shift, Pointer keys = {}) {
  const auto at = [&](Vec3 place) { return Pointer{viewport.pixelOf(place), keys.shift, keys.ctrl}; };
  dragBy(
      desk, [&] { return pressIn(desk.open, viewport, at(from)); }, at(from + shift));
}

double missOf(const Point& point, Vec2 expected) { return glm::distance(point.position(), expected); }

}  // namespace

TEST_CASE("Points are dragged on the map", "[document]") {
  Desk desk(rectangle());
  const Viewport map = mapOf(desk, {100, 150}, 2);
  const auto point = [&](int index) { return desk.course().route.points().at(index); };

  SECTION("a point follows the pointer") {
    dragBy(desk, map, {200, 300, 0}, {10, -5, 0});
    CHECK(missOf(point(2), {210, 295}) < 1e-6);
  }
  SECTION("Ctrl snaps it to the grid") {
    dragBy(desk, map, {200, 300, 0}, {12, -7, 0}, {.ctrl = true});
    CHECK(missOf(point(2), {210, 290}) < 1e-6);
  }
  SECTION("Shift keeps its leg at steps of 15 degrees") {
    dragBy(desk, map, {200, 300, 0}, {0, 48, 0}, {.shift = true});
    CHECK(degrees(headingOf(point(2).position() - point(1).position())) == near(75, 1e-3));
  }
  SECTION("a click moves nothing") {
    Drag drag = pressIn(desk.open, map, {map.pixelOf({200, 300, 0})});
    drag.move({map.pixelOf({201, 300, 0})});
    drag.release();
    CHECK(desk.open.selection() == IdSet{point(2).id});
    CHECK(desk.steps() == 0);
  }
  SECTION("onto its neighbour, it makes a problem whose fix mends the course") {
    dragBy(desk, map, {200, 300, 0}, {-200, 0, 0});
    desk.saveTo(desk.file());
    desk.open.analysis.finish(desk.document);
    const std::vector<Problem> problems = desk.open.currentFindings()->problems;
    const auto found = std::ranges::find(problems, "duplicate-point", &Problem::code);
    REQUIRE((found != problems.end() && found->fix));
    desk.open.apply(found->fix->label, found->fix->edit);
    CHECK(desk.course().route.points().size() == 5);
  }
  SECTION("a leg's handle inserts one") {
    dragBy(desk, map, {100, 300, 0}, {0, 30, 0});
    CHECK(desk.course().route.points().size() == 7);
    CHECK(missOf(point(2), {100, 330}) < 1e-6);
  }
  SECTION("the middle of a corner's arc follows the radius handle") {
    desk.document.select({point(2).id});
    // The middle of a right-angled corner lies r (sqrt 2 - 1) from its point.
    const double pull = 10 * (std::sqrt(2.0) - 1);
    dragBy(desk, map, handleNear(desk, map, HandleKind::radius).place, Vec3(directionOf(radians(225)) * pull, 0));
    CHECK(point(2).radius == near(50));
  }
  SECTION("a selection rotates about its middle") {
    desk.run("select-all");
    const Handle handle = handleNear(desk, map, HandleKind::rotate);
    dragBy(desk, map, handle.place, Vec3(300, 150, 0) - handle.place);
    CHECK(missOf(point(1), {250, 250}) < 1e-3);
    CHECK(missOf(point(4), {-50, 50}) < 1e-3);
  }
  SECTION("a selection scales about its middle") {
    desk.run("select-all");
    const Handle handle = handleNear(desk, map, HandleKind::scale);
    dragBy(desk, map, handle.place, handle.place - Vec3(100, 150, 0));
    CHECK(missOf(point(1), {-100, 450}) < 1e-3);
  }
  SECTION("a box selects, and then all of it moves") {
    Drag box = pressIn(desk.open, map, {map.pixelOf({-40, 340, 0})});
    box.move({map.pixelOf({240, 260, 0})});
    box.release();
    CHECK(desk.open.selection() == IdSet{point(1).id, point(2).id});
    dragBy(desk, map, {0, 300, 0}, {0, 20, 0});
    CHECK(missOf(point(2), {200, 320}) < 1e-6);
    CHECK(missOf(point(3), {200, 150}) < 1e-6);
  }
  SECTION("on the height strip it rises alone") {
    dragBy(desk, [&] { return dragPointHeight({desk.open, {{50, 100}}, 0.25}, point(2).id); }, {{50, 80}});
    CHECK(point(2).z == near(5));
    CHECK(point(1).z == 0);
  }
}

TEST_CASE("Rows are dragged on the map and on the height strip", "[document]") {
  Desk desk(tableCourse({{.count = 50}, {.count = 100}}, false));
  const Viewport map = mapOf(desk, {0, 150}, 2);

  SECTION("a row becomes the arc to the pointer") {
    dragBy(desk, map, {0, 100, 0}, {100, 0, 0});
    const Station end = desk.open.line().at(desk.open.line().anchors()[0].end);
    CHECK(glm::distance(end.position, Vec2(100, 100)) < 1.5);
    CHECK(degrees(end.heading) == near(90, 0.5));
  }
  SECTION("Shift changes only the count") {
    dragBy(desk, map, {0, 100, 0}, {4, 40, 0}, {.shift = true});
    CHECK(desk.course().route.rows()[0].count == 70);
    CHECK(desk.course().route.rows()[0].curve == 0);
  }
  SECTION("a hill leaves the rest of the road where it was") {
    dragBy(desk, [&] { return dragHill({desk.open, {{50, 100}}, 0.25}, 150, 60); }, {{50, 80}});
    CHECK(desk.open.line().at(150).z == near(5, 0.1));
    for (const double s : {80.0, 220.0, 300.0}) CHECK(desk.open.line().at(s).z == near(0, 0.01));
  }
}

TEST_CASE("Scenery is dragged on the map", "[document]") {
  Course course = straight(200);
  SECTION("a single object") { course.objects = {{.x = 20, .y = 100}}; }
  SECTION("one of a rule's, which becomes single") { course.scenery = {{}}; }
  Desk desk(course);
  const Viewport map = mapOf(desk, {0, 100}, 4);
  const Vec3 from = handleNear(desk, map, HandleKind::object, {20, 100, 0}).place;
  dragBy(desk, map, from, {10, 5, 0});
  REQUIRE(desk.course().objects.size() == 1);
  const auto distanceToNearest = [&](Vec3 place) {
    return glm::distance(handleNear(desk, map, HandleKind::object, place).place, place);
  };
  CHECK(distanceToNearest(from + Vec3(10, 5, 0)) < 0.1);
  CHECK(distanceToNearest(from) > 5);
}

TEST_CASE("Quads are dragged on the map and in the scene", "[document]") {
  const Corners square = {{{0, 0, 0}, {8, 0, 0}, {8, 8, 0}, {0, 8, 0}}};
  Desk desk({.quads = {{.corners = square}, {.corners = {{{-8, 0, 0}, {-3.13, 0.07, 0}, {-4, 8, 0}, {-8, 8, 0}}}}}});
  const int view = GENERATE(0, 1, 2);
  CAPTURE(view);
  const Viewport viewport = view == 0 ? mapOf(desk, {0, 0}, 30) : sceneFromAbove(view == 1);
  desk.document.select({desk.course().quads[0].id});
  const auto checkMoved = [&](unsigned corners, Vec3 shift, double tolerance = 1e-6) {
    for (unsigned i = 0; i < 4; ++i) {
      const Vec3 expected = square[i] + ((corners >> i & 1U) != 0 ? shift : Vec3(0));
      CHECK(glm::distance(desk.course().quads[0].corners[i], expected) < tolerance);
    }
  };

  SECTION("the whole") {
    dragBy(desk, viewport, {2, 3, 0}, {2, 1, 0});
    checkMoved(0b1111, {2, 1, 0});
  }
  SECTION("a corner") {
    dragBy(desk, viewport, square[2], {2, 1, 0});
    checkMoved(0b0100, {2, 1, 0});
  }
  SECTION("a corner snaps to a neighbour's") {
    dragBy(desk, viewport, square[0], {-3, 0, 0});
    checkMoved(0b0001, {-3.13, 0.07, 0});
  }
  SECTION("an edge") {
    dragBy(desk, viewport, {4, 8, 0}, {0, 3, 0});
    checkMoved(0b1100, {0, 3, 0});
  }
  SECTION("Ctrl pulls a new quad out of an edge") {
    dragBy(desk, viewport, {4, 8, 0}, {0, 3, 0}, {.ctrl = true});
    checkMoved(0, {});
    REQUIRE(desk.course().quads.size() == 3);
    CHECK(glm::distance(centreOf(findById(desk.course().quads, *desk.open.selection().begin())->corners), {4, 9.5, 0}) <
          1e-6);
  }
  if (view == 0) return;
  SECTION("the lift handle") {
    dragBy(desk, viewport, handleNear(desk, viewport, HandleKind::lift).place, {0, 0, 2});
    checkMoved(0b1111, {0, 0, 2}, view == 1 ? 1e-6 : 0.3);
  }
}

TEST_CASE("A structure's side is dragged, and the opposite one stays", "[document]") {
  Desk desk({.structures = {{.width = 6, .depth = 10, .height = 4, .heading = 90}}});
  const Viewport scene = sceneFromAbove(true);
  desk.document.select({desk.course().structures[0].id});
  // Turned to the east, its width runs north and south.
  dragBy(desk, scene, {0, -3, 0}, {1, -2, 0});
  dragBy(desk, scene, {0, -1, 4}, {0, 0, 3});
  const Structure& box = desk.course().structures[0];
  CHECK(glm::distance(Vec3(box.width, box.depth, box.height), {8, 10, 7}) < 1e-6);
  CHECK(glm::distance(Vec3(box.x, box.y, box.z), {0, -1, 0}) < 1e-6);
}

TEST_CASE("A drag past the limits keeps the last place that was allowed", "[document]") {
  Desk desk(straight(100'000));
  const Viewport map = mapOf(desk, {0, 0}, 0.001);
  Drag drag = pressIn(desk.open, map, {map.pixelOf({0, 100'000, 0})});
  for (const double y : {200e3, 900e3, 1e300}) drag.move({map.pixelOf({0, y, 0})});
  drag.release();
  CHECK(desk.open.line().length() == near(200e3, 1));
  CHECK_FALSE(desk.prompts.notices.empty());
}

}  // namespace chicane::test
