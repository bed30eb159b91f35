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
  UnknownKeys unknown;

  /// How many segments the easing really takes.
  int blendCount() const { return std::min(blend.value_or(count), count); }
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

struct Road {
  double width = 12;
  double shoulder = 2;
  int lanes = 4;
  bool kerbs = true;
  bool walls = false;
  UnknownKeys unknown;
  bool operator==(const Road&) const = default;
};

}  // namespace chicane
