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

/// Calls `span(y, from, to)` for each row of pixels whose centres lie inside a convex polygon, within width × height.
/// Polygons that share an edge share no pixel and leave none out.
template <std::size_t Sides, class Span>
void fillConvex(const std::array<Vec2, Sides>& corners, int width, int height, const Span& span) {
  struct Edge {
    Vec2 top;
    double slope;
    int firstRow;
    int endRow;
  };
  std::array<Edge, Sides> edges;
  int firstRow = height;
  int endRow = 0;
  for (std::size_t i = 0; i < Sides; ++i) {
    // Always from the top, so that both polygons on an edge get the very same numbers.
    const Vec2 a = corners[i];
    const Vec2 b = corners[(i + 1) % Sides];
    const Vec2 top = a.y < b.y ? a : b;
    const Vec2 bottom = a.y < b.y ? b : a;
    edges[i] = {top, 0, firstPixel(top.y, height), firstPixel(bottom.y, height)};
    if (edges[i].firstRow == edges[i].endRow) continue;
    edges[i].slope = (bottom.x - top.x) / (bottom.y - top.y);
    firstRow = std::min(firstRow, edges[i].firstRow);
    endRow = std::max(endRow, edges[i].endRow);
  }
  for (int y = firstRow; y < endRow; ++y) {
    double left = infinity;
    double right = -infinity;
    for (const Edge& edge : edges) {
      if (y < edge.firstRow || y >= edge.endRow) continue;
      const double x = edge.top.x + (y + 0.5 - edge.top.y) * edge.slope;
      left = std::min(left, x);
      right = std::max(right, x);
    }
    const int from = firstPixel(left, width);
    const int to = firstPixel(right, width);
    if (from < to) span(y, from, to);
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
