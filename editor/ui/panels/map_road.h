#pragma once

#include "editor/ui/panels/map_drawing.h"

namespace chicane::ui {

struct RoadMarks {
  /// Road that lights up, within the lap.
  std::vector<Span> lit{};
  /// Colours the road by its speeds.
  const RacingLine* plan = nullptr;
};

/// The road with its zones, and the areas that lie on it.
void drawRoad(const MapView& view, const Track& track, const RoadMarks& marks = {});

}  // namespace chicane::ui
