#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/assets/image.h"
#include "core/base/maths.h"
#include "core/course/look.h"

namespace chicane {

/// A rectangle of an image.
struct Frame {
  const Image* image = nullptr;
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  /// The spot that stands on the ground, as shares of its size from the top left.
  Vec2 anchor{0.5, 1};
};

inline Frame wholeOf(const Image& image) { return {&image, 0, 0, image.width, image.height}; }

/// The pictures of one kind of object.
struct Sprite {
  /// A row for each direction and a column for each frame. Row 0 is seen from behind; each next row has turned
  /// clockwise, so that row 2 of 8 faces right.
  std::shared_ptr<const Image> sheet;
  int directions = 1;
  int frames = 1;
  /// Of one frame, in metres. Pixels are square.
  double height = 1;
  std::vector<FrameRange> ranges;
  /// Seen from above, facing up, centred on the object. Null: the first frame serves.
  std::shared_ptr<const Image> top;
  /// Of `top`, in metres.
  double topWidth = 1;
  /// See `Frame`.
  Vec2 anchor{0.5, 1};

  double width() const;
  /// `turn` is the object's heading less the bearing on which the camera sees it.
  int directionFor(double turn) const;
  /// The frame that a named range shows at this time; 0 for an unknown name.
  int frameFor(std::string_view motion, double seconds) const;
  int index(int direction, int frame) const { return direction * frames + frame; }
  Frame frameAt(int index) const;
  Frame pose(double turn, std::string_view motion, double seconds) const {
    return frameAt(index(directionFor(turn), frameFor(motion, seconds)));
  }
  Frame topFrame() const { return top ? wholeOf(*top) : frameAt(0); }
};

}  // namespace chicane
