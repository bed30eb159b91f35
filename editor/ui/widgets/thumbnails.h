#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/assets/assets.h"
#include "editor/document/jobs/job_runner.h"
#include "editor/ui/textures.h"

namespace chicane::ui {

struct Thumbnail {
  std::uintptr_t texture = 0;
  /// In pixels. 0 until it has been painted.
  Vec2 size{0};
};

/// Small pictures, which are painted in the background when they are first drawn.
class Thumbnails {
 public:
  /// It runs on another thread, so it holds copies of all that it needs.
  using Painter = std::function<Image(Assets&)>;

  Thumbnails(JobRunner& jobs, Textures& textures) : textures_(textures), painter_(jobs) {}

  /// `key` tells this picture from all others. It is shrunk to at most `side` pixels each way.
  Thumbnail get(const std::string& key, int side, const std::function<Painter()>& makePainter);
  /// One that is painted already.
  Thumbnail get(const std::shared_ptr<const Image>& image);

  /// At the end of a frame. True if there is a new picture to draw.
  bool update(int imagesRevision);
  bool isPainting() const { return !painting_.empty(); }

 private:
  struct Entry {
    Thumbnail thumbnail;
    bool isAskedFor = false;
    long lastUse = 0;
    std::shared_ptr<const Image> source;
  };
  struct Order {
    std::string key;
    int side = 0;
    Painter paint;
  };

  void upload(Entry& entry, const Image& image);
  void dropUnused();

  Textures& textures_;
  std::map<std::string, Entry> entries_;
  std::vector<std::uintptr_t> spareTextures_;
  /// Those that this frame lacked.
  std::vector<Order> wanted_;
  std::vector<std::string> painting_;
  long frame_ = 0;
  int imagesRevision_ = 0;
  /// Only the painter's jobs touch it.
  Assets assets_;
  JobSlot<std::vector<Image>> painter_;
};

}  // namespace chicane::ui
