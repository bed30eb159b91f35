#pragma once

#include "core/course/course.h"

namespace chicane {

/// Replaces the checkpoints with `count` of them (0: as many as suit the length), spread along the lap on road that
/// nothing else touches. It splits a row or adds a point on a straight where it needs one, and never moves the road.
void placeCheckpoints(Course& course, int count = 0);

/// Adds one checkpoint on untouched road, as near the middle of `from` to `to` as it can. In a closed course, `to`
/// may lie past the length. False if there is no such road, or no checkpoint is left.
bool addCheckpointBetween(Course& course, double from, double to);

/// Moves the gate of this row or point, or the start line if it starts the lap, to the nearest untouched road.
bool moveGateToClearRoad(Course& course, Id id);

/// Puts a lap's start in the middle of its longest straight, on a new point. It never moves the road, and does
/// nothing to a table or where that straight has no clear road.
void startOnLongestStraight(Course& course);

}  // namespace chicane
