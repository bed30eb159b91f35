#include "core/drive/walker.h"
#include "core/render/views.h"

namespace chicane {

Shot shotAt(const Track& track, double s) {
  if (!track.line().empty()) return {figureAt(track, s)};
  return {{.position = {0, 0, footHeight(track, Vec2(0), 0)}, .kind = "walker", .motion = "stand"}};
}

}  // namespace chicane
