#include "core/course/course.h"

namespace chicane {

IdSet assignIds(Course& course) {
  Id highest = 0;
  forEachIdList(course, [&](const auto& items) {
    for (const auto& item : items) highest = std::max(highest, item.id);
  });
  IdSet fresh;
  forEachIdList(course, [&](auto& items) {
    for (auto& item : items) {
      if (item.id == 0) fresh.insert(fresh.end(), item.id = ++highest);
    }
  });
  return fresh;
}

void forEachPlace(Course& course, const std::function<void(Place&)>& visit) {
  const auto visitTied = [&](Place& place) {
    if (place.id != 0) visit(place);
  };
  for (ThemeChange& change : course.themeChanges) visitTied(change.at);
  for (SceneryRule& rule : course.scenery) {
    visitTied(rule.from);
    visitTied(rule.to);
  }
  for (SceneryObject& object : course.objects) visitTied(object.at);
  for (Dismissal& dismissal : course.dismissed) visitTied(dismissal.at);
}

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
  for (const Quad& quad : course.quads) visitSet(quad.image);
  for (const Structure& structure : course.structures) {
    visitSet(structure.sideImage);
    visitSet(structure.topImage);
  }
  visitSet(course.scene.groundImage);
  visitSet(course.reference.image);
}

}  // namespace chicane
