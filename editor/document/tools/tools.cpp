#include "editor/document/tools/tools.h"

#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "core/edit/road/gates.h"
#include "core/edit/road/sketch.h"
#include "core/edit/scene/openings.h"
#include "core/edit/scene/quads.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "editor/document/group_view.h"
#include "editor/document/tools/branch_tool.h"
#include "editor/document/tools/handle_drags.h"
#include "editor/document/tools/zone_tools.h"

namespace chicane {
namespace {

Drag dragFrom(const Press& press, Drag::Step step = {}, Drag::Shape shape = Drag::Shape::none) {
  return {press.open, press.pointer, press.viewport.scale, std::move(step), shape};
}

/// A press keeps a selection that holds the item, so that all of it can be dragged. A click then picks the item
/// alone, or with Shift or Ctrl adds or removes it. A member stands for its group, until a double click opens that.
Drag pressOnItem(const Press& press, Id pressed, const std::function<Drag::Step()>& begin) {
  const Id id = press.pointer.isDouble ? pressed : wholeOrPart(press.open, pressed);
  const IdSet before = press.open.selection();
  const bool adding = press.pointer.shift || press.pointer.ctrl;
  press.open.selectAndShow(before.contains(id) ? before : IdSet{id}, id,
                           press.viewport.isMap ? Camera::follows : Camera::stays);
  Drag drag = dragFrom(press, begin());
  drag.onRelease = [=](std::span<const Vec2> path) {
    if (path.size() > 1) return;
    IdSet ids = adding ? before : IdSet{};
    if (ids.erase(id) == 0) ids.insert(id);
    press.open.document.select(ids);
  };
  return drag;
}

Drag pressOnNothing(const Press& press) {
  OpenCourse& open = press.open;
  const IdSet kept = press.pointer.shift || press.pointer.ctrl ? open.selection() : IdSet{};
  Drag drag = dragFrom(
      press,
      [=](const Pointer& now) {
        IdSet ids = itemsInBox(press.open, press.viewport, Box::between(press.pointer.pixel, now.pixel));
        ids.insert(kept.begin(), kept.end());
        press.open.selectAndShow(ids, 0);
      },
      Drag::Shape::box);
  drag.onRelease = [=](std::span<const Vec2> path) {
    if (path.size() > 1) return;
    IdSet ids = kept;
    press.open.view.openGroup = 0;
    const std::optional<RoadPlace> road =
        press.viewport.isMap ? roadUnder(press.open, press.viewport, path[0]) : std::nullopt;
    Id clicked = road ? road->route : 0;
    if (road && clicked == 0 && press.open.course().route.isTable()) clicked = press.open.line().anchorAt(road->s).id;
    ids.insert(clicked);
    press.open.selectAndShow(ids, clicked);
    if (road) press.open.setCursor(*road);
  };
  return drag;
}

Drag pressWithSelect(const Press& press, const std::optional<Handle>& handle) {
  if (handle) {
    const auto begin = [&] { return dragHandle(press, *handle); };
    const bool isItem = handle->kind == HandleKind::point || handle->kind == HandleKind::rowEnd ||
                        handle->kind == HandleKind::object || handle->kind == HandleKind::patch;
    return isItem ? pressOnItem(press, handle->id, begin) : dragFrom(press, begin());
  }
  const SurfaceHit hit = surfaceUnder(press.open.track(), press.viewport, press.pointer.pixel);
  if (hit.id == 0) return pressOnNothing(press);
  return pressOnItem(press, hit.id, [&] { return moveSelection(press, hit.place); });
}

/// Points follow the selected one. A click on the first point closes the lap and ends the drawing.
Drag pressWithPen(const Press& press, const std::optional<Handle>& handle) {
  OpenCourse& open = press.open;
  const SharedList<Point>& points = open.course().route.points();
  if (open.course().route.isTable() && open.hasRoad()) {
    open.view.tool = Tool::select;
    return dragFrom(press);
  }
  if (handle && points.size() >= 3 && handle->id == points.front().id) {
    open.apply("Close the lap"_tr, [](Course& course) {
      Notes notes = setClosed(course, true);
      // Every click made a corner, and a race does not start in one.
      if (std::ranges::count(course.route.points(), Tag::start, &Point::tag) == 0) startOnLongestStraight(course);
      return notes;
    });
    open.view.tool = Tool::select;
    return dragFrom(press);
  }
  if (handle) return pressWithSelect(press, handle);
  const Vec3 place = press.viewport.onLevel(press.pointer.pixel, 0);
  const int selected = open.selection().size() == 1 ? indexOfId(points, *open.selection().begin()) : -1;
  open.view.tableTab = ItemTable::points;
  open.view.inspectorTab = InspectorTab::selection;
  return dragFrom(press,
                  placePoint(press, selected >= 0 ? selected + 1 : bestInsertionIndex(open.course(), place), place));
}

Drag pressWithSketch(const Press& press) {
  Drag drag = dragFrom(press, {}, Drag::Shape::stroke);
  drag.onRelease = [press](std::span<const Vec2> path) {
    constexpr double jitterPixels = 4;
    if (path.size() < 2) return;
    std::vector<Vec2> stroke;
    for (const Vec2 pixel : path) stroke.emplace_back(press.viewport.onLevel(pixel, 0));
    const double jitter = press.viewport.metresFor(jitterPixels, Vec3(0));
    if (!press.open.apply("Sketch a course"_tr, [&](Course& course) { return layOutSketch(course, stroke, jitter); }))
      return;
    press.open.view.tool = Tool::select;
    press.open.view.tableTab = ItemTable::points;
  };
  return drag;
}

/// The new thing follows the pointer until the button comes up. The tool stays in hand.
Drag pressToPlace(const Press& press) {
  OpenCourse& open = press.open;
  const Tool tool = open.view.tool;
  const std::shared_ptr<const Track> track = open.document.sharedTrack();
  open.document.begin("Place"_tr);
  const Drag::Step step = [=](const Pointer& now) {
    const Vec3 base = press.settled(surfaceUnder(*track, press.viewport, now.pixel).place, now);
    press.open.preview([&](Course& course) {
      const ViewState& view = press.open.view;
      const Id placed = tool == Tool::placeObject ? addObject(course, view.objectKind, base, base.z)
                        : tool == Tool::placeQuad ? addQuad(course, base)
                                                  : addStructure(course, view.structureKind, base);
      return intoOpenGroup(press.open, course, placed);
    });
  };
  step(press.pointer);
  open.view.tableTab = tool == Tool::placeObject ? ItemTable::scenery : ItemTable::quads;
  open.view.inspectorTab = InspectorTab::selection;
  return dragFrom(press, step);
}

/// The opening follows the pointer until the button comes up.
Drag pressToCut(const Press& press) {
  const std::shared_ptr<const Track> track = press.open.document.sharedTrack();
  press.open.document.begin("Cut an opening"_tr);
  const Drag::Step step = [=](const Pointer& now) {
    const SurfaceHit hit = surfaceUnder(*track, press.viewport, now.pixel);
    press.open.preview(
        [&](Course& course) { return cutOpening(course, hit.id, hit.place, press.open.view.openingKind); });
    followSelectionIntoGroup(press.open);
  };
  step(press.pointer);
  press.open.view.inspectorTab = InspectorTab::selection;
  return dragFrom(press, step);
}

/// The road has a height of its own at each sample, so each is tried, and the one nearest the camera wins.
std::optional<RoadPlace> roadInScene(const OpenCourse& open, const Viewport& viewport, Vec2 pixel) {
  std::optional<RoadPlace> found;
  double nearest = infinity;
  const auto tryAt = [&](const Track& route, const Station& station) {
    const CentreLine& line = route.line();
    const Vec3 place = viewport.onLevel(pixel, station.z);
    const double along = glm::dot(Vec2(place) - station.position, station.forward);
    const double offset = station.offsetOf(place);
    const double distance = glm::distance(place, viewport.projection.eye);
    if (std::abs(along) > line.sampleSpacing() || distance >= nearest) return;
    if (line.crossSection(station).beyondShoulder(offset) > wallThickness) return;
    nearest = distance;
    found = {line.onRoad(station.s + along), offset, route.routeId()};
  };
  for (const Track* const route : open.track().routes()) {
    for (const Station& station : route->line().samples()) tryAt(*route, station);
  }
  return found;
}

}  // namespace

std::optional<RoadPlace> roadNear(const OpenCourse& open, Vec2 place, double leeway) {
  if (!open.hasRoad()) return std::nullopt;
  const double reach = open.track().widestReach() + leeway;
  const RouteProjection road = nearestRoute(open.track(), place, reach);
  if (road.distance >= reach) return std::nullopt;
  return RoadPlace{road.route->line().onRoad(road.s), road.offset, road.route->routeId()};
}

std::optional<RoadPlace> roadUnder(const OpenCourse& open, const Viewport& viewport, Vec2 pixel) {
  if (!viewport.isMap) return roadInScene(open, viewport, pixel);
  const Vec3 place = viewport.onLevel(pixel, 0);
  return roadNear(open, place, viewport.metresFor(5, place));
}

Drag pressIn(OpenCourse& open, const Viewport& viewport, const Pointer& pointer) {
  const Press press{open, viewport, pointer};
  const std::optional<Handle> handle = handleAt(handlesOf(open, viewport), viewport, pointer.pixel);
  if (open.view.tool == Tool::cutOpening) return pressToCut(press);
  if (placesItems(open.view.tool)) return pressToPlace(press);
  if (open.view.tool == Tool::select || !viewport.isMap) return pressWithSelect(press, handle);
  if (open.view.tool == Tool::branch) return pressWithBranchTool(press);
  if (open.view.tool == Tool::area) return pressWithAreaTool(press);
  return open.view.tool == Tool::pen ? pressWithPen(press, handle) : pressWithSketch(press);
}

void nudgeSelection(OpenCourse& open, const Viewport& viewport, Vec2 direction, bool far) {
  const IdSet ids = movableItems(open.course(), open.selection());
  if (ids.empty()) return;
  const Vec3 middle(boundsOfItems(open.course(), ids).centre(), 0);
  const double step = viewport.snap ? viewport.gridStep(middle) : roundStep(viewport.metresFor(1, middle));
  const Vec2 way = glm::round(rotated(direction, std::round(viewport.projection.azimuth / (pi / 2)) * (pi / 2)));
  open.apply("Nudge"_tr, [&](Course& course) {
    moveItems(course, ids, {.shift = {way * step * (far ? 10.0 : 1.0), 0}});
  });
}

Text hintFor(Tool tool, bool onMap) {
  if (tool == Tool::cutOpening) return "Click a wall where the opening goes. Esc puts the tool down."_tr;
  if (placesItems(tool)) return "Each click places one. Esc puts the tool down."_tr;
  if (tool == Tool::area && onMap) return "Click to add a corner. Click the first corner, or press Esc, to finish."_tr;
  if (tool == Tool::branch && onMap)
    return "Click the road, click some points beside it, and click the road again. Esc cancels."_tr;
  if (!onMap)
    return "Click a quad to select it, and drag to move it. Right-drag orbits, Shift+right-drag pans, the wheel zooms."_tr;
  if (tool == Tool::pen) return "Click to add a corner. Click the first point, or press Esc, to finish."_tr;
  if (tool == Tool::sketch) return "Draw the whole road in one stroke. End where you began for a lap."_tr;
  return "Click the road to move the cursor, and right-click to change it. Right-drag pans, the wheel zooms."_tr;
}

}  // namespace chicane
