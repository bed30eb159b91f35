#pragma once

#include <cstdint>
#include <optional>

#include "core/course/parts.h"

namespace chicane {

/// Rivals keep out of a pit lane.
enum class BranchKind : std::uint8_t { route, pit };

/// A corner of a branch: beside the main road if `at` has an id, otherwise at x, y.
struct BranchPoint {
  Id id = 0;
  double x = 0;
  double y = 0;
  Place at;
  double offset = 0;  ///< right of the main road's centre line
  /// Empty: as high as the road that the branch bypasses.
  std::optional<double> z;
  double radius = 30;
  double transition = 0;
  std::optional<double> width;
  Properties properties;
  UnknownKeys unknown;
  bool operator==(const BranchPoint&) const = default;
};

/// A road that leaves the main road and joins it again. Its own id names its first leg.
struct Branch {
  Id id = 0;
  std::string name;
  BranchKind kind = BranchKind::route;
  Place from;
  Place to;
  /// Empty: the main road's usual width.
  std::optional<double> width;
  std::vector<BranchPoint> points;
  Properties properties;
  UnknownKeys unknown;
  bool operator==(const Branch&) const = default;
};

}  // namespace chicane
