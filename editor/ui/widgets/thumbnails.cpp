#include "editor/ui/widgets/thumbnails.h"

#include <algorithm>

namespace chicane::ui {
namespace {

/// Each pixel is the mean of those that it covers, weighted by their opacity.
Image shrunk(Image image, int side) {
  const int factor = (std::max(image.width, image.height) + side - 1) / side;
  if (factor <= 1) return image;
  Image small(std::max(1, image.width / factor), std::max(1, image.height / factor));
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x) {
      Vec3 sum(0);
      double weight = 0;
      int count = 0;
      for (int row = y * factor; row < std::min(image.height, (y + 1) * factor); ++row) {
        for (int column = x * factor; column < std::min(image.width, (x + 1) * factor); ++column, ++count) {
          const Colour pixel = image.at(column, row);
          sum += Vec3(pixel.r, pixel.g, pixel.b) * static_cast<double>(pixel.a);
          weight += pixel.a;
        }
      }
      sum /= std::max(weight, 1.0);
      small.at(x, y) = rgb(roundToInt(sum.x), roundToInt(sum.y), roundToInt(sum.z), roundToInt(weight / count));
    }
  }
  return small;
}

}  // namespace

Thumbnail Thumbnails::get(const std::string& key, int side, const std::function<Painter()>& makePainter) {
  constexpr std::size_t mostInJob = 6;
  const std::string sizedKey = std::to_string(side) + ' ' + key;
  Entry& entry = entries_[sizedKey];
  const bool isFirstUse = std::exchange(entry.lastUse, frame_ + 1) != frame_ + 1;
  if (isFirstUse && !entry.isAskedFor && !isPainting() && wanted_.size() < mostInJob)
    wanted_.push_back({sizedKey, side, makePainter()});
  return entry.thumbnail;
}

Thumbnail Thumbnails::get(const std::shared_ptr<const Image>& image) {
  Entry& entry = entries_[fmt::format("{}", fmt::ptr(image.get()))];
  entry.lastUse = frame_ + 1;
  if (!entry.source) {
    entry.source = image;
    upload(entry, *image);
  }
  return entry.thumbnail;
}

void Thumbnails::upload(Entry& entry, const Image& image) {
  if (image.empty()) return;
  if (entry.thumbnail.texture == 0 && !spareTextures_.empty()) {
    entry.thumbnail.texture = spareTextures_.back();
    spareTextures_.pop_back();
  }
  if (entry.thumbnail.texture == 0) entry.thumbnail.texture = textures_.create();
  textures_.upload(entry.thumbnail.texture, image);
  entry.thumbnail.size = {image.width, image.height};
}

void Thumbnails::dropUnused() {
  constexpr std::size_t mostKept = 600;
  if (entries_.size() <= mostKept) return;
  std::erase_if(entries_, [&](const auto& keyed) {
    const Entry& entry = keyed.second;
    if (entry.lastUse == frame_) return false;
    if (entry.thumbnail.texture != 0) spareTextures_.push_back(entry.thumbnail.texture);
    return true;
  });
}

bool Thumbnails::update(int imagesRevision) {
  ++frame_;
  bool changed = std::exchange(imagesRevision_, imagesRevision) != imagesRevision;
  if (changed) {
    for (auto& [key, entry] : entries_) entry.isAskedFor = false;
  }
  if (const std::optional<std::vector<Image>> images = painter_.take()) {
    for (std::size_t i = 0; i < images->size(); ++i) upload(entries_[painting_[i]], (*images)[i]);
    painting_.clear();
    changed = true;
  }
  dropUnused();
  if (wanted_.empty()) return changed;

  for (const Order& order : wanted_) {
    entries_[order.key].isAskedFor = true;
    painting_.push_back(order.key);
  }
  painter_.start([this, orders = std::exchange(wanted_, {})](Progress& progress) {
    assets_.forgetChangedFiles();
    std::vector<Image> images;
    for (const Order& order : orders) {
      if (!progress.cancelled) images.push_back(shrunk(order.paint(assets_), order.side));
    }
    return images;
  });
  return changed;
}

}  // namespace chicane::ui
