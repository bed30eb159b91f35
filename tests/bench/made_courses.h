#pragma once

#include "core/course/course.h"

namespace chicane::bench {

/// A ring of hills and bends, 30 points to about 6 km. It is the same kind of road at any size, and the box round
/// it grows with the square of its length.
Course windingRing(int points);
/// The ring of 6 km with 60 zones, 10 areas, 4 branches and about 200 cars of traffic.
Course richRing();

/// 495 km, with 20,000 points and a tree every 30 m.
Course mostPoints();
/// The same, with 200,000 quads beside the road. None is solid.
Course mostQuads();
/// An open road of a little under 250,000 rows and 500 km, which leaves room to close it.
Course mostRows();
/// One row that winds round and round the same circle, with trees.
Course coil(int segments);

}  // namespace chicane::bench
