#pragma once

#include "core/drive/autopilot/estimates.h"
#include "core/io/export/data/data.h"

// The grid, the traffic, the kinds and the waypoints as a game reads them. The track must outlive the lists.

namespace chicane {

Members gridSlotMembers(const Track& track, const RoadPlace& slot);
Members trafficMembers(const Track& route, const TrafficRule& rule);
Members waypointMembers(const Station& station, const RacingNode& node);
Members kindMembers(const Course& course, const std::string& name);
/// All but its lists.
Members branchMembers(const LaidBranch& branch, const BranchEstimate& estimate);

/// The designer's own, and then those of Chicane's that are in use and are more than scenery.
std::vector<std::string> exportedKindNames(const Course& course);

std::string keyOfRole(Role role);

/// For formats whose objects hold only properties. Empty for scenery.
Properties roleProperties(const Course& course, const Placement& object);

DataList gridList(const Track& track);
DataList trafficList(const Track& route);
DataList waypointList(const Track& route, const RacingLine& plan);
DataList kindList(const Track& track);
/// For each segment of the main road that the branch bypasses.
DataList branchOffsetList(const LaidBranch& branch);

}  // namespace chicane
