#pragma once

#include <optional>
#include <vector>

#include "core/base/colour.h"
#include "core/drive/figure.h"

namespace chicane {

/// A free camera that looks at a place near the focus.
struct Orbit {
  Vec3 shift{0};
  double azimuth = radians(25);
  double elevation = radians(-32);
  double distance = 45;
  bool operator==(const Orbit&) const = default;
};

/// Road that lights up, as the stretch of a selected zone does. Both distances lie within the lap.
struct Highlight {
  double from = 0;
  double to = 0;
  Id route = 0;
  bool operator==(const Highlight&) const = default;
};

/// What the designer has put out of the way.
struct Cutaway {
  /// Quads, structures and objects.
  IdSet hidden;
  /// All above it is cut off.
  std::optional<double> height;

  bool hides(const Quad& quad) const;
  bool operator==(const Cutaway&) const = default;
};

/// How the scene is exported to WOLF RPG Editor.
struct WolfRules {
  double unitsPerMetre = 100;
  /// Repeating images are baked into pictures of their own.
  bool baked = false;

  /// By the course's last remembered export of that format.
  static WolfRules of(const Course& course);
  bool operator==(const WolfRules&) const = default;
};

struct ViewOptions {
  /// Road and ground only, in the classic colours, with the camera at the focus.
  bool bare = false;
  bool gates = false;
  bool segmentMarks = false;
  bool rawCells = false;
  bool minimap = true;
  /// Of the top-down view.
  double zoom = 1;
  /// Replaces the course's scene camera.
  std::optional<Orbit> orbit;
  std::vector<Highlight> highlights;
  /// The top-down view is seen from behind the car, as in Mode 7.
  bool tilted = false;
  Cutaway cutaway{};
  /// The focus is being walked, so nothing may hide it.
  bool walking = false;
  /// The scene shows only what that engine can.
  std::optional<WolfRules> asWolf{};
  bool operator==(const ViewOptions&) const = default;
};

/// All that a picture depends on, besides the track and its images.
struct Shot {
  /// What the cameras follow.
  Figure focus;
  std::vector<Figure> others;
  double seconds = 0;
  ViewOptions options;
  /// Pickups that have been collected.
  std::vector<ObjectName> missing{};
  bool operator==(const Shot&) const = default;
};

/// False for a marker, a pickup that has been collected, and what is cut away.
bool isShown(const Placement& object, const Course& course, const Shot& shot);

inline constexpr Colour gateColour = rgb(0xFFC43C);
/// Laid over the road and its shoulders.
inline constexpr Colour highlightColour = rgb(0x4C, 0x9E, 0xFF, 90);
inline constexpr double ghostOpacity = 0.45;

}  // namespace chicane
