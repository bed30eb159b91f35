#include "editor/ui/toolkit/imgui_state.h"

#include <imgui_internal.h>

namespace chicane::ui {

ImGuiID activeItem() { return ImGui::GetActiveID(); }

void clearActiveItem() { ImGui::ClearActiveID(); }

ImGuiID lastItemId() { return ImGui::GetItemID(); }

std::optional<Vec2> caretPlace() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.ActiveId == 0 || context.InputTextState.ID != context.ActiveId) return std::nullopt;
#if IMGUI_VERSION_NUM < 18700
  return Vec2(context.PlatformImePos.x, context.PlatformImePos.y);
#else
  return Vec2(context.PlatformImeData.InputPos.x, context.PlatformImeData.InputPos.y);
#endif
}

bool dialogIsOpen() { return ImGui::GetTopMostPopupModal() != nullptr; }

void closeAllPopups() { ImGui::ClosePopupToLevel(0, true); }

bool closeMenus() {
  const int popupsKept = dialogIsOpen() ? 1 : 0;
  if (ImGui::GetCurrentContext()->OpenPopupStack.Size <= popupsKept) return false;
  // With its parents, since a submenu under the pointer would open again.
  ImGui::ClosePopupToLevel(popupsKept, true);
  return true;
}

void skipDialogFade() { ImGui::GetCurrentContext()->DimBgRatio = 1; }

Box windowInterior() {
  const ImRect& interior = ImGui::GetCurrentWindow()->InnerRect;
  return {vec(interior.Min), vec(interior.Max)};
}

bool windowIsHidden() { return ImGui::GetCurrentWindow()->Hidden; }

bool windowIsMenu() {
  const ImGuiWindowFlags flags = ImGui::GetCurrentWindow()->Flags;
  return (flags & ImGuiWindowFlags_AlwaysAutoResize) != 0 && (flags & ImGuiWindowFlags_Modal) == 0;
}

}  // namespace chicane::ui
