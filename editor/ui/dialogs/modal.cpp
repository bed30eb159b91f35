#include "editor/ui/dialogs/modal.h"

#include "editor/ui/toolkit/imgui_state.h"

namespace chicane::ui {

Modal::Modal(const char* id, const Message& title, Vec2 size) : appearing_(!ImGui::IsPopupOpen(id)) {
  const double foot = frameContext().noticesHeight > 0 ? frameContext().noticesHeight + rowHeight() : 0;
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize) - Vec2(0, foot);
  const Vec2 most = glm::max(screen - 2.0 * px(12), Vec2(px(60)));
  const Vec2 pixels = glm::min(glm::round(size * frameContext().scale), most);
  if (appearing_) {
    ImGui::OpenPopup(id);
    frameContext().holdFrames = 3;
    frameContext().key.clear();
  }
  skipDialogFade();
  ImGui::SetNextWindowPos(im(glm::floor(screen / 2.0)), ImGuiCond_Always, {0.5, 0.5});
  ImGui::SetNextWindowSizeConstraints(im(pixels), im({pixels.x, size.y > 0 ? pixels.y : most.y}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(14)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  open_ = ImGui::BeginPopupModal(id, nullptr,
                                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar(3);
  if (!open_) ImGui::Begin("unseen");
  if (title.empty()) return;
  const WithFont font(frameContext().fonts.strong);
  paragraph(title);
  mark("dialog:" + title.english(), lastItemBox());
  ImGui::Dummy({0, px(2)});
}

Modal::~Modal() { open_ ? ImGui::EndPopup() : ImGui::End(); }

double footerHeight() { return rowHeight() + px(4) + 2 * ImGui::GetStyle().ItemSpacing.y; }

FooterButton closeButton(Session& session, const Message& label) {
  return {label, [&prompts = session.app.prompts] { prompts.dialog = Dialog::none; }};
}

void footer(const std::vector<FooterButton>& buttons) {
  const auto lookOf = [&](int i) {
    return ButtonLook{.lit = i == 0 && buttons.size() > 1, .enabled = buttons[i].enabled, .leastWidth = px(84)};
  };
  const int count = static_cast<int>(buttons.size());
  double width = -spacing();
  for (int i = 0; i < count; ++i) width += buttonWidth(buttons[i].label, lookOf(i)) + spacing();
  ImGui::Dummy({0, px(4)});
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + static_cast<float>(std::max(0.0, room() - width)));
  const FooterButton* pressed = nullptr;
  if (buttons.front().enabled && takeKey("Enter")) pressed = &buttons.front();
  if (takeKey("Esc") && buttons.back().enabled) pressed = &buttons.back();
  for (int i = 0; i < count; ++i) {
    if (i > 0) ImGui::SameLine();
    if (button(buttons[i].label, {}, lookOf(i))) pressed = &buttons[i];
  }
  if (pressed != nullptr) pressed->press();
}

void region(const char* id, Vec2 size, const std::function<void()>& contents, bool sunken) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(sunken ? ink::canvas : Colour()));
  ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(4));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
  ImGui::PushStyleColor(ImGuiCol_Border, packed(ink::rule));
  ImGui::BeginChild(id, im(size), sunken, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor(2);
  contents();
  ImGui::EndChild();
}

}  // namespace chicane::ui
