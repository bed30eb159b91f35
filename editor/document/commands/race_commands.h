#pragma once

#include "core/drive/clock.h"
#include "core/edit/look/scenery.h"
#include "editor/document/commands/actions/actions.h"

namespace chicane {

/// Works on `roadToChange`.
void layOnRoad(OpenCourse& open, const std::string& kind, RoadPattern pattern);

/// Sets the time limit and the bonuses, and shows the table of times.
void setClock(OpenCourse& open, const Driver& driver, double margin);

void addRaceActions(ActionList& list);

}  // namespace chicane
