#pragma once

#include <map>

#include "core/io/language.h"
#include "editor/document/game_units.h"
#include "editor/ui/toolkit/fonts.h"
#include "editor/ui/toolkit/imgui_compat.h"
#include "editor/ui/toolkit/wide_letters.h"

namespace chicane::ui {

class Thumbnails;

/// A number or a cell that is being typed into. There is one at most.
struct InlineEdit {
  ImGuiID owner = 0;
  std::string text;
  /// The letters that began the edit, until the text field is ready for them.
  std::string pending;
  int frames = 0;
  bool wasActive = false;
  /// It was drawn in this frame. One whose widget has vanished ends.
  bool seen = true;
  /// What the field held before the typing.
  std::optional<double> numberBefore{};
};

/// Where things were drawn in the last frame, by their English names. Tests find what to click in it.
struct Report {
  std::map<std::string, Box> places;
  /// The words that each labelled field shows.
  std::map<std::string, std::string> values;
  /// Those of the field that was drawn last, until its row ends.
  std::string lastValue;
  /// Labels that had to be cut short.
  std::vector<std::string> clipped;
};

/// What every widget needs while a frame is drawn. Each `Context` has its own.
struct FrameContext {
  double scale = 1;
  Language language;
  Fonts fonts;
  WideLetters wideLetters;
  Thumbnails* thumbnails = nullptr;
  GameUnits units;
  /// What the colour picker offers: the colours of the theme at the cursor, and those of the user's palette.
  std::vector<Colour> themeColours;
  std::vector<Colour> palette;
  bool paletteWanted = false;
  /// Pixels at the bottom of the window that dialogs leave to the notices.
  double noticesHeight = 0;
  std::function<std::string()> clipboard;
  std::function<void(const std::string&)> setClipboard;
  /// Kept while ImGui reads it.
  std::string pasted;
  InlineEdit inlineEdit;
  /// Why a number field does not hold what was typed into it.
  Message typingRemark;
  /// The text in a number field has just stopped being a number, so what it changed so far is taken back.
  bool takingBack = false;
  /// The number that is being dragged, as it was at the press.
  double dragFrom = 0;
  Report report;
  /// The chord and the letters of this frame, until something takes them.
  std::string key;
  std::string typed;
  /// After Tab, the next field that is drawn takes the keyboard.
  bool tabbed = false;
  /// The pointer has rested long enough for a tooltip.
  bool resting = false;
  /// Frames for which input waits, so that a field which is about to take the keyboard loses none of it.
  int holdFrames = 0;
};

/// That of Dear ImGui's current context.
inline FrameContext& frameContext() { return *static_cast<FrameContext*>(ImGui::GetIO().UserData); }

/// Pixels for a length given at 100 %.
inline float px(double length) { return static_cast<float>(std::round(length * frameContext().scale)); }

/// In the user's language, with its letters ready to draw.
inline std::string tr(const Message& message) {
  std::string text = frameContext().language.translate(message);
  frameContext().fonts.require(text);
  return text;
}
inline Message plain(std::string text) { return Message::verbatim(std::move(text)); }

inline bool isTyping() { return ImGui::GetIO().WantTextInput || frameContext().inlineEdit.owner != 0; }

inline bool takeKey(std::string_view chord) {
  if (frameContext().key != chord) return false;
  frameContext().key.clear();
  return true;
}

inline Box lastItemBox() { return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}; }
inline void mark(std::string name, const Box& box) { frameContext().report.places[std::move(name)] = box; }
inline void reportValue(std::string words) { frameContext().report.lastValue = std::move(words); }
inline Vec2 mouse() { return vec(ImGui::GetIO().MousePos); }

}  // namespace chicane::ui
