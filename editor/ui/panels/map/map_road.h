#pragma once

#include "editor/ui/panels/map/map_drawing.h"

namespace chicane::ui {

struct RoadMarks {
  /// Road that lights up, within the lap.
  std::vector<Span> lit{};
  /// Colours the road by its speeds.
  const RacingLine* plan = nullptr;
};

/// All routes with their zones, and the areas that lie on them.
void drawRoad(const MapView& view, const Track& track,
              const std::function<RoadMarks(const Track& route)>& marksOf = {});

void drawStartingGrid(const MapView& view, const Track& track);
/// An arrow beside each boost, jump or hazard that is too small to be seen on the road.
void drawPadMarks(const MapView& view, const Track& track);

}  // namespace chicane::ui
