#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/io/import/import.h"

namespace chicane {

// javascript-racer builds its road by calls of `addRoad(enter, hold, leave, curve, y)`. These may `refuse`.

struct RoadCall {
  int line = 0;
  int enter = 0;
  int hold = 0;
  int leave = 0;
  double curve = 0;
  /// How much higher it ends, in segment depths.
  double y = 0;
};

/// The calls in JavaScript source, in the order in which they stand. None if there is no such call.
std::vector<RoadCall> readRoadCalls(std::string_view text);

/// A table with one row for each call.
Imported importRoadCalls(std::span<const RoadCall> calls, const ImportOptions& options);

}  // namespace chicane
