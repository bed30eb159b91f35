#include "editor/ui/panels/timeline/timeline_panel.h"

#include "core/base/strings.h"
#include "editor/document/tools/handles.h"
#include "editor/document/tools/height_drags.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/road_menu.h"
#include "editor/ui/widgets/fields.h"

namespace chicane::ui {
namespace {

/// How far to either side a table's hill reaches when its height is dragged, in pixels.
constexpr double hillReach = 70;

}  // namespace

void TimelinePanel::arrange(const Session& session, const Box& box) {
  const OpenCourse& open = session.current();
  if (firstRevision_ != open.firstRevision() || route_ != open.cursorPlace().route) {
    route_ = open.cursorPlace().route;
    rangesRevision_ = 0;
    firstRevision_ = open.firstRevision();
    axis_.from = 0;
    axis_.shown = 1;
  }
  axis_.length = open.cursorRoute().line().length();
  plot_ = {box.low + Vec2(px(128), px(3)), glm::max(box.high - Vec2(px(32), px(3)), box.low + Vec2(px(140), px(30)))};
  axis_.left = plot_.low.x;
  axis_.width = plot_.size().x;
  // In a tall panel the lanes grow too.
  const double lanesHeight = std::clamp(lanesHeight_, plot_.size().y * 0.35, plot_.size().y * 0.72);
  const double lanesTop = std::round(plot_.high.y - lanesHeight);
  lanes_.arrange({{plot_.low.x, lanesTop}, plot_.high});
  const auto band = [&](double top, double bottom) {
    return Box{{plot_.low.x, mix(plot_.low.y, lanesTop, top) + px(2)},
               {plot_.high.x, mix(plot_.low.y, lanesTop, bottom) - px(2)}};
  };
  curve_.box = band(0, 0.28);
  height_.box = band(0.28, 0.72);
  speed_.box = band(0.72, 1);
  speed_.high = open.course().handling.topSpeed;

  // The scale holds still under a drag of this strip.
  if ((session.drag && session.drag->panel == Panel::timeline) || rangesRevision_ == open.document.revision()) return;
  rangesRevision_ = open.document.revision();
  constexpr double leastHeightRange = 16;
  curve_.high = 1e-6;
  for (const Segment& segment : open.cursorRoute().line().segments())
    curve_.high = std::max(curve_.high, std::abs(segment.curve));
  curve_.low = -curve_.high;
  const auto [lowest, highest] = std::ranges::minmax(open.cursorRoute().line().samples(), {}, &Station::z);
  const double margin = std::max(0.12 * (highest.z - lowest.z), (leastHeightRange - (highest.z - lowest.z)) / 2);
  height_.low = lowest.z - margin;
  height_.high = highest.z + margin;
}

std::vector<TimelinePanel::HeightHandle> TimelinePanel::heightHandles(const OpenCourse& open) const {
  const CentreLine& line = open.cursorRoute().line();
  const bool table = open.cursorRoute().course().route.isTable();
  const Id alone = open.selection().size() == 1 ? *open.selection().begin() : 0;
  const double margin = px(6);
  const double leastRoom = table || line.anchors().size() > crowdOfHandles ? px(14) : 1;
  std::vector<HeightHandle> handles;
  for (const Anchor& anchor : line.anchors()) {
    const double s = table ? anchor.end : anchor.begin;
    const double x = axis_.xOf(s);
    const double room = table ? x - axis_.xOf(anchor.begin) : handles.empty() ? infinity : x - handles.back().pixel.x;
    const bool isAlone = anchor.id == alone;
    if (x < plot_.low.x - margin || x > plot_.high.x + margin || (room < leastRoom && !isAlone)) continue;
    if (route_ != 0 && anchor.index == 0) continue;
    if (table && (open.course().profile.flat || open.cursorRoute().course().route.rows()[anchor.index].count < 2))
      continue;
    handles.push_back({&anchor, {x, height_.yOf(line.at(s).z)}});
  }
  return handles;
}

bool TimelinePanel::handleHeights(Session& session, double s) const {
  OpenCourse& open = session.current();
  if (open.course().profile.flat) return false;
  const bool table = open.cursorRoute().course().route.isTable();
  Id handle = 0;
  double nearest = px(table ? 7 : 9);
  for (const HeightHandle& each : heightHandles(open)) {
    if (glm::distance(each.pixel, mouse()) >= nearest) continue;
    nearest = glm::distance(each.pixel, mouse());
    handle = each.anchor->id;
  }
  const bool onGraph = table && std::abs(mouse().y - height_.yOf(open.cursorRoute().line().at(s).z)) < px(6);
  if (handle == 0 && !onGraph) return false;
  session.hint = handle == 0 ? "Drag up or down to make a hill or a dip. Zoom in for a shorter one."_tr
                 : table ? "Drag to end this row higher or lower. With Shift, the next row returns to its height."_tr
                         : "Drag up or down to change this point's height."_tr;
  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  if (!ImGui::IsMouseClicked(0)) return true;
  const double metresPerPixel = (height_.high - height_.low) / std::max(1.0, height_.box.size().y);
  const HeightPress press{open, session.pointer(Vec2(0)), metresPerPixel, frameContext().scale};
  session.later([&session, press, handle, table, s, reach = px(hillReach) * axis_.metresPerPixel()] {
    session.beginDrag(handle == 0 ? dragHill(press, s, reach)
                      : table     ? dragRowHeight(press, handle)
                                  : dragPointHeight(press, handle),
                      Panel::timeline, Vec2(0));
  });
  return true;
}

void TimelinePanel::zoomAndPan(const Navigation& navigation) {
  const double under = axis_.distanceAt(mouse().x) / axis_.length;
  const double zoomed =
      std::clamp(axis_.shown * std::pow(0.8, navigation.wheel), std::min(1.0, 20 / axis_.length), 1.0);
  if (navigation.wheel != 0) axis_.from = under - (under - axis_.from) * zoomed / axis_.shown;
  axis_.shown = zoomed;
  axis_.from = std::clamp(axis_.from - navigation.dragged.x / plot_.size().x * axis_.shown, 0.0, 1 - axis_.shown);
}

void TimelinePanel::handleInput(Session& session) {
  const Navigation navigation = navigationArea(plot_.grown(px(3)));
  if (session.drag) return;
  zoomAndPan(navigation);
  const double s = std::clamp(axis_.distanceAt(mouse().x), 0.0, axis_.length * (1 - 1e-9));
  const bool scrubbing = ImGui::IsItemActive() && ImGui::IsMouseDown(0) && !ImGui::IsMouseClicked(0);
  if (scrubbing) return session.current().setCursor({s, 0, route_});
  if (!ImGui::IsItemHovered()) return;
  if (mouse().y > speed_.box.high.y + px(1)) return lanes_.handleInput(session, axis_, navigation.menu);
  if (navigation.menu) menuAt_ = {s, 0, route_};
  if (handleHeights(session, s)) return;
  session.hint = "Click or drag to move the cursor. The wheel zooms, and right-drag pans."_tr;
  if (ImGui::IsMouseClicked(0)) session.current().setCursor({s, 0, route_});
}

/// Where many values share a pixel, the one farthest from `base` shows.
void TimelinePanel::drawValues(const Canvas& canvas, const Graph& graph, std::size_t count,
                               const std::function<double(std::size_t)>& valueAt, Colour colour, double base) const {
  const auto indexAt = [&](double x) {
    return std::min(count - 1,
                    static_cast<std::size_t>(clamp01(axis_.distanceAt(x) / axis_.length) * static_cast<double>(count)));
  };
  std::vector<Vec2> path;
  for (int column = 0; column <= plot_.size().x; column += static_cast<int>(px(2))) {
    const double x = plot_.low.x + column;
    double value = valueAt(indexAt(x));
    for (std::size_t i = indexAt(x), end = indexAt(x + px(2)); i < end; i += 1 + (end - i) / 16) {
      if (std::abs(valueAt(i) - base) > std::abs(value - base)) value = valueAt(i);
    }
    path.emplace_back(x, graph.yOf(value));
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    canvas.quad({path[i - 1], path[i], Vec2(path[i].x, graph.yOf(base)), Vec2(path[i - 1].x, graph.yOf(base))},
                withOpacity(colour, 0.2));
  }
  canvas.path(path, colour, 1.3);
}

void TimelinePanel::drawSpeeds(const Canvas& canvas, const OpenCourse& open) const {
  if (const RacingLine* const plan = open.analysis.findings().lineOf(route_)) {
    drawValues(
        canvas, speed_, plan->nodes.size(), [&](std::size_t i) { return plan->nodes[i].speed; },
        open.currentFindings() != nullptr ? ink::dim : ink::rule, 0);
  }
  if (route_ != 0) return;
  const auto drawTrail = [&](std::span<const TrailMark> trail, Colour colour) {
    std::vector<Vec2> path;
    for (const TrailMark& each : trail) {
      const Vec2 at(axis_.xOf(each.s), speed_.yOf(std::abs(each.speed)));
      if (!path.empty() && std::abs(at.x - path.back().x) > plot_.size().x / 4)
        canvas.path(std::exchange(path, {}), colour, 1.3);
      if (path.empty() || glm::distance(at, path.back()) > 1.5) path.push_back(at);
    }
    canvas.path(path, colour, 1.3);
  };
  for (const RunLeg& run : open.view.runs) drawTrail(trailOf(run, open.track()), ink::tester);
  if (const Race* const race = open.play.lastRace()) drawTrail(race->trail(), ink::trail);
}

void TimelinePanel::drawMarks(const Canvas& canvas, const OpenCourse& open) const {
  const CentreLine& line = open.cursorRoute().line();
  const auto upright = [&](double from, double to, Colour colour) {
    canvas.fill({{std::floor(axis_.xOf(from)), plot_.low.y},
                 {std::max(std::floor(axis_.xOf(from)) + px(1), std::floor(axis_.xOf(to))), plot_.high.y}},
                colour);
  };
  for (const Gate& gate : open.cursorRoute().gates()) {
    upright(gate.s, gate.s, withOpacity(gate.number == 0 ? ink::white : ink::warning, 0.55));
    if (gate.number > 0)
      canvas.text({axis_.xOf(gate.s) + px(3), height_.box.low.y - px(3)}, std::to_string(gate.number), ink::warning);
  }
  for (const Span& span : open.litSpans(open.cursorRoute())) upright(span.from, span.to, withOpacity(ink::accent, 0.2));
  for (const auto& [anchor, pixel] : heightHandles(open)) {
    const bool selected = open.selection().contains(anchor->id);
    canvas.dot(pixel, selected ? 4 : 3, selected ? ink::accent : ink::white, ink::gap);
    if (line.anchors().size() < 100) mark("height:" + std::to_string(anchor->index + 1), Box::around(pixel, 1));
  }
}

void TimelinePanel::drawCursor(const Canvas& canvas, const OpenCourse& open) const {
  const double x = std::floor(axis_.xOf(open.cursorPlace().s));
  canvas.fill({{x, plot_.low.y}, {x + px(1), plot_.high.y}}, ink::white);
  canvas.arrow({x + 0.5, plot_.low.y + px(1)}, {0, 1}, 5, ink::white);
}

void TimelinePanel::paint(const Session& session, ImDrawList* list, const Box& box) {
  const OpenCourse& open = session.current();
  if (!open.hasRoad()) return;
  arrange(session, box);
  const CentreLine& line = open.cursorRoute().line();
  const double cursor = open.cursorPlace().s;
  const auto shareOf = [&](std::size_t count) {
    return std::min(count - 1, static_cast<std::size_t>(cursor / axis_.length * static_cast<double>(count)));
  };
  const Findings* const findings = open.currentFindings();
  const RacingLine* const plan = findings != nullptr ? findings->lineOf(route_) : nullptr;
  const std::string speed =
      plan != nullptr ? decimal(plan->nodes[shareOf(plan->nodes.size())].speed * 3.6, 0) + " km/h" : "…";
  const std::tuple<const Graph*, Text, std::string> graphs[] = {
      {&curve_, "Curve"_tr, decimal(line.segments()[shareOf(line.segments().size())].curve, 2)},
      {&height_, "Height"_tr, lengthText(Measure::inUnits, line.at(cursor).z, session.app.settings.gameUnits ? 0 : 1)},
      {&speed_, "Speed"_tr, speed}};
  {
    const Canvas canvas(list, box);
    for (const auto& [graph, label, value] : graphs) {
      canvas.fill(graph->box.grown(px(1)), ink::canvas, 2);
      canvas.text({box.low.x + px(10), graph->box.centre().y}, tr(label), ink::dim, {0, 0.5});
      canvas.text({plot_.low.x - px(10), graph->box.centre().y}, value, ink::text, {1, 0.5});
    }
    lanes_.paintLabels(canvas, box.low.x + px(10));
  }
  const Canvas canvas(list, {{plot_.low.x - px(5), box.low.y}, {plot_.high.x + px(4), box.high.y}});
  drawValues(
      canvas, curve_, line.segments().size(), [&](std::size_t i) { return line.segments()[i].curve; }, ink::accent, 0);
  const auto columns = static_cast<std::size_t>(std::min(1e9, plot_.size().x / axis_.shown));
  drawValues(
      canvas, height_, columns,
      [&](std::size_t i) { return line.at(axis_.length * static_cast<double>(i) / static_cast<double>(columns)).z; },
      ink::good, height_.low);
  drawSpeeds(canvas, open);
  drawMarks(canvas, open);
  lanes_.paintBars(canvas, session, axis_);
  drawCursor(canvas, open);
  if (axis_.shown < 1)
    canvas.fill({{mix(plot_.low.x, plot_.high.x, axis_.from), box.high.y - px(2)},
                 {mix(plot_.low.x, plot_.high.x, axis_.from + axis_.shown) + 1, box.high.y}},
                ink::dim);
}

void TimelinePanel::draw(Session& session, const Box& box) {
  const Pane pane("strips", box, {3, 3}, ink::panel, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  if (!session.current().hasRoad()) emptyNote("Curve, height and speed will show here once there is a road."_tr);
  ImGui::Dummy({1, 1});
  alignRight(rowHeight() + px(3));
  fillButton(session, Panel::timeline);
  if (!session.current().hasRoad()) return;
  arrange(session, box);
  mark("strips", plot_);
  lanes_.drawRouteChoice(session, box.low.x + px(4));
  handleInput(session);
  roadMenu(session, std::exchange(menuAt_, std::nullopt));
  lanes_.drawMenus(session);
  session.paintLast([this, &session, list = ImGui::GetWindowDrawList(), box] { paint(session, list, box); });
}

}  // namespace chicane::ui
