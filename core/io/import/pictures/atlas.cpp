#include "core/io/import/pictures/atlas.h"

#include <algorithm>
#include <cctype>
#include <map>

#include <nlohmann/json.hpp>

#include "core/base/maths.h"
#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/json.h"

namespace chicane {
namespace {

using Pixel = glm::ivec2;

/// All that is cut from one atlas, so that a small description cannot ask for gigabytes.
constexpr long long mostPixelsCut = 64LL << 20;
constexpr int mostFramesInSprite = 256;

Image partOf(const Image& image, Pixel corner, Pixel size) {
  Image part(size.x, size.y);
  for (int y = 0; y < size.y; ++y) std::copy_n(image.row(corner.y + y) + corner.x, size.x, part.row(y));
  return part;
}

bool isBlank(const Image& image) {
  return std::ranges::all_of(image.pixels, [](Colour pixel) { return pixel.a == 0; });
}

int pixelsIn(const Json& object, const char* key) {
  const auto number = object.at(key).get<double>();
  if (std::abs(number) > limits::imageSide) refuse("A frame lies outside the picture."_tr);
  return roundToInt(number);
}

Pixel cornerIn(const Json& rectangle) { return {pixelsIn(rectangle, "x"), pixelsIn(rectangle, "y")}; }
Pixel sizeIn(const Json& rectangle) { return {pixelsIn(rectangle, "w"), pixelsIn(rectangle, "h")}; }

void checkWithin(Pixel corner, Pixel size, Pixel whole) {
  if (std::min(corner.x, corner.y) < 0 || std::min(size.x, size.y) < 1 || corner.x + size.x > whole.x ||
      corner.y + size.y > whole.y)
    refuse("A frame lies outside the picture."_tr);
}

/// A frame's name less its ending, and less a number that counts it within an animation.
std::string spriteNameOf(const std::string& frame, bool isCounted) {
  constexpr std::string_view endings[] = {".png", ".jpg", ".jpeg", ".gif", ".ase", ".aseprite", ".psd", ".bmp"};
  std::string name = frame;
  for (const std::string_view ending : endings) {
    if (lowerCase(name).ends_with(ending)) name.resize(name.size() - ending.size());
  }
  if (isCounted) name.erase(name.find_last_not_of("0123456789") + 1);
  name.erase(name.find_last_not_of(" _-") + 1);
  return replaced(name, "/", "-");
}

class AtlasReader {
 public:
  AtlasReader(const Json& description, Image atlas, std::string name)
      : meta_(description.at("meta")), atlas_(std::move(atlas)), name_(std::move(name)) {
    const Json& frames = description.at("frames");
    for (const auto& frame : frames.items())
      frames_.emplace_back(frames.is_object() ? frame.key() : frame.value().value("filename", ""), &frame.value());
  }

  CutAtlas cut() && {
    if (frames_.empty()) refuse("The file lists no frames."_tr);
    const bool isAseprite =
        lowerCase(meta_.value("app", "")).find("sprite") != std::string::npos || meta_.contains("frameTags");
    if (meta_.contains("slices") && !meta_["slices"].empty()) {
      cutSlices();
    } else if (isAseprite) {
      cutAnimations();
    } else {
      cutSingleFrames();
    }
    return std::move(cut_);
  }

 private:
  Image blankOf(Pixel size) {
    pixelsCut_ += static_cast<long long>(size.x) * size.y;
    if (size.x > limits::imageSide || pixelsCut_ > mostPixelsCut) refuse("The frames would be too large in all."_tr);
    return {size.x, size.y};
  }

