#include "editor/ui/panels/viewport_tools.h"

#include "core/course/item_kinds.h"
#include "editor/document/tools/handles.h"
#include "editor/document/tools/tools.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

void drawHandle(const Canvas& canvas, const Handle& handle, Vec2 at, Vec2 root, bool selected, bool hot) {
  const double grow = hot ? 1.5 : 0;
  const Colour plainColour = selected ? ink::accent : ink::white;
  const auto square = [&](double half, Colour colour) {
    canvas.fill(Box::around(at, px(half + grow + 1)), ink::gap, 2);
    canvas.fill(Box::around(at, px(half + grow)), colour, 1);
  };
  const auto badge = [&](const char* picture) {
    canvas.dot(at, 8 + grow, ink::accentFill, ink::gap);
    canvas.text(at, picture, ink::white, Vec2(0.5));
  };
  switch (handle.kind) {
    case HandleKind::point: return canvas.dot(at, 4 + grow + (selected ? 1 : 0), plainColour, ink::gap);
    case HandleKind::rowEnd: return square(3, plainColour);
    case HandleKind::patch: return canvas.dot(at, 3 + grow, plainColour, ink::gap);
    case HandleKind::stretchEnd: return canvas.dot(at, 5 + grow, ink::accent, ink::white);
    case HandleKind::patchEdge:
    case HandleKind::areaCorner:
    case HandleKind::quadCorner:
    case HandleKind::structureSize: return square(4, ink::white);
    case HandleKind::quadEdge: return canvas.dot(at, 3.5 + grow, ink::accent, ink::gap);
    case HandleKind::scale: return badge(icon::grow);
    case HandleKind::rotate: return badge(icon::redo);
    case HandleKind::lift: return badge(icon::lift);
    case HandleKind::frame: return hot ? badge(icon::move) : square(3.5, ink::warning);
    case HandleKind::radius:
      canvas.line(root, at, ink::accent);
      canvas.dot(at, 4.5 + grow, ink::accent, ink::gap);
      return canvas.dot(at, 2.5 + grow, ink::gap);
    case HandleKind::areaEdge:
    case HandleKind::branchLeg:
    case HandleKind::leg:
      if (hot) return badge(icon::add);
      return canvas.dot(at, 2, ink::dim, ink::gap);
    case HandleKind::object: break;
  }
  const bool single = handle.part < 0;
  canvas.dot(at, (single ? 2.5 : 1.8) + grow, selected ? ink::accent : withOpacity(ink::good, single ? 1 : 0.55),
             single ? ink::gap : Colour());
}

Message labelOfObject(const Course& course, Id source) {
  if (const SceneryRule* const rule = findById(course.scenery, source)) return labelOfKind(rule->kind);
  const SceneryObject* const object = findById(course.objects, source);
  return object == nullptr ? Message() : labelOfKind(object->kind);
}

/// Straight edges bend in an angle projection.
void outlineQuad(const Canvas& canvas, const Viewport& viewport, const Box& box, const Corners& corners) {
  const int pieces = viewport.projection.parallel() ? 1 : 8;
  for (int i = 0; i < 4 * pieces; ++i) {
    const auto along = [&](int piece) {
      return box.low + viewport.pixelOf(glm::mix(corners[i / pieces], corners[(i / pieces + 1) % 4],
                                                 static_cast<double>(piece) / pieces));
    };
    const Vec2 from = along(i % pieces);
    const Vec2 to = along(i % pieces + 1);
    const bool wraps =
        !viewport.projection.parallel() && std::abs(from.x - to.x) > 90 * viewport.projection.pixelsPerDegree;
    if (!wraps && box.touches(Box::between(from, to))) canvas.line(from, to, ink::accent, 1.5);
  }
}

}  // namespace

