#pragma once

#include <span>
#include <vector>

#include "core/course/course.h"

namespace chicane {

/// What a pseudo-3D game reads for one segment: curve and pitch in game units, width in metres.
struct Segment {
  double curve = 0;
  double pitch = 0;
  double width = 0;
};

double ease(Easing easing, double t);

/// How far segment `index` of a row has moved from the previous row's values to the row's own, 0 to 1.
double blendWeight(const Row& row, int index, double easeAt);

/// How much of its curve segment `index` of a row keeps as the row leaves its corner, 1 to 0.
double leaveWeight(const Row& row, int index, double easeAt);

/// What the row's rise adds to the pitch of its segment `index`.
double risePitch(const Row& row, int index, const Profile& profile);

/// The values that a row settles on.
Segment valuesOf(const Row& row, const Road& road);

/// The values that the next row eases from.
Segment valuesAfter(const Row& row, const Road& road);

/// The values that row `index` eases from.
Segment valuesBefore(const Course& course, int index);

Segment mix(const Segment& from, const Segment& to, double t);

/// Segment `index` of a row that eases from these values.
Segment segmentOf(const Row& row, int index, const Segment& from, const Road& road, const Profile& profile);

/// A table's rows, one entry for each segment.
std::vector<Segment> expandTable(const Course& course);

int segmentCount(std::span<const Row> rows);

}  // namespace chicane
