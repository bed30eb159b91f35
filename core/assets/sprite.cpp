#include "core/assets/sprite.h"

#include "core/base/maths.h"

namespace chicane {

double Sprite::width() const {
  const Frame first = frameAt(0);
  return height * first.width / first.height;
}

int Sprite::directionFor(double turn) const {
  return wrapped(roundToInt(wrapAngle(turn) / (2 * pi) * directions), directions);
}

int Sprite::frameFor(std::string_view motion, double seconds) const {
  for (const FrameRange& range : ranges) {
    if (range.name != motion) continue;
    const int count = std::max(1, range.last - range.first + 1);
    return std::min(frames - 1, range.first + wrapped(floorToInt(seconds * range.framesPerSecond), count));
  }
  return 0;
}

Frame Sprite::frameAt(int index) const {
  // A sheet with fewer pixels than cells still gives frames that lie inside it.
  return {sheet.get(),
          index % frames * sheet->width / frames,
          index / frames * sheet->height / directions,
          std::max(1, sheet->width / frames),
          std::max(1, sheet->height / directions),
          anchor};
}

}  // namespace chicane
