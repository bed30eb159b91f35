#pragma once

#include "core/course/records/field.h"
#include "editor/ui/widgets/widgets.h"

// Widgets for the fields of a record. Each changes the field in place, and says whether it did.

namespace chicane::ui {

/// Translated, unless it is a symbol.
std::string unitText(std::string_view unit);
// In the units that the user has chosen.
std::string unitText(Measure measure);
std::string numberText(Measure measure, double metres, int decimals = 0);
std::string lengthText(Measure measure, double metres, int decimals = 0);

/// In place of a value that differs among the selected items.
void showMixed(const Box& box);

/// A number, a choice or a text, as a table's cell or a closed field shows it.
std::string textOf(const Field& field);
/// The same, with fewer decimals if a number would be wider than this.
std::string textWithin(const Field& field, double width);
/// In full, for typing over.
std::string exactTextOf(const Field& field);
/// Numbers are clamped to their range, and an empty text clears an optional one. False if it is no value at all.
bool setTyped(const Field& field, const std::string& text);
/// When typing ends: has the editor say so if the text was no number, or was not taken as it stood.
void remarkOnTyped(const Field& field, const std::string& text);
/// The number after a drag of this many pixels. Shift makes it finer.
double draggedNumber(const Field& field, double from, double pixels, bool fine);

/// Replaces the item with this id by a text field. The first `typed` letters replace the text.
void beginInlineEdit(ImGuiID owner, std::string text, std::string typed = {});
struct Typing {
  bool changed = false;
  bool finished = false;
};
/// Draws the field of `frameContext().inlineEdit`.
Typing inlineText(double width);

/// What a field shows in place of its own value.
struct ShownInstead {
  /// What an empty optional number means, and starts from.
  std::optional<double> unset{};
  /// It speaks for several items whose values differ.
  bool mixed = false;
};

/// Drag it sideways, or click it and type.
bool numberField(const char* id, const Field& field, double width, const ShownInstead& instead = {});
bool choiceField(const char* id, const Choice& choice, double width, bool mixed = false);
/// A click on a mixed one ticks it.
bool checkBox(const char* id, bool& value, bool mixed = false);
bool colourField(const char* id, Colour& colour, double width, bool mixed = false);
/// The lines of a choice's list. True on any click, since other selected items may hold another choice.
bool choiceItems(const Choice& choice, bool mixed = false);

/// Draws a label at the left of a row, and leaves the cursor where its field goes. Returns the field's width.
double rowLabel(const Message& label, const Message& help);
/// After the field that follows `rowLabel`.
void endRow(const Message& label, const Message& help);
/// A labelled row for any field but an image, a list or a record.
bool fieldRow(const Field& field, const ShownInstead& instead = {});
/// The rows of the fields with these keys.
bool fieldRows(const Record& record, std::span<const std::string_view> keys);

}  // namespace chicane::ui
