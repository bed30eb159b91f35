#pragma once

#include "editor/document/tools/timeline.h"
#include "editor/ui/panels/timeline/timeline_axis.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The timeline's lanes of zones, scenery rules and themes.
class TimelineLanes {
 public:
  /// In pixels. It holds still during a drag.
  double wantedHeight(const Session& session);
  void arrange(const Box& box);

  /// While the pointer is over them. `menu` is a right-click.
  void handleInput(Session& session, const TimelineAxis& axis, bool menu);
  void drawMenus(Session& session);
  /// In place of the label of the branches' lane: which route the timeline shows.
  void drawRouteChoice(Session& session, double left) const;
  void paintLabels(const Canvas& canvas, double left) const;
  void paintBars(const Canvas& canvas, const Session& session, const TimelineAxis& axis) const;

 private:
  struct Hit {
    TimelineBar bar;
    BarPart part;
  };
  std::optional<Hit> barUnder(const OpenCourse& open, const TimelineAxis& axis, TimelineLane lane) const;

  std::map<TimelineLane, Box> boxes_;
  std::map<TimelineLane, double> heights_;
  double mainRoadHeight_ = 0;
  /// The lane whose menu is open, or is to open.
  TimelineLane menuLane_ = TimelineLane::zones;
  bool menuWanted_ = false;
  /// The menu is that of a bar, which can be deleted.
  bool menuOnBar_ = false;
};

}  // namespace chicane::ui
