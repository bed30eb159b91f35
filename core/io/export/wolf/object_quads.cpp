#include "core/io/export/wolf/object_quads.h"

#include "core/course/kinds.h"
#include "core/course/object_kinds.h"
#include "core/io/export/look.h"
#include "core/io/export/quoting.h"
#include "core/io/export/wolf/baked_pictures.h"
#include "core/track/scenery.h"

namespace chicane {
namespace {

Image cutOut(const Frame& frame) {
  Image picture(frame.width, frame.height);
  for (int y = 0; y < frame.height; ++y)
    std::copy_n(frame.image->row(frame.y + y) + frame.x, frame.width, picture.row(y));
  return picture;
}

/// The sprite's anchor stands on the object's foot.
Corners uprightCorners(const Placement& object, const Sprite& sprite, double footing) {
  const Vec3 across(rightOf(directionOf(object.heading)) * (sprite.width() * object.scale), 0);
  const Vec3 up(0, 0, sprite.height * object.scale);
  const Vec3 bottomLeft = Vec3(object.position, footing) - across * sprite.anchor.x - up * (1 - sprite.anchor.y);
  return {bottomLeft, bottomLeft + across, bottomLeft + across + up, bottomLeft + up};
}

}  // namespace

std::vector<Quad> objectQuads(ExportJob& job, std::vector<ExportFile>& pictures) {
  PictureNames names;
  for (const ExportFile& file : pictures) names.takeAsItIs(file.path.stem());
  std::map<const Sprite*, std::string> files;
  std::vector<Quad> quads;
  for (const Track* const route : job.track.routes()) {
    for (auto [object, properties] : exportedScenery(*route)) {
      const Role role = behaviourOf(job.course(), object.kind).role;
      if (role == Role::marker) continue;
      const Sprite& sprite = job.assets.sprite(job.course(), object.kind, route->themeAt(object.s));
      std::string& file = files[&sprite];
      if (file.empty()) {
        file = names.take(object.kind);
        pictures.push_back({folderOfPictures(job) / file, encodePng(cutOut(sprite.frameAt(0)))});
      }
      if (findProperty(properties, "image") == nullptr) properties.push_back({"image", file});
      if (findProperty(properties, "billboard") == nullptr)
        properties.push_back({"billboard", !objectKindNamed(object.kind).spansRoad});
      quads.push_back({.name = std::string(object.kind),
                       .corners = uprightCorners(object, sprite, footingOf(*route, object)),
                       .solid = role == Role::solid,
                       .properties = std::move(properties)});
    }
  }
  return quads;
}

}  // namespace chicane
