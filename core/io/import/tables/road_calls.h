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

/// The calls in JavaScript source, with `addStraight`, `addCurve` and `addHill` as the calls that they make. None if
/// there is no such call.
std::vector<RoadCall> readRoadCalls(std::string_view text, Notes& notes);
double metresPerRoadCallY(const Profile& profile);
/// It gives the game's segments in a profile whose `easeAt` is 0.
Row rowOfCall(const RoadCall& call, double metresPerY);

/// A table with one row for each call.
Imported importRoadCalls(std::span<const RoadCall> calls, const ImportOptions& options);

}  // namespace chicane
