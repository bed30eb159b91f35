#include "editor/document/commands/file_commands.h"
#include "editor/ui/panels/panel.h"

namespace chicane::ui {
namespace {

bool beginMenu(Text label) {
  const bool open = ImGui::BeginMenu((tr(label) + "###" + std::string(label.pattern)).c_str());
  if (!open) mark("menu:" + std::string(label.pattern), lastItemBox());
  return open;
}

void recentMenu(Session& session) {
  if (session.app.settings.recent.empty() || !beginMenu("Open recent"_tr)) return;
  for (const RecentFile& file : session.app.settings.recent) {
    const Path path(file.path);
    ImGui::PushID(file.path.c_str());
    if (listItem(plain(path.filename().string()), false, plain(path.parent_path().string()))) {
      session.later([&session, path] { openFile(session.app, path); });
    }
    ImGui::PopID();
  }
  ImGui::EndMenu();
}

void menuItems(Session& session, Menu menu) {
  std::string_view submenu;
  bool first = true;
  for (const Action& action : allActions()) {
    if (action.menu != menu || (!submenu.empty() && action.submenu.pattern == submenu)) continue;
    if (!std::exchange(first, false) && action.beginsGroup) ImGui::Separator();
    submenu = action.submenu.pattern;
    if (submenu.empty()) {
      actionItem(session, action);
    } else if (beginMenu(action.submenu)) {
      for (const Action& inner : allActions()) {
        if (inner.menu == menu && inner.submenu.pattern == submenu) actionItem(session, inner);
      }
      ImGui::EndMenu();
    }
    if (action.id == "open") recentMenu(session);
  }
}

void playButtons(Session& session) {
  const std::pair<const char*, const char*> buttons[] = {
      {"drive", icon::car}, {"autopilot", icon::rocket}, {"walk", icon::figure}};
  const double iconWidth = rowHeight() + px(3) + spacing();
  double width = 3 * iconWidth;
  for (const auto& [id, picture] : buttons) width += buttonWidth(actionNamed(id).label, {.icon = picture}) + spacing();
  ImGui::SetCursorPosX(static_cast<float>(std::max<double>(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - width)));
  const auto centred = [&](const char* id, const char* picture, bool labelled) {
    ImGui::SetCursorPosY(std::floor(static_cast<float>(ImGui::GetWindowHeight() - rowHeight()) / 2));
    actionButton(session, id, picture, labelled);
  };
  centred("undo", icon::undo, false);
  centred("redo", icon::redo, false);
  for (const auto& [id, picture] : buttons) centred(id, picture, true);
  centred("pause", icon::pause, false);
}

}  // namespace

double drawMenuBar(Session& session) {
  constexpr Text titles[] = {"File"_tr, "Edit"_tr, "Insert"_tr, "Course"_tr, "View"_tr, "Drive"_tr, "Help"_tr};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(7)});
  const double height = rowHeight();
  const bool shown = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  if (!shown) return height;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(6)});
  for (int menu = 0; menu < std::ssize(titles); ++menu) {
    if (!beginMenu(titles[menu])) continue;
    menuItems(session, static_cast<Menu>(menu));
    ImGui::EndMenu();
  }
  ImGui::PopStyleVar();
  playButtons(session);
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace chicane::ui
