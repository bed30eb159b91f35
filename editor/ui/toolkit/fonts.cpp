#include "editor/ui/toolkit/fonts.h"

#include <imgui_internal.h>

#include "core/base/files.h"
#include "core/base/system.h"
#include "editor/ui/toolkit/imgui_compat.h"

namespace chicane::ui {
namespace {

constexpr ImWchar latinLetters[] = {0x20, 0x17F, 0x2010, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212, 0};
constexpr ImWchar iconLetters[] = {0xF000, 0xF27F, 0};

/// The build names each font by its place on the system, or among the program's own data.
Path fontFile(const char* name) { return dataFolder() / name; }

}  // namespace

Result<> Fonts::checkInstalled() {
  for (const char* const name : {CHICANE_FONT_BODY, CHICANE_FONT_STRONG, CHICANE_FONT_JAPANESE, CHICANE_FONT_ICONS}) {
    if (!exists(fontFile(name))) return failure("The font {} is not installed."_tr(fontFile(name).string()));
  }
  return {};
}

ImFont* Fonts::addFile(const char* name, float pixels, ImFontConfig config, const ImWchar* letters) {
  std::string& bytes = files_[name];
  if (bytes.empty()) bytes = readFile(fontFile(name)).value_or("");
  if (bytes.empty()) return nullptr;
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), pixels, &config,
                                                    letters);
}

void Fonts::require(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    unsigned letter = static_cast<unsigned char>(*at);
    at += letter < 0x80 ? 1 : std::max(1, ImTextCharFromUtf8(&letter, at, end));
    const bool present = letter <= latinLetters[1] || (letter >= latinLetters[2] && letter <= latinLetters[3]) ||
                         (letter >= iconLetters[0] && letter <= iconLetters[1]) || letter >= IM_UNICODE_CODEPOINT_MAX;
    if (!present && letters_.insert(static_cast<ImWchar>(letter)).second) stale_ = stale_ || atlasNeedsLetters();
  }
}

bool Fonts::rebuildIfNeeded(double scale) {
  if (!stale_ && scale == scale_) return false;
  stale_ = false;
  scale_ = scale;
  ranges_.clear();
  for (const ImWchar letter : letters_) ranges_.insert(ranges_.end(), {letter, letter});
  ranges_.push_back(0);

  ImGui::GetIO().Fonts->Clear();
  if (std::exchange(filesAreStale_, false)) files_.clear();
  const auto add = [&](const char* file, double size, bool withIcons) {
    const auto pixels = [&](double share) { return static_cast<float>(std::round(size * share * scale)); };
    ImFontConfig config;
    config.OversampleH = 2;
    ImFont* const font = addFile(file, pixels(1), config, latinLetters);
    config.MergeMode = true;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    if (withIcons) addFile(CHICANE_FONT_ICONS, pixels(0.87), config, iconLetters);
    if (!letters_.empty() || !atlasNeedsLetters()) addFile(CHICANE_FONT_JAPANESE, pixels(1.05), config, ranges_.data());
    return font;
  };
  body = add(CHICANE_FONT_BODY, 15, true);
  strong = add(CHICANE_FONT_STRONG, 15, true);
  large = add(CHICANE_FONT_STRONG, 26, false);
  setDefaultFont(body);
  return true;
}

}  // namespace chicane::ui
