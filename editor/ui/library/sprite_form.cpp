#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/render/raster/blit.h"
#include "editor/document/commands/course_commands.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/library/library_forms.h"
#include "editor/ui/toolkit/imgui_state.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/pictures.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

Edit sheetEdit(const SharedKey& key, const std::function<void(SpriteSheet&)>& change) {
  return [key, change](Course& course) {
    if (SpriteSheet* const sheet = findByKey(course.sprites, key)) change(*sheet);
  };
}

/// The sprite and the car on one ground line, at one scale.
struct SpriteStand {
  double pixelsPerMetre = 1;
  double ground = 0;
  Box sprite;
  Box car;
};

SpriteStand standIn(const Box& box, const Sprite& sprite, const Sprite& car, std::optional<double> heldScale = {}) {
  constexpr double gap = 0.6;
  const Box inner = box.grown(-px(14));
  const double below = sprite.height * (1 - sprite.anchor.y);
  const Vec2 needed(sprite.width() + gap + car.width(), std::max(sprite.height * sprite.anchor.y, car.height) + below);
  const double scale = heldScale.value_or(std::min(inner.size().x / needed.x, inner.size().y / needed.y));
  const double ground = std::round(inner.high.y - below * scale);
  const double left = inner.centre().x - needed.x * scale / 2;
  const Vec2 foot(left + sprite.width() * sprite.anchor.x * scale, ground);
  const Vec2 carFoot(left + (needed.x - car.width() * (1 - car.anchor.x)) * scale, ground);
  return {scale, ground, standingOn(foot, sprite.frameAt(0), sprite.height * scale),
          standingOn(carFoot, car.frameAt(0), car.height * scale)};
}

/// Drag within the picture to set its anchor, and drag its top edge to set its height.
void spriteBesideCar(Session& session, const std::string& kind, const Theme& theme, const SpriteSheet* own) {
  const Course& course = session.current().course();
  const Sprite car = session.app.assets.sprite(course, "car", theme);
  const Sprite sprite = session.app.assets.sprite(course, kind, theme);
  area("stand", {room(), px(170)});
  const Box box = lastItemBox();
  SpriteStand stand = standIn(box, sprite, car);
  SpriteDrag& drag = session.spriteDrag;
  const bool isOnTop = std::abs(mouse().y - stand.sprite.low.y) < px(7);
  if (ImGui::IsItemActivated()) drag = {stand.sprite, stand.pixelsPerMetre, isOnTop};

  if (own != nullptr && ImGui::IsItemActive() && drag.setsHeight) {
    const double height = std::clamp(rounded((drag.picture.high.y - mouse().y) / drag.pixelsPerMetre, 2), 0.05, 200.0);
    if (ImGui::IsMouseDragging(0, 1))
      session.change("Height"_tr, sheetEdit(keyOf(*own), [height](SpriteSheet& sheet) { sheet.height = height; }));
    stand = standIn(box, sprite, car, drag.pixelsPerMetre);
  } else if (own != nullptr && ImGui::IsItemActive() &&
             drag.picture.grown(px(6)).contains(vec(ImGui::GetIO().MouseClickedPos[0]))) {
    // On a pixel's edge, as a game will have it.
    const Vec2 pixels(sprite.frameAt(0).width, sprite.frameAt(0).height);
    const Vec2 anchor =
        glm::round(glm::clamp((mouse() - drag.picture.low) / drag.picture.size(), 0.0, 1.0) * pixels) / pixels;
    session.change("Anchor"_tr, sheetEdit(keyOf(*own), [anchor](SpriteSheet& sheet) {
                     sheet.anchorX = rounded(anchor.x, 4);
                     sheet.anchorY = rounded(anchor.y, 4);
                   }));
    // The picture holds still under the pointer, and the ground moves.
    stand = standIn(box, sprite, car, drag.pixelsPerMetre);
    const Vec2 shift = drag.picture.low - stand.sprite.low;
    stand = {
        stand.pixelsPerMetre, stand.ground + shift.y, drag.picture, {stand.car.low + shift, stand.car.high + shift}};
  }

  const Canvas canvas(ImGui::GetWindowDrawList(),
                      {glm::max(box.low, windowInterior().low), glm::min(box.high, windowInterior().high)});
  canvas.fill(box, ink::field, 4);
  canvas.fill({{box.low.x, stand.ground}, box.high}, ink::canvas);
  drawStretched(canvas, stand.car, pictureOfKind(course, "car", theme, px(128)));
  drawStretched(canvas, stand.sprite, pictureOfKind(course, kind, theme, px(256)));
  if (own == nullptr) return;
  canvas.frame(stand.sprite, withOpacity(ink::white, 0.25));
  canvas.line(stand.sprite.low, {stand.sprite.high.x, stand.sprite.low.y}, ink::accent, 2);
  canvas.dot({stand.sprite.centre().x, stand.sprite.low.y}, 4, ink::accent, ink::white);
  canvas.dot(stand.sprite.low + stand.sprite.size() * sprite.anchor, 4, ink::warning, ink::gap);
  mark("sprite", stand.sprite);
  if (!ImGui::IsItemHovered()) return;
  session.hint =
      "Drag the blue edge to set the height. Click in the picture for the spot that stands on the ground."_tr;
  if (isOnTop) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
}

