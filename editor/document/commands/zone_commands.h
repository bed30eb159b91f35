#pragma once

#include "editor/document/commands/actions/actions.h"

namespace chicane {

/// What a new zone covers: the road that was pointed at, else the selection's, else the part that the cursor is on.
RoadTarget roadToChange(const OpenCourse& open);
/// Makes a spot the target, with the selected stretch if that holds it, and else with its row, corner or straight.
void pointAtRoad(OpenCourse& open, const RoadPlace& place);

// Each works on `roadToChange`.
void addZoneOfSurface(OpenCourse& open, const std::string& surface);
void addRuleOfKind(OpenCourse& open, const std::string& kind);
void useTheme(OpenCourse& open, const std::string& theme);

void takeAreaTool(OpenCourse& open, const std::string& surface);

// The submenus of Insert that hold the ready zones.
inline constexpr Text zoneMenu = "Zone"_tr;
inline constexpr Text leftSideMenu = "Left side"_tr;
inline constexpr Text rightSideMenu = "Right side"_tr;
void addZoneActions(ActionList& list);

}  // namespace chicane
