#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/assets/image.h"
#include "core/base/files.h"
#include "core/course/look.h"

namespace chicane {

/// One sprite that was cut out of a larger picture.
struct CutSprite {
  /// Its `image` is still to be named.
  SpriteSheet sheet;
  /// Its frames side by side.
  Image picture;
};

struct CutAtlas {
  std::vector<CutSprite> sprites;
  Notes notes;
};

inline constexpr int mostSpritesInAtlas = 1000;

/// Cells of one size, which may have a margin round them all and a gap between them. All are in pixels.
struct AtlasGrid {
  int width = 32;
  int height = 32;
  int margin = 0;
  int gap = 0;
  bool operator==(const AtlasGrid&) const = default;
};

/// Row by row. Cells that are wholly transparent are left out.
Result<CutAtlas> cutByGrid(const Image& atlas, const AtlasGrid& grid, const std::string& name);

/// Whether the text is the JSON that Aseprite or TexturePacker writes beside a sheet.
bool describesAtlas(std::string_view text);
/// Reads that JSON and the picture that it names. Aseprite's frames become one sprite with its tags as motions, or a
/// sprite for each slice. Each of TexturePacker's frames is a sprite.
Result<CutAtlas> cutByDescription(const Path& file);

}  // namespace chicane
