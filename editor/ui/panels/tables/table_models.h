#pragma once

#include "editor/document/analysis.h"
#include "editor/ui/widgets/grid.h"

// What the tables show. A model refers to the course and the line that it was made from.

namespace chicane::ui {

/// Shows its lengths in the units that the user has chosen. It must have a row.
GridModel inChosenUnits(GridModel model);

GridModel segmentsModel(const Course& course, const CentreLine& line);
GridModel pointsModel(const Course& course, const CentreLine& line);
/// Rules, then single objects.
GridModel sceneryModel(const Track& track);
/// Zones, then areas.
GridModel zonesModel(const Track& track);
/// Branches, then traffic rules.
GridModel raceModel(const Track& track, const Findings& findings);

}  // namespace chicane::ui
