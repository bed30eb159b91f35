#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/geometry/centre_line.h"

namespace chicane {

class Track;

/// Tells one object from all others: its rule or its own id, and its number within a rule.
using ObjectName = std::pair<Id, int>;

/// One object where it stands. Its text belongs to the course.
struct Placement {
  std::string_view kind;
  std::string_view motion;
  /// The rule or object that put it there; 0 for a gantry.
  Id source = 0;
  /// Its number within its rule; -1 for a single object.
  int number = -1;
  /// False for a free-standing object far from any road, whose `s` and `offset` then mean nothing.
  bool byRoad = true;
  double s = 0;
  double offset = 0;
  Vec2 position{0};
  /// The road's height there, or a free-standing object's own.
  double z = 0;
  bool freeStanding = false;
  double heading = 0;
  double scale = 1;
  /// The route that `s` and `offset` count along.
  Id route = 0;

  ObjectName name() const { return {source, number}; }
};

/// The objects that stand beside this route from `from` up to `to`, both within the lap. Costs only that stretch.
std::vector<Placement> sceneryAlong(const Track& track, double from, double to);
/// Of all routes.
std::vector<Placement> sceneryIn(const Track& track, const Box& area);
std::vector<Placement> sceneryOfRule(const Track& track, const SceneryRule& rule);
/// Every object of this route, in a fixed order. Fails if there are more than an export can list.
Result<std::vector<Placement>> allScenery(const Track& track);

/// For Track, which keeps the result.
std::vector<Placement> placeSingleObjects(const Track& track);

/// Whether the object stands on the road or its shoulders, on any stretch of any route, and not above its tunnel or
/// below its bridge.
bool standsOnRoad(const Track& track, const Placement& object);

}  // namespace chicane
