#pragma once

#include <vector>

#include "core/io/import/import.h"

namespace chicane {

/// A line that a road is to follow, in metres. It may repeat points, and a lap's first point at its end.
struct Outline {
  std::vector<Vec2> positions;
  /// Empty, or one for each position.
  std::vector<double> heights;
  /// Of the whole road. Empty, or one for each position.
  std::vector<double> widths;
  /// A lap however far apart its ends are, as a polygon is.
  bool closed = false;
};

/// A course of a few control points that follows the outline, with a start and checkpoints, but no name. It sets
/// `optionKeys` to tolerance, length, profile and ends; a reader adds its own. May `refuse`.
Imported importOutline(const Outline& outline, const ImportOptions& options, Progress* progress);

}  // namespace chicane
