#pragma once

#include "core/render/road/road_picking.h"
#include "editor/ui/panels/timeline/timeline_lanes.h"
#include "editor/ui/panels/viewport_tools.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The timeline: curve, height and speed along the lap, above the lanes of zones, scenery and themes.
class TimelinePanel {
 public:
  void draw(Session& session, const Box& box);
  /// In pixels.
  double heightOfLanes(const Session& session) { return lanesHeight_ = lanes_.wantedHeight(session); }

 private:
  /// A strip's box, and the values at its bottom and top.
  struct Graph {
    Box box;
    double low = 0;
    double high = 1;
    double yOf(double value) const { return mix(box.high.y, box.low.y, (value - low) / (high - low)); }
  };

  struct HeightHandle {
    const Anchor* anchor;
    Vec2 pixel;
  };

  void arrange(const Session& session, const Box& box);
  void handleInput(Session& session);
  void zoomAndPan(const Navigation& navigation);
  /// False if the pointer is on nothing that changes a height.
  bool handleHeights(Session& session, double s) const;
  /// The points, or the ends of those rows that lie far enough apart.
  std::vector<HeightHandle> heightHandles(const OpenCourse& open) const;
  void drawValues(const Canvas& canvas, const Graph& graph, std::size_t count,
                  const std::function<double(std::size_t)>& valueAt, Colour colour, double base) const;
  void drawSpeeds(const Canvas& canvas, const OpenCourse& open) const;
  void drawMarks(const Canvas& canvas, const OpenCourse& open) const;
  void drawCursor(const Canvas& canvas, const OpenCourse& open) const;
  void paint(const Session& session, ImDrawList* list, const Box& box);

  TimelineAxis axis_;
  TimelineLanes lanes_;
  double lanesHeight_ = 0;
  /// Where a right-click on the graphs asks for the road's menu.
  std::optional<RoadPlace> menuAt_;
  int firstRevision_ = 0;
  /// The one that the axis and the ranges were made for.
  Id route_ = 0;
  int rangesRevision_ = 0;
  Box plot_;
  Graph curve_;
  Graph height_;
  Graph speed_;
};

}  // namespace chicane::ui
