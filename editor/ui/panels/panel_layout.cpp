#include "editor/ui/panels/panel_layout.h"

#include "editor/document/panels.h"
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

using Panels = std::vector<Panel>;

/// One side of a cut: what lies on it, and its least size.
struct CutSide {
  Panels panels;
  double least = 0;
};

/// A cut that has a hidden panel on one side is not made, and the other side gets the room.
class PanelLayout {
 public:
  PanelLayout(Application& app, const Box& window, double lanesHeight)
      : app_(app), splits_(app.settings.splits), window_(window), lanesHeight_(lanesHeight) {}

  std::map<Panel, Box> within(const Box& box) && {
    using enum Panel;
    const OpenCourse& open = app_.current();
    if (open.isGame()) {
      layOutGame(box);
    } else if (open.course().route.layout() == Layout::none && !showsAny({road, timeline})) {
      layOutScene(box);
    } else if (std::ranges::all_of(previews_, [&](Panel panel) { return shows(panel); })) {
      layOutUnderThreePreviews(box);
    } else {
      layOutBesideInspector(box);
    }
    return std::move(places_);
  }

 private:
  bool shows(Panel panel) const {
    const OpenCourse& open = app_.current();
    if (open.isGame() && panel <= Panel::scene && !open.play.racing()) return false;
    return isShown(panel, open, app_.settings);
  }
  bool showsAny(const Panels& panels) const {
    return std::ranges::any_of(panels, [&](Panel panel) { return shows(panel); });
  }

  std::pair<Box, Box> split(const char* name, const Box& part, const Box& whole, int axis, double& share,
                            const CutSide& before, const CutSide& after) {
    std::pair sides{part, part};
    if (showsAny(before.panels) && showsAny(after.panels))
      sides = cut(name, part, whole, axis, share, before.least, after.least);
    if (before.panels.size() == 1 && shows(before.panels[0])) places_[before.panels[0]] = sides.first;
    if (after.panels.size() == 1 && shows(after.panels[0])) places_[after.panels[0]] = sides.second;
    return sides;
  }

  /// Fewer than three share the row evenly.
  void layOutPreviewRow(const Box& row) {
    Panels shown = previews_;
    std::erase_if(shown, [&](Panel panel) { return !shows(panel); });
    const double width = (row.size().x + px(4)) / static_cast<double>(std::max<std::size_t>(shown.size(), 1));
    for (int i = 0; i < std::ssize(shown); ++i) {
      places_[shown[i]] = {{std::round(row.low.x + i * width), row.low.y},
                           {std::round(row.low.x + (i + 1) * width) - px(4), row.high.y}};
    }
  }

  /// Returns what lies above them.
  Box layOutStrips(const Box& part, const Panels& above) {
    const Vec2 lanes(
        0, shows(Panel::timeline) && showsAny(above) ? std::min(lanesHeight_, std::floor(part.size().y / 3)) : 0);
    const auto withoutLanes = [&](const Box& box) { return Box{box.low, box.high - lanes}; };
    const auto [upper, graphs] = split("edge:timeline", withoutLanes(part), withoutLanes(window_), 1,
                                       splits_.stripsBegin, {above, 160}, {{Panel::timeline}, 66});
    if (shows(Panel::timeline)) places_[Panel::timeline] = {graphs.low, part.high};
    return upper;
  }

  void layOutTablesAndMap(const Box& part) {
    using enum Panel;
    split("edge:tables", layOutStrips(part, {tables, map}), window_, 0, splits_.tablesEnd, {{tables}, 340},
          {{map}, 300});
  }

  /// Its edge stays where it is while notices take room from the window's foot.
  void layOutInspector(const Box& column, double& share) {
    split("edge:inspector", column, {column.low, {column.high.x, window_.high.y}}, 1, share, {{Panel::inspector}, 80},
          {{Panel::problems}, 60});
  }

