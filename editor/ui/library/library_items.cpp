#include "editor/ui/library/library_items.h"

#include "core/course/item_kinds.h"
#include "core/edit/table/own_pieces.h"
#include "core/edit/table/pieces.h"
#include "core/geometry/centre_line.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/pictures.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/style.h"

namespace chicane::ui {
namespace {

void addSpriteEntries(std::vector<LibraryEntry>& entries, const Course& course) {
  for (const SpriteSheet& sheet : course.sprites) {
    const Message label = labelOfKind(sheet.kind);
    entries.push_back({{Shelf::sprites, sheet.kind, sheet.theme},
                       sheet.theme.empty() ? label : "{} ({})"_tr(label, labelOfTheme(sheet.theme))});
  }
  for (const std::string& kind : kindsIn(course, KindList::all)) {
    if (isBuiltinKind(kind) && findSpriteSheet(course, kind, {}) == nullptr)
      entries.push_back({{Shelf::sprites, kind}, labelOfKind(kind)});
  }
}

CentreLine lineOfPiece(const std::string& name, const Course& owner) {
  const auto own = std::ranges::find(owner.pieces, name, &OwnPiece::name);
  Course course = own != owner.pieces.end() ? courseOfPiece(*own, owner) : Course{.route = Route::ofRows({}, false)};
  if (const std::optional<std::uint8_t> ready = findOption(pieceOptions, name); ready && own == owner.pieces.end())
    std::ignore = insertPiece(course, 0, {static_cast<PieceKind>(*ready)});
  assignIds(course);
  return CentreLine(course);
}

/// From above, or from the side if it is a straight that climbs or falls.
void drawPiece(const Canvas& canvas, const Box& box, const CentreLine& line) {
  constexpr int steps = 32;
  constexpr double steepening = 4;
  if (line.empty()) return;
  const auto isLevel = [](const Station& station) { return std::abs(station.z) < 0.1; };
  const auto isAhead = [](const Station& station) { return std::abs(station.position.x) < 0.1; };
  const bool fromSide = std::ranges::all_of(line.samples(), isAhead) && !std::ranges::all_of(line.samples(), isLevel);
  std::vector<Vec2> path;
  Box bounds;
  for (int i = 0; i <= steps; ++i) {
    const Station station = line.at(line.length() * i / steps);
    bounds.add(path.emplace_back(fromSide ? Vec2(station.s, -steepening * station.z) : station.position * Vec2(1, -1)));
  }
  const double scale = 0.8 * std::min(box.size().x, box.size().y) / std::max(bounds.size().x, bounds.size().y);
  for (Vec2& point : path) point = box.centre() + (point - bounds.centre()) * scale;
  canvas.path(path, fromSide ? ink::good : ink::text, 3);
  canvas.dot(path.front(), 3, ink::accent);
}

}  // namespace

std::vector<LibraryEntry> entriesOn(Shelf shelf, const Course& course) {
  std::vector<LibraryEntry> entries;
  if (shelf == Shelf::sprites) addSpriteEntries(entries, course);
  if (shelf == Shelf::textures) {
    for (const ImageRef& image : texturesOf(course)) entries.push_back({{shelf, image.source}, labelOfImage(image)});
  }
  if (shelf == Shelf::surfaces) {
    const Surfaces surfaces(course);
    for (const Surface& surface : surfaces.all().subspan(static_cast<int>(SurfaceId::dirt)))
      entries.push_back({{shelf, surface.name}, surface.label});
  }
  if (shelf == Shelf::themes) {
    for (const std::string& name : themeNames(course)) entries.push_back({{shelf, name}, labelOfTheme(name)});
  }
  if (shelf == Shelf::pieces) {
    for (const OwnPiece& piece : course.pieces) entries.push_back({{shelf, piece.name}, plain(piece.name)});
    for (const Option& ready : pieceOptions) {
      if (std::ranges::count(course.pieces, ready.key, &OwnPiece::name) == 0)
        entries.push_back({{shelf, std::string(ready.key)}, ready.label});
    }
  }
  if (shelf == Shelf::prefabs) {
    for (const Prefab& prefab : course.prefabs) entries.push_back({{shelf, prefab.name}, plain(prefab.name)});
  }
  return entries;
}

void drawLibraryItem(const Canvas& canvas, const Box& box, const LibraryItem& item, const Course& course,
                     const Theme& theme) {
  const double side = std::max(box.size().x, box.size().y);
  switch (item.shelf) {
    case Shelf::sprites:
      return drawPicture(
          canvas, box,
          pictureOfKind(course, item.name,
                        item.theme.empty() ? Theme{.name = {}, .art = theme.art} : Theme{.name = item.theme}, side));
    case Shelf::textures: return drawPicture(canvas, box, pictureOfImage({item.name}, side));
    case Shelf::themes: return drawPicture(canvas, box, pictureOfTheme(course, themeNamed(course, item.name), side));
    case Shelf::pieces: return drawPiece(canvas, box, lineOfPiece(item.name, course));
    case Shelf::prefabs: return drawPicture(canvas, box, pictureOfPrefab(course, item.name, side));
    case Shelf::surfaces: break;
  }
  const Surfaces surfaces(course);
  const SurfaceId id = surfaces.find(item.name).value_or(SurfaceId::off);
  canvas.fill(box, mapColourOf(surfaces, id), 3);
  drawStretched(canvas, box, pictureOfImage(surfaces[id].image, side));
}

}  // namespace chicane::ui
