#pragma once

#include "core/render/shot.h"
#include "editor/document/open_course.h"
#include "editor/ui/widgets/canvas.h"

namespace chicane::ui {

inline constexpr Colour mapAsphalt = rgb(0x596173);
inline constexpr Colour mapRoadEdge = rgb(0xB4BCCB);

/// A map's camera at a place on the screen.
struct MapView {
  const Canvas& canvas;
  MapCamera camera;
  Vec2 origin;

  Vec2 at(Vec2 place) const { return origin + camera.pixelOf(place); }
  std::vector<Vec2> at(std::span<const Vec2> places) const;
  /// The length that covers this many pixels of a screen at 100 %.
  double metres(double pixels) const { return pixels * frameContext().scale / camera.pixelsPerMetre; }
};

void drawGrid(const MapView& view, double step);
void drawGates(const MapView& view, const Track& track, const IdSet& selection = {});
/// Dims what lies outside it.
void drawFrame(const MapView& view, const MapFrame& frame);
void drawQuads(const MapView& view, const Track& track, const Cutaway& cutaway = {});
/// Each single object, and those of rules once the map is close enough to tell them apart.
void drawObjectPictures(const MapView& view, const Track& track, const Cutaway& cutaway);
/// Leaves out what lies within a pixel or two of the last place, or out of sight.
void drawTrace(const MapView& view, std::size_t count, const std::function<Vec2(std::size_t)>& placeAt, Colour colour,
               double thickness);
void drawScaleBar(const MapView& view);

}  // namespace chicane::ui
