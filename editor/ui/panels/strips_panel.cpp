#include "editor/ui/panels/strips_panel.h"

#include "core/base/strings.h"
#include "editor/document/tools/tools.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/viewport_tools.h"

namespace chicane::ui {
namespace {

/// How far to either side a table's hill reaches when its height is dragged, in pixels.
constexpr double hillReach = 70;

}  // namespace

void StripsPanel::arrange(const Session& session, const Box& box) {
  const OpenCourse& open = session.current();
  if (startCount_ != open.startCount()) {
    startCount_ = open.startCount();
    from_ = 0;
    shown_ = 1;
  }
  length_ = open.line().length();
  plot_ = {box.low + Vec2(px(128), px(3)), glm::max(box.high - Vec2(px(32), px(3)), box.low + Vec2(px(140), px(30)))};
  const auto band = [&](double top, double bottom) {
    return Box{{plot_.low.x, mix(plot_.low.y, plot_.high.y, top) + px(2)},
               {plot_.high.x, mix(plot_.low.y, plot_.high.y, bottom) - px(2)}};
  };
  curve_.box = band(0, 0.28);
  height_.box = band(0.28, 0.72);
  speed_.box = band(0.72, 1);
  speed_.high = open.course().handling.topSpeed;

  // The scale holds still under a drag of this strip.
  if ((session.drag && session.drag->panel == Panel::strips) || rangesRevision_ == open.document.revision()) return;
  rangesRevision_ = open.document.revision();
  constexpr double leastHeightRange = 16;
  curve_.high = 1e-6;
  for (const Segment& segment : open.line().segments()) curve_.high = std::max(curve_.high, std::abs(segment.curve));
  curve_.low = -curve_.high;
  const auto [lowest, highest] = std::ranges::minmax(open.line().samples(), {}, &Station::z);
  const double margin = std::max(0.12 * (highest.z - lowest.z), (leastHeightRange - (highest.z - lowest.z)) / 2);
  height_.low = lowest.z - margin;
  height_.high = highest.z + margin;
}

Id StripsPanel::heightHandleUnder(const OpenCourse& open) const {
  const CentreLine& line = open.line();
  const auto away = [&](double s) { return glm::distance(mouse(), Vec2(xOf(s), height_.yOf(line.at(s).z))); };
  if (open.course().profile.flat || !plot_.grown(px(6)).contains(mouse())) return 0;
  if (open.course().route.isTable()) return away(line.onRoad(distanceAt(mouse().x))) < px(6) ? -1 : 0;
  const Anchor& nearest =
      *std::ranges::min_element(line.anchors(), {}, [&](const Anchor& anchor) { return away(anchor.begin); });
  return away(nearest.begin) < px(9) ? nearest.id : 0;
}

void StripsPanel::handleInput(Session& session) {
  OpenCourse& open = session.current();
  const Navigation navigation = navigationArea(plot_.grown(px(3)));
  if (session.drag) return;
  const double under = distanceAt(mouse().x) / length_;
  const double zoomed = std::clamp(shown_ * std::pow(0.8, navigation.wheel), std::min(1.0, 20 / length_), 1.0);
  if (navigation.wheel != 0) from_ = under - (under - from_) * zoomed / shown_;
  shown_ = zoomed;
  from_ = std::clamp(from_ - navigation.dragged.x / plot_.size().x * shown_, 0.0, 1 - shown_);

  const double s = std::clamp(distanceAt(mouse().x), 0.0, length_ * (1 - 1e-9));
  const Id handle = ImGui::IsItemHovered() ? heightHandleUnder(open) : 0;
  if (ImGui::IsItemHovered()) {
    session.hint = handle > 0   ? "Drag up or down to change this point's height."_tr
                   : handle < 0 ? "Drag up or down to make a hill or a dip. Zoom in for a shorter one."_tr
                                : "Click or drag to move the cursor. The wheel zooms, and right-drag pans."_tr;
  }
  if (handle != 0) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  if (handle != 0 && ImGui::IsMouseClicked(0)) {
    const double metresPerPixel = (height_.high - height_.low) / std::max(1.0, height_.box.size().y);
    session.later([&session, handle, s, metresPerPixel, reach = distanceAt(px(hillReach)) - distanceAt(0)] {
      session.beginDrag(pressOnHeight(session.current(), session.pointer(Vec2(0)), frameContext().scale, metresPerPixel,
                                      std::max(0, handle), s, reach),
                        Panel::strips, Vec2(0));
    });
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDown(0)) {
    open.setCursor(s);
  }
}

/// Where many values share a pixel, the one farthest from `base` shows.
void StripsPanel::drawValues(const Canvas& canvas, const Lane& lane, std::size_t count,
                             const std::function<double(std::size_t)>& valueAt, Colour colour, double base) const {
  const auto indexAt = [&](double x) {
    return std::min(count - 1, static_cast<std::size_t>(clamp01(distanceAt(x) / length_) * static_cast<double>(count)));
  };
  std::vector<Vec2> path;
  for (int column = 0; column <= plot_.size().x; column += static_cast<int>(px(2))) {
    const double x = plot_.low.x + column;
    double value = valueAt(indexAt(x));
    for (std::size_t i = indexAt(x), end = indexAt(x + px(2)); i < end; i += 1 + (end - i) / 16) {
      if (std::abs(valueAt(i) - base) > std::abs(value - base)) value = valueAt(i);
    }
    path.emplace_back(x, lane.yOf(value));
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    canvas.quad({path[i - 1], path[i], Vec2(path[i].x, lane.yOf(base)), Vec2(path[i - 1].x, lane.yOf(base))},
                veiled(colour, 0.2));
  }
  canvas.path(path, colour, 1.3);
}

void StripsPanel::drawSpeeds(const Canvas& canvas, const OpenCourse& open) const {
  if (const std::shared_ptr<const RacingLine>& plan = open.analysis.findings().plan) {
    drawValues(
        canvas, speed_, plan->nodes.size(), [&](std::size_t i) { return plan->nodes[i].speed; },
        open.currentFindings() != nullptr ? ink::dim : ink::rule, 0);
  }
  const Race* const race = open.play.lastRace();
  if (race == nullptr) return;
  std::vector<Vec2> path;
  for (const TrailMark& each : race->trail()) {
    const Vec2 at(xOf(each.s), speed_.yOf(std::abs(each.speed)));
    if (!path.empty() && std::abs(at.x - path.back().x) > plot_.size().x / 4)
      canvas.path(std::exchange(path, {}), rgb(0x6FE3E1), 1.3);
    if (path.empty() || glm::distance(at, path.back()) > 1.5) path.push_back(at);
  }
  canvas.path(path, rgb(0x6FE3E1), 1.3);
}

void StripsPanel::drawMarks(const Canvas& canvas, const OpenCourse& open) const {
  const CentreLine& line = open.line();
  const auto upright = [&](double from, double to, Colour colour) {
    canvas.fill({{std::floor(xOf(from)), plot_.low.y},
                 {std::max(std::floor(xOf(from)) + px(1), std::floor(xOf(to))), plot_.high.y}},
                colour);
  };
  for (const Gate& gate : open.track().gates()) {
    upright(gate.s, gate.s, veiled(gate.number == 0 ? ink::white : ink::warning, 0.55));
    if (gate.number > 0)
      canvas.text({xOf(gate.s) + px(3), height_.box.low.y - px(3)}, std::to_string(gate.number), ink::warning);
  }
  const bool table = open.course().route.isTable();
  double lastX = -infinity;
  for (const Anchor& anchor : line.anchors()) {
    const bool selected = open.selection().contains(anchor.id);
    const double x = xOf(anchor.begin);
    if (xOf(anchor.end) < plot_.low.x || x > plot_.high.x + px(6) || (table && !selected) ||
        xOf(anchor.end) - lastX < 1)
      continue;
    lastX = xOf(anchor.end);
    if (table) upright(anchor.begin, anchor.end, veiled(ink::accent, 0.2));
    if (table) continue;
    const Vec2 at(x, height_.yOf(line.at(anchor.begin).z));
    canvas.dot(at, selected ? 4 : 3, selected ? ink::accent : ink::white, ink::gap);
    if (line.anchors().size() < 100) mark("height:" + std::to_string(anchor.index + 1), Box::around(at, 1));
  }
  upright(open.cursor(), open.cursor(), ink::white);
  canvas.arrow({std::floor(xOf(open.cursor())) + 0.5, plot_.low.y + px(1)}, {0, 1}, 5, ink::white);
}

void StripsPanel::paint(const Session& session, ImDrawList* list, const Box& box) {
  const OpenCourse& open = session.current();
  if (!open.hasRoad()) return;
  arrange(session, box);
  const CentreLine& line = open.line();
  const double cursor = open.cursor();
  const auto shareOf = [&](std::size_t count) {
    return std::min(count - 1, static_cast<std::size_t>(cursor / length_ * static_cast<double>(count)));
  };
  const Findings* const findings = open.currentFindings();
  const std::string speed =
      findings != nullptr && findings->plan
          ? decimal(findings->plan->nodes[shareOf(findings->plan->nodes.size())].speed * 3.6, 0) + " km/h"
          : "…";
  const std::tuple<const Lane*, Text, std::string> lanes[] = {
      {&curve_, "Curve"_tr, decimal(line.segments()[shareOf(line.segments().size())].curve, 2)},
      {&height_, "Height"_tr, decimal(line.at(cursor).z, 1) + " m"},
      {&speed_, "Speed"_tr, speed}};
  {
    const Canvas canvas(list, box);
    for (const auto& [lane, label, value] : lanes) {
      canvas.fill(lane->box.grown(px(1)), ink::canvas, 2);
      canvas.text({box.low.x + px(10), lane->box.centre().y}, tr(label), ink::dim, {0, 0.5});
      canvas.text({plot_.low.x - px(10), lane->box.centre().y}, value, ink::text, {1, 0.5});
    }
  }
  const Canvas canvas(list, {{plot_.low.x - px(5), box.low.y}, {plot_.high.x + px(4), box.high.y}});
  drawValues(
      canvas, curve_, line.segments().size(), [&](std::size_t i) { return line.segments()[i].curve; }, ink::accent, 0);
  const auto columns = static_cast<std::size_t>(std::min(1e9, plot_.size().x / shown_));
  drawValues(
      canvas, height_, columns,
      [&](std::size_t i) { return line.at(length_ * static_cast<double>(i) / static_cast<double>(columns)).z; },
      ink::good, height_.low);
  drawSpeeds(canvas, open);
  drawMarks(canvas, open);
  if (shown_ < 1)
    canvas.fill({{mix(plot_.low.x, plot_.high.x, from_), box.high.y - px(2)},
                 {mix(plot_.low.x, plot_.high.x, from_ + shown_) + 1, box.high.y}},
                ink::dim);
}

void StripsPanel::draw(Session& session, const Box& box) {
  const Pane pane("strips", box, {3, 3}, ink::panel, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  if (!session.current().hasRoad()) emptyNote("Curve, height and speed will show here once there is a road."_tr);
  ImGui::Dummy({1, 1});
  alignRight(rowHeight() + px(3));
  fillButton(session, Panel::strips);
  if (!session.current().hasRoad()) return;
  arrange(session, box);
  mark("strips", plot_);
  handleInput(session);
  session.paintLast([this, &session, list = ImGui::GetWindowDrawList(), box] { paint(session, list, box); });
}

}  // namespace chicane::ui
