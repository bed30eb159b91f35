#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/colour.h"
#include "core/base/maths.h"
#include "core/course/parts.h"

namespace chicane {

/// In order round the edge: the image's bottom left, bottom right, top right and top left.
using Corners = std::array<Vec3, 4>;

inline Vec3 centreOf(const Corners& corners) { return (corners[0] + corners[1] + corners[2] + corners[3]) / 4.0; }
/// Points out of the side from which the corners run anticlockwise. Its length is twice the area.
inline Vec3 normalOf(const Corners& corners) { return glm::cross(corners[2] - corners[0], corners[3] - corners[1]); }

struct Quad {
  Id id = 0;
  std::string name;
  Corners corners{};
  /// Moves the centre that the draw order goes by away from the corners' mean.
  Vec3 centreShift{0};
  ImageRef image;
  Colour colour = rgb(0xC8C0B0);
  double repeat = 0;  ///< metres for each copy of the image; 0 stretches it
  double opacity = 1;
  bool floor = false;
  bool solid = false;
  bool oneSided = false;
  double blink = 0;
  double sway = 0;
  Properties properties;
  /// For a piece of a larger quad: the shares of that which it covers, so that the image runs on across the pieces.
  std::optional<Vec2> partAcross;
  std::optional<Vec2> partUp;
  Id group = 0;
  UnknownKeys unknown;

  Vec3 sortCentre() const { return centreOf(corners) + centreShift; }
  bool operator==(const Quad&) const = default;
};

enum class StructureKind : std::uint8_t { floor, wall, ramp, box, house, tunnel };

enum class OpeningKind : std::uint8_t { door, window };
/// The front faces away from the structure's heading.
enum class WallSide : std::uint8_t { front, right, back, left };

/// A hole in one of a structure's walls.
struct WallOpening {
  WallSide wall = WallSide::front;
  /// Of its middle, to the right of the wall's as seen from outside.
  double along = 0;
  /// Of its lower edge, above the structure's base.
  double bottom = 0;
  double width = 1.4;
  double height = 2.2;
  UnknownKeys unknown;

  bool operator==(const WallOpening&) const = default;
};

/// Several quads that are edited as one thing. x, y and z are the middle of its base.
struct Structure {
  Id id = 0;
  StructureKind kind = StructureKind::box;
  std::string name;
  double x = 0;
  double y = 0;
  double z = 0;
  double width = 6;
  double depth = 6;
  double height = 4;
  double heading = 0;  ///< degrees
  ImageRef sideImage;
  Colour sideColour = rgb(0xD9CDB4);
  ImageRef topImage;
  Colour topColour = rgb(0xA8553C);
  double repeat = 3;
  Properties properties;
  std::vector<WallOpening> openings;
  /// Stairs lead up to each.
  int storeys = 1;
  ImageRef floorImage = ImageRef::builtin("planks");
  /// Its openings and stairs are on the other side.
  bool mirrored = false;
  Id group = 0;
  UnknownKeys unknown;

  bool isBuilding() const { return kind == StructureKind::box || kind == StructureKind::house; }
  bool hasInterior() const { return isBuilding() && (!openings.empty() || storeys > 1); }
  bool operator==(const Structure&) const = default;
};

/// Quads, structures and objects that are handled as one. Each of them names it in its `group`.
struct Group {
  Id id = 0;
  std::string name;
  /// If set, this is a linked copy: its members are the prefab's, at the place below. See linked_copies.h.
  std::string prefab;
  double x = 0;
  double y = 0;
  double z = 0;
  double heading = 0;  ///< degrees
  bool mirrored = false;
  /// These two matter only while editing.
  bool hidden = false;
  bool locked = false;
  UnknownKeys unknown;

  bool isLinked() const { return !prefab.empty(); }
  bool operator==(const Group&) const = default;
};

/// A column of the spreadsheet that the quads came from, so that an export has the same layout.
struct QuadColumn {
  std::string name;
  /// "x", "y" or "z" for the centre, the same and 1 to 4 for a corner in the article's order, or "name".
  /// Empty for a column of the designer's own, whose cells are the quads' properties called `name`.
  std::string holds;
  UnknownKeys unknown;
  bool operator==(const QuadColumn&) const = default;
};

enum class SceneCameraKind : std::uint8_t { chase, article, orbit };

struct SceneSettings {
  SceneCameraKind camera = SceneCameraKind::chase;
  double fieldOfView = 70;  ///< degrees across the screen
  double droop = 1;         ///< 0 none, 1 straightened, more a small planet
  bool parallel = false;
  double tileSize = 16;
  int blocks = 11;
  ImageRef groundImage;
  int quadBudget = 0;  ///< 0: no limit
  double drawDistance = 260;
  double fade = 0.3;  ///< the share of the draw distance over which things fade out
  /// Of the fixed camera, in degrees.
  double cameraPitch = 35;
  double cameraHeading = 0;
  /// Empty: as suits a walker or a car.
  std::optional<double> cameraDistance;
  UnknownKeys unknown;
  bool operator==(const SceneSettings&) const = default;
};

}  // namespace chicane
