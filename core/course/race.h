#pragma once

#include <optional>

#include "core/base/optional_enum.h"
#include "core/course/object_kinds.h"
#include "core/course/parts.h"

namespace chicane {

/// What the designer says about a kind of object. See `behaviourOf`.
struct OwnKind {
  std::string name;
  /// Empty: the usual role for that name.
  OptionalEnum<Role> role;
  /// Metres across. Empty: the usual size for that name.
  std::optional<double> size;
  /// Each such object has these, unless it gives another value.
  Properties properties;
  UnknownKeys unknown;
  bool operator==(const OwnKind&) const = default;
};

struct StartingGrid {
  int slots = 8;
  int columns = 2;
  /// From one row to the next.
  double spacing = 8;
  UnknownKeys unknown;
  bool operator==(const StartingGrid&) const = default;
};

struct TrafficKind {
  std::string kind = "saloon";
  UnknownKeys unknown;
  bool operator==(const TrafficKind&) const = default;
};

/// Cars that only drive along, and get in the way.
struct TrafficRule {
  Id id = 0;
  Stretch stretch;
  /// Empty: Chicane's own.
  std::vector<TrafficKind> kinds;
  /// Cars for each kilometre.
  double density = 8;
  double speed = 20;
  /// Counted from the left, from 1.
  std::optional<int> firstLane;
  std::optional<int> lastLane;
  bool oncoming = false;
  int seed = 1;
  Properties properties;
  UnknownKeys unknown;
  bool operator==(const TrafficRule&) const = default;
};

/// The property of a checkpoint's row or point, or of the course, that adds seconds to the clock.
inline constexpr std::string_view timeBonusName = "time_bonus";

}  // namespace chicane
