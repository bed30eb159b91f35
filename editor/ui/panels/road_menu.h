#pragma once

#include "core/render/road/road_picking.h"
#include "editor/ui/session.h"

namespace chicane::ui {

// Each of these lines works on `roadToChange`.

void zoneItems(Session& session);
void surfaceZoneItems(Session& session);
void ruleItems(Session& session);
/// Pickups, cones and the like.
void onRoadItems(Session& session);
void trafficItems(Session& session);
void themeSpanItems(Session& session);
/// Zones, rules and themes: what a right-click on the road offers.
void roadItems(Session& session);

/// For a view that has no other menu. It opens when `clicked` holds a place.
void roadMenu(Session& session, const std::optional<RoadPlace>& clicked);

/// The course's own pieces. With `removable`, each has a button that takes it out of the list.
void ownPieceItems(Session& session, bool removable);

}  // namespace chicane::ui
