#pragma once

#include <array>
#include <cstddef>

#include "core/base/maths.h"

namespace chicane {

/// The first pixel whose centre lies at or past `edge`, kept within 0 to `size`.
inline int firstPixel(double edge, int size) {
  const double past = std::max(0.0, std::min(edge - 0.5, static_cast<double>(size)));
  const auto whole = static_cast<int>(past);
  return whole + (whole < past ? 1 : 0);
}

/// A polygon's edge, followed down the rows in fixed point.
class RasterEdge {
 public:
  RasterEdge() = default;
  /// Always from the top, so that both polygons on an edge get the very same numbers.
  RasterEdge(Vec2 top, Vec2 bottom, int firstRow) {
    const double slope = (bottom.x - top.x) / (bottom.y - top.y);
    step_ = fixed(slope, 1e8);
    x_ = fixed(top.x + (firstRow + 0.5 - top.y) * slope, 1e12) + (one / 2 - 1) - step_ * firstRow;
  }

  /// As `firstPixel`, at any distance from the picture.
  std::int64_t columnAt(int row) const { return (x_ + step_ * row) >> fractionBits; }

 private:
  static constexpr int fractionBits = 20;
  static constexpr std::int64_t one = std::int64_t{1} << fractionBits;
  static std::int64_t fixed(double value, double limit) {
    return static_cast<std::int64_t>(std::max(-limit, std::min(value, limit)) * one);
  }

  std::int64_t x_ = 0;
  std::int64_t step_ = 0;
};

/// Calls `span(y, from, to)` for each row of pixels whose centres lie inside a convex polygon, within width × height.
/// Polygons that share an edge share no pixel and leave none out. One that is not convex is filled from each row's
/// first edge to its last.
template <std::size_t Sides, class Span>
void fillConvex(const std::array<Vec2, Sides>& corners, int width, int height, Span span) {
  std::array<int, Sides> rows;
  for (std::size_t i = 0; i < Sides; ++i) rows[i] = firstPixel(corners[i].y, height);
  struct Reach {
    RasterEdge edge;
    int firstRow;
    int endRow;
  };
  std::array<Reach, Sides> reaches;
  std::size_t count = 0;
  for (std::size_t i = 0; i < Sides; ++i) {
    const std::size_t next = (i + 1) % Sides;
    if (rows[i] == rows[next]) continue;
    const std::size_t top = rows[i] < rows[next] ? i : next;
    const std::size_t bottom = i + next - top;
    reaches[count++] = {{corners[top], corners[bottom], rows[top]}, rows[top], rows[bottom]};
  }
  const auto fillRow = [&](int y, std::int64_t left, std::int64_t right) {
    left = std::max<std::int64_t>(left, 0);
    right = std::min<std::int64_t>(right, width);
    if (left < right) span(y, static_cast<int>(left), static_cast<int>(right));
  };
  const int endRow = *std::max_element(rows.begin(), rows.end());
  for (int y = *std::min_element(rows.begin(), rows.end()); y < endRow;) {
    // The same edges bound every row down to the next corner.
    std::array<RasterEdge, Sides + 1> crossed;
    std::size_t crossings = 0;
    for (std::size_t i = 0; i < count; ++i) {
      crossed[crossings] = reaches[i].edge;
      crossings += static_cast<std::size_t>(y >= reaches[i].firstRow) & static_cast<std::size_t>(y < reaches[i].endRow);
    }
    int nextCorner = endRow;
    for (const int row : rows) nextCorner = std::min(nextCorner, row > y ? row : endRow);
    const RasterEdge first = crossed[0];
    const RasterEdge second = crossed[1];
    for (; y < nextCorner; ++y) {
      std::int64_t left = std::min(first.columnAt(y), second.columnAt(y));
      std::int64_t right = std::max(first.columnAt(y), second.columnAt(y));
      for (std::size_t i = 2; Sides > 3 && i < crossings; ++i) {
        left = std::min(left, crossed[i].columnAt(y));
        right = std::max(right, crossed[i].columnAt(y));
      }
      fillRow(y, left, right);
    }
  }
}

/// Whether a place lies inside a polygon of any shape.
template <std::size_t Sides>
bool encloses(const std::array<Vec2, Sides>& corners, Vec2 place) {
  bool inside = false;
  for (std::size_t i = 0; i < Sides; ++i) {
    const Vec2 a = corners[i];
    const Vec2 b = corners[(i + 1) % Sides];
    if ((a.y > place.y) != (b.y > place.y) && place.x < mix(a.x, b.x, (place.y - a.y) / (b.y - a.y))) inside = !inside;
  }
  return inside;
}

}  // namespace chicane
