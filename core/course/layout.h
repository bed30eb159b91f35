#pragma once

#include <cstdint>
#include <optional>

#include "core/base/maths.h"
#include "core/course/parts.h"

namespace chicane {

enum class Easing : std::uint8_t { none, linear, easeIn, easeOut, easeInOut };
/// Only a point can be the start: a table starts at its first row.
enum class Tag : std::uint8_t { none, checkpoint, start };

struct Row {
  Id id = 0;
  int count = 1;
  double curve = 0;
  double pitch = 0;
  Easing easing = Easing::none;
  std::optional<int> blend;
  std::optional<double> width;
  Tag tag = Tag::none;
  Properties properties;
  std::string name;
  /// Metres by which the row ends higher than its pitch alone would take it, at an unchanged grade.
  double rise = 0;
  /// Over this many last segments the curve returns to 0. Even as 0, it makes the next row's curve ease from 0.
  std::optional<int> leave;
  UnknownKeys unknown;

  // How many segments leaving and easing really take.
  int leaveCount() const { return std::min(leave.value_or(0), count); }
  int blendCount() const { return std::min(blend.value_or(count), count - leaveCount()); }
  bool operator==(const Row&) const = default;
};

struct Point {
  Id id = 0;
  double x = 0;
  double y = 0;
  double z = 0;
  double radius = 30;
  double transition = 0;
  std::optional<double> width;
  Tag tag = Tag::none;
  Properties properties;
  UnknownKeys unknown;

  Vec2 position() const { return {x, y}; }
  /// Keeps millimetres, so that files stay readable.
  void moveTo(Vec2 place) {
    x = rounded(place.x, 3);
    y = rounded(place.y, 3);
  }
  bool operator==(const Point&) const = default;
};

/// Where a table begins.
struct StartPose {
  double x = 0;
  double y = 0;
  double z = 0;
  double heading = 0;  ///< degrees
  double grade = 0;
  UnknownKeys unknown;
  bool operator==(const StartPose&) const = default;
};

/// What ground that is off the course does to a car.
enum class OffCourse : std::uint8_t { stops, slows };

struct Road {
  double width = 12;
  double shoulder = 2;
  int lanes = 4;
  bool kerbs = true;
  bool walls = false;
  OffCourse offCourse = OffCourse::stops;
  UnknownKeys unknown;
  bool operator==(const Road&) const = default;
};

}  // namespace chicane
