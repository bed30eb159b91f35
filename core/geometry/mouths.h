#pragma once

#include "core/geometry/abreast.h"

namespace chicane {

struct BranchMouths {
  std::vector<Mouth> ofMain;
  std::vector<Mouth> ofBranch;
};

/// Where the edges of a branch and of the main road lie on each other's road, at the fork and at the join.
BranchMouths findMouths(const CentreLine& main, const RoadIndex& mainIndex, const CentreLine& branch,
                        const RoadIndex& branchIndex, const SideBySide& pairs);

}  // namespace chicane
