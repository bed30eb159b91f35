#pragma once

#include <variant>

#include "core/assets/assets.h"
#include "core/render/haze.h"
#include "core/render/scene/interior_fade.h"
#include "core/render/scene/quad_painter.h"
#include "core/render/scene/scene_textures.h"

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
  /// What lies below the ground, and shows only where that is open.
  std::vector<SceneItem> sunken{};
  InteriorFade fade{};

  void addRoad();
  void addGates(const Track& route);
  void addQuads();
  /// In place of `addQuads`. Returns how many the budget left out.
  int addQuadsAsWolf();
  void addScenery();
  /// Empty if it is out of view.
  std::optional<SceneItem> itemOf(const Figure& figure) const;
};

}  // namespace chicane
