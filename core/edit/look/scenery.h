#pragma once

#include <string>

#include "core/edit/edit.h"
#include "core/edit/road/zones.h"
#include "core/geometry/centre_line.h"

namespace chicane {

/// Trees, bushes, buildings, lamps and signs along the whole lap. Each theme has its own pictures for them.
IdSet addRoadsideScenery(Course& course);

/// A row of chevron signs on the outside of the way into each sharp corner, in place of any such rows. Says how many of
/// those were not made again as they were.
EditOutcome addChevrons(Course& course);

/// An object at this place: tied to the road if that is near, else free-standing at height `z`.
Id addObject(Course& course, const std::string& kind, Vec2 place, double z);

/// Takes object `number` out of a rule, and makes it a single object at the same place.
Id detachFromRule(Course& course, Id rule, int number, double s, double offset);

enum class RoadPattern : std::uint8_t { row, trail };

/// A row across the road at the target's spot, or a trail along its span.
Id addRuleOnRoad(Course& course, const std::string& kind, RoadPattern pattern, const RoadTarget& target);

/// From `s` on, the road has this theme. At the start line, it sets the course's theme.
void changeThemeAt(Course& course, double s, const std::string& theme);

/// Takes another course's handling, and its own themes and sprites, and names those that it replaced. The road keeps
/// the themes that were chosen for it.
Notes copySettingsFrom(Course& course, const Course& other);

}  // namespace chicane
