#include "editor/ui/panels/panel.h"

#include "editor/document/panels.h"

namespace chicane::ui {

Pane::Pane(const char* name, const Box& box, Vec2 padding, Colour ground, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(box.low));
  ImGui::SetNextWindowSize(im(glm::max(box.size(), Vec2(1))));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(glm::round(padding * frameContext().scale)));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(ground));
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
}

void fillButton(Session& session, Panel panel) {
  actionButton(session, "fill-" + nameOf(panel), session.current().view.maximisedPanel ? icon::shrink : icon::grow);
}

void panelBar(Session& session, Panel panel, const Box& box, const std::function<void()>& contents) {
  const std::string name = "bar" + std::to_string(static_cast<int>(panel));
  const Pane pane(name.c_str(), barOf(box), {4, 3}, ink::raised,
                  ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  contents();
  alignRight(rowHeight() + px(3));
  fillButton(session, panel);
}

void barDivider() {
  ImGui::SameLine(0, px(3));
  ImGui::Dummy(im({1, rowHeight()}));
  Canvas().fill(lastItemBox(), ink::hovered);
  ImGui::SameLine(0, px(3));
}

}  // namespace chicane::ui
