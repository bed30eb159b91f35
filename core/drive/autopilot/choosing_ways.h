#pragma once

#include "core/drive/motion/car.h"

namespace chicane {

/// The way that a rival takes. Each branch but a pit lane gets some of the rivals.
IdSet branchesForRival(const Track& track, int rival);

/// A car on one way, and where it is on another.
struct WayChange {
  const Track* way = nullptr;
  double s = 0;
  double offset = 0;
};

/// Where a branch lies beside the main road, a car belongs to the one whose middle is nearer. A pit lane is entered
/// only from the edge of the road. With `keepsToWay`, the car changes only once it has left its own road.
std::optional<WayChange> nearerWay(const Car& car, const Track& way, bool keepsToWay);

/// On road that both ways share, the car changes over without moving.
std::optional<WayChange> sameRoadOn(const Track& wanted, const Car& car, const Track& way);

}  // namespace chicane