  /// As it was drawn: turned back, and with the edges that were trimmed off.
  Image pictureOf(const Json& frame) {
    const Pixel size = sizeIn(frame.at("frame"));
    const bool isTurned = frame.value("rotated", false);
    const Pixel corner = cornerIn(frame.at("frame"));
    checkWithin(corner, isTurned ? Pixel(size.y, size.x) : size, {atlas_.width, atlas_.height});
    const bool isTrimmed = frame.value("trimmed", false);
    const Pixel whole = isTrimmed ? sizeIn(frame.at("sourceSize")) : size;
    const Pixel inset = isTrimmed ? cornerIn(frame.at("spriteSourceSize")) : Pixel(0);
    checkWithin(inset, size, whole);

    Image picture = blankOf(whole);
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) {
        // The packer turns a frame clockwise.
        const Pixel source = corner + (isTurned ? Pixel(size.y - 1 - y, x) : Pixel(x, y));
        picture.at(inset.x + x, inset.y + y) = atlas_.at(source.x, source.y);
      }
    }
    return picture;
  }

  SpriteSheet& add(const std::string& name, Image picture) {
    if (std::ssize(cut_.sprites) >= mostSpritesInAtlas)
      refuse("This makes more than {} sprites."_tr(mostSpritesInAtlas));
    cut_.sprites.push_back({{.kind = name.empty() ? name_ : name}, std::move(picture)});
    return cut_.sprites.back().sheet;
  }

  static void setAnchor(SpriteSheet& sheet, const Json& pivot, Vec2 whole) {
    sheet.anchorX = rounded(clamp01(pivot.at("x").get<double>() / whole.x), 4);
    sheet.anchorY = rounded(clamp01(pivot.at("y").get<double>() / whole.y), 4);
  }

  void cutSingleFrames() {
    bool anyIsCentred = false;
    for (const auto& [name, frame] : frames_) {
      SpriteSheet& sheet = add(spriteNameOf(name, false), pictureOf(*frame));
      if (!frame->contains("pivot")) continue;
      // The packer's default, at which a sprite would stand half in the ground.
      const bool isCentred = frame->at("pivot").at("x") == 0.5 && frame->at("pivot").at("y") == 0.5;
      if (!isCentred) setAnchor(sheet, frame->at("pivot"), Vec2(1));
      anyIsCentred |= isCentred;
    }
    if (anyIsCentred) cut_.notes.emplace_back("Sprites whose pivot is their centre stand on their bottom edge."_tr);
  }

  void cutSlices() {
    const Image first = pictureOf(*frames_.front().second);
    for (const Json& slice : meta_["slices"]) {
      const Json& key = slice.at("keys").at(0);
      const Pixel size = sizeIn(key.at("bounds"));
      checkWithin(cornerIn(key.at("bounds")), size, {first.width, first.height});
      Image picture = blankOf(size);
      picture.paste(partOf(first, cornerIn(key.at("bounds")), size), 0, 0);
      SpriteSheet& sheet = add(slice.value("name", ""), std::move(picture));
      if (key.contains("pivot")) setAnchor(sheet, key["pivot"], size);
    }
    if (frames_.size() > 1) cut_.notes.emplace_back("The slices were cut from the first frame only."_tr);
  }

  void cutAnimations() {
    const auto nameAt = [&](std::size_t index) { return spriteNameOf(frames_[index].first, frames_.size() > 1); };
    for (std::size_t first = 0, end = 1; first < frames_.size(); first = end++) {
      while (end < frames_.size() && nameAt(end) == nameAt(first)) ++end;
      cutAnimation(nameAt(first), static_cast<int>(first), static_cast<int>(end - first));
    }
  }

