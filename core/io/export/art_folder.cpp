#include <fmt/format.h>

#include "core/assets/art/art.h"
#include "core/course/kinds.h"
#include "core/io/export/data/data.h"
#include "core/io/export/look.h"

namespace chicane {
namespace {

struct SpriteEntry {
  std::string kind;
  int theme = 0;
  std::string file;
  std::string topFile;
  Sprite sprite;
};

struct ImageEntry {
  std::string file;
  int width = 0;
  int height = 0;
};

Members describeRange(const FrameRange& range) {
  return {{"name", range.name}, {"first", range.first}, {"last", range.last}, {"fps", range.framesPerSecond}};
}

Members describeSprite(const SpriteEntry& entry) {
  const Sprite& sprite = entry.sprite;
  const Frame frame = sprite.frameAt(0);
  return {{"kind", entry.kind},
          {"theme", entry.theme},
          {"image", entry.file},
          {"directions", sprite.directions},
          {"frames", sprite.frames},
          {"frame_width", frame.width},
          {"frame_height", frame.height},
          {"anchor_x", frame.width * frame.anchor.x},
          {"anchor_y", frame.height * frame.anchor.y},
          {"width_m", sprite.width()},
          {"height_m", sprite.height},
          {"top_image", entry.topFile},
          {"top_width_m", sprite.topWidth},
          {"ranges", dataList(sprite.ranges, describeRange)}};
}

Members describeImage(const ImageEntry& entry) {
  return {{"image", entry.file}, {"width", entry.width}, {"height", entry.height}};
}

/// Each theme's kinds: its scenery, and the cars, or the walker where there is no road.
std::set<std::pair<int, std::string>> spritesInUse(const Track& track, const Look& look) {
  std::set<std::pair<int, std::string>> used;
  for (const Track* const route : track.routes()) {
    for (const Placement& object : orRefuse(allScenery(*route))) {
      if (behaviourOf(track.course(), object.kind).role == Role::marker && !hasSprite(track.course(), object.kind))
        continue;
      const int theme = look.themeAt(object.byRoad ? route->mainDistance(object.s) : 0);
      used.emplace(theme, object.kind);
      used.emplace(theme, exportedKindOf(object));
    }
  }
  if (track.line().empty()) {
    used.emplace(0, "walker");
    return used;
  }
  for (int theme = 0; theme < std::ssize(look.themes()); ++theme) {
    for (const std::string_view kind : art::carKinds) used.emplace(theme, kind);
    for (const TrafficRule& rule : track.wholeCourse().traffic) {
      for (const std::string& kind : kindsOf(rule)) used.emplace(theme, kind);
    }
  }
  return used;
}

}  // namespace

void exportArt(ExportJob& job) {
  const Look look(job.track);
  const Course& course = job.course();
  std::vector<ExportFile> pictures;
  std::vector<ImageEntry> images;
  for (const ImageRef& ref : look.images()) {
    const Image& image = exportedImage(job, ref);
    images.push_back({look.fileOf(ref), image.width, image.height});
    pictures.push_back({job.destination / images.back().file, encodePng(image)});
  }

  PictureNames names;
  std::map<std::shared_ptr<const Image>, std::string> files;
  const auto fileOf = [&](const std::shared_ptr<const Image>& image, const std::string& words) {
    std::string& file = files[image];
    if (image && file.empty()) {
      file = names.take(words);
      pictures.push_back({job.destination / file, encodePng(*image)});
    }
    return file;
  };
  std::vector<SpriteEntry> sprites;
  std::set<std::string> kinds;
  for (const auto& [theme, kind] : spritesInUse(job.track, look)) {
    const Sprite sprite = job.assets.sprite(course, kind, *look.themes()[theme]);
    const std::string words = fmt::format("sprite-{}-{}", look.themes()[theme]->name, kind);
    sprites.push_back({kind, theme, fileOf(sprite.sheet, words), fileOf(sprite.top, words + "-top"), sprite});
    if (kinds.insert(kind).second && !hasSprite(course, kind))
      job.warn("There is no picture for the kind \"{}\", so a magenta chequer stands in for it."_tr(kind));
  }
  for (const SpriteSheet& sheet : course.sprites) {
    for (const ImageRef& ref : {sheet.image, sheet.topImage}) {
      if (!ref.empty() && kinds.contains(sheet.kind)) exportedImage(job, ref);
    }
  }

  const SpriteEntry blank{.sprite = {.sheet = std::make_shared<const Image>(1, 1)}};
  const Members list{{"format", std::string("chicane-art")},
                     {"version", 1},
                     {"name", course.name},
                     {"sprites", dataList(std::move(sprites), describeSprite, blank)},
                     {"images", dataList(std::move(images), describeImage)}};
  job.result.folder = job.destination;
  job.result.files = {{job.destination / "art.json", dataAsJson(list)}, {job.destination / "art.lua", dataAsLua(list)}};
  job.note("The folder gets {} pictures, listed in art.json and art.lua."_tr(pictures.size()));
  std::ranges::move(pictures, std::back_inserter(job.result.files));
}

}  // namespace chicane
