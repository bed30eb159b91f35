#pragma once

#include <array>
#include <vector>

#include "core/geometry/road_index.h"

namespace chicane {

inline constexpr int stepsPerSecond = 25;
inline constexpr double terrainCell = 0.5;

/// A rectangle across road and shoulders.
struct Gate {
  /// 0 for the start and the finish, n for checkpoint n.
  int number = 0;
  /// The row or point that puts it there.
  Id id = 0;
  /// Where the lap is timed.
  double s = 0;
  /// The rectangle's middle, which at a road's end lies inward of `s`.
  Station centre;
  double halfWidth = 0;
  double depth = 0;
  /// It ends an open course.
  bool isFinish = false;

  bool contains(Vec2 place, double margin = 0) const;
  /// In order round the edge.
  std::array<Vec2, 4> outline() const;
};

/// Deep enough that a game which reads one cell a frame cannot jump it.
double gateDepth(const Handling& handling);

/// The gate that a tag at `s` would make.
Gate gateAt(const Course& course, const CentreLine& line, double s);

/// In driving order: the start, the checkpoints and, in an open course, the finish.
std::vector<Gate> gatesOf(const Course& course, const CentreLine& line);

/// Whether the gate shares cells with the road or shoulders of another stretch.
bool touchesOtherRoad(const Gate& gate, const CentreLine& line, const RoadIndex& index);

/// Whether two gates share cells.
bool gatesTouch(const Gate& a, const Gate& b);

}  // namespace chicane
