#include "editor/ui/widgets/fields.h"

#include <imgui_stdlib.h>

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/course/records/field_text.h"

namespace chicane::ui {
namespace {

/// Enough for one pixel of dragging to show.
int decimalsOf(const Field& field) { return std::clamp(ceilToInt(-std::log10(field.step) - 1e-9), 0, 6); }

bool vectorField(const Field& field, Vec3& vector, double width, bool mixed = false) {
  bool changed = false;
  for (int axis = 0; axis < 3; ++axis) {
    Field part = field;
    part.value = &vector[axis];
    if (field.measure != Measure::none)
      part.measure = std::array{Measure::sceneEast, Measure::sceneNorth, Measure::sceneUp}[axis];
    if (axis > 0) ImGui::SameLine(0, px(3));
    frameContext().units.use(part, [&](Field shown) {
      shown.unit = {};
      changed |=
          numberField(std::array{"x", "y", "z"}[axis], shown, std::floor((width - 2 * px(3)) / 3), {.mixed = mixed});
    });
    tooltip(field.label, "X, Y and height."_tr);
  }
  return changed;
}

bool wordsField(std::string& words, double width, bool mixed) {
  if (!mixed) return textField("value", words, width);
  std::string typed;
  if (!textField("value", typed, width, "Mixed"_tr)) return false;
  words = typed;
  return true;
}

bool optionalFlagField(std::optional<bool>& flag, double width, bool mixed) {
  static constexpr Option options[] = {{"", "Unchanged"_tr}, {"on", "On"_tr}, {"off", "Off"_tr}};
  constexpr std::array<std::optional<bool>, 3> values{std::nullopt, true, false};
  auto index = static_cast<std::uint8_t>(std::ranges::find(values, flag) - values.begin());
  if (!choiceField("value", {&index, options}, width, mixed)) return false;
  flag = values[index];
  return true;
}

bool optionalColourField(std::optional<Colour>& colour, double width, bool mixed) {
  Colour shown = colour.value_or(ink::field);
  if (!colourField("value", shown, width, mixed)) return false;
  colour = shown;
  return true;
}

/// A tick box, and under it the two ends while it is ticked.
bool optionalRangeField(const Field& field, std::optional<Vec2>& range, bool mixed) {
  constexpr Vec2 usualRange(-2, 2);
  bool limited = range.has_value();
  bool changed = checkBox("value", limited, mixed);
  if (changed) range = limited ? std::optional(usualRange) : std::nullopt;
  endRow(field.label, field.help);
  if (!range || mixed) return changed;
  changed |= fieldRow(Field{"left", &range->x, "Left edge"_tr, field.help}
                          .within(field.min, field.max, field.unit)
                          .measuring(field.measure));
  changed |= fieldRow(Field{"right", &range->y, "Right edge"_tr, field.help}
                          .within(field.min, field.max, field.unit)
                          .measuring(field.measure));
  return changed;
}

bool measuredField(const Field& field, double width, ShownInstead instead) {
  const GameUnits& units = frameContext().units;
  if (instead.unset) instead.unset = units.convert(field.measure, *instead.unset);
  bool changed = false;
  units.use(field, [&](const Field& shown) { changed = numberField("value", shown, width, instead); });
  return changed;
}

bool cornersField(const Field& field, Corners& corners) {
  paragraph("{} ({})"_tr(field.label, unitText(field.measure)), ink::dim);
  tooltip(field.label, field.help);
  bool changed = false;
  for (int i = 0; i < 4; ++i) {
    ImGui::PushID(i);
    changed |= vectorField(field, corners[i], room());
    ImGui::PopID();
  }
  return changed;
}

}  // namespace

void showMixed(const Box& box) {
  const std::string words = tr("Mixed"_tr);
  Canvas().textIn(box, words, ink::dim);
  reportValue(words);
}

std::string unitText(std::string_view unit) {
  constexpr Text words[] = {"seg"_tr, "units"_tr, "cells"_tr, "½ road"_tr};
  const auto* const word = std::ranges::find(words, unit, &Text::pattern);
  return word == std::end(words) ? std::string(unit) : tr(*word);
}

std::string unitText(Measure measure) { return unitText(frameContext().units.of(measure).name); }

std::string numberText(Measure measure, double metres, int decimals) {
  return decimal(frameContext().units.convert(measure, metres), decimals);
}

std::string lengthText(Measure measure, double metres, int decimals) {
  return numberText(measure, metres, decimals) + " " + unitText(measure);
}

std::string textOf(const Field& field) {
  if (const auto* const choice = std::get_if<Choice>(&field.value)) return tr(choice->options[*choice->index].label);
  if (std::string* const* const words = std::get_if<std::string*>(&field.value)) return tr(plain(**words));
  if (bool* const* const flag = std::get_if<bool*>(&field.value)) return **flag ? icon::check : "";
  const std::optional<double> number = numberIn(field);
  if (!number) return {};
  // Four figures at least, so that a small number never shows as 0.
  const int figures = *number == 0 ? 0 : 3 - floorToInt(std::log10(std::abs(*number)));
  return decimal(*number, std::clamp(figures, std::min(decimalsOf(field), 2), 6));
}

std::string textWithin(const Field& field, double width) {
  std::string words = textOf(field);
  const std::optional<double> number = numberIn(field);
  for (int decimals = 5; number && decimals >= 0 && sizeOf(words).x > width; --decimals)
    words = decimal(*number, decimals);
  return words;
}

std::string exactTextOf(const Field& field) {
  const std::optional<double> number = numberIn(field);
  return number ? decimal(*number, 10) : textOf(field);
}

bool setTyped(const Field& field, const std::string& text) {
  if (field.max <= field.min) return setFromText(field, text).has_value();
  const std::optional<double> number = parseTypedNumber(text);
  if (!number && !(trimmed(text).empty() && mayBeEmpty(field))) return false;
  setNumber(field, number);
  return true;
}

void remarkOnTyped(const Field& field, const std::string& text) {
  if (field.max <= field.min || trimmed(text).empty()) return;
  const std::optional<double> number = parseTypedNumber(text);
  if (!number) {
    frameContext().typingRemark = "\"{}\" is not a number, so nothing was changed."_tr(text);
  } else if (*number < field.min || *number > field.max) {
    frameContext().typingRemark = "{} goes from {} to {}."_tr(field.label, decimal(field.min), decimal(field.max));
  } else if (holdsWholeNumber(field) && *number != std::round(*number)) {
    frameContext().typingRemark = "{} takes whole numbers, so {} was rounded."_tr(field.label, text);
  } else if (!holdsWholeNumber(field) && groupsThousands(text) && parseNumber(text)) {
    frameContext().typingRemark = "{} was read as {}. For decimals, type a point."_tr(text, decimal(*number));
  }
}

double draggedNumber(const Field& field, double from, double pixels, bool fine) {
  const double change = pixels / frameContext().scale * field.step * (fine ? 0.1 : 1);
  return rounded(from + rounded(change, decimalsOf(field) + (fine ? 1 : 0)), 9);
}

void beginInlineEdit(ImGuiID owner, std::string text, std::string typed) {
  frameContext().inlineEdit = {owner, std::move(text), std::move(typed)};
  frameContext().holdFrames = 2;
}

Typing inlineText(double width) {
  constexpr int framesToTakeKeyboard = 4;
  InlineEdit& edit = frameContext().inlineEdit;
  ImGui::PushID(static_cast<int>(edit.owner));
  if (edit.frames++ == 0) ImGui::SetKeyboardFocusHere();
  if (edit.wasActive) ImGui::GetIO().AddInputCharactersUTF8(std::exchange(edit.pending, {}).c_str());
  frameContext().fonts.require(edit.text);
  ImGui::SetNextItemWidth(static_cast<float>(std::max(1.0, width)));
  std::string narrow = frameContext().wideLetters.narrowed(edit.text);
  Typing typing{ImGui::InputText("##typing", &narrow, ImGuiInputTextFlags_AutoSelectAll)};
  if (typing.changed) edit.text = frameContext().wideLetters.restored(narrow);
  const bool active = ImGui::IsItemActive();
  ImGui::PopID();
  typing.finished = !active && (edit.wasActive || edit.frames > framesToTakeKeyboard);
  if (!edit.wasActive) frameContext().holdFrames = 2;
  edit.wasActive |= active;
  edit.seen = true;
  if (active) Canvas().frame(lastItemBox(), ink::accent, 1, 4);
  return typing;
}

bool numberField(const char* id, const Field& field, double width, const ShownInstead& instead) {
  const auto& [unset, mixed] = instead;
  const ImGuiID own = ImGui::GetID(id);
  InlineEdit& edit = frameContext().inlineEdit;
  if (std::exchange(frameContext().tabbed, false)) beginInlineEdit(own, exactTextOf(field));
  if (edit.owner == own) {
    if (edit.frames == 0) edit.numberBefore = numberIn(field);
    const Typing typing = inlineText(width);
    const bool changed = typing.changed && setTyped(field, edit.text);
    frameContext().tabbed = takeKey("Tab");
    frameContext().takingBack = typing.changed && !changed;
    // A field of a dialog has no gesture to take back.
    if (frameContext().takingBack) setNumber(field, edit.numberBefore);
    if (!typing.finished && !frameContext().tabbed) return changed;
    remarkOnTyped(field, edit.text);
    edit = {};
    return changed;
  }

  const bool clicked = area(id, {width, rowHeight()});
  const Box box = lastItemBox();
  const ImGuiIO& io = ImGui::GetIO();
  const bool dragged = io.MouseDragMaxDistanceSqr[0] > square(px(3));
  if (ImGui::IsItemActivated()) frameContext().dragFrom = numberIn(field).value_or(unset.value_or(field.min));
  const std::optional<double> before = numberIn(field);
  if (ImGui::IsItemActive() && dragged) {
    setNumber(field,
              draggedNumber(field, frameContext().dragFrom, io.MousePos.x - io.MouseClickedPos[0].x, io.KeyShift));
  }
  if (clicked && !dragged) beginInlineEdit(own, exactTextOf(field));
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

  const Canvas canvas;
  canvas.fill(box, hot ? ink::hovered : ink::field, 4);
  const std::string unit = unitText(field.unit);
  const Box inner{box.low + Vec2(px(6), 0), box.high - Vec2(px(6), 0)};
  const std::string words = mixed             ? tr("Mixed"_tr)
                            : numberIn(field) ? textWithin(field, inner.size().x - sizeOf(unit).x)
                            : unset           ? decimal(*unset, 2)
                                              : "–";
  canvas.textIn({inner.low, inner.high - Vec2(sizeOf(unit).x, 0)}, words,
                mixed             ? ink::dim
                : numberIn(field) ? ink::text
                                  : ink::faint);
  canvas.textIn(inner, unit, ink::dim, 1);
  reportValue(words);
  return numberIn(field) != before;
}

bool choiceItems(const Choice& choice, bool mixed) {
  bool chosen = false;
  for (std::size_t i = 0; i < choice.options.size(); ++i) {
    if (!listItem(choice.options[i].label, !mixed && i == *choice.index)) continue;
    *choice.index = static_cast<std::uint8_t>(i);
    chosen = true;
  }
  return chosen;
}

bool choiceField(const char* id, const Choice& choice, double width, bool mixed) {
  bool changed = false;
  dropDown(id, mixed ? "Mixed"_tr : choice.options[*choice.index].label, width,
           [&] { changed = choiceItems(choice, mixed); });
  return changed;
}

bool checkBox(const char* id, bool& value, bool mixed) {
  bool ticked = value && !mixed;
  ImGui::PushID(id);
  const bool changed = ImGui::Checkbox("##on", &ticked);
  ImGui::PopID();
  if (changed) value = ticked;
  if (!mixed || changed) return changed;
  const Box box = lastItemBox();
  const Vec2 halfDash(px(5), px(1));
  Canvas().fill({box.centre() - halfDash, box.centre() + halfDash}, ink::dim);
  showMixed({{box.high.x + px(6), box.low.y}, {box.high.x + room(), box.high.y}});
  return false;
}

double rowLabel(const Message& label, const Message& help) {
  reportValue({});
  const std::string words = tr(label);
  const double width = room();
  // A long label takes room from its field, and a very long one takes a line of its own.
  const double usual = std::min<double>(px(170), std::floor(width * 0.46));
  const double needed = std::max(usual, std::ceil(sizeOf(words).x) + px(2));
  const bool ownLine = width - needed < px(70);
  ImGui::Dummy(im({ownLine ? width : needed, rowHeight()}));
  if (!Canvas().textIn(lastItemBox(), words, ink::dim)) frameContext().report.clipped.push_back(words);
  tooltip(label, help);
  if (!ownLine) ImGui::SameLine();
  return std::min<double>(room(), px(360));
}

void endRow(const Message& label, const Message& help) {
  frameContext().report.values[label.english()] = std::exchange(frameContext().report.lastValue, {});
  if (ImGui::IsItemVisible()) mark("field:" + label.english(), lastItemBox());
  tooltip(label, help);
}

bool fieldRow(const Field& field, const ShownInstead& instead) {
  const std::string key(field.key);
  ImGui::PushID(key.c_str());
  Corners* const* const corners = std::get_if<Corners*>(&field.value);
  const double width = corners != nullptr ? 0 : rowLabel(field.label, field.help);
  const bool changed = std::visit(
      Overloaded{[&](bool* value) { return checkBox("value", *value, instead.mixed); },
                 [&](std::string* value) { return wordsField(*value, width, instead.mixed); },
                 [&](Colour* value) { return colourField("value", *value, width, instead.mixed); },
                 [&](std::optional<bool>* value) { return optionalFlagField(*value, width, instead.mixed); },
                 [&](std::optional<Colour>* value) { return optionalColourField(*value, width, instead.mixed); },
                 [&](std::optional<Vec2>* value) { return optionalRangeField(field, *value, instead.mixed); },
                 [&](Vec3* value) { return vectorField(field, *value, width, instead.mixed); },
                 [&](Corners* value) { return cornersField(field, *value); },
                 [&](const Choice& value) { return choiceField("value", value, width, instead.mixed); },
                 [&](const auto&) { return measuredField(field, width, instead); }},
      field.value);
  const bool hasParts = corners != nullptr || std::holds_alternative<Vec3*>(field.value) ||
                        std::holds_alternative<std::optional<Vec2>*>(field.value);
  if (!hasParts) endRow(field.label, field.help);
  ImGui::PopID();
  return changed;
}

bool fieldRows(const Record& record, std::span<const std::string_view> keys) {
  bool changed = false;
  for (const Field& field : record.fields) {
    if (std::ranges::count(keys, field.key) > 0) changed |= fieldRow(field);
  }
  return changed;
}

}  // namespace chicane::ui
