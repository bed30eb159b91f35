#include "core/io/export/maps/ground_picture.h"

#include "core/base/strings.h"
#include "core/io/export/look.h"
#include "core/render/top/painted_ground.h"

namespace chicane {

Image groundPicture(ExportJob& job, const TerrainFrame& frame) {
  constexpr double mostPixels = 0x1p26;
  const double pixels = static_cast<double>(frame.width) * frame.height;
  if (pixels > mostPixels)
    refuse("The ground would be {}×{} pixels, and the limit is {:.0f} million. A cell size of {} m would fit."_tr(
        frame.width, frame.height, mostPixels / 1e6, decimal(fittingCell(frame.cell, pixels / mostPixels))));
  const Track& track = job.track;
  // For the warning, if one is missing.
  if (!job.course().scene.groundImage.empty()) exportedImage(job, job.course().scene.groundImage);
  for (const Surface& surface : track.surfaces().all()) {
    if (!surface.image.empty()) exportedImage(job, surface.image);
  }
  const Theme& theme = track.themeAt(0);
  if (Look(track).themes().size() > 1)
    job.note("All the ground has the colours of the first theme, {}."_tr(theme.name));

  if (frame.cell > 0.5 && job.course().road.lanes > 1)
    job.note("Lane lines are thinner than a cell of {} m, so they show as dots. Use smaller cells, or one lane."_tr(
        decimal(frame.cell)));
  const GroundPainter painter(track, job.assets, {&theme, &theme}, frame.cell, Roofs::removed);
  Image picture(frame.width, frame.height);
  for (int top = 0; top < frame.height; top += chunkSide) {
    job.stopIfCancelled();
    Image band(frame.width, std::min(chunkSide, frame.height - top));
    painter.draw(band, {{frame.west, frame.north - top * frame.cell}, BinaryAngle(), Vec2(0), 1 / frame.cell});
    picture.paste(band, 0, top);
  }
  return picture;
}

}  // namespace chicane
