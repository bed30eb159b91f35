#pragma once

#include "core/io/import/outlines/strokes.h"

namespace chicane {

/// One path or shape of a drawing, with north up.
struct DrawnElement {
  std::vector<Stroke> subpaths;
  bool isFilled = true;
  bool isOutlined = false;
  /// A rectangle, a circle or an ellipse.
  bool isPlainShape = false;
};

/// The lines, then the plain shapes, then the middles of ribbons and a lap of sectors. Each says how likely it is the
/// road.
std::vector<Stroke> strokesOfDrawing(std::vector<DrawnElement> elements);

}  // namespace chicane
