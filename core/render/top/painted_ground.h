#pragma once

#include "core/assets/assets.h"
#include "core/render/shot.h"
#include "core/render/theme_blend.h"
#include "core/render/top/turned_grid.h"
#include "core/track/track.h"

namespace chicane {

/// Draws the track's ground paint, with the pictures of its surfaces and of the ground itself.
class GroundPainter {
 public:
  GroundPainter(const Track& track, Assets& assets, const ThemeBlend& themes, double cell, Roofs roofs);

  /// Fills the image.
  void draw(Image& image, const TopDownCamera& camera) const;

 private:
  struct CellPicture {
    const Texture* texture = nullptr;
    /// Along each metre.
    double repeats = 0;
  };

  void layPictures(Image& image, const TopDownCamera& camera) const;

  ChunkGrid& grid_;
  Palette palette_;
  /// By cell. Empty if no cell has one.
  std::vector<CellPicture> pictures_;
};

/// Fills the image with the ground, in which a tunnel's roof is faint round the car.
void drawPaintedGround(Image& image, const Track& track, Assets& assets, const Shot& shot, const TopDownCamera& camera);

}  // namespace chicane
