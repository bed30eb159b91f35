#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/assets/sprite.h"
#include "core/assets/texture.h"
#include "core/base/files.h"
#include "core/course/course.h"

namespace chicane {

/// The course's own theme of that name, or else Chicane's; an unknown name gives `classic`.
const Theme& themeNamed(const Course& course, std::string_view name);
std::vector<std::string> themeNames(const Course& course);

/// Whether Chicane or the course has a picture for this kind of object.
bool hasSprite(const Course& course, std::string_view kind);

/// The designer's sheet for the kind in this theme, or else for every theme. Null if there is none.
const SpriteSheet* findSpriteSheet(const Course& course, std::string_view kind, std::string_view theme);

/// Loads or draws each picture once. One that cannot be had shows as a magenta chequer. For one thread.
class Assets {
 public:
  const std::shared_ptr<const Image>& image(const ImageRef& ref);
  const Texture& texture(const ImageRef& ref);
  /// Of the whole sheet.
  const Texture& texture(const Sprite& sprite);
  /// The designer's picture for the kind in this theme, or else the theme's own. Valid until the course's sprites
  /// or a file change.
  const Sprite& sprite(const Course& course, std::string_view kind, const Theme& theme);

  /// Why the picture cannot be had, if it cannot.
  const std::optional<Message>& problemWith(const ImageRef& ref);

  /// Forgets pictures whose files have changed, and says whether there were any.
  bool forgetChangedFiles();

 private:
  struct Picture {
    std::shared_ptr<const Image> image;
    std::optional<Texture> texture;
    std::optional<Message> problem;
    FileTime modified;
  };
  struct OwnSprite {
    SpriteSheet sheet;
    Sprite sprite;
  };

  Picture& picture(const ImageRef& ref);
  const Sprite& spriteFrom(const SpriteSheet& sheet);

  std::map<std::string, Picture> pictures_;
  std::map<std::shared_ptr<const Image>, Texture> sheetTextures_;
  std::map<ArtSet, std::map<std::string, Sprite, std::less<>>> builtinSprites_;
  std::map<std::pair<std::string, std::string>, OwnSprite> ownSprites_;
};

}  // namespace chicane
