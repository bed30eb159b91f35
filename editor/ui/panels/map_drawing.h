#pragma once

#include "editor/document/open_course.h"
#include "editor/ui/widgets/canvas.h"

namespace chicane::ui {

/// A map's camera at a place on the screen.
struct MapView {
  const Canvas& canvas;
  MapCamera camera;
  Vec2 origin;

  Vec2 at(Vec2 place) const { return origin + camera.pixelOf(place); }
  /// The length that covers this many pixels of a screen at 100 %.
  double metres(double pixels) const { return pixels * frameContext().scale / camera.pixelsPerMetre; }
};

struct RoadMarks {
  /// Rows among these are tinted.
  const IdSet* selection = nullptr;
  /// Colours the road by its speeds.
  const RacingLine* plan = nullptr;
};

void drawGrid(const MapView& view, double step);
void drawRoad(const MapView& view, const Track& track, const RoadMarks& marks = {});
void drawGates(const MapView& view, const Track& track, const IdSet& selection = {});
void drawQuads(const MapView& view, const Track& track);
/// Leaves out what lies within a pixel or two of the last place, or out of sight.
void drawTrace(const MapView& view, std::size_t count, const std::function<Vec2(std::size_t)>& placeAt, Colour colour,
               double thickness);
void drawScaleBar(const MapView& view);
/// From red at rest to green at the top speed.
Colour speedColour(double share);

}  // namespace chicane::ui
