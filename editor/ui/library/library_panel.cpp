#include "editor/ui/library/library_panel.h"

#include "core/base/strings.h"
#include "editor/document/commands/library_commands.h"
#include "editor/ui/library/library_forms.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

void addItems(Session& session) {
  switch (session.current().view.shelf) {
    case Shelf::surfaces: return newSurfaceItems(session);
    case Shelf::themes: return newThemeItems(session);
    case Shelf::pieces: return actionItem(session, "keep-piece");
    case Shelf::prefabs: return actionItem(session, "keep-prefab");
    case Shelf::sprites:
    case Shelf::textures: break;
  }
  actionItem(session, "add-picture");
  actionItem(session, "add-pictures");
  if (session.current().view.shelf == Shelf::sprites) actionItem(session, "add-atlas");
}

/// On two lines if it is long, so that the picture gives way. Returns the box that it takes.
Box drawName(const Canvas& canvas, const Box& tile, const Message& name, Colour colour) {
  const Box inner = tile.grown(-px(2));
  const double lineHeight = ImGui::GetFontSize();
  const auto rowEndingAt = [&](double bottom) {
    return Box{{inner.low.x, bottom - lineHeight}, {inner.high.x, bottom}};
  };
  const std::string whole = tr(name);
  const bool fits = sizeOf(whole).x <= inner.size().x + 1;
  const std::string lines = fits ? whole : linesOf(name, inner.size().x);
  const std::size_t firstEnd = lines.find('\n');
  const Box last = rowEndingAt(inner.high.y);
  if (firstEnd == std::string::npos) {
    canvas.textIn(last, whole, colour, 0.5);
    return last;
  }
  const Box first = rowEndingAt(last.low.y);
  canvas.textIn(first, lines.substr(0, firstEnd), colour, 0.5);
  canvas.textIn(last, lines.substr(firstEnd + 1), colour, 0.5);
  return {first.low, last.high};
}

void drawEntry(Session& session, const LibraryEntry& entry, Vec2 size) {
  const OpenCourse& open = session.current();
  const bool clicked = area("entry", size);
  if (!ImGui::IsItemVisible()) return;
  const Box box = lastItemBox();
  const bool isChosen = open.view.libraryItem == entry.item && open.selection().empty();
  const Canvas canvas;
  canvas.fill(box, isChosen ? ink::accentFill : ImGui::IsItemHovered() ? ink::hovered : ink::raised, 4);
  const Box name = drawName(canvas, box, entry.label, isChosen ? ink::text : ink::dim);
  drawLibraryItem(canvas, Box{box.low, {box.high.x, name.low.y + px(1)}}.grown(-px(4)), entry.item, open.course(),
                  open.track().themeAt(open.cursor()));
  mark("library:" + entry.label.english(), box);
  tooltip(entry.label, {});

  if (ImGui::IsItemHovered())
    session.hint = open.isGame() ? "Click to edit it. Open a stage to place it."_tr
                                 : "Click to edit it, or drag it into a view or the map to place it."_tr;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, px(5)) && !open.isGame()) session.carried = entry.item;
  if (clicked && !session.carried) session.later([&app = session.app, item = entry.item] { showInLibrary(app, item); });
}

}  // namespace

void LibraryPanel::drawTools(Session& session) {
  Shelf& shelf = session.current().view.shelf;
  dropDown("shelf", shelfLabels[static_cast<int>(shelf)], px(96), [&] {
    for (int i = 0; i < std::ssize(shelfLabels); ++i) {
      if (!listItem(shelfLabels[i], i == static_cast<int>(shelf))) continue;
      shelf = static_cast<Shelf>(i);
      search_.clear();
    }
  });
  mark("shelf", lastItemBox());
  ImGui::SameLine();
  menuButton("Add"_tr, "Adds your own to this shelf. You can also drop pictures or a folder on the window."_tr,
             {.icon = icon::add}, [&] { addItems(session); });
  mark("library-add", lastItemBox());
  ImGui::SameLine();
  textField("search", search_, room(), "Search"_tr);
  mark("library-search", lastItemBox());
}

std::vector<LibraryEntry> LibraryPanel::entriesShown(const OpenCourse& open) const {
  const std::string wanted = lowerCase(trimmed(search_));
  if (wanted.empty()) return entriesOn(open.view.shelf, open.course());
  std::vector<LibraryEntry> found;
  for (int shelf = 0; shelf < std::ssize(shelfLabels); ++shelf) {
    std::ranges::copy_if(
        entriesOn(static_cast<Shelf>(shelf), open.course()), std::back_inserter(found), [&](const LibraryEntry& entry) {
          return lowerCase(tr(entry.label) + " " + entry.label.english()).find(wanted) != std::string::npos;
        });
  }
  return found;
}

void LibraryPanel::draw(Session& session, const Box& box) {
  {
    const Pane tools("library tools", barOf(box), {6, 5}, ink::panel,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    drawTools(session);
  }
  const std::string name = "library" + std::to_string(static_cast<int>(session.current().view.shelf));
  const Pane pane(name.c_str(), belowBar(box), {6, 4}, ink::panel, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const std::vector<LibraryEntry> entries = entriesShown(session.current());
  if (entries.empty() && trimmed(search_).empty()) return emptyNote("Select a building or a group, and choose Add."_tr);
  if (entries.empty()) return emptyNote("Nothing in the library has that name."_tr);
  const double gap = px(4);
  const int columns = std::max(1, floorToInt((room() + gap) / (px(80) + gap)));
  const Vec2 size(std::floor((room() + gap) / columns - gap), px(78));
  for (int i = 0; i < std::ssize(entries); ++i) {
    if (i % columns != 0) ImGui::SameLine(0, static_cast<float>(gap));
    ImGui::PushID(i);
    drawEntry(session, entries[i], size);
    ImGui::PopID();
  }
}

}  // namespace chicane::ui
