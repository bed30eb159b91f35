#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace chicane {

/// Metres: x east, y north, z up. Headings are radians clockwise from north, except where users see them.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr double radians(double angle) { return angle * pi / 180; }
constexpr double degrees(double angle) { return angle * 180 / pi; }
constexpr double square(double value) { return value * value; }
constexpr double mix(double from, double to, double t) { return from + (to - from) * t; }
constexpr double clamp01(double value) { return std::clamp(value, 0.0, 1.0); }

/// Into [0, period).
inline double wrapped(double value, double period) {
  const double rest = value - period * std::floor(value / period);
  return rest >= 0 && rest < period ? rest : 0;
}
constexpr int wrapped(int value, int period) { return (value % period + period) % period; }

/// Into (-pi, pi].
inline double wrapAngle(double angle) { return pi - wrapped(pi - angle, 2 * pi); }

inline int floorToInt(double value) { return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9))); }
inline int ceilToInt(double value) { return -floorToInt(-value); }
inline int roundToInt(double value) { return floorToInt(value + 0.5); }

/// Keeps computed numbers short in files and tables. Never gives -0.
inline double rounded(double value, int decimals) {
  const double scale = std::pow(10.0, decimals);
  return std::round(value * scale) / scale + 0.0;
}

inline Vec2 directionOf(double heading) { return {std::sin(heading), std::cos(heading)}; }
inline double headingOf(Vec2 direction) { return std::atan2(direction.x, direction.y); }
inline Vec2 rightOf(Vec2 direction) { return {direction.y, -direction.x}; }
/// Positive when `b` lies to the left of `a`.
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// Turns clockwise, as headings do.
inline Vec2 rotated(Vec2 v, double angle) { return v * std::cos(angle) + rightOf(v) * std::sin(angle); }

/// How far from `a` towards `b`, 0 to 1, the line's nearest place to `p` lies.
inline double nearestFraction(Vec2 p, Vec2 a, Vec2 b) {
  const double lengthSquared = glm::dot(b - a, b - a);
  return lengthSquared > 0 ? clamp01(glm::dot(p - a, b - a) / lengthSquared) : 0;
}
inline double distanceToLine(Vec2 p, Vec2 a, Vec2 b) {
  return glm::distance(p, a + (b - a) * nearestFraction(p, a, b));
}

/// An upright rectangle, empty until something is added.
struct Box {
  Vec2 low{infinity};
  Vec2 high{-infinity};

  static Box around(Vec2 centre, double reach) { return {centre - reach, centre + reach}; }
  static Box between(Vec2 a, Vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

  bool empty() const { return low.x > high.x; }
  Vec2 centre() const { return (low + high) / 2.0; }
  Vec2 size() const { return high - low; }
  Box grown(double margin) const { return {low - margin, high + margin}; }
  void add(Vec2 p) { add(Box{p, p}); }
  void add(const Box& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  bool contains(Vec2 p) const { return touches({p, p}); }
  bool touches(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
  double distanceTo(Vec2 p) const { return glm::distance(p, glm::clamp(p, low, high)); }
};

/// Noise in [0, 1) that depends on its arguments alone, so that it is the same on every machine and in any order.
constexpr double noise(std::int64_t a, std::int64_t b = 0, std::int64_t c = 0) {
  std::uint64_t state = 0;
  for (const std::int64_t part : {a, b, c}) {
    state = (state + static_cast<std::uint64_t>(part) + 1) * 0x9E3779B97F4A7C15U;
    state = (state ^ (state >> 29)) * 0xBF58476D1CE4E5B9U;
    state ^= state >> 32;
  }
  return static_cast<double>(state >> 11) / 0x1p53;
}

}  // namespace chicane
