#pragma once

#include <map>

#include "core/course/route_items.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/road_index.h"

namespace chicane {

/// The centre lines of a course's routes, for edits. Each is made when it is first asked for, from the course as it
/// was when this was made.
class RouteLines {
 public:
  explicit RouteLines(const Course& course) : course_(course), routes_(course) {}

  const CentreLine& line(Id route);
  const RoadIndex& index(Id route) { return indices_.try_emplace(route, line(route)).first->second; }
  /// That of the route which the place is tied to.
  const CentreLine& lineOf(const Place& place) { return line(routes_.of(place)); }

  struct Beside {
    const CentreLine* line;
    /// Its `s` lies past the road's end for a place beyond that.
    Projection road;
  };
  /// The nearest route.
  Beside nearest(Vec2 place);

 private:
  Course course_;
  RouteFinder routes_;
  std::map<Id, CentreLine> lines_;
  std::map<Id, RoadIndex> indices_;
};

}  // namespace chicane
