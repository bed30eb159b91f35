#include "editor/ui/panels/panel_layout.h"

#include "editor/ui/panels/panel.h"

namespace chicane::ui {
namespace {

/// Cuts `part` in two at `share` of `whole`, and lets the cut be dragged. Each side keeps its least size, at 100 %.
std::pair<Box, Box> cut(const char* name, const Box& part, const Box& whole, int axis, double& share,
                        double leastBefore, double leastAfter) {
  const double squeeze = std::min(1.0, part.size()[axis] / (px(leastBefore) + px(leastAfter) + 1));
  const auto allowed = [&](double at) {
    return std::round(
        std::max(part.low[axis] + px(leastBefore) * squeeze, std::min(at, part.high[axis] - px(leastAfter) * squeeze)));
  };
  const double at = allowed(mix(whole.low[axis], whole.high[axis], share));
  std::pair sides{part, part};
  Box edge = part;
  sides.first.high[axis] = edge.low[axis] = at - px(2);
  sides.second.low[axis] = edge.high[axis] = at + px(2);

  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  const Pane pane(name, edge, {0, 0}, ink::gap, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  area("edge", edge.size());
  mark(name, edge);
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    Canvas().fill(edge, ink::accentFill);
  }
  if (ImGui::IsItemActive())
    share = clamp01((allowed(mouse()[axis]) - whole.low[axis]) / std::max(1.0, whole.size()[axis]));
  return sides;
}

/// With no road there is nothing for the road view and the strips to show, and the scene needs the room.
std::map<Panel, Box> layOutForScene(Splits& splits, const Box& box) {
  const auto [tables, rest] = cut("edge:quads", box, box, 0, splits.quadsEnd, 340, 780);
  const auto [views, right] = cut("edge:map", rest, box, 0, splits.mapEnd, 490, 290);
  const auto [scene, plans] = cut("edge:scene", views, box, 1, splits.sceneEnd, 120, 120);
  const auto [map, topDown] = cut("edge:scene map", plans, plans, 0, splits.sceneMapEnd, 300, 180);

  const auto [inspector, problems] = cut("edge:inspector", right, right, 1, splits.sceneInspectorEnd, 80, 60);
  return {{Panel::topDown, topDown}, {Panel::scene, scene},         {Panel::tables, tables},
          {Panel::map, map},         {Panel::inspector, inspector}, {Panel::problems, problems}};
}

}  // namespace

std::map<Panel, Box> layOutPanels(Application& app, const Box& box, double lanesHeight) {
  OpenCourse& open = app.current();
  if (open.view.maximisedPanel) return {{*open.view.maximisedPanel, box}};
  Splits& splits = app.settings.splits;
  if (open.course().route.layout() == Layout::none) return layOutForScene(splits, box);
  const auto [previews, lower] = cut("edge:previews", box, box, 1, splits.previewsEnd, 90, 230);
  const Vec2 lanes(0, std::min(lanesHeight, std::floor(lower.size().y / 3)));
  const auto withoutLanes = [&](const Box& part) { return Box{part.low, part.high - lanes}; };
  const auto [left, right] = cut("edge:map", lower, box, 0, splits.mapEnd, 644, 290);
  const auto [middle, graphs] =
      cut("edge:strips", withoutLanes(left), withoutLanes(box), 1, splits.stripsBegin, 160, 66);
  const Box strips{graphs.low, left.high};
  const auto [road, otherViews] = cut("edge:road", previews, box, 0, splits.roadEnd, 170, 340);
  const auto [topDown, scene] = cut("edge:top-down", otherViews, box, 0, splits.topDownEnd, 170, 230);
  const auto [tables, map] = cut("edge:tables", middle, box, 0, splits.tablesEnd, 340, 300);
  const auto [inspector, problems] = cut("edge:inspector", right, right, 1, splits.inspectorEnd, 80, 60);
  return {{Panel::road, road}, {Panel::topDown, topDown},     {Panel::scene, scene},       {Panel::tables, tables},
          {Panel::map, map},   {Panel::inspector, inspector}, {Panel::problems, problems}, {Panel::strips, strips}};
}

}  // namespace chicane::ui