  void layOutUnderThreePreviews(const Box& box) {
    using enum Panel;
    const auto [row, lower] = split("edge:previews", box, window_, 1, splits_.previewsEnd, {previews_, 90},
                                    {{tables, map, timeline, inspector, problems}, 230});
    const Box others =
        split("edge:road", row, window_, 0, splits_.roadEnd, {{road}, 170}, {{topDown, scene}, 340}).second;
    split("edge:top-down", others, window_, 0, splits_.topDownEnd, {{topDown}, 170}, {{scene}, 230});
    const auto [left, right] = split("edge:map", lower, window_, 0, splits_.mapEnd, {{tables, map, timeline}, 644},
                                     {{inspector, problems}, 290});
    layOutTablesAndMap(left);
    layOutInspector(right, splits_.inspectorEnd);
  }

  void layOutBesideInspector(const Box& box) {
    using enum Panel;
    const auto [left, right] =
        split("edge:map", box, window_, 0, splits_.mapEnd, {{road, topDown, scene, tables, map, timeline}, 644},
              {{inspector, problems}, 290});
    layOutInspector(right, splits_.tallInspectorEnd);
    if (std::ranges::count_if(previews_, [&](Panel panel) { return shows(panel); }) != 1) {
      const auto [row, lower] = split("edge:previews", left, window_, 1, splits_.previewsEnd, {previews_, 90},
                                      {{tables, map, timeline}, 230});
      layOutPreviewRow(row);
      return layOutTablesAndMap(lower);
    }
    const Box middle = layOutStrips(left, {road, topDown, scene, tables, map});
    const Box column =
        split("edge:tables", middle, window_, 0, splits_.tablesEnd, {{road, topDown, scene, tables}, 340}, {{map}, 300})
            .first;
    layOutPreviewRow(
        split("edge:previews", column, window_, 1, splits_.singlePreviewEnd, {previews_, 90}, {{tables}, 150}).first);
  }

  /// With no road, the scene needs the room.
  void layOutScene(const Box& box) {
    using enum Panel;
    const Box rest = split("edge:quads", box, window_, 0, splits_.quadsEnd, {{tables}, 340},
                           {{scene, map, topDown, inspector, problems}, 780})
                         .second;
    const auto [views, right] =
        split("edge:map", rest, window_, 0, splits_.mapEnd, {{scene, map, topDown}, 490}, {{inspector, problems}, 290});
    const Box plans =
        split("edge:scene", views, window_, 1, splits_.sceneEnd, {{scene}, 120}, {{map, topDown}, 120}).second;
    split("edge:scene map", plans, plans, 0, splits_.sceneMapEnd, {{map}, 300}, {{topDown}, 180});
    layOutInspector(right, splits_.sceneInspectorEnd);
  }

  void layOutGame(const Box& box) {
    using enum Panel;
    const Box left =
        split("edge:map", box, window_, 0, splits_.mapEnd, {{tables, stages}, 644}, {{inspector}, 290}).first;
    const auto [row, lower] =
        split("edge:previews", left, window_, 1, splits_.singlePreviewEnd, {previews_, 90}, {{tables, stages}, 200});
    layOutPreviewRow(row);
    split("edge:library", lower, window_, 0, splits_.libraryEnd, {{tables}, 260}, {{stages}, 380});
  }

  const Panels previews_{Panel::road, Panel::topDown, Panel::scene};
  const Application& app_;
  Splits& splits_;
  Box window_;
  double lanesHeight_;
  std::map<Panel, Box> places_;
};

}  // namespace

std::map<Panel, Box> layOutPanels(Application& app, const Box& window, double footHeight, double lanesHeight) {
  const Box box{window.low, window.high - Vec2(0, footHeight)};
  ViewState& view = app.current().view;
  if (app.current().isGame() && view.maximisedPanel <= Panel::scene && !app.current().play.racing())
    view.maximisedPanel.reset();
  if (view.maximisedPanel) return {{*view.maximisedPanel, box}};
  return PanelLayout(app, window, lanesHeight).within(box);
}

}  // namespace chicane::ui
