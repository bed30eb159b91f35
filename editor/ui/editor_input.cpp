
#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "editor/document/commands/scene_commands.h"
#include "editor/document/group_view.h"
#include "editor/ui/editor.h"
#include "editor/ui/toolkit/imgui_state.h"

namespace chicane::ui {
namespace {

constexpr double secondsBeforeTooltip = 0.5;

}  // namespace

double Editor::secondsUntilFrame(double now) const {
  const bool moving = session_.animating || (app_.current().play.running() && !app_.prompts.active());
  // Seldom enough to leave the processor to the work.
  constexpr double secondsBetweenWaitingFrames = 0.05;
  if (framesDue_ == 0 && app_.prompts.waiting.active())
    return std::max(0.0, lastFrame_ + secondsBetweenWaitingFrames - now);
  if (framesDue_ > 0 || !queue_.empty() || moving) return 0;
  return frame_.resting ? infinity : std::max(0.0, lastInput_ + secondsBeforeTooltip - now);
}

void Editor::followWait(double now) {
  if (app_.prompts.waiting.active()) {
    if (!waitBegan_) waitBegan_ = now;
    return;
  }
  waitBegan_.reset();
  // The dialog takes this frame to close.
  if (std::exchange(waitIsShown_, false)) frame_.holdFrames = std::max(frame_.holdFrames, 1);
  queue_.bringKeysBack();
}

bool Editor::showsWait() const {
  constexpr double secondsBeforeDialog = 0.4;
  return app_.prompts.waiting.active() && lastFrame_ - waitBegan_.value_or(lastFrame_) > secondsBeforeDialog;
}

void Editor::takeKeyEvent(const KeyEvent& key) {
  const bool steers = app_.current().play.steered() && key.drives != DriveKey::none && !key.ctrl && !key.alt &&
                      !isTyping() && !app_.prompts.active();
  if (steers || !key.down) driveKeys_.set(key.drives, key.down);
  if (key.acts() && !steers) frame_.key = key.chord();
}

bool Editor::takeEvent(const InputEvent& event) {
  if (const auto* const button = std::get_if<ButtonEvent>(&event))
    return !(button->down && notices_.closeAt(app_.prompts, pointer_));
  std::visit(Overloaded{[&](const KeyEvent& key) { takeKeyEvent(key); },
                        [&](const TextEvent& text) {
                          frame_.typed += utf8Of({&text.letter, 1});
                          frame_.fonts.require(frame_.typed);
                        },
                        [&](const MoveEvent& move) { pointer_ = move.pixel; },
                        [&](const BlurEvent&) { driveKeys_.releaseAll(); }, [](const auto&) {}},
             event);
  return true;
}

void Editor::takeInput(double now) {
  constexpr double secondsOfRecentUse = 8;
  frame_.key.clear();
  frame_.typed.clear();
  if (frame_.holdFrames > 0) {
    --frame_.holdFrames;
  } else if (!app_.prompts.waiting.active() || waitIsShown_) {
    for (InputEvent& event : queue_.takeFrame()) {
      if (auto* const text = std::get_if<TextEvent>(&event))
        text->letter = frame_.wideLetters.substituteFor(text->letter);
      if (takeEvent(event)) feed(event);
      lastInput_ = now;
      framesDue_ = 3;
    }
  }
  const bool resting = now - lastInput_ >= secondsBeforeTooltip;
  if (std::exchange(frame_.resting, resting) != resting) invalidate();
  session_.recentlyUsed = now - lastInput_ < secondsOfRecentUse;
}

void Editor::continueDrag() {
  if (!session_.drag) return;
  if (app_.prompts.active()) {
    session_.endInteraction(false);
    return;
  }
  if (ImGui::IsMousePosValid()) session_.drag->drag.move(session_.pointer(session_.drag->origin));
  if (ImGui::IsMouseDown(0)) return;
  session_.drag->drag.release();
  session_.drag.reset();
}

/// Esc ends the innermost thing: a menu, then a drag or typing. Dialogs and the rest see it only after that.
void Editor::handleEscape() {
  if (frame_.key != "Esc") return;
  if (closeMenus() || (session_.endInteraction(false) && !app_.prompts.active())) frame_.key.clear();
}

void Editor::handleShortcut() {
  if (frame_.key.empty() || session_.drag || app_.prompts.active() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    return;
  const Action* const action = actionFor(frame_.key, app_);
  if (action == nullptr && takeKey("Esc")) {
    if (!app_.prompts.notices.empty() && app_.current().view.tool == Tool::select) {
      app_.prompts.notices.clear();
    } else if (app_.current().view.tool != Tool::select) {
      app_.current().view.tool = Tool::select;
    } else if (const Group* const group = openGroupOf(app_.current())) {
      toggleGroupOpen(app_.current(), group->id);
    } else if (app_.current().view.maximisedPanel) {
      app_.current().view.maximisedPanel.reset();
    } else {
      app_.current().document.select({});
    }
  }
  // A field keeps its letters and its own editing keys.
  const bool busy = isTyping() || activeItem() != 0;
  if (action == nullptr || (busy && !action->worksWhileTyping())) return;
  frame_.key.clear();
  session_.perform(*action);
  session_.runDeferred();
}

}  // namespace chicane::ui
