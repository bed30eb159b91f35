#include "editor/document/tools/tools.h"

#include "core/edit/gates.h"
#include "core/edit/items.h"
#include "core/edit/quads.h"
#include "core/edit/rows.h"
#include "core/edit/scenery.h"
#include "core/edit/sketch.h"
#include "editor/document/tools/handle_drags.h"

namespace chicane {
namespace {

Drag dragFrom(const Press& press, Drag::Step step = {}, Drag::Shape shape = Drag::Shape::none) {
  return {press.workspace, press.pointer, press.viewport.scale, std::move(step), shape};
}

/// In the scene, selecting must not move the cursor, since the camera follows it.
void selectFrom(const Press& press, const IdSet& ids, Id focus) {
  const double cursor = press.workspace.cursor();
  press.workspace.selectAndShow(ids, focus);
  if (!press.viewport.isMap) press.workspace.setCursor(cursor);
}

/// A press keeps a selection that holds the item, so that all of it can be dragged. A click then picks the item
/// alone, or with Shift or Ctrl adds or removes it.
Drag pressOnItem(const Press& press, Id id, const std::function<Drag::Step()>& begin) {
  const IdSet before = press.workspace.selection();
  const bool adding = press.pointer.shift || press.pointer.ctrl;
  selectFrom(press, before.contains(id) ? before : IdSet{id}, id);
  Drag drag = dragFrom(press, begin());
  drag.onRelease = [=](std::span<const Vec2> path) {
    if (path.size() > 1) return;
    IdSet ids = adding ? before : IdSet{};
    if (ids.erase(id) == 0) ids.insert(id);
    press.workspace.document.select(ids);
  };
  return drag;
}

Drag pressOnNothing(const Press& press) {
  Workspace& workspace = press.workspace;
  const IdSet kept = press.pointer.shift || press.pointer.ctrl ? workspace.selection() : IdSet{};
  Drag drag = dragFrom(
      press,
      [=](const Pointer& now) {
        IdSet ids = itemsInBox(press.workspace, press.viewport, Box::between(press.pointer.pixel, now.pixel));
        ids.insert(kept.begin(), kept.end());
        press.workspace.selectAndShow(ids, 0);
      },
      Drag::Shape::box);
  drag.onRelease = [=](std::span<const Vec2> path) {
    if (path.size() > 1) return;
    IdSet ids = kept;
    const std::optional<double> s = roadUnder(press.workspace, press.viewport, path[0]);
    const Id row = s && press.workspace.course().layout == Layout::table ? press.workspace.line().anchorAt(*s).id : 0;
    ids.insert(row);
    press.workspace.selectAndShow(ids, row);
    if (s) press.workspace.setCursor(*s);
  };
  return drag;
}

Drag pressWithSelect(const Press& press, const std::optional<Handle>& handle) {
  if (handle) {
    const auto begin = [&] { return dragHandle(press, *handle); };
    const bool isItem =
        handle->kind == HandleKind::point || handle->kind == HandleKind::rowEnd || handle->kind == HandleKind::object;
    return isItem ? pressOnItem(press, handle->id, begin) : dragFrom(press, begin());
  }
  const SurfaceHit hit = surfaceUnder(press.workspace.track(), press.viewport, press.pointer.pixel);
  if (hit.id == 0) return pressOnNothing(press);
  return pressOnItem(press, hit.id, [&] { return moveSelection(press, hit.place); });
}

/// Points follow the selected one. A click on the first point closes the lap and ends the drawing.
Drag pressWithPen(const Press& press, const std::optional<Handle>& handle) {
  Workspace& workspace = press.workspace;
  const std::vector<Point>& points = workspace.course().points;
  if (workspace.course().layout == Layout::table && workspace.hasRoad()) {
    workspace.tool = Tool::select;
    return dragFrom(press);
  }
  if (handle && points.size() >= 3 && handle->id == points.front().id) {
    workspace.apply("Close the lap"_tr, [](Course& course) {
      course.closed = true;
      // Every click made a corner, and a race does not start in one.
      if (std::ranges::count(course.points, Tag::start, &Point::tag) == 0) startOnLongestStraight(course);
    });
    workspace.tool = Tool::select;
    return dragFrom(press);
  }
  if (handle) return pressWithSelect(press, handle);
  const Vec3 place = press.viewport.onLevel(press.pointer.pixel, 0);
  const int selected = workspace.selection().size() == 1 ? indexOfId(points, *workspace.selection().begin()) : -1;
  workspace.tableTab = TableTab::points;
  workspace.inspectorTab = InspectorTab::selection;
  return dragFrom(
      press, placePoint(press, selected >= 0 ? selected + 1 : bestInsertionIndex(workspace.course(), place), place));
}

Drag pressWithSketch(const Press& press) {
  Drag drag = dragFrom(press, {}, Drag::Shape::stroke);
  drag.onRelease = [press](std::span<const Vec2> path) {
    constexpr double jitterPixels = 4;
    if (path.size() < 2) return;
    std::vector<Vec2> stroke;
    for (const Vec2 pixel : path) stroke.emplace_back(press.viewport.onLevel(pixel, 0));
    const double jitter = press.viewport.metresFor(jitterPixels, Vec3(0));
    if (!press.workspace.apply("Sketch a course"_tr,
                               [&](Course& course) { return layOutSketch(course, stroke, jitter); }))
      return;
    press.workspace.tool = Tool::select;
    press.workspace.tableTab = TableTab::points;
  };
  return drag;
}

/// The new thing follows the pointer until the button comes up. Shift keeps the tool for another.
Drag pressToPlace(const Press& press) {
  Workspace& workspace = press.workspace;
  const Tool tool = workspace.tool;
  const std::shared_ptr<const Track> track = workspace.document.sharedTrack();
  workspace.document.begin("Place"_tr);
  const Drag::Step step = [=](const Pointer& now) {
    const Vec3 base = press.settled(surfaceUnder(*track, press.viewport, now.pixel).place, now);
    press.workspace.preview([&](Course& course) {
      if (tool == Tool::placeObject) return addObject(course, press.workspace.objectKind, base, base.z);
      return tool == Tool::placeQuad ? addQuad(course, base)
                                     : addStructure(course, press.workspace.structureKind, base);
    });
  };
  step(press.pointer);
  workspace.tableTab = tool == Tool::placeObject ? TableTab::scenery : TableTab::quads;
  workspace.inspectorTab = InspectorTab::selection;
  if (!press.pointer.shift) workspace.tool = Tool::select;
  return dragFrom(press, step);
}

}  // namespace

std::optional<double> roadUnder(const Workspace& workspace, const Viewport& viewport, Vec2 pixel) {
  if (!viewport.isMap || !workspace.hasRoad()) return std::nullopt;
  const Vec3 place = viewport.onLevel(pixel, 0);
  const double reach = workspace.track().reach() + viewport.metresFor(5, place);
  const Projection road = workspace.track().index().nearest(place, reach);
  return road.distance < reach ? std::optional(road.s) : std::nullopt;
}

Drag pressIn(Workspace& workspace, const Viewport& viewport, const Pointer& pointer) {
  const Press press{workspace, viewport, pointer};
  const std::optional<Handle> handle = handleAt(handlesOf(workspace, viewport), viewport, pointer.pixel);
  if (workspace.tool >= Tool::placeObject) return pressToPlace(press);
  if (workspace.tool == Tool::select || !viewport.isMap) return pressWithSelect(press, handle);
  return workspace.tool == Tool::pen ? pressWithPen(press, handle) : pressWithSketch(press);
}

void nudgeSelection(Workspace& workspace, const Viewport& viewport, Vec2 direction, bool far) {
  const IdSet ids = movableSelection(workspace);
  if (ids.empty()) return;
  const Vec3 middle(boundsOfItems(workspace.course(), ids).centre(), 0);
  const double step = workspace.settings.snap ? viewport.gridStep(middle) : roundStep(viewport.metresFor(1, middle));
  const Vec2 way = glm::round(rotated(direction, std::round(viewport.projection.azimuth / (pi / 2)) * (pi / 2)));
  workspace.apply("Nudge"_tr, [&](Course& course) {
    moveItems(course, ids, {.shift = {way * step * (far ? 10.0 : 1.0), 0}});
  });
}

Text hintFor(Tool tool, bool onMap) {
  if (tool >= Tool::placeObject) return "Click to place it. Hold Shift to place several. Esc stops."_tr;
  if (!onMap)
    return "Click a quad to select it, and drag to move it. Right-drag orbits, Shift+right-drag pans, the wheel zooms."_tr;
  if (tool == Tool::pen) return "Click to add a corner. Click the first point, or press Esc, to finish."_tr;
  if (tool == Tool::sketch) return "Draw the whole road in one stroke. End where you began for a lap."_tr;
  return "Click the road to move the cursor. Drag to select. Right-drag pans, the wheel zooms."_tr;
}

Drag pressOnHeight(Workspace& workspace, const Pointer& pointer, double scale, double metresPerPixel, Id point,
                   double s, double reach) {
  const CentreLine& line = workspace.line();
  const int half = std::max(2, roundToInt(reach / line.segmentLength()));
  const int total = static_cast<int>(line.segments().size());
  const int middle = roundToInt(s / line.segmentLength());
  if (point != 0) workspace.selectAndShow({point}, point);
  workspace.document.begin("Change a height"_tr);
  return {workspace, pointer, scale, [=, &workspace](const Pointer& now) {
            const double rise = (pointer.pixel.y - now.pixel.y) * metresPerPixel;
            workspace.preview([&](Course& course) -> Result<> {
              if (point == 0)
                return raiseSegments(course, std::max(0, middle - half), std::min(total, middle + half),
                                     rounded(rise, 1));
              double& z = findById(course.points, point)->z;
              z = rounded(z + rise, 1);
              return {};
            });
          }};
}

}  // namespace chicane
