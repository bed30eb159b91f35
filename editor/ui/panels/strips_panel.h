#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// Curve, height and speed along the lap.
class StripsPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  /// A strip's box, and the values at its bottom and top.
  struct Lane {
    Box box;
    double low = 0;
    double high = 1;
    double yOf(double value) const { return mix(box.high.y, box.low.y, (value - low) / (high - low)); }
  };

  double xOf(double s) const { return plot_.low.x + (s / length_ - from_) / shown_ * plot_.size().x; }
  double distanceAt(double x) const { return (from_ + (x - plot_.low.x) / plot_.size().x * shown_) * length_; }
  void arrange(const Session& session, const Box& box);
  void handleInput(Session& session);
  /// A points course's point, or -1 for a table's road; 0 if the pointer is on neither.
  Id heightHandleUnder(const OpenCourse& open) const;
  void drawValues(const Canvas& canvas, const Lane& lane, std::size_t count,
                  const std::function<double(std::size_t)>& valueAt, Colour colour, double base) const;
  void drawSpeeds(const Canvas& canvas, const OpenCourse& open) const;
  void drawMarks(const Canvas& canvas, const OpenCourse& open) const;
  void paint(const Session& session, ImDrawList* list, const Box& box);

  /// The part of the lap in view, as shares of its length.
  double from_ = 0;
  double shown_ = 1;
  double length_ = 1;
  int startCount_ = 0;
  int rangesRevision_ = 0;
  Box plot_;
  Lane curve_;
  Lane height_;
  Lane speed_;
};

}  // namespace chicane::ui
