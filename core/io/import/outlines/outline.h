#pragma once

#include <vector>

#include "core/io/import/import.h"

namespace chicane {

/// Ends that are within this share of the length make a lap.
inline constexpr double lapGapShare = 0.02;

/// A way that leaves an outline and joins it again.
struct OutlineBranch {
  std::string name;
  std::vector<Vec2> positions;
  bool isPitLane = false;
  std::optional<double> width;
};

/// A line that a road is to follow, in metres. It may repeat points, and a lap's first point at its end.
struct Outline {
  std::vector<Vec2> positions;
  /// Empty, or one for each position.
  std::vector<double> heights;
  /// Of the whole road. Empty, or one for each position.
  std::vector<double> widths;
  /// A lap however far apart its ends are, as a polygon is.
  bool closed = false;
  /// Measured on the move, so that it is smoothed even if it does not look noisy.
  bool recorded = false;
  std::vector<OutlineBranch> branches{};
};

/// A course of a few control points that follows the outline, with a start and checkpoints, but no name. It sets
/// `optionKeys` to tolerance, length, width, profile and ends; a reader adds its own. May `refuse`.
Imported importOutline(const Outline& outline, const ImportOptions& options, Progress* progress);

}  // namespace chicane
