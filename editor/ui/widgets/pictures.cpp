#include "editor/ui/widgets/pictures.h"

#include <fmt/ranges.h>

#include "core/course/item_kinds.h"
#include "core/course/linked_copies.h"
#include "core/course/records/records.h"
#include "core/edit/look/scenery.h"
#include "core/edit/scene/groups.h"
#include "core/io/record_json.h"
#include "core/render/scene/scene_view.h"
#include "core/render/views.h"
#include "editor/ui/frame_context.h"
#include "editor/ui/widgets/style.h"

namespace chicane::ui {
namespace {

/// A few sizes serve for all boxes.
int sizeClassOf(double side) {
  int size = 32;
  while (size < side) size *= 2;
  return size;
}

template <class Item>
std::string textOfRecord(Item item) {
  Item usual;
  return fmt::to_string(fmt::join(writeMembers(recordOf(item), recordOf(usual), "/"), ""));
}

Image imageOfFrame(const Frame& frame) {
  Image image(frame.width, frame.height);
  for (int y = 0; y < frame.height; ++y)
    std::copy_n(frame.image->row(frame.y + y) + frame.x, frame.width, image.row(y));
  return image;
}

}  // namespace

Thumbnail pictureOfKind(const Course& course, const std::string& kind, const Theme& theme, double side) {
  const SpriteSheet* const own = findSpriteSheet(course, kind, theme.name);
  const std::string key = own != nullptr
                              ? fmt::format("sheet {} {} {}", own->frames, own->directions, own->image.source)
                              : fmt::format("kind {} {}", static_cast<int>(theme.art), kind);
  return frameContext().thumbnails->get(key, sizeClassOf(side), [&] {
    Course holder;
    if (own != nullptr) holder.sprites = {*own};
    return
        [holder, kind, theme](Assets& assets) { return imageOfFrame(assets.sprite(holder, kind, theme).frameAt(0)); };
  });
}

Thumbnail pictureOfImage(const ImageRef& image, double side) {
  if (image.empty()) return {};
  return frameContext().thumbnails->get("image " + image.source, sizeClassOf(side),
                                        [&] { return [image](Assets& assets) { return *assets.image(image); }; });
}

Thumbnail pictureOfFile(const Path& file, double side) {
  const std::string key = fmt::format("file {} {}", modifiedTime(file).time_since_epoch().count(), file.string());
  return frameContext().thumbnails->get(key, sizeClassOf(side), [&] {
    return [file](Assets& /*assets*/) { return decodeImage(readFile(file).value_or("")).value_or(Image()); };
  });
}

Thumbnail pictureOfTheme(const Course& course, const Theme& theme, double side) {
  return frameContext().thumbnails->get("theme " + textOfRecord(theme), sizeClassOf(side), [&] {
    Course bend{.route = Route::ofRows({{.count = 40}, {.count = 120, .curve = 1.5}}, false),
                .theme = theme.name,
                .themes = {theme},
                .sprites = course.sprites};
    addRoadsideScenery(bend);
    assignIds(bend);
    return [bend](Assets& assets) {
      Image image(256, 192);
      const Track track(bend);
      renderRoad(image, track, assets, shotAt(track, 40));
      return image;
    };
  });
}

Thumbnail pictureOfPrefab(const Course& course, const std::string& name, double side) {
  const Prefab* const prefab = findPrefab(course, name);
  if (prefab == nullptr) return {};
  return frameContext().thumbnails->get("prefab " + textOfRecord(*prefab), sizeClassOf(side), [&] {
    Course alone{.sprites = course.sprites};
    alone.prefabs = {*prefab};
    alone.scene = {.fieldOfView = 30, .drawDistance = 2000};
    placeCopy(alone, name, Vec3(0));
    fillLinkedCopies(alone);
    return [alone](Assets& assets) {
      const Track track(alone);
      double radius = 3;
      double top = 2;
      for (const SceneQuad& placed : track.sceneQuads()) {
        radius = std::max(radius, glm::length(Vec2(placed.centre)) + placed.radius);
        top = std::max(top, placed.quad->corners[2].z);
      }
      // The walker is put far below, out of the picture.
      constexpr double depth = 10'000;
      const Orbit orbit{{0, 0, depth + top / 2}, radians(-25), radians(-22), 3.6 * std::max(radius, top * 0.75)};
      Image image(192, 160);
      DepthOrder order;
      renderScene(image, track, assets, {.focus = {.position = {0, 0, -depth}}, .options = {.orbit = orbit}}, order);
      return image;
    };
  });
}

void drawStretched(const Canvas& canvas, const Box& box, const Thumbnail& picture, double opacity) {
  if (picture.texture == 0) return;
  canvas.list().AddImage(textureId(picture.texture), im(box.low), im(box.high), {0, 0}, {1, 1},
                         packed(withOpacity(ink::white, opacity)));
}

void drawPicture(const Canvas& canvas, const Box& box, const Thumbnail& picture, double opacity) {
  if (picture.texture == 0) return;
  const Vec2 scales = box.size() / picture.size;
  const Vec2 size = glm::round(picture.size * std::min(scales.x, scales.y));
  const Vec2 low = glm::round(box.centre() - size / 2.0);
  drawStretched(canvas, {low, low + size}, picture, opacity);
}

}  // namespace chicane::ui
