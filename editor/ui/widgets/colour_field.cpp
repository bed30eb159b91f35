#include <fmt/format.h>

#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

std::optional<Colour> swatches(Text title, const std::vector<Colour>& colours) {
  if (colours.empty()) return std::nullopt;
  const int columns = colours.size() > 64 ? 16 : 8;
  const double side = px(colours.size() > 64 ? 11 : 22);
  ImGui::TextDisabled("%s", tr(title).c_str());
  std::optional<Colour> picked;
  ImGui::PushID(title.pattern.data());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(1), px(1)});
  for (int i = 0; i < std::ssize(colours); ++i) {
    if (i % columns != 0) ImGui::SameLine();
    ImGui::PushID(i);
    if (area("swatch", Vec2(side))) picked = colours[i];
    ImGui::PopID();
    Canvas().fill(lastItemBox(), colours[i], 2);
    if (ImGui::IsItemHovered()) Canvas().frame(lastItemBox(), ink::white, 1, 2);
    mark(fmt::format("swatch:{}:{}", title.pattern, i + 1), lastItemBox());
  }
  ImGui::PopStyleVar();
  ImGui::PopID();
  ImGui::Dummy({0, px(2)});
  return picked;
}

std::optional<Colour> swatchesBeside() {
  ImGui::SameLine(0, px(10));
  ImGui::BeginGroup();
  const std::optional<Colour> ofTheme = swatches("Theme"_tr, frameContext().themeColours);
  const std::optional<Colour> ofPalette = swatches("Palette"_tr, frameContext().palette);
  if (button("Load a palette…"_tr, {}, {.icon = icon::folder})) {
    frameContext().paletteWanted = true;
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndGroup();
  return ofTheme ? ofTheme : ofPalette;
}

}  // namespace

bool colourField(const char* id, Colour& colour, double width, bool mixed) {
  ImVec4 value = ImGui::ColorConvertU32ToFloat4(packed(colour));
  ImGui::PushID(id);
  if (area("swatch", {width, rowHeight()})) ImGui::OpenPopup("picker");
  Canvas().fill(lastItemBox(), mixed ? ink::field : colour, 4);
  if (mixed) showMixed({lastItemBox().low + Vec2(px(6), 0), lastItemBox().high});
  Canvas().frame(lastItemBox(), ImGui::IsItemHovered() ? ink::text : ink::hovered, 1, 4);
  bool changed = false;
  std::optional<Colour> picked;
  if (ImGui::BeginPopup("picker")) {
    ImGui::SetNextItemWidth(px(190));
    changed = ImGui::ColorPicker3("##picker", &value.x,
                                  ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoSidePreview |
                                      ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions);
    picked = swatchesBeside();
    ImGui::EndPopup();
  }
  ImGui::PopID();
  if (changed) colour = rgb(roundToInt(value.x * 255), roundToInt(value.y * 255), roundToInt(value.z * 255), colour.a);
  if (picked) colour = rgb(picked->r, picked->g, picked->b, colour.a);
  return changed || picked;
}

}  // namespace chicane::ui
