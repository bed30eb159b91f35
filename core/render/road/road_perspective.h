#pragma once

#include <optional>
#include <vector>

#include "core/render/road/camera_road.h"
#include "core/render/shot.h"
#include "core/track/track.h"

namespace chicane {

/// The road at one depth, on the screen.
struct RoadEdge {
  /// Metres of road from the camera.
  double ahead = 0;
  Vec2 centre{0};
  double pixelsPerMetre = 0;
  /// Before the zones change it.
  double storedWidth = 0;
};

/// The part of one segment that lies in view.
struct RoadSlice {
  RoadEdge near;
  RoadEdge far;
  /// In the lap; -1 beyond an open course's ends.
  int segment = 0;
  /// Nearer ground that reaches from side to side hides the rows from this one down.
  int clipRow = 0;
  /// Its own ground shows on the rows from the first of these up to the second.
  int topRow = 0;
  int endRow = 0;
};

/// What lies far below one side of the road, where no ground is level with it.
enum class Lowland : std::uint8_t { none, water, valley };
Lowland lowlandBeside(const CrossSection& section, Hand hand);
bool hasLowland(const CrossSection& section);

/// The pseudo-3D game's arithmetic: segments' curves and pitches summed from the camera, and divided by depth.
class RoadPerspective {
 public:
  /// The track must have a road.
  RoadPerspective(const CameraRoad& stage, bool bare, int width, int height);
  RoadPerspective(const Track& track, const Shot& shot, int width, int height)
      : RoadPerspective(roadStageFor(track, shot), shot.options.bare, width, height) {}

  /// Near to far.
  const std::vector<RoadSlice>& slices() const { return slices_; }
  /// Not wrapped, and below 0 behind the start.
  double cameraAt() const { return cameraAt_; }
  /// Metres of road that are drawn.
  double reach() const { return slices_.back().far.ahead; }
  /// The row at which level road would end.
  double horizon() const { return horizon_; }
  /// The rows above this one show no road.
  int skyEnd() const { return skyEnd_; }

  /// Pixels for each metre across at a distance of one metre.
  double focalLength() const { return focalLength_; }
  /// Pixels for a metre of height, over those for a metre across.
  double verticalScale() const { return verticalScale_; }
  /// How far the road lies above the camera, in metres. Mostly it is below 0.
  double heightOf(const RoadEdge& edge) const {
    return (middleRow_ - edge.centre.y) / (edge.pixelsPerMetre * verticalScale_);
  }
  /// The nearest slice that reaches so far, or else the last.
  const RoadSlice& sliceAt(double ahead) const;

  struct Spot {
    Vec2 foot;
    double pixelsPerMetre;
    int clipRow;
  };
  /// Where something stands that is `ahead` metres down the road and `offset` right of its centre.
  std::optional<Spot> spotOf(double ahead, double offset) const;

 private:
  std::vector<RoadSlice> slices_;
  double cameraAt_ = 0;
  double focalLength_ = 0;
  double verticalScale_ = 1;
  double middleRow_ = 0;
  double horizon_ = 0;
  int skyEnd_ = 0;
};

/// How far between two edges, 0 to 1 on the screen, the road that is `ahead` metres away lies.
double screenShare(const RoadSlice& slice, double ahead);
/// The road at a share of the way between two edges on the screen.
RoadEdge edgeAtShare(const RoadSlice& slice, double share);
/// The slice's road at a height on the screen, or at its nearer end.
RoadEdge edgeOnRow(const RoadSlice& slice, double y);

}  // namespace chicane
