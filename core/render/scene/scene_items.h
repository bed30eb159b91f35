#pragma once

#include <map>
#include <variant>

#include "core/assets/assets.h"
#include "core/render/haze.h"
#include "core/render/scene/quad_painter.h"
#include "core/track/road_style.h"

namespace chicane {

struct Face {
  Corners corners;
  std::array<Vec2, 4> uv;
  Material material;
};

/// A sprite, which always faces the screen.
struct Billboard {
  Frame frame;
  Box pixels;
  Shading shading;
  /// In metres.
  double height = 0;
};

struct SceneItem {
  std::variant<Face, Billboard> shape;
  /// A face's centre, or a billboard's foot.
  Vec3 place;
  /// See AngleProjection::depthOf.
  double depth = 0;
  std::uint64_t key = 0;
  /// Drawn first and not sorted.
  bool floor = false;
};

/// Textures that the scene makes for itself. They last for one frame.
class SceneTextures {
 public:
  /// One row of pixels, from the road's left edge to its right, or from its edge across a shoulder.
  const Texture& acrossRoad(const RoadStyle& style, const Theme& theme, Stripe stripe);
  const Texture& acrossShoulder(const RoadStyle& style, const Theme& theme, Stripe stripe, double shoulder);

 private:
  std::map<std::tuple<const Theme*, Stripe, bool>, Texture> made_;
};

/// Gathers what one frame of the scene shows.
struct SceneGatherer {
  const Track& track;
  Assets& assets;
  const Shot& shot;
  const SceneCamera& camera;
  const QuadPainter& painter;
  const Haze& haze;
  SceneTextures textures{};
  std::vector<SceneItem> items{};

  void addRoad();
  void addGates();
  void addQuads();
  void addScenery();
  /// Empty if it is out of view.
  std::optional<SceneItem> itemOf(const Figure& figure) const;
};

}  // namespace chicane
