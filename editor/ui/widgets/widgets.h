#pragma once

#include <functional>

#include "core/base/strings.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/thumbnails.h"

// Plain widgets. They take Messages, so that no untranslated word can reach the screen.

namespace chicane::ui {

struct ButtonLook {
  const char* icon = nullptr;
  /// Otherwise only the icon shows, and the label heads the tooltip.
  bool labelled = true;
  /// Switched on, or the main button of a dialog.
  bool lit = false;
  /// No plate until it is hovered.
  bool flat = false;
  bool enabled = true;
  double leastWidth = 0;
  std::string_view keys{};
};

bool button(const Message& label, const Message& help, const ButtonLook& look = {});
double buttonWidth(const Message& label, const ButtonLook& look);
inline bool iconButton(const char* icon, const Message& label, const Message& help = {}) {
  return button(label, help, {.icon = icon, .labelled = false, .flat = true});
}

/// For the last item.
void tooltip(const Message& title, const Message& help, std::string_view keys = {});
/// For something that the caller knows to be hovered.
void showTooltip(const Message& title, const Message& help, std::string_view keys = {});

void paragraph(const Message& words, Colour colour = ink::text);
void heading(const Message& words);
/// In the middle of an empty panel: what to do to fill it.
void emptyNote(const Message& words);
/// A line of a list or a drop-down, with dim words at its right end.
bool listItem(const Message& label, bool chosen, const Message& aside = {}, const char* icon = nullptr);

/// The same with a picture in front, which is asked for only while the line is in view.
bool pictureItem(const Message& label, bool chosen, const std::function<Thumbnail(double side)>& picture);

struct Tab {
  Message label;
  Text help;
};
/// Returns the index that is chosen now.
int tabs(std::span<const Tab> all, int chosen);

/// A field that opens a list; `items` draws its lines with `listItem`, and a click on one closes it.
void dropDown(const char* id, const Message& shown, double width, const std::function<void()>& items);
/// A button that does the same.
void menuButton(const Message& label, const Message& help, const ButtonLook& look, const std::function<void()>& items);

/// A line of a menu that opens another menu.
void submenu(Text label, const std::function<void()>& items);

/// Reports the change at every key.
bool textField(const char* id, std::string& text, double width, const Message& hint = {},
               ImGuiInputTextFlags flags = 0);
/// Gives the keyboard to the next text field.
void focusNextField();

/// The same line, `width` from its right end.
void alignRight(double width);
inline double room() { return ImGui::GetContentRegionAvail().x; }
inline double rowHeight() { return ImGui::GetFrameHeight(); }
inline double spacing() { return ImGui::GetStyle().ItemSpacing.x; }
/// An invisible item that says whether it was clicked.
bool area(const char* id, Vec2 size, ImGuiButtonFlags buttons = 0);

/// Until any of the work is done, a block runs to and fro.
void drawProgress(const Box& bar, double done);

}  // namespace chicane::ui
