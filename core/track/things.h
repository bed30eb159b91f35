#pragma once

#include <span>
#include <vector>

#include "core/course/object_kinds.h"
#include "core/track/scenery.h"

namespace chicane {

/// An object that a car can meet: a solid, a pickup or a hazard.
struct Thing {
  Role role = Role::solid;
  ObjectName name;
  double s = 0;
  double offset = 0;
  Vec3 position{0};
  double radius = 0;
};

/// For Track, which keeps the result.
std::vector<Thing> placeThings(const Track& track);

/// Those within `reach` of `s` along the road.
std::vector<const Thing*> thingsNear(const Track& track, double s, double reach);

}  // namespace chicane
