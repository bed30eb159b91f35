#include "editor/ui/widgets/widgets.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "editor/ui/toolkit/imgui_state.h"
#include "editor/ui/widgets/pictures.h"

namespace chicane::ui {
namespace {

std::string faceOf(const Message& label, const ButtonLook& look) {
  if (look.icon == nullptr) return tr(label);
  return look.labelled ? fmt::format("{}  {}", look.icon, tr(label)) : look.icon;
}

void popupBelow(bool open, const std::function<void()>& items) {
  const Box opener = lastItemBox();
  const ImGuiID id = lastItemId();
  ImGui::PushID(static_cast<int>(id));
  if (open) ImGui::OpenPopup("list");
  if (ImGui::IsPopupOpen("list")) {
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const bool upward = opener.high.y > screen.y * 0.62;
    const bool leftward = opener.low.x > screen.x * 0.7;
    ImGui::SetNextWindowPos(im({leftward ? opener.high.x : opener.low.x, upward ? opener.low.y : opener.high.y}),
                            ImGuiCond_Always, im(Vec2(leftward, upward)));
    ImGui::SetNextWindowSizeConstraints(im({opener.size().x, 0}),
                                        im({screen.x, upward ? opener.low.y : screen.y - opener.high.y}));
  }
  if (ImGui::BeginPopup("list", ImGuiWindowFlags_NoMove)) {
    items();
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

bool listLine(const Message& label, bool chosen, const Message& aside, double indent, double height) {
  const std::string words = tr(label);
  const std::string note = tr(aside);
  const double noteWidth = note.empty() ? 0 : sizeOf(note).x + px(16);
  const bool sizesItself = windowIsMenu();
  const double natural = std::min<double>(px(600), indent + sizeOf(words).x + noteWidth + px(8));
  const bool clicked = area(label.english().c_str(), {sizesItself ? std::max(natural, room()) : room(), height});
  const Box box = lastItemBox();
  const Canvas canvas;
  if (chosen || ImGui::IsItemHovered()) canvas.fill(box, chosen ? ink::accentFill : ink::hovered, 4);
  const double noteBegins = box.high.x - std::min(noteWidth, box.size().x * 0.6);
  canvas.textIn({{box.low.x + indent, box.low.y}, {noteBegins, box.high.y}}, words, ink::text);
  canvas.textIn({{noteBegins, box.low.y}, {box.high.x - px(6), box.high.y}}, note, chosen ? ink::text : ink::dim, 1);
  if (ImGui::IsItemVisible()) mark(label.english(), box);
  if (clicked && sizesItself) ImGui::CloseCurrentPopup();
  return clicked;
}

}  // namespace

bool area(const char* id, Vec2 size, ImGuiButtonFlags buttons) {
  return ImGui::InvisibleButton(id, im(glm::max(size, Vec2(1))), buttons);
}

double buttonWidth(const Message& label, const ButtonLook& look) {
  return look.labelled ? std::max(std::ceil(sizeOf(faceOf(label, look)).x) + px(18), look.leastWidth)
                       : rowHeight() + px(3);
}

bool button(const Message& label, const Message& help, const ButtonLook& look) {
  const std::string name = label.english();
  const bool clicked = area(name.c_str(), {buttonWidth(label, look), rowHeight()}) && look.enabled;
  const Box box = lastItemBox();
  const bool hovered = look.enabled && ImGui::IsItemHovered();
  const Canvas canvas;
  if (look.lit && look.enabled) {
    canvas.fill(box, shaded(ink::accentFill, hovered ? 0.12 : 0), 4);
  } else if (hovered || !look.flat) {
    canvas.fill(box, hovered ? ink::hovered : ink::field, 4);
  }
  canvas.text(box.centre(), faceOf(label, look), look.enabled ? ink::text : ink::faint, Vec2(0.5));
  mark(name, box);
  if (box.high.x > ImGui::GetWindowPos().x + ImGui::GetWindowWidth() && !windowIsHidden())
    frameContext().report.clipped.push_back(name);
  if (!look.labelled || !help.empty()) tooltip(label, help, look.keys);
  return clicked;
}

void tooltip(const Message& title, const Message& help, std::string_view keys) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) showTooltip(title, help, keys);
}

void showTooltip(const Message& title, const Message& help, std::string_view keys) {
  if (!frameContext().resting || ImGui::IsAnyMouseDown()) return;
  ImGui::BeginTooltip();

  if (!title.empty()) {
    const WithFont font(frameContext().fonts.strong);
    ImGui::TextUnformatted(tr(title).c_str());
  }
  if (!keys.empty() && keys != tr(title)) {
    ImGui::SameLine();
    ImGui::TextDisabled("%s", frameContext().language.keys(keys).c_str());
  }
  if (!help.empty()) ImGui::TextUnformatted(linesOf(help, px(320)).c_str());
  ImGui::EndTooltip();
}

void paragraph(const Message& words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::TextUnformatted(linesOf(words, std::max<double>(room(), px(40))).c_str());
  ImGui::PopStyleColor();
}

void heading(const Message& words) {
  if (ImGui::GetCursorPosY() > rowHeight()) ImGui::Dummy({0, px(3)});
  const WithFont font(frameContext().fonts.strong);
  paragraph(words);
  mark("heading:" + words.english(), lastItemBox());
}

void emptyNote(const Message& words) {
  const std::string text = linesOf(words, std::clamp<double>(room() - 2 * px(14), px(40), px(480)));
  const Vec2 inset = glm::max(Vec2(0), (vec(ImGui::GetContentRegionAvail()) - sizeOf(text)) * Vec2(0.5, 0.35));
  Canvas().text(vec(ImGui::GetCursorScreenPos()) + inset, text, ink::dim);
}

bool listItem(const Message& label, bool chosen, const Message& aside, const char* icon) {
  const bool clicked = listLine(label, chosen, aside, px(icon != nullptr ? 26 : 6), rowHeight());
  const Box box = lastItemBox();
  if (icon != nullptr)
    Canvas().text({box.low.x + px(13), box.centre().y}, icon, chosen ? ink::text : ink::dim, Vec2(0.5));
  return clicked;
}

bool pictureItem(const Message& label, bool chosen, const std::function<Thumbnail(double side)>& picture) {
  const double side = rowHeight() + px(2);
  const bool clicked = listLine(label, chosen, {}, side + px(10), side);
  const Vec2 low = lastItemBox().low + Vec2(px(3), 0);
  if (ImGui::IsItemVisible()) drawPicture(Canvas(), {low, low + side}, picture(side));
  return clicked;
}

int tabs(std::span<const Tab> all, int chosen) {
  double natural = 0;
  for (const Tab& tab : all) natural += sizeOf(tr(tab.label)).x;
  // The panel's own button stands at the right end.
  const double space = room() - rowHeight() - px(3);
  const double padding = std::clamp<double>((space - natural) / static_cast<double>(all.size()), px(4), px(18));
  const double squeeze = std::min(1.0, (space - padding * static_cast<double>(all.size())) / natural);
  int next = chosen;
  for (int i = 0; i < std::ssize(all); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const std::string words = tr(all[i].label);
    ImGui::PushID(i);
    if (area("tab", {std::floor(sizeOf(words).x * squeeze + padding), rowHeight()})) next = i;
    ImGui::PopID();
    const Box box = lastItemBox();
    const Canvas canvas;
    if (!canvas.textIn(box, words, i == chosen || ImGui::IsItemHovered() ? ink::text : ink::dim, 0.5))
      frameContext().report.clipped.push_back(words);
    if (i == chosen)
      canvas.fill({{box.low.x + px(2), box.high.y + px(1)}, box.high + Vec2(-px(2), px(3))}, ink::accent);
    const std::string name = all[i].label.english();
    mark("tab:" + name.substr(0, name.find(' ')), box);
    tooltip({}, all[i].help);
  }
  return next;
}

void dropDown(const char* id, const Message& shown, double width, const std::function<void()>& items) {
  const bool clicked = area(id, {width, rowHeight()});
  const Box box = lastItemBox();
  {
    const Canvas canvas;
    canvas.fill(box, ImGui::IsItemHovered() ? ink::hovered : ink::field, 4);
    if (box.size().x > px(30))
      canvas.textIn({box.low + Vec2(px(6), 0), box.high - Vec2(px(18), 0)}, tr(shown), ink::text);
    canvas.arrow({box.high.x - px(10), box.centre().y}, {0, 1}, 4, ink::dim);
  }
  popupBelow(clicked, items);
  reportValue(tr(shown));
}

void menuButton(const Message& label, const Message& help, const ButtonLook& look, const std::function<void()>& items) {
  popupBelow(button(label, help, look), items);
}

void submenu(Text label, const std::function<void()>& items) {
  const std::string name(label.pattern);
  if (!ImGui::BeginMenu((tr(label) + "###" + name).c_str())) return mark("menu:" + name, lastItemBox());
  items();
  ImGui::EndMenu();
}

void focusNextField() {
  ImGui::SetKeyboardFocusHere();
  frameContext().holdFrames = 3;
}

bool textField(const char* id, std::string& text, double width, const Message& hint, ImGuiInputTextFlags flags) {
  if (std::exchange(frameContext().tabbed, false)) focusNextField();
  frameContext().fonts.require(text);
  ImGui::SetNextItemWidth(static_cast<float>(std::max(1.0, width)));
  std::string narrow = frameContext().wideLetters.narrowed(text);
  const bool changed = ImGui::InputTextWithHint(fmt::format("##{}", id).c_str(), tr(hint).c_str(), &narrow, flags);
  if (changed) text = frameContext().wideLetters.restored(narrow);
  reportValue(text.empty() ? tr(hint) : text);
  if (ImGui::IsItemActive() && takeKey("Tab")) frameContext().tabbed = true;
  return changed;
}

void alignRight(double width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + static_cast<float>(std::max(-spacing(), std::floor(room() - width))));
}

void drawProgress(const Box& bar, double done) {
  constexpr double blockShare = 0.12;
  const double from = done > 0 ? 0 : (1 - blockShare) * (0.5 - 0.5 * std::cos(2 * ImGui::GetTime()));
  const double to = done > 0 ? std::clamp(done, 0.05, 1.0) : from + blockShare;
  const Canvas canvas;
  canvas.fill(bar, ink::hovered, 3);
  canvas.fill({{mix(bar.low.x, bar.high.x, from), bar.low.y}, {mix(bar.low.x, bar.high.x, to), bar.high.y}},
              ink::accent, 3);
}

}  // namespace chicane::ui
