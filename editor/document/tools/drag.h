#pragma once

#include "editor/document/open_course.h"
#include "editor/document/tools/viewport.h"

namespace chicane {

/// One press of the mouse, from the button going down until it comes up or Esc cancels it. It is one undo step.
class Drag {
 public:
  using Step = std::function<void(const Pointer&)>;
  enum class Shape : std::uint8_t { none, box, stroke };

  /// `step` is called for each move, once the pointer has left the few pixels round the press.
  Drag(OpenCourse& open, const Pointer& press, double scale, Step step, Shape shape = Shape::none)
      : open_(open), path_{press.pixel}, slack_(3 * scale), step_(std::move(step)), shape_(shape) {}

  /// Called at the end with the pointer's path, which has one pixel if the press was only a click.
  std::function<void(std::span<const Vec2>)> onRelease;

  void move(const Pointer& pointer) {
    if (path_.size() == 1 && glm::distance(pointer.pixel, path_[0]) < slack_) return;
    if (pointer.pixel != path_.back()) path_.push_back(pointer.pixel);
    if (step_) step_(pointer);
  }
  void release() {
    open_.document.commit();
    if (onRelease) onRelease(path_);
  }
  void cancel() { open_.document.cancel(); }

  /// What to draw for it.
  Shape shape() const { return shape_; }
  std::span<const Vec2> path() const { return path_; }

 private:
  OpenCourse& open_;
  std::vector<Vec2> path_;
  double slack_;
  Step step_;
  Shape shape_;
};

}  // namespace chicane
