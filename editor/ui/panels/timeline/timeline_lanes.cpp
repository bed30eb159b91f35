#include "editor/ui/panels/timeline/timeline_lanes.h"

#include "core/course/route_items.h"
#include "editor/document/commands/zone_commands.h"
#include "editor/ui/panels/road_menu.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/fields.h"

namespace chicane::ui {
namespace {

constexpr double barRowHeight = 17;
/// Under the bars, so that there is always some empty lane to drag on.
constexpr double spareHeight = 7;

struct LaneWords {
  Text label;
  Text hint;
};

LaneWords wordsOf(TimelineLane lane) {
  switch (lane) {
    case TimelineLane::branches:
      return {"Branches"_tr, "This is a branch. Choose the main road at the left to go back."_tr};
    case TimelineLane::traffic: return {"Traffic"_tr, "Drag here to give a stretch traffic."_tr};
    case TimelineLane::zones: return {"Zones"_tr, "Drag here for a tunnel, a bridge, the sea or another surface."_tr};
    case TimelineLane::scenery: return {"Scenery"_tr, "Drag here to line a stretch with scenery."_tr};
    case TimelineLane::themes: break;
  }
  return {"Themes"_tr, "Drag here to give a stretch another theme."_tr};
}

int rowsOf(std::span<const TimelineBar> bars) {
  return bars.empty() ? 0 : std::ranges::max(bars, {}, &TimelineBar::row).row + 1;
}

/// One for each part of the bar that lies within the lap. More rows than the lane has room for are thinner.
std::vector<Box> boxesOfBar(const Ruler& ruler, const TimelineAxis& axis, const TimelineBar& bar, const Box& lane,
                            int rows) {
  const double room = lane.size().y - (bar.id == 0 ? 0 : std::min<double>(px(spareHeight), lane.size().y / 4));
  const double pitch = std::min<double>(room / rows, px(1.6 * barRowHeight));
  const double top = std::round(lane.low.y + bar.row * pitch);
  std::vector<Box> boxes;
  for (const Span& part : withinLap(ruler, bar.span)) {
    const double left = std::round(axis.xOf(part.from));
    const double right = std::max(left + px(5), std::round(axis.xOf(part.to)));
    boxes.push_back({{left, top}, {right, top + std::max(2.0, std::round(pitch) - 1)}});
  }
  return boxes;
}

Colour colourOfZone(const Zone& zone, const Surfaces& surfaces) {
  if (zone.cover == Cover::tunnel) return rgb(0x565C6B);
  if (zone.cover == Cover::bridge) return rgb(0xA8473C);
  if (const std::optional<SurfaceId> surface = surfaces.find(zone.surface)) return mapColourOf(surfaces, *surface);
  if (zone.beyond) return mapColourOf(zone.beyond.valueOr(Beyond::ground));
  if (const std::optional<SurfaceId> surface = surfaces.find(zone.shoulderSurface))
    return mapColourOf(surfaces, *surface);
  return rgb(0x2E7C80);
}

struct BarLook {
  std::string title;
  Colour colour;
};

BarLook lookOf(const OpenCourse& open, const TimelineBar& bar) {
  const Surfaces& surfaces = open.track().surfaces();
  if (const Zone* const zone = findById(open.course().zones, bar.id))
    return {zone->name.empty() ? changesText(*zone, surfaces) : tr(plain(zone->name)), colourOfZone(*zone, surfaces)};
  if (const SceneryRule* const rule = findById(open.course().scenery, bar.id))
    return {tr(labelOfKind(rule->kind)), rgb(0x35734A)};
  if (const TrafficRule* const rule = findById(open.course().traffic, bar.id))
    return {tr(rule->oncoming ? "Oncoming traffic"_tr : "Traffic ahead"_tr), rgb(0x8A6D2E)};
  if (const Branch* const branch = findById(open.course().branches, bar.id))
    return {tr(labelOfBranch(open.course(), *branch)), rgb(0x6A55B0)};
  return {tr(labelOfTheme(bar.theme)), mix(themeNamed(open.course(), bar.theme).skyTop, ink::dim, 0.25)};
}

Colour textColourOn(Colour ground) {
  constexpr double bright = 150;
  return 0.3 * ground.r + 0.59 * ground.g + 0.11 * ground.b > bright ? ink::gap : ink::white;
}

}  // namespace

double TimelineLanes::wantedHeight(const Session& session) {
  if (!session.drag) {
    heights_.clear();
    for (const TimelineLane lane : lanesShown(session.current())) {
      const int mostRows = lane == TimelineLane::zones ? 4 : 3;
      const int rows = std::min(mostRows, rowsOf(barsOf(session.current(), lane)));
      const bool needsSpare = lane == TimelineLane::branches || (rows > 0 && lane != TimelineLane::themes);
      heights_[lane] = std::max(1, rows) * px(barRowHeight) + (needsSpare ? px(spareHeight) : 0) + px(2);
    }
  }
  double total = 0;
  for (const auto& [lane, height] : heights_) total += height;
  // A click on a branch must not resize the map under the pointer.
  if (session.current().cursorPlace().route == 0) mainRoadHeight_ = total;
  return std::max(total, mainRoadHeight_);
}

void TimelineLanes::arrange(const Box& box) {
  double total = 0;
  for (const auto& [lane, height] : heights_) total += height;
  double top = box.low.y;
  boxes_.clear();
  for (const auto& [lane, height] : heights_) {
    const double bottom = top + height * box.size().y / std::max(1.0, total);
    boxes_[lane] = {{box.low.x, std::round(top) + px(1)}, {box.high.x, std::round(bottom) - px(1)}};
    mark("lane:" + std::string(wordsOf(lane).label.pattern), boxes_[lane]);
    top = bottom;
  }
}

std::optional<TimelineLanes::Hit> TimelineLanes::barUnder(const OpenCourse& open, const TimelineAxis& axis,
                                                          TimelineLane lane) const {
  const std::vector<TimelineBar> bars = barsOf(open, lane);
  const int rows = rowsOf(bars);
  std::optional<Hit> hit;
  for (const TimelineBar& bar : bars) {
    const std::vector<Box> boxes = boxesOfBar(open.cursorRoute().line().ruler(), axis, bar, boxes_.at(lane), rows);
    for (const Box& box : boxes) {
      // A short bar is all middle, and its ends are grabbed just outside it.
      const double inside = box.size().x > px(16) ? px(5) : 0;
      const Vec2 outside(px(4), 0);
      if (box.contains(mouse())) {
        if (&box == &boxes.front() && mouse().x < box.low.x + inside) return Hit{bar, BarPart::beginning};
        if (&box == &boxes.back() && mouse().x > box.high.x - inside) return Hit{bar, BarPart::end};
        return Hit{bar, BarPart::middle};
      }
      if (!Box{box.low - outside, box.high + outside}.contains(mouse())) continue;
      if (&box == &boxes.front() && mouse().x < box.low.x) hit = {bar, BarPart::beginning};
      if (&box == &boxes.back() && mouse().x > box.centre().x) hit = {bar, BarPart::end};
    }
  }
  return hit;
}

void TimelineLanes::handleInput(Session& session, const TimelineAxis& axis, bool menu) {
  OpenCourse& open = session.current();
  if (boxes_.empty()) return;
  const auto distanceTo = [](const auto& entry) {
    return std::max(entry.second.low.y - mouse().y, mouse().y - entry.second.high.y);
  };
  const TimelineLane lane = std::ranges::min_element(boxes_, {}, distanceTo)->first;
  const Id route = open.cursorPlace().route;
  const std::optional<Hit> hit = barUnder(open, axis, lane);
  const double s = std::clamp(axis.distanceAt(mouse().x), 0.0, axis.length * (1 - 1e-9));
  if (!hit && (lane == TimelineLane::branches || (lane == TimelineLane::themes && route != 0))) return;
  session.hint = !hit ? wordsOf(lane).hint
                 : hit->part == BarPart::middle
                     ? "Drag to move it. It snaps to rows and points, unless you hold Ctrl."_tr
                     : "Drag to move this end. It snaps to rows and points, unless you hold Ctrl."_tr;
  if (hit) {
    ImGui::SetMouseCursor(hit->part == BarPart::middle ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeEW);
    const Span& span = hit->bar.span;
    showTooltip(plain(lookOf(open, hit->bar).title), "{} long, from {}"_tr(lengthText(Measure::along, span.length()),
                                                                           lengthText(Measure::along, span.from)));
  }
  if (menu) {
    if (hit) open.selectAndShow({hit->bar.id}, hit->bar.id, Camera::stays);
    pointAtRoad(open, {s, 0, route});
    if (hit) open.view.pointedRoad = {hit->bar.span, s, 0, route};
    menuLane_ = lane;
    menuOnBar_ = hit && hit->bar.id != 0;
    menuWanted_ = true;
  }
  if (!ImGui::IsMouseClicked(0)) return;
  const TimelinePress press{open, session.pointer(Vec2(0)), s, axis.metresPerPixel(), frameContext().scale};
  const auto askWhatGoesThere = [this, lane] {
    menuLane_ = lane;
    menuOnBar_ = false;
    menuWanted_ = true;
  };
  session.later([&session, press, hit, askWhatGoesThere] {
    session.beginDrag(hit ? pressOnBar(press, hit->bar, hit->part) : pressOnLane(press, askWhatGoesThere),
                      Panel::timeline, Vec2(0));
  });
}

void TimelineLanes::drawMenus(Session& session) {
  if (std::exchange(menuWanted_, false)) ImGui::OpenPopup("lane menu");
  if (!ImGui::BeginPopup("lane menu")) return;
  if (menuOnBar_) {
    for (const char* const id : {"duplicate", "on-top", "delete"}) {
      if (actionNamed(id).isEnabled(session.app)) actionItem(session, id);
    }
    if (menuLane_ == TimelineLane::zones) ImGui::Separator();
  }
  if (menuLane_ == TimelineLane::zones) zoneItems(session);
  if (menuLane_ == TimelineLane::scenery && !menuOnBar_) ruleItems(session);
  if (menuLane_ == TimelineLane::traffic && !menuOnBar_) trafficItems(session);
  if (menuLane_ == TimelineLane::themes) themeSpanItems(session);
  ImGui::EndPopup();
}

void TimelineLanes::drawRouteChoice(Session& session, double left) const {
  const auto lane = boxes_.find(TimelineLane::branches);
  if (lane == boxes_.end()) return;
  OpenCourse& open = session.current();
  const Id shown = open.cursorPlace().route;
  const auto labelOf = [&](Id route) {
    return route == 0 ? Message("Main road"_tr) : labelOfBranch(open.course(), *open.track().findBranch(route)->stored);
  };
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(2)});
  ImGui::SetCursorScreenPos(im({left, lane->second.centre().y - rowHeight() / 2}));
  dropDown("route", labelOf(shown), lane->second.low.x - left - px(6), [&] {
    for (const Track* const route : open.track().routes()) {
      const Id id = route->routeId();
      ImGui::PushID(id);
      if (listItem(labelOf(id), id == shown)) open.goTo({id == 0 ? open.cursor() : 0, 0, id});
      ImGui::PopID();
    }
  });
  mark("route-choice", lastItemBox());
  ImGui::PopStyleVar();
  tooltip({}, "The road that the cursor and the timeline follow."_tr);
}

