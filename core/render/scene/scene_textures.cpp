#include "core/render/scene/scene_textures.h"

#include "core/track/mesh/road_quads.h"

namespace chicane {
namespace {

/// The road is taken to be 2 m wide, so that a share of its half width is a metre.
Image rowOfBands(const RoadQuad& quad, const Track& track, const Theme& theme) {
  const Road& road = track.course().road;
  const bool shoulder = quad.part == RoadPart::shoulder;
  const double left = shoulder ? 1 : -1;
  const double right = shoulder ? 1 + usualCrossSection(road).side(Hand::right).paintedWidth(theme) : 1;
  Image row(shoulder ? 32 : 256, 1, colourOf(Paint::shoulderA, theme));
  const auto column = [&](Lateral edge) {
    return std::clamp(roundToInt((edge.offsetFor(2) - left) / (right - left) * row.width), 0, row.width);
  };
  for (const Band& band : bandsOf(quad, road, theme))
    std::fill(row.row(0) + column(band.left), row.row(0) + column(band.right), colourOf(band, theme, track.surfaces()));
  return row;
}

}  // namespace

const Texture& SceneTextures::bands(const RoadQuad& quad, const Track& track, const Theme& theme) {
  const std::tuple key(&theme, quad.part, quad.stripe, quad.bandedLanes);
  if (const auto found = bands_.find(key); found != bands_.end()) return found->second;
  return bands_.emplace(key, rowOfBands(quad, track, theme)).first->second;
}

const Texture& SceneTextures::pattern(Pattern pattern, Colour plain) {
  const std::pair key(pattern, std::bit_cast<std::uint32_t>(plain));
  if (const auto found = patterns_.find(key); found != patterns_.end()) return found->second;
  return patterns_.emplace(key, imageOf(pattern, plain)).first->second;
}

}  // namespace chicane
