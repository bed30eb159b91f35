#include "editor/ui/library/library_forms.h"

#include "core/course/sharing.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/commands/scene_commands.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/library/library_items.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

/// For the things that have no settings. Only the designer's own can be removed.
template <class Item>
void plainForm(Session& session, const LibraryEntry& entry, std::vector<Item> Course::*list, const SharedKey& key) {
  const OpenCourse& open = session.current();
  heading(entry.label);
  ImGui::Dummy(im({room(), px(140)}));
  drawLibraryItem(Canvas(), lastItemBox(), entry.item, open.course(), {});
  paragraph(entry.item.shelf == Shelf::pieces
                ? "Drag it onto the road, and its rows go in after the row there."_tr
                : "Drag it onto a quad or a structure, or onto the ground for a new quad."_tr,
            ink::dim);
  if (findByKey(open.course().*list, key) == nullptr) return;
  sharingRow(session, key);
  removeButton(session, "Remove"_tr, key, [list, key](Course& course) {
    std::erase_if(course.*list, [&](const Item& item) { return keyOf(item) == key; });
  });
}

void prefabForm(Session& session, const LibraryEntry& entry) {
  const std::string& name = entry.item.name;
  heading(entry.label);
  ImGui::Dummy(im({room(), px(140)}));
  drawLibraryItem(Canvas(), lastItemBox(), entry.item, session.current().course(), {});
  paragraph("Drag it into a view for a linked copy. Double-click any copy to change them all."_tr, ink::dim);
  sharingRow(session, keyOf(Prefab{name}));
  renameButton(session, NamedThing::prefab, name);
  ImGui::SameLine();
  if (button("Remove"_tr, "Its copies stay, as groups that follow no prefab."_tr, {.icon = icon::close}))
    session.later([&app = session.app, name] { removePrefabFromGame(app, name); });
}

}  // namespace

void renameButton(Session& session, NamedThing what, const std::string& name) {
  if (!button("Rename…"_tr, "All that uses it follows, in every stage."_tr, {.icon = icon::pen})) return;
  session.app.prompts.askForName(
      {"Rename"_tr, "All that uses it follows, in every stage."_tr, Message::verbatim(name),
       [&app = session.app, what, name](const std::string& chosen) { renameInGame(app, what, name, chosen); }});
}

void removeButton(Session& session, Text label, const SharedKey& key, const Edit& removal) {
  if (!button(label, {}, {.icon = icon::close})) return;
  const bool isShared = session.current().game() != nullptr && !session.current().course().game.ownKeys.contains(key);
  session.apply(label, removal.then([isShared](Course& /*course*/) {
    return isShared ? Notes{"It was the game's, and is gone from every stage. Undo brings it back."_tr} : Notes();
  }));
}

void libraryForm(Session& session, const LibraryItem& item) {
  const std::vector<LibraryEntry> entries = entriesOn(item.shelf, session.current().course());
  const auto entry = std::ranges::find(entries, item, &LibraryEntry::item);
  if (entry == entries.end()) return emptyNote("It is no longer in the library."_tr);
  ImGui::PushID(item.name.c_str());
  switch (item.shelf) {
    case Shelf::sprites: spriteForm(session, item); break;
    case Shelf::textures: plainForm(session, *entry, &Course::textures, keyOf(OwnTexture{{item.name}})); break;
    case Shelf::prefabs: prefabForm(session, *entry); break;
    case Shelf::surfaces: surfaceForm(session, item.name); break;
    case Shelf::themes: themeForm(session, item.name); break;
    case Shelf::pieces: plainForm(session, *entry, &Course::pieces, keyOf(OwnPiece{item.name})); break;
  }
  ImGui::PopID();
}

}  // namespace chicane::ui
