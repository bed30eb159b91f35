#include "editor/document/tools/timeline.h"

namespace chicane {
namespace {

constexpr double snapPixels = 6;

/// Each bar goes into the first row that has room for it.
void dealIntoRows(std::vector<TimelineBar>& bars, const Ruler& ruler) {
  constexpr double touching = 0.01;
  std::vector<std::vector<Span>> rows;
  for (TimelineBar& bar : bars) {
    const std::vector<Span> parts = withinLap(ruler, bar.span);
    const auto isInTheWay = [&](const Span& taken) {
      return std::ranges::any_of(
          parts, [&](const Span& part) { return part.from < taken.to - touching && taken.from < part.to - touching; });
    };
    while (bar.row < std::ssize(rows) && std::ranges::any_of(rows[bar.row], isInTheWay)) ++bar.row;
    if (bar.row == std::ssize(rows)) rows.emplace_back();
    rows[bar.row].insert(rows[bar.row].end(), parts.begin(), parts.end());
  }
}

/// Where the ends of bars like to lie.
class Snapper {
 public:
  Snapper(const TimelinePress& press, const TimelineBar* dragged)
      : lap_(press.open.cursorRoute().line().length()),
        reach_(snapPixels * press.scale * press.metresPerPixel),
        step_(roundStep(press.metresPerPixel / 2)) {
    const Ruler& ruler = press.open.cursorRoute().line().ruler();
    marks_ = {0, lap_};
    for (const Anchor& anchor : ruler.anchors()) marks_.push_back(anchor.begin);
    for (const TimelineLane lane : lanesShown(press.open)) {
      for (const TimelineBar& bar : barsOf(press.open, lane)) {
        if (dragged != nullptr && bar.id == dragged->id && bar.span.from == dragged->span.from) continue;
        marks_.push_back(bar.span.from);
        marks_.push_back(ruler.onRoad(bar.span.to));
      }
    }
  }

  /// To the nearest mark, in this lap or the next, if one is within reach.
  std::optional<double> pullOn(double s, const Pointer& now) const {
    if (now.ctrl) return std::nullopt;
    const double onLap = wrapped(s, lap_);
    const double nearest = std::ranges::min(marks_, {}, [&](double mark) { return std::abs(mark - onLap); });
    return std::abs(nearest - onLap) <= reach_ ? std::optional(nearest - onLap) : std::nullopt;
  }

  double settled(double s, const Pointer& now) const {
    const std::optional<double> pull = pullOn(s, now);
    return pull ? s + *pull : std::round(s / step_) * step_;
  }

  /// For a whole bar, whose nearer end snaps.
  double settledShift(const Span& span, double by, const Pointer& now) const {
    const std::optional<double> first = pullOn(span.from + by, now);
    const std::optional<double> last = pullOn(span.to + by, now);
    if (last && (!first || std::abs(*last) < std::abs(*first))) return by + *last;
    return settled(span.from + by, now) - span.from;
  }

