#pragma once

#include <vector>

#include "core/assets/assets.h"
#include "core/render/road/road_sight.h"
#include "core/track/mesh/road_style.h"

namespace chicane::pseudo3d {

/// Paints what is level with the road, row by row: the ground, the road's bands, surfaces, areas and marks.
class GroundPainter {
 public:
  GroundPainter(Image& image, Assets& assets, const RoadSight& sight);

  void paint(const RoadSlice& slice);

 private:
  /// The road under one row of pixels.
  struct Scanline {
    int y;
    RoadEdge edge;
    double s;
    /// Metres of road that the row covers.
    double depth;
    const Theme& theme;
    Stripe stripe;
    CrossSection section;
    Shading air;
  };

  /// The bands of one stripe with their colours, kept while the road stays alike.
  struct Paintwork {
    const Theme* theme = nullptr;
    CrossSection section;
    std::vector<Band> bands;
    std::vector<Colour> colours;
  };

  const Paintwork& paintworkOf(const Scanline& row);
  std::pair<int, int> columnsOf(const Scanline& row, double left, double right) const;
  void fill(const Scanline& row, double left, double right, Colour colour);
  void veil(const Scanline& row, double left, double right, Colour colour);

  void paintVerges(const Scanline& row, Colour ground);
  void paintRoads(const Scanline& row);
  void paintBands(const Scanline& row);
  void paintPattern(const Scanline& row, double left, double right, SurfaceId id);
  void paintAreas(const Scanline& row);
  void paintMarks(const Scanline& row);

  Image& image_;
  Assets& assets_;
  const RoadSight& sight_;
  RoadStyle style_;
  std::array<Paintwork, stripeCount> paintwork_;
  std::vector<double> crossings_;
};

}  // namespace chicane::pseudo3d