void TimelineLanes::paintLabels(const Canvas& canvas, double left) const {
  for (const auto& [lane, box] : boxes_) {
    canvas.fill(box, ink::canvas, 2);
    if (lane != TimelineLane::branches)
      canvas.text({left, box.centre().y}, tr(wordsOf(lane).label), ink::dim, {0, 0.5});
  }
}

void TimelineLanes::paintBars(const Canvas& canvas, const Session& session, const TimelineAxis& axis) const {
  const OpenCourse& open = session.current();
  for (const auto& [lane, laneBox] : boxes_) {
    const std::vector<TimelineBar> bars = barsOf(open, lane);
    const int rows = rowsOf(bars);
    const bool followsMain = lane == TimelineLane::themes && open.cursorPlace().route != 0;
    const Text hint = followsMain ? "A branch has the theme of the road that it bypasses."_tr : wordsOf(lane).hint;
    if (bars.empty() && !open.view.pointedRoad)
      canvas.textIn({laneBox.low + Vec2(px(8), 0), laneBox.high}, tr(hint), ink::faint);
    for (const TimelineBar& bar : bars) {
      const BarLook look = lookOf(open, bar);
      for (const Box& whole : boxesOfBar(open.cursorRoute().line().ruler(), axis, bar, laneBox, rows)) {
        const Box box{{std::max(whole.low.x, laneBox.low.x - px(8)), whole.low.y},
                      {std::min(whole.high.x, laneBox.high.x + px(8)), whole.high.y}};
        if (box.high.x <= box.low.x) continue;
        canvas.fill(box, look.colour, 3);
        canvas.frame(box, open.selection().contains(bar.id) ? ink::white : withOpacity(ink::gap, 0.6), 1, 3);
        mark("bar:" + look.title, box);
        const Box words{{std::max(box.low.x, laneBox.low.x) + px(4), box.low.y}, box.high - Vec2(px(2), 0)};
        if (words.size().x > px(22) && words.size().y >= px(12))
          canvas.textIn(words, look.title, textColourOn(look.colour));
      }
    }
  }
}

}  // namespace chicane::ui