 private:
  double lap_;
  double reach_;
  double step_;
  std::vector<double> marks_;
};

double metresMoved(const TimelinePress& press, const Pointer& now) {
  return (now.pixel.x - press.pointer.pixel.x) * press.metresPerPixel;
}

void setCursorTo(const TimelinePress& press) { press.open.setCursor({press.s, 0, press.open.cursorPlace().route}); }

void selectBar(const TimelinePress& press, const TimelineBar& bar) {
  IdSet ids = press.pointer.shift ? press.open.selection() : IdSet();
  ids.insert(bar.id);
  press.open.selectAndShow(ids, bar.id, Camera::stays);
  if (bar.id == 0) press.open.view.inspectorTab = InspectorTab::look;
}

}  // namespace

std::vector<TimelineLane> lanesShown(const OpenCourse& open) {
  std::vector<TimelineLane> lanes{TimelineLane::zones, TimelineLane::scenery};
  if (!open.course().branches.empty()) lanes.insert(lanes.begin(), TimelineLane::branches);
  if (!open.course().traffic.empty()) lanes.push_back(TimelineLane::traffic);
  lanes.push_back(TimelineLane::themes);
  return lanes;
}

std::vector<TimelineBar> barsOf(const OpenCourse& open, TimelineLane lane) {
  if (!open.hasRoad()) return {};
  const Course& course = open.cursorRoute().course();
  const Ruler& ruler = open.cursorRoute().line().ruler();
  std::vector<TimelineBar> bars;
  if (lane == TimelineLane::zones) {
    for (const Zone& zone : course.zones) bars.push_back({ruler.spanOf(zone.stretch), zone.id});
  } else if (lane == TimelineLane::scenery) {
    for (const SceneryRule& rule : course.scenery) {
      if (!rule.stretch.isWholeRoad() || open.selection() == IdSet{rule.id})
        bars.push_back({ruler.spanOf(rule.stretch), rule.id});
    }
  } else if (lane == TimelineLane::traffic) {
    for (const TrafficRule& rule : course.traffic) bars.push_back({ruler.spanOf(rule.stretch), rule.id});
  } else if (lane == TimelineLane::branches) {
    for (const Branch& branch : course.branches) bars.push_back({ruler.spanOf({branch.from, branch.to}), branch.id});
  } else {
    for (const ThemeSpan& each : themeSpans(course, ruler)) {
      if (each.theme != course.theme) bars.push_back({.span = each.span, .theme = each.theme});
    }
  }
  dealIntoRows(bars, ruler);
  return bars;
}

Span withEndAt(const Ruler& ruler, const Span& span, BarPart end, double s) {
  const double lap = ruler.length();
  const double shortest = std::min(1.0, span.length());
  const bool crossesLine = span.to > lap;
  if (end == BarPart::end)
    return {span.from, std::max(span.from + shortest, std::min(s, crossesLine ? span.from + lap : lap))};
  return {std::min(span.to - shortest, std::max(s, crossesLine ? span.to - lap : 0)), span.to};
}

Drag pressOnBar(const TimelinePress& press, const TimelineBar& bar, BarPart part) {
  OpenCourse& open = press.open;
  selectBar(press, bar);
  open.document.begin(part == BarPart::middle ? "Move"_tr : "Change a stretch"_tr);
  const Ruler ruler = open.cursorRoute().line().ruler();
  const Snapper snapper(press, &bar);
  const auto spanAfter = [=](const Pointer& now) {
    const double by = metresMoved(press, now);
    if (part != BarPart::middle)
      return withEndAt(ruler, bar.span, part,
                       snapper.settled((part == BarPart::end ? bar.span.to : bar.span.from) + by, now));
    const double shift = snapper.settledShift(bar.span, by, now);
    // Themes are kept as changes from the start line on, so one of them stops there.
    const double allowed = bar.id == 0 ? std::clamp(shift, -bar.span.from, ruler.length() - bar.span.to) : shift;
    return shifted(ruler, bar.span, allowed);
  };
  Drag drag(open, press.pointer, press.scale, [&open, bar, spanAfter](const Pointer& now) {
    open.preview([&](Course& course) {
      if (bar.id == 0) return moveThemeSpan(course, {bar.span, bar.theme}, spanAfter(now));
      setSpan(course, bar.id, spanAfter(now));
      return Notes();
    });
  });
  drag.onRelease = [press](std::span<const Vec2> path) {
    if (path.size() == 1) setCursorTo(press);
  };
  return drag;
}

Drag pressOnLane(const TimelinePress& press, std::function<void()> marked) {
  OpenCourse& open = press.open;
  const Snapper snapper(press, nullptr);
  Drag drag(open, press.pointer, press.scale, [press, snapper](const Pointer& now) {
    const double lap = press.open.cursorRoute().line().length();
    const double first = std::clamp(snapper.settled(press.s, now), 0.0, lap);
    const double last = std::clamp(snapper.settled(press.s + metresMoved(press, now), now), 0.0, lap);
    press.open.view.pointedRoad = {
        {std::min(first, last), std::max(first, last)}, (first + last) / 2, 0, press.open.cursorPlace().route};
  });
  drag.onRelease = [press, marked = std::move(marked)](std::span<const Vec2>) {
    const std::optional<RoadTarget>& road = press.open.view.pointedRoad;
    if (road && road->span.length() >= 1) return marked();
    press.open.view.pointedRoad.reset();
    setCursorTo(press);
  };
  return drag;
}

}  // namespace chicane
