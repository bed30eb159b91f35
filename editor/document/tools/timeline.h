#pragma once

#include "core/edit/look/themes.h"
#include "editor/document/tools/drag.h"

namespace chicane {

enum class TimelineLane : std::uint8_t { branches, zones, scenery, traffic, themes };

/// Branches and traffic have a lane once the course has any.
std::vector<TimelineLane> lanesShown(const OpenCourse& open);

/// A zone, a rule, the road that a branch bypasses, or a theme's stretch. It lies on the cursor's route.
struct TimelineBar {
  Span span;
  /// 0 for a theme.
  Id id = 0;
  std::string theme{};
  /// Bars that overlap lie in different rows.
  int row = 0;
};

/// Rules for the whole lap have a bar only while they are selected alone. The course's first theme has none.
std::vector<TimelineBar> barsOf(const OpenCourse& open, TimelineLane lane);

enum class BarPart : std::uint8_t { beginning, middle, end };

/// A press on the timeline.
struct TimelinePress {
  OpenCourse& open;
  Pointer pointer;
  /// Under the pointer.
  double s = 0;
  double metresPerPixel = 1;
  /// Pixels for each pixel of a screen at 100 %.
  double scale = 1;
};

/// Moves the bar or one of its ends. They snap to rows, points and other bars, unless Ctrl is held.
Drag pressOnBar(const TimelinePress& press, const TimelineBar& bar, BarPart part);
/// A drag marks road as `pointedRoad`, and calls `marked` at its end. A click moves the cursor.
Drag pressOnLane(const TimelinePress& press, std::function<void()> marked);

/// The span with one end moved. It keeps a little length, and does not begin to cross the start line.
Span withEndAt(const Ruler& ruler, const Span& span, BarPart end, double s);

}  // namespace chicane
