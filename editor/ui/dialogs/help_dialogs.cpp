#include "core/base/strings.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"

namespace chicane::ui {
namespace {

Message fullLabel(const Action& action) {
  return action.submenu.pattern.empty() ? Message(action.label) : "{}: {}"_tr(action.submenu, action.label);
}

class PaletteDialog : public OpenDialog {
 public:
  void draw(Session& session) override {
    const Modal modal("palette", {}, {540, 400});
    if (modal.appearing()) focusNextField();
    if (textField("query", query_, room(), "Type the name of a command"_tr)) chosen_ = 0;
    const std::vector<const Action*> found = matches(session.app);
    const int step = takeKey("Down") ? 1 : takeKey("Up") ? -1 : 0;
    chosen_ = std::max(0, std::min(chosen_ + step, static_cast<int>(found.size()) - 1));
    const Action* picked = !found.empty() && takeKey("Enter") ? found[chosen_] : nullptr;
    region("commands", {0, -2 * ImGui::GetFontSize() - px(6)}, [&] {
      if (found.empty()) emptyNote("No command that can be used now has those words."_tr);
      for (int i = 0; i < std::ssize(found); ++i) {
        ImGui::PushID(i);
        if (listItem(fullLabel(*found[i]), i == chosen_, plain(frameContext().language.keys(found[i]->firstChord()))))
          picked = found[i];
        if (i == chosen_ && step != 0) ImGui::SetScrollHereY();
        ImGui::PopID();
      }
    });
    if (!found.empty()) paragraph(found[chosen_]->help, ink::dim);
    const bool clickedAway =
        ImGui::IsMouseClicked(0) &&
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (picked != nullptr || takeKey("Esc") || clickedAway) session.app.prompts.dialog = Dialog::none;
    if (picked != nullptr) session.perform(*picked);
  }

 private:
  /// In either language. Those whose names match come before those whose descriptions do.
  std::vector<const Action*> matches(const Application& app) const {
    const std::string query = lowerCase(query_);
    const auto holdsAll = [&](const std::string& text) {
      return std::ranges::all_of(split(query, ' '), [lower = lowerCase(text)](std::string_view word) {
        return lower.find(word) != std::string::npos;
      });
    };
    std::vector<const Action*> named;
    std::vector<const Action*> described;
    for (const Action& action : allActions()) {
      if (!action.isEnabled(app) || action.id == "palette") continue;
      const std::string name = tr(fullLabel(action)) + " " + fullLabel(action).english();
      if (holdsAll(name + " " + tr(action.help))) (holdsAll(name) ? named : described).push_back(&action);
    }
    named.insert(named.end(), described.begin(), described.end());
    return named;
  }

  std::string query_;
  int chosen_ = 0;
};

class ShortcutsDialog : public OpenDialog {
 public:
  void draw(Session& session) override {
    const Modal modal("shortcuts", "Keys and mouse"_tr, {900, 600});
    region(
        "commands", {std::floor(room() * 0.45), -footerHeight()},
        [&] {
          for (const Action& action : allActions()) {
            if (action.keys.empty()) continue;
            ImGui::PushID(action.id.c_str());
            listItem(fullLabel(action), false, plain(frameContext().language.keys(replaced(action.keys, " ", ", "))));
            tooltip({}, action.help);
            ImGui::PopID();
          }
        },
        true);
    ImGui::SameLine(0, px(16));
    region("gestures", {0, -footerHeight()}, [] {
      constexpr std::pair<Text, Text> gestures[] = {
          {"Driving and walking"_tr,
           "Arrows or WASD. On a gamepad: the left stick, the triggers or A and B, Start to pause and Y to get back on the road."_tr},
          {"Map"_tr,
           "Drag a handle to shape the road, or empty ground to select. Arrows nudge, and with Shift ten times as far. Right-drag pans, the wheel zooms, and a right-click opens a menu."_tr},
          {"Scene"_tr,
           "Drag a quad, an edge or a corner; Shift moves it up and down. Ctrl+drag on an edge pulls out a new quad. Right-drag orbits, and with Shift pans."_tr},
          {"Tables"_tr,
           "Arrows, Tab, Home and End move. Type, or press Enter, to edit a cell. Shift and Ctrl select several rows. Drag a row's number to move it."_tr},
          {"Numbers"_tr,
           "Click to type, or drag sideways; Shift makes the drag finer. Esc cancels any drag or typing."_tr}};
      for (const auto& [title, words] : gestures) {
        heading(title);
        paragraph(words, ink::dim);
      }
    });
    footer({closeButton(session, "Close"_tr)});
  }
};

}  // namespace

std::unique_ptr<OpenDialog> paletteDialog() { return std::make_unique<PaletteDialog>(); }
std::unique_ptr<OpenDialog> shortcutsDialog() { return std::make_unique<ShortcutsDialog>(); }

}  // namespace chicane::ui
