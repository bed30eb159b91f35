#include "editor/document/commands/library_commands.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/assets/art/art.h"
#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/edit/look/scenery.h"
#include "core/io/import/pictures/palette.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/panels.h"

namespace chicane {
namespace {

/// By it, "car-2" comes before "car-10".
std::tuple<std::string, std::size_t, Path> sortKeyOf(const Path& picture) {
  const std::string name = (picture.parent() / picture.stem()).string();
  const std::size_t numberBegins = name.find_last_not_of("0123456789") + 1;
  return {name.substr(0, numberBegins), name.size() - numberBegins, picture};
}

/// In the order of their names. A folder gives the pictures in it, and in the folders within it.
std::vector<Path> picturesAmong(const std::vector<Path>& paths) {
  constexpr int mostEntries = 20'000;
  std::vector<Path> pictures;
  std::vector<Path> folders;
  for (const Path& path : paths) (isFolder(path) ? folders : pictures).push_back(path);
  int seen = 0;
  for (std::size_t i = 0; i < folders.size() && seen < mostEntries; ++i) {
    for (const Path& entry : listFolder(folders[i]).value_or(std::vector<Path>())) {
      if (++seen > mostEntries || entry.name().starts_with('.')) continue;
      if (isPictureFile(entry)) pictures.push_back(entry);
      if (isFolder(entry) && !isLink(entry)) folders.push_back(entry);
    }
  }
  std::ranges::sort(pictures, {}, sortKeyOf);
  return pictures;
}

struct NewSprite {
  SpriteSheet sheet;
  int pixelsHigh = 0;
};

/// They keep their sizes against each other, and the middling one is as tall as a small tree.
Notes addSprites(Course& course, std::vector<NewSprite> sprites) {
  std::vector<int> heights;
  std::ranges::transform(sprites, std::back_inserter(heights), &NewSprite::pixelsHigh);
  std::ranges::sort(heights);
  const double metresPerPixel = SpriteSheet().height / heights[heights.size() / 2];

  std::vector<std::string> replacing;
  std::vector<std::string> renamed;
  for (auto& [sheet, pixelsHigh] : sprites) {
    const std::string name = sheet.kind;
    for (int number = 2; std::ranges::count(course.sprites, sheet.kind, &SpriteSheet::kind) > 0; ++number)
      sheet.kind = name + "-" + std::to_string(number);
    if (sheet.kind != name) renamed.push_back(sheet.kind);
    sheet.height = std::clamp(rounded(pixelsHigh * metresPerPixel, 2), 0.25, 60.0);
    if (const std::optional<Sprite> usual = art::sprite(sheet.kind, ArtSet::classic)) {
      sheet.height = rounded(usual->height, 2);
      replacing.push_back(sheet.kind);
    }
    course.sprites.push_back(std::move(sheet));
  }
  Notes notes;
  if (!replacing.empty())
    notes.push_back("These take the place of Chicane's own pictures of the same name: {}."_tr(
        fmt::to_string(fmt::join(replacing, ", "))));
  if (!renamed.empty())
    notes.push_back(
        "These got a number, because their names were taken: {}."_tr(fmt::to_string(fmt::join(renamed, ", "))));
  return notes;
}

void addAndShowSprites(Application& app, const std::vector<NewSprite>& sprites, const Notes& notes) {
  OpenCourse& open = app.current();
  const std::vector<SpriteSheet> before = open.course().sprites;
  const bool done = open.apply("Add sprites"_tr, [&](Course& course) {
    Notes all = notes;
    append(all, addSprites(course, sprites));
    return all;
  });
  if (!done) return;
  const auto isNew = [&](const SpriteSheet& sheet) { return std::ranges::count(before, sheet) == 0; };
  showInLibrary(app, {Shelf::sprites, std::ranges::find_if(open.course().sprites, isNew)->kind});
  app.prompts.showNotice("Sprites added: {}. Their heights are a guess: click one to set it."_tr(sprites.size()));
}

void addTextures(Application& app, const std::vector<NewSprite>& pictures, const Notes& notes) {
  const bool done = app.current().apply("Add textures"_tr, [&](Course& course) {
    for (const NewSprite& each : pictures) course.textures.push_back({each.sheet.image});
    return notes;
  });
  if (done) showInLibrary(app, {Shelf::textures, pictures.front().sheet.image.source});
}

Path newFolderBeside(const Path& atlas) {
  const std::string name = atlas.stem() + "-sprites";
  Path folder = folderOf(atlas) / name;
  for (int number = 2; exists(folder); ++number) folder = folder.parent() / (name + "-" + std::to_string(number));
  makeFolders(folder);
  return folder;
}

}  // namespace

bool isPictureFile(const Path& path) {
  const std::string ending = lowerCase(path.extension());
  return ending == ".png" || ending == ".jpg" || ending == ".jpeg";
}

void showInLibrary(Application& app, const LibraryItem& item) {
  OpenCourse& open = app.current();
  open.document.select({});
  open.view.showsLibrary = true;
  open.view.shelf = item.shelf;
  open.view.libraryItem = item;
  open.view.inspectorTab = InspectorTab::selection;
  setShown(Panel::tables, true, open, app.settings);
}

void addPictures(Application& app, const std::vector<Path>& paths) {
  constexpr std::size_t mostNotes = 5;
  const OpenCourse& open = app.current();
  const bool asTextures = (open.view.showsLibrary || open.isGame()) && open.view.shelf == Shelf::textures;
  const std::vector<Path> files = picturesAmong(paths);
  if (std::ssize(files) > mostSpritesInAtlas)
    return app.prompts.showError("This makes more than {} sprites."_tr(mostSpritesInAtlas));
  std::vector<NewSprite> pictures;
  Notes notes;
  int known = 0;
  for (const Path& file : files) {
    const ImageRef image{(folderOf(file) / file.name()).string()};
    const auto count = asTextures ? std::ranges::count(open.course().textures, image, &OwnTexture::image)
                                  : std::ranges::count(open.course().sprites, image, &SpriteSheet::image);
    const std::optional<Message> problem =
        isUtf8(image.source) ? app.assets.problemWith(image) : "its path is not in UTF-8"_tr;
    if (problem) notes.push_back("One picture was left out: {}"_tr(*problem));
    known += count > 0 ? 1 : 0;
    if (!problem && count == 0)
      pictures.push_back({{.kind = file.stem(), .image = image}, app.assets.image(image)->height});
  }
  if (const std::size_t unreadable = notes.size(); unreadable > mostNotes) {
    notes.resize(mostNotes);
    notes.push_back("And {} more."_tr(unreadable - mostNotes));
  }
  if (known > 0) notes.push_back("Pictures that the library has already: {}."_tr(known));
  if (files.empty()) notes.emplace_back("There are no PNG or JPEG pictures there."_tr);
  if (pictures.empty()) return app.prompts.showWarnings(notes);
  if (app.prompts.dialog == Dialog::welcome) app.prompts.dialog = Dialog::none;
  asTextures ? addTextures(app, pictures, notes) : addAndShowSprites(app, pictures, notes);
}

void addAtlas(Application& app, const Path& file) {
  if (isPictureFile(file)) {
    app.prompts.importSource = file;
    app.prompts.dialog = Dialog::cutAtlas;
    return;
  }
  Result<CutAtlas> cut = cutByDescription(file);
  cut ? addCutSprites(app, std::move(*cut), file) : app.prompts.showError(cut.error());
}

void addCutSprites(Application& app, CutAtlas cut, const Path& atlas) {
  if (cut.sprites.empty()) return app.prompts.showError("Every cell is empty."_tr);
  if (!isUtf8(atlas.string()))
    return app.prompts.showError("One picture was left out: {}"_tr("its path is not in UTF-8"_tr));
  const Path folder = newFolderBeside(atlas);
  std::set<std::string> stems;
  std::vector<NewSprite> sprites;
  for (CutSprite& sprite : cut.sprites) {
    std::string stem = stemFor(sprite.sheet.kind);
    for (int number = 2; !stems.insert(stem).second; ++number)
      stem = stemFor(sprite.sheet.kind) + "-" + std::to_string(number);
    sprite.sheet.image = {(folder / (stem + ".png")).string()};
    if (const Result<> written = writeFile(sprite.sheet.image.source, encodePng(sprite.picture)); !written)
      return app.prompts.showError(written.error());
    sprites.push_back({std::move(sprite.sheet), sprite.picture.height});
  }
  addAndShowSprites(app, sprites, cut.notes);
  app.prompts.showNotice("Their pictures are in {}."_tr(folder.string()));
}

void chooseAndLoadPalette(Application& app) {
  const auto load = [&app](const Path& path) {
    const Result<std::vector<Colour>> colours =
        readFile(path).and_then([](const std::string& bytes) { return readPalette(bytes); });
    if (!colours) return app.prompts.showError(located(path.name(), colours.error()));
    app.settings.palette.clear();
    for (const Colour colour : *colours) app.settings.palette.push_back({colour});
    app.prompts.showNotice("The colour picker now offers these {} colours."_tr(colours->size()));
  };
  app.chooseFile(
      {"Load a palette"_tr, FileUse::open, {".gpl", ".pal", ".hex", ".txt", ".png"}, usualFolder(app), load});
}

}  // namespace chicane
