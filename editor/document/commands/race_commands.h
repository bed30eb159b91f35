#pragma once

#include "core/drive/clock.h"
#include "core/edit/look/scenery.h"
#include "editor/document/commands/actions/actions.h"

namespace chicane {

/// Works on `roadToChange`.
void layOnRoad(OpenCourse& open, const std::string& kind, RoadPattern pattern);

void addRaceActions(ActionList& list);

}  // namespace chicane
