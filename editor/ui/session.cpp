#include "editor/ui/session.h"

#include "editor/ui/toolkit/imgui_state.h"

namespace chicane::ui {

void Session::change(Text label, const Edit& edit) {
  later([this, label, edit, owner = activeItem(), typed = isTyping()] {
    if (!current().document.inGesture() || gestureOwner_ != owner) current().document.begin(label);
    gestureOwner_ = owner;
    // A drag stops at the last value that was allowed. What was typed on the way to a refused value was never meant.
    if (!current().preview(edit) && typed) current().preview([](Course&) {});
  });
}

void Session::apply(Text label, const Edit& edit) {
  later([this, label, edit] { current().apply(label, edit); });
}

void Session::perform(const Action& action) {
  later([this, &action] {
    endInteraction(true);
    chicane::perform(action, app);
  });
}

void Session::runDeferred() {
  for (const auto& step : std::exchange(deferred_, {})) step();
}

void Session::runPainters() {
  for (const auto& painter : std::exchange(painters_, {})) painter();
}

void Session::settleGesture() {
  if (!gestureOwner_ || (*gestureOwner_ != 0 && *gestureOwner_ == activeItem())) return;
  gestureOwner_.reset();
  if (!drag) current().document.commit();
}

bool Session::endInteraction(bool keep) {
  const bool any = drag || carried || gestureOwner_ || isTyping();
  if (!any) return false;
  if (!keep) current().document.cancel();
  if (drag && keep) drag->drag.release();
  current().document.commit();
  drag.reset();
  carried.reset();
  gestureOwner_.reset();
  frameContext().inlineEdit = {};
  clearActiveItem();
  return true;
}

Pointer Session::pointer(Vec2 origin) const {
  const ImGuiIO& io = ImGui::GetIO();
  return {mouse() - origin, io.KeyShift, io.KeyCtrl, io.KeyAlt, ImGui::IsMouseDoubleClicked(0)};
}

bool Session::listens(Panel panel) const {
  return focus == panel && !drag && !app.prompts.active() && activeItem() == 0 &&
         frameContext().inlineEdit.owner == 0 && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void actionButton(Session& session, std::string_view id, const char* icon, bool labelled) {
  const Action& action = actionNamed(id);
  const ButtonLook look{.icon = icon,
                        .labelled = labelled || icon == nullptr,
                        .lit = action.isChecked(session.app),
                        .flat = icon != nullptr && !labelled,
                        .enabled = action.isEnabled(session.app),
                        .keys = action.firstChord()};
  ImGui::PushID(action.id.c_str());
  if (button(action.label, action.help, look)) session.perform(action);
  ImGui::PopID();
  mark(action.id, lastItemBox());
}

void actionItem(Session& session, const Action& action) {
  Message label = action.label;
  const History& history = session.current().document.history();
  if (action.id == "undo" && history.undoLabel()) label = "Undo: {}"_tr(*history.undoLabel());
  if (action.id == "redo" && history.redoLabel()) label = "Redo: {}"_tr(*history.redoLabel());
  if (ImGui::MenuItem((tr(label) + "###" + action.id).c_str(),
                      frameContext().language.keys(action.firstChord()).c_str(), action.isChecked(session.app),
                      action.isEnabled(session.app))) {
    session.perform(action);
  }
  mark("item:" + action.id, lastItemBox());
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) session.hint = action.help;
  tooltip({}, action.help);
}

void actionItems(Session& session, std::string_view idPrefix) {
  for (const Action& action : allActions()) {
    if (action.id.starts_with(idPrefix)) actionItem(session, action);
  }
}

}  // namespace chicane::ui
