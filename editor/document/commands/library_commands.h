#pragma once

#include "core/io/import/pictures/atlas.h"
#include "editor/document/application.h"

namespace chicane {

bool isPictureFile(const Path& path);

/// Files and folders of pictures become sprites, or textures while the library shows those.
void addPictures(Application& app, const std::vector<Path>& paths);
/// Aseprite's or TexturePacker's JSON is cut at once. For a picture, the dialog asks for its grid.
void addAtlas(Application& app, const Path& file);
/// Writes the pictures into a new folder beside the atlas, and adds their sprites.
void addCutSprites(Application& app, CutAtlas cut, const Path& atlas);

/// Brings the library to the front, and the item's form into the inspector.
void showInLibrary(Application& app, const LibraryItem& item);

/// What lies under the pointer in one of the views.
struct DropSpot {
  /// Beside the road, or on it.
  std::optional<RoadPlace> road{};
  std::optional<Vec3> ground{};
  /// The quad or structure.
  Id surface = 0;
  /// The view is the Road view, whose objects are tied to the road.
  bool isByRoad = false;
};

/// A sprite becomes an object, a texture covers a quad or makes one, a surface is laid, a theme replaces the one
/// that is there, a piece goes in after the row, and a prefab gets a linked copy.
void placeFromLibrary(OpenCourse& open, const LibraryItem& item, const DropSpot& spot);

void chooseAndLoadPalette(Application& app);

}  // namespace chicane
