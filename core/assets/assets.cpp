#include "core/assets/assets.h"

#include "core/assets/art/art.h"
#include "core/assets/shared_images.h"
#include "core/course/object_kinds.h"

namespace chicane {
namespace {

std::shared_ptr<const Image> placeholder() {
  constexpr int side = 16;
  auto image = std::make_shared<Image>(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) image->at(x, y) = (x / 4 + y / 4) % 2 == 0 ? rgb(0xFF00FF) : rgb(0x202020);
  }
  return image;
}

Result<std::shared_ptr<const Image>> loadImage(const ImageRef& ref) {
  if (ref.empty()) return failure("no image is chosen"_tr);
  if (!ref.isFile()) {
    if (std::optional<Image> drawn = art::image(ref.source.substr(ImageRef::builtinPrefix.size())))
      return std::make_shared<const Image>(std::move(*drawn));
    return failure("Chicane has no picture called {}"_tr(ref.source));
  }
  if (!isFile(ref.source)) return failure("there is no file {}"_tr(ref.source));
  return sharedImageOf(ref.source);
}

FileTime timeOfPicture(const ImageRef& ref) { return ref.isFile() ? modifiedTime(ref.source) : FileTime{}; }

}  // namespace

const Theme& themeNamed(const Course& course, std::string_view name) {
  for (const std::vector<Theme>* themes : {&course.themes, &art::themes()}) {
    for (const Theme& theme : *themes) {
      if (theme.name == name) return theme;
    }
  }
  return art::themes().front();
}

std::vector<std::string> themeNames(const Course& course) {
  std::vector<std::string> names;
  for (const std::vector<Theme>* themes : {&art::themes(), &course.themes}) {
    for (const Theme& theme : *themes) {
      if (std::find(names.begin(), names.end(), theme.name) == names.end()) names.push_back(theme.name);
    }
  }
  return names;
}

bool hasSprite(const Course& course, std::string_view kind) {
  return isBuiltinKind(kind) || std::ranges::count(course.sprites, kind, &SpriteSheet::kind) > 0;
}

Assets::Picture& Assets::picture(const ImageRef& ref) {
  Picture& found = pictures_[ref.source];
  if (found.image) return found;
  found.modified = timeOfPicture(ref);
  const Result<std::shared_ptr<const Image>> loaded = loadImage(ref);
  found.image = loaded ? *loaded : placeholder();
  if (!loaded) found.problem = loaded.error();
  return found;
}

const std::shared_ptr<const Image>& Assets::image(const ImageRef& ref) { return picture(ref).image; }

const std::optional<Message>& Assets::problemWith(const ImageRef& ref) { return picture(ref).problem; }

const Texture& Assets::texture(const ImageRef& ref) {
  Picture& found = picture(ref);
  if (!found.texture) found.texture.emplace(*found.image);
  return *found.texture;
}

const Texture& Assets::texture(const Sprite& sprite) {
  return sheetTextures_.try_emplace(sprite.sheet, *sprite.sheet).first->second;
}

const Sprite& Assets::spriteFrom(const SpriteSheet& sheet) {
  OwnSprite& own = ownSprites_[{sheet.kind, sheet.theme}];
  if (own.sprite.sheet && own.sheet == sheet) return own.sprite;
  own = {sheet, {image(sheet.image), sheet.directions, sheet.frames, sheet.height, sheet.ranges}};
  if (!sheet.topImage.empty()) own.sprite.top = image(sheet.topImage);
  own.sprite.topWidth = own.sprite.width();
  own.sprite.anchor = {sheet.anchorX, sheet.anchorY};
  return own.sprite;
}

const SpriteSheet* findSpriteSheet(const Course& course, std::string_view kind, std::string_view theme) {
  for (const std::string_view wanted : {theme, std::string_view()}) {
    for (const SpriteSheet& sheet : course.sprites) {
      if (sheet.kind == kind && sheet.theme == wanted) return &sheet;
    }
  }
  return nullptr;
}

const Sprite& Assets::sprite(const Course& course, std::string_view kind, const Theme& theme) {
  if (const SpriteSheet* const sheet = findSpriteSheet(course, kind, theme.name)) return spriteFrom(*sheet);
  auto& sprites = builtinSprites_[theme.art];
  if (const auto found = sprites.find(kind); found != sprites.end()) return found->second;
  return sprites[std::string(kind)] =
             art::sprite(kind, theme.art).value_or(Sprite{.sheet = placeholder(), .height = 3, .topWidth = 3});
}

bool Assets::forgetChangedFiles() {
  const auto changed = [](const auto& entry) { return entry.second.modified != timeOfPicture({entry.first}); };
  if (std::erase_if(pictures_, changed) == 0) return false;
  ownSprites_.clear();
  sheetTextures_.clear();
  return true;
}

}  // namespace chicane
