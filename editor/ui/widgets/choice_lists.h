#pragma once

#include "core/course/surfaces.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {

// The lines of a menu or a drop-down. Each function returns the name that was clicked.

enum class KindList : std::uint8_t { objects, forRoad, traffic, all };
std::vector<std::string> kindsIn(const Course& course, KindList list);
/// The library's, then other files that quads use, then Chicane's.
std::vector<ImageRef> texturesOf(const Course& course);

std::optional<std::string> kindItems(const Course& course, const std::string& chosen,
                                     KindList list = KindList::objects);
std::optional<std::string> themeItems(const Course& course, const std::string& chosen);
/// `forRoad` leaves out the ground and the wall, which would close a road.
std::optional<std::string> surfaceItems(const Surfaces& surfaces, const std::string& chosen, bool forRoad = false);

Message labelOfKind(const std::string& kind);
Message labelOfTheme(const std::string& name);
Message labelOfSurface(const Surfaces& surfaces, const std::string& name);
/// What a branch does to the lap's time.
Message savingText(std::optional<double> seconds);
/// What it changes, translated.
std::string changesText(const Zone& zone, const Surfaces& surfaces);

/// On the map and in lists, where no theme applies.
Colour mapColourOf(const Surfaces& surfaces, SurfaceId id);
Colour mapColourOf(Beyond beyond);

}  // namespace chicane::ui
