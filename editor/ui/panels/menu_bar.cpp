#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/zone_commands.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/road_menu.h"

namespace chicane::ui {
namespace {

void recentItems(Session& session) {
  for (const RecentFile& file : session.app.settings.recent) {
    const Path path(file.path);
    ImGui::PushID(file.path.c_str());
    if (listItem(plain(path.name()), false, plain(path.parent().string()))) {
      session.later([&session, path] { openFile(session.app, path); });
    }
    ImGui::PopID();
  }
}

/// Menus whose lines come from the settings or the course, and so are no actions.
void listsAfter(Session& session, const Action& action) {
  if (action.id == "open" && !session.app.settings.recent.empty())
    submenu("Open recent"_tr, [&] { recentItems(session); });
  if (action.id == "add-oncoming" && session.current().hasRoad()) onRoadItems(session);
  if (action.submenu.pattern == rightSideMenu.pattern && session.current().hasRoad())
    submenu("Surface"_tr, [&] { surfaceZoneItems(session); });
}

void submenuItems(Session& session, const Action& first) {
  for (const Action& action : allActions()) {
    if (action.menu == first.menu && action.submenu.pattern == first.submenu.pattern) actionItem(session, action);
  }
  if (first.id == "new-points") actionItem(session, "new-game");
  if (first.id.starts_with("piece-") && !session.current().isGame()) ownPieceItems(session, false);
}

void menuItems(Session& session, Menu menu) {
  std::string_view lastSubmenu;
  bool first = true;
  for (const Action& action : allActions()) {
    if (action.menu != menu || (!lastSubmenu.empty() && action.submenu.pattern == lastSubmenu)) continue;
    if (!std::exchange(first, false) && action.beginsGroup) ImGui::Separator();
    lastSubmenu = action.submenu.pattern;
    if (lastSubmenu.empty()) {
      actionItem(session, action);
    } else {
      submenu(action.submenu, [&] { submenuItems(session, action); });
    }
    listsAfter(session, action);
  }
}

void playButtons(Session& session) {
  const std::pair<const char*, const char*> buttons[] = {
      {"drive", icon::car}, {"autopilot", icon::rocket}, {"walk", icon::figure}};
  const double iconWidth = rowHeight() + px(3) + spacing();
  // It has its label once the course has a command.
  const bool hasCommand = !session.current().course().run.command.empty();
  double width = 3 * iconWidth;
  if (!isInBrowser)
    width += buttonWidth(actionNamed("run-game").label, {.icon = icon::play, .labelled = hasCommand}) + spacing();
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
  if (!isInBrowser) centred("run-game", icon::play, hasCommand);
}

}  // namespace

double drawMenuBar(Session& session) {
  constexpr Text titles[] = {"File"_tr, "Edit"_tr, "Insert"_tr, "Course"_tr,
                             "Game"_tr, "View"_tr, "Drive"_tr,  "Help"_tr};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(7)});
  const double height = rowHeight();
  const bool shown = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  if (!shown) return height;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(6)});
  for (int menu = 0; menu < std::ssize(titles); ++menu)
    submenu(titles[menu], [&] { menuItems(session, static_cast<Menu>(menu)); });
  ImGui::PopStyleVar();
  playButtons(session);
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace chicane::ui