void themeChoiceRow(Session& session, const SpriteSheet& sheet) {
  constexpr Text help = "It can serve in one theme only, so that each theme has a tree of its own."_tr;
  const Course& course = session.current().course();
  std::optional<std::string> chosen;
  dropDown("theme", sheet.theme.empty() ? "Every theme"_tr : labelOfTheme(sheet.theme),
           rowLabel("Only in theme"_tr, help), [&] {
             const bool isForAll = listItem("Every theme"_tr, sheet.theme.empty());
             chosen = themeItems(course, sheet.theme);
             if (isForAll) chosen = std::string();
           });
  endRow("Only in theme"_tr, help);
  if (!chosen) return;
  session.later([&open = session.current(), key = keyOf(sheet), theme = *chosen] {
    const bool done =
        open.apply("Only in theme"_tr, sheetEdit(key, [&](SpriteSheet& edited) { edited.theme = theme; }));
    if (done && open.view.libraryItem) open.view.libraryItem->theme = theme;
  });
}

void offerOwnPicture(Session& session, const std::string& kind, double height) {
  if (!button("Use a picture of my own…"_tr, "It takes the place of Chicane's."_tr, {.icon = icon::picture})) return;
  session.later([&app = session.app, kind, height] {
    chooseImage(app, [kind, height](Course& course, const ImageRef& image) {
      course.sprites.push_back({.kind = kind, .image = image, .height = rounded(height, 2)});
    });
  });
}

}  // namespace

void spriteForm(Session& session, const LibraryItem& item) {
  const OpenCourse& open = session.current();
  const SharedKey key = keyOf(SpriteSheet{item.name, item.theme});
  const SpriteSheet* const sheet = findByKey(open.course().sprites, key);
  const Theme theme{.name = item.theme, .art = open.track().themeAt(open.cursor()).art};
  heading(labelOfKind(item.name));
  spriteBesideCar(session, item.name, theme, sheet);
  if (sheet == nullptr)
    return offerOwnPicture(session, item.name, session.app.assets.sprite(open.course(), item.name, theme).height);

  const Subject subject = subjectOf(*sheet, [key](Course& course, const RecordVisitor& visit) {
    if (SpriteSheet* const edited = findByKey(course.sprites, key)) visit(recordOf(*edited));
  });
  for (const std::string_view field : {"height", "anchor_x", "anchor_y", "image", "top_image", "directions", "frames"})
    editField(session, subject, subject.shown.field(field));
  themeChoiceRow(session, *sheet);
  editField(session, subject, subject.shown.field("ranges"));
  sharingRow(session, key);
  renameButton(session, NamedThing::kind, item.name);
  ImGui::SameLine();
  removeButton(session, "Remove"_tr, key, [key](Course& course) {
    std::erase_if(course.sprites, [&](const SpriteSheet& each) { return keyOf(each) == key; });
  });
}

}  // namespace chicane::ui