  void cutAnimation(const std::string& name, int first, int count) {
    if (count > mostFramesInSprite) refuse("A sprite can have at most {} frames."_tr(mostFramesInSprite));
    std::vector<Image> pictures;
    Pixel cell(1);
    for (int i = 0; i < count; ++i) {
      pictures.push_back(pictureOf(*frames_[first + i].second));
      cell = glm::max(cell, Pixel(pictures.back().width, pictures.back().height));
    }
    Image strip = blankOf({cell.x * count, cell.y});
    for (int i = 0; i < count; ++i)
      strip.paste(pictures[i], i * cell.x + (cell.x - pictures[i].width) / 2, cell.y - pictures[i].height);
    SpriteSheet& sheet = add(name, std::move(strip));
    sheet.frames = count;

    const auto addRange = [&](const std::string& motion, int from, int to) {
      const double milliseconds = std::max(10.0, frames_[first + from].second->value("duration", 125.0));
      sheet.ranges.push_back({motion, from, to, rounded(1000 / milliseconds, 2)});
    };
    for (const Json& tag : meta_.value("frameTags", Json::array())) {
      const int from = pixelsIn(tag, "from") - first;
      const int to = pixelsIn(tag, "to") - first;
      if (from < 0 || to < from || to >= count) continue;
      addRange(tag.value("name", ""), from, to);
      if (tag.value("direction", "forward") != "forward")
        cut_.notes.push_back("The motion \"{}\" plays forwards here."_tr(excerpt(sheet.ranges.back().name)));
    }
    if (count > 1 && sheet.ranges.empty()) addRange("play", 0, count - 1);
  }

  const Json& meta_;
  Image atlas_;
  std::string name_;
  std::vector<std::pair<std::string, const Json*>> frames_;
  long long pixelsCut_ = 0;
  CutAtlas cut_;
};

CutAtlas readAtlas(const Path& file) {
  const Json description = parseJson(withoutByteOrderMark(orRefuse(readFile(file))));
  try {
    // The path is that on the artist's computer, and the two files travel together.
    const Path named = replaced(description.at("meta").value("image", file.stem() + ".png"), "\\", "/");
    const Path picture = file.parent() / (exists(file.parent() / named) ? named : named.name());
    Result<Image> atlas = decodeImage(orRefuse(readFile(picture)));
    if (!atlas) refuse(located(picture.string(), atlas.error()));
    return AtlasReader(description, std::move(*atlas), file.stem()).cut();
  } catch (const Json::exception& error) {
    refuse("this is not the JSON of Aseprite or TexturePacker: {}"_tr(excerpt(split(error.what(), ']').back())));
  }
}

}  // namespace

Result<CutAtlas> cutByGrid(const Image& atlas, const AtlasGrid& grid, const std::string& name) {
  const Pixel cell(grid.width, grid.height);
  const Pixel room = Pixel(atlas.width, atlas.height) - grid.margin + grid.gap;
  const Pixel cells = glm::max(Pixel(0), room / (cell + grid.gap));
  if (cells.x == 0 || cells.y == 0) return failure("One cell is larger than the picture."_tr);
  CutAtlas cut;
  for (int i = 0; i < cells.x * cells.y; ++i) {
    Image picture = partOf(atlas, Pixel(i % cells.x, i / cells.x) * (cell + grid.gap) + grid.margin, cell);
    if (isBlank(picture)) continue;
    if (std::ssize(cut.sprites) >= mostSpritesInAtlas)
      return failure("This makes more than {} sprites."_tr(mostSpritesInAtlas));
    cut.sprites.push_back({{.kind = name + "-" + std::to_string(i + 1)}, std::move(picture)});
  }
  const Pixel rest = room - cells * (cell + grid.gap);
  if (std::max(rest.x, rest.y) > grid.margin + grid.gap)
    cut.notes.push_back("The last {} columns and {} rows of pixels are in no cell."_tr(rest.x, rest.y));
  return cut;
}

bool describesAtlas(std::string_view text) {
  const Result<Json> json = attempt([&] { return parseJson(withoutByteOrderMark(text)); });
  return json && json->is_object() && json->contains("frames") && json->contains("meta");
}

Result<CutAtlas> cutByDescription(const Path& file) {
  return attempt([&] { return readAtlas(file); }).map_error([&](const Message& why) {
    return located(file.string(), why);
  });
}

}  // namespace chicane
