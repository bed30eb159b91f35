#include "core/io/export/wolf/baked_pictures.h"

#include <map>

#include <fmt/format.h>

#include "core/geometry/quad_pieces.h"
#include "core/io/export/look.h"
#include "core/io/json.h"

namespace chicane {
namespace {

using ImageCorners = std::array<Vec2, 4>;

/// The engine draws a picture as two triangles, which meet from its bottom left to its top right.
Image bakedImage(const Image& source, const ImageCorners& corners) {
  constexpr int longestSide = 1024;
  Box span;
  for (const Vec2 corner : corners) span.add(corner);
  Image baked(std::clamp(roundToInt(span.size().x * source.width), 1, longestSide),
              std::clamp(roundToInt(span.size().y * source.height), 1, longestSide));
  for (int y = 0; y < baked.height; ++y) {
    for (int x = 0; x < baked.width; ++x) {
      const double across = (x + 0.5) / baked.width;
      const double up = 1 - (y + 0.5) / baked.height;
      const Vec2 place = across >= up
                             ? corners[0] + (corners[1] - corners[0]) * across + (corners[2] - corners[1]) * up
                             : corners[0] + (corners[2] - corners[3]) * across + (corners[3] - corners[0]) * up;
      baked.at(x, y) = source.at(wrapped(floorToInt(place.x * source.width), source.width),
                                 wrapped(floorToInt(-place.y * source.height), source.height));
    }
  }
  return baked;
}

/// Quads that differ only by rounding, or by whole copies of the image, share a picture.
ImageCorners cornersToBake(const Quad& quad) {
  ImageCorners corners = imageCornersOf(quad);
  const Vec2 whole = glm::floor(corners[0] + 0.005);
  for (Vec2& corner : corners) corner = {rounded(corner.x - whole.x, 2), rounded(corner.y - whole.y, 2)};
  return corners;
}

}  // namespace

BakedPictures bakePictures(ExportJob& job, std::vector<Quad>& quads) {
  constexpr std::size_t mostPictures = 1000;
  const ImageCorners once = imageCornersOf({});
  const Look look(job.track);
  const Path folder = folderOfPictures(job);
  PictureNames names;
  std::map<std::string, std::string> known;
  BakedPictures baked;
  for (Quad& quad : quads) {
    job.stopIfCancelled();
    const ImageCorners corners = quad.image.empty() ? once : cornersToBake(quad);
    std::string stem =
        quad.image.empty() ? "colour-" + hexColour(quad.colour).substr(1) : Path(look.fileOf(quad.image)).stem();
    std::string key = stem;
    for (const Vec2 corner : corners) key += fmt::format(" {} {}", corner.x, corner.y);
    std::string& name = known[key];
    if (name.empty()) {
      if (known.size() > mostPictures)
        refuse("The quads would need more than {} baked pictures. Give more of them the same size."_tr(mostPictures));
      const Image source = quad.image.empty() ? Image(8, 8, quad.colour) : exportedImage(job, quad.image);
      const Image picture = corners == once ? source : bakedImage(source, corners);
      name = names.takeAsItIs(corners == once ? stem : fmt::format("{}-{}x{}", stem, picture.width, picture.height));
      baked.files.push_back({folder / name, encodePng(picture)});
    }
    baked.names.push_back(name);
    quad.repeat = 0;
    quad.partAcross = quad.partUp = std::nullopt;
  }
  return baked;
}

}  // namespace chicane