Navigation navigationArea(const Box& box) {
  ImGui::SetCursorScreenPos(im(box.low));
  area("view", box.size(),
       ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const ImGuiIO& io = ImGui::GetIO();
  Navigation used{.middle = io.MouseDown[2]};
  if (ImGui::IsItemActive() && (io.MouseDown[1] || io.MouseDown[2])) used.dragged = vec(io.MouseDelta);
  if (ImGui::IsItemHovered()) {
    used.wheel = io.MouseWheel;
    used.menu = io.MouseReleased[1] && io.MouseDragMaxDistanceSqr[1] < square(px(4));
  }
  return used;
}

void useTools(Session& session, Panel panel, const Viewport& viewport, const Box& box) {
  OpenCourse& open = session.current();
  const Pointer pointer = session.pointer(box.low);
  if (viewport.isMap) {
    open.view.pointerOnMap.reset();
    if (ImGui::IsItemHovered()) open.view.pointerOnMap = viewport.onLevel(pointer.pixel, 0);
  }
  if (ImGui::IsItemHovered() && !session.drag) {
    const std::optional<Handle> handle = handleAt(handlesOf(open, viewport), viewport, pointer.pixel);
    session.hint =
        handle && open.view.tool == Tool::select ? hintFor(handle->kind) : hintFor(open.view.tool, viewport.isMap);
    if (!handle && viewport.isMap && open.view.tool == Tool::select && !open.hasRoad())
      session.hint = "Click to select, and drag to move. Right-drag pans, the wheel zooms."_tr;
    if (handle) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (handle && handle->kind == HandleKind::object) showTooltip(labelOfObject(open.course(), handle->id), {});
    if (ImGui::IsMouseClicked(0)) {
      session.later([&session, panel, viewport, pointer, origin = box.low] {
        session.beginDrag(pressIn(session.current(), viewport, pointer), panel, origin);
      });
    }
  }
  if (!session.listens(panel) || open.play.steered()) return;
  const std::pair<std::string, Vec2> nudges[] = {
      {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, 1}}, {"Down", {0, -1}}};
  for (const auto& [key, way] : nudges) {
    const bool far = takeKey("Shift+" + key);
    if (far || takeKey(key))
      session.later([&open, viewport, step = way, far] { nudgeSelection(open, viewport, step, far); });
  }
}

void drawTools(const Canvas& canvas, const Session& session, Panel panel, const Viewport& viewport, const Box& box) {
  constexpr int mostOutlined = 2000;
  const OpenCourse& open = session.current();
  int outlined = 0;
  const IdSet selected = open.play.steered() ? IdSet() : withMembers(open.course(), open.selection());
  for (const SceneQuad* const placed : open.track().quads().withIds(selected)) {
    const bool isCutOff = open.view.cutHeight && placed->centre.z > *open.view.cutHeight;
    if (!isCutOff && ++outlined < mostOutlined) outlineQuad(canvas, viewport, box, placed->quad->corners);
  }
  const std::vector<Handle> handles =
      open.play.mode() == PlayMode::walking && !viewport.isMap ? std::vector<Handle>() : handlesOf(open, viewport);
  const std::optional<Handle> hot =
      session.drag || session.app.prompts.active() ? std::nullopt : handleAt(handles, viewport, mouse() - box.low);
  // The first kinds are picked first, so they lie on top.
  std::vector<const Handle*> order;
  order.reserve(handles.size());
  for (const Handle& handle : handles) order.push_back(&handle);
  std::ranges::stable_sort(order, std::greater<>(), &Handle::kind);
  for (const Handle* const handle : order) {
    const Vec2 at = box.low + viewport.pixelOf(handle->place);
    drawHandle(canvas, *handle, at, box.low + viewport.pixelOf(handle->root), open.selection().contains(handle->id),
               hot && hot->place == handle->place && hot->kind == handle->kind);
    if (handle->kind == HandleKind::point && handles.size() < 100) {
      const int index = indexOfId(open.course().route.points(), handle->id);
      mark(index >= 0 ? "point:" + std::to_string(index + 1) : "branch-point:" + std::to_string(handle->id),
           Box::around(at, 1));
    }
  }
  if (!session.drag || session.drag->panel != panel || session.drag->drag.path().size() < 2) return;
  std::vector<Vec2> path;
  for (const Vec2 pixel : session.drag->drag.path()) path.push_back(box.low + pixel);
  if (session.drag->drag.shape() == Drag::Shape::stroke) canvas.path(path, ink::accent, 3);
  if (session.drag->drag.shape() == Drag::Shape::box) {
    canvas.fill(Box::between(path.front(), path.back()), withOpacity(ink::accent, 0.12));
    canvas.frame(Box::between(path.front(), path.back()), ink::accent);
  }
}

}  // namespace chicane::ui
