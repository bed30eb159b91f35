#include "core/course/course.h"

namespace chicane {

void forEachImage(const Course& course, const std::function<void(const ImageRef&)>& visit) {
  const auto visitSet = [&](const ImageRef& image) {
    if (!image.empty()) visit(image);
  };
  for (const Theme& theme : course.themes) {
    for (const BackdropLayer& layer : theme.layers) visitSet(layer.image);
  }
  for (const SpriteSheet& sheet : course.sprites) {
    visitSet(sheet.image);
    visitSet(sheet.topImage);
  }
  for (const OwnTexture& texture : course.textures) visitSet(texture.image);
  const auto visitScene = [&](const auto& owner) {
    for (const Quad& quad : owner.quads) visitSet(quad.image);
    for (const Structure& structure : owner.structures) {
      visitSet(structure.sideImage);
      visitSet(structure.topImage);
      if (structure.hasInterior()) visitSet(structure.floorImage);
    }
  };
  visitScene(course);
  std::ranges::for_each(course.prefabs, visitScene);
  for (const OwnSurface& surface : course.surfaces) visitSet(surface.image);
  visitSet(course.scene.groundImage);
  visitSet(course.reference.image);
}

}  // namespace chicane
