#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/maths.h"
#include "core/base/optional_enum.h"
#include "core/course/look.h"

namespace chicane {

enum class Cover : std::uint8_t { none, tunnel, bridge };

/// What lies past a shoulder and its wall.
enum class Beyond : std::uint8_t { ground, water, cliff, drop };

/// Changes the road over a stretch. What it leaves empty stays as it was, and later zones win.
struct Zone {
  Id id = 0;
  std::string name;
  Stretch stretch;

  std::optional<double> width;
  std::optional<int> lanes;
  OptionalEnum<Cover> cover;
  std::string surface;
  /// The surface lies only between these two offsets right of the centre line.
  std::optional<Vec2> across;

  Side side = Side::both;
  std::optional<double> shoulder;
  std::string shoulderSurface;
  std::optional<bool> kerbs;
  std::optional<bool> walls;
  OptionalEnum<Beyond> beyond;

  /// Metres over which widths blend in and out.
  double ramp = 20;
  Properties properties;
  UnknownKeys unknown;
  bool operator==(const Zone&) const = default;
};

enum class SurfaceEffect : std::uint8_t { none, boost, jump, hazard };

/// A surface of the designer's own, or one in place of Chicane's of that name. See surfaces.h.
struct OwnSurface {
  std::string name;
  /// Empty: that of the surface which it replaces, or else the lowest that is free.
  std::optional<int> value;
  std::optional<Colour> colour;
  ImageRef image;
  double speed = 1;
  double grip = 1;
  SurfaceEffect effect = SurfaceEffect::none;
  UnknownKeys unknown;
  bool operator==(const OwnSurface&) const = default;
};

/// A polygon of one surface. It lies over road and zones, but under bridges, and later areas win.
struct Area {
  Id id = 0;
  std::string name;
  std::string surface = "dirt";
  std::vector<Vec2> corners;
  Properties properties;
  UnknownKeys unknown;
  bool operator==(const Area&) const = default;
};

}  // namespace chicane
