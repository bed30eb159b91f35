#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/course/course.h"

namespace chicane {

/// A surface's place in `Surfaces`. Chicane's own come first, and keep their places when a course replaces them.
enum class SurfaceId : std::uint8_t { off, shoulder, road, wall, dirt, sand, ice, water, boost, jump };
inline constexpr int builtinSurfaceCount = 10;

/// A surface with nothing left out.
struct Surface {
  std::string name;
  /// Its name, translated if it is one of Chicane's.
  Message label;
  /// What exports call it.
  int value = 0;
  /// Empty for the first four, which the theme colours.
  std::optional<Colour> colour;
  ImageRef image;
  /// Factors on the car's top speed and grip.
  double speed = 1;
  double grip = 1;
  SurfaceEffect effect = SurfaceEffect::none;
};

/// Chicane's surfaces and a course's own.
class Surfaces {
 public:
  explicit Surfaces(const Course& course);

  std::span<const Surface> all() const { return all_; }
  const Surface& operator[](SurfaceId id) const { return all_[static_cast<int>(id)]; }
  /// In any letter case. Nothing for an empty or unknown name.
  std::optional<SurfaceId> find(std::string_view name) const;

 private:
  std::vector<Surface> all_;
};

}  // namespace chicane
