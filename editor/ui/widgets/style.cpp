#include "editor/ui/widgets/style.h"

#include <utility>

namespace chicane::ui {

void applyStyle(double scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {10, 8};
  style.FramePadding = {6, 3};
  style.ItemSpacing = {6, 4};
  style.ItemInnerSpacing = {6, 4};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = 0;
  style.FrameRounding = 4;
  style.PopupRounding = 6;
  style.ScrollbarSize = 10;
  style.GrabRounding = 3;
  style.ScaleAllSizes(static_cast<float>(scale));
  style.MouseCursorScale = 1;

  constexpr Colour clear = rgb(0, 0, 0, 0);
  constexpr std::pair<ImGuiCol, Colour> colours[] = {{ImGuiCol_Text, ink::text},
                                                     {ImGuiCol_TextDisabled, ink::dim},
                                                     {ImGuiCol_WindowBg, ink::panel},
                                                     {ImGuiCol_ChildBg, clear},
                                                     {ImGuiCol_PopupBg, rgb(0x22262E)},
                                                     {ImGuiCol_MenuBarBg, ink::gap},
                                                     {ImGuiCol_Border, ink::hovered},
                                                     {ImGuiCol_Separator, ink::rule},
                                                     {ImGuiCol_FrameBg, ink::field},
                                                     {ImGuiCol_FrameBgHovered, ink::hovered},
                                                     {ImGuiCol_FrameBgActive, ink::hovered},
                                                     {ImGuiCol_Button, ink::field},
                                                     {ImGuiCol_ButtonHovered, ink::hovered},
                                                     {ImGuiCol_ButtonActive, ink::accentFill},
                                                     {ImGuiCol_Header, ink::accentFill},
                                                     {ImGuiCol_HeaderHovered, ink::hovered},
                                                     {ImGuiCol_HeaderActive, ink::accentFill},
                                                     {ImGuiCol_CheckMark, ink::accent},
                                                     {ImGuiCol_SliderGrab, withOpacity(ink::accent, 0.3)},
                                                     {ImGuiCol_SliderGrabActive, withOpacity(ink::accent, 0.5)},
                                                     {ImGuiCol_PlotHistogram, ink::accentFill},
                                                     {ImGuiCol_TextSelectedBg, ink::accentFill},
                                                     {ImGuiCol_ScrollbarBg, clear},
                                                     {ImGuiCol_ScrollbarGrab, rgb(0x4A5160)},
                                                     {ImGuiCol_ScrollbarGrabHovered, ink::faint},
                                                     {ImGuiCol_ScrollbarGrabActive, ink::dim},
                                                     {ImGuiCol_ModalWindowDimBg, rgb(6, 8, 12, 165)}};
  for (const auto& [index, colour] : colours) style.Colors[index] = ImGui::ColorConvertU32ToFloat4(packed(colour));
}

}  // namespace chicane::ui
