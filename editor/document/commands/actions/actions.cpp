#include "editor/document/commands/actions/actions.h"

#include <cstdlib>

#include "core/base/strings.h"
#include "editor/document/commands/browser_commands.h"

namespace chicane {

void ActionList::group(Menu menu, std::vector<Action> actions, Text submenu, bool line) {
  for (Action& action : actions) {
    action.menu = menu;
    action.submenu = submenu;
    action.beginsGroup = line && &action == actions.data();
    action.suitsGame = menu == Menu::file || menu == Menu::game || menu == Menu::view || menu == Menu::help;
    all.push_back(std::move(action));
  }
}

void ActionList::allowOnGame(std::initializer_list<std::string_view> ids) {
  for (Action& action : all) action.suitsGame |= std::ranges::count(ids, action.id) > 0;
}

std::span<const Action> allActions() {
  static const std::vector<Action> actions = [] {
    ActionList list;
    for (const auto add : {addFileActions, addEditActions, addInsertActions, addCourseActions, addGameActions,
                           addViewActions, addDriveActions, addHelpActions}) {
      add(list);
    }
    if (isInBrowser) adaptToBrowser(list.all);
    return list.all;
  }();
  return actions;
}

const Action& actionNamed(std::string_view id) {
  const auto found = std::ranges::find(allActions(), id, &Action::id);
  // Ids are written in the source, so a wrong one is a bug that no user can cause.
  if (found == allActions().end()) std::abort();
  return *found;
}

const Action* actionFor(std::string_view chord, const Application& app) {
  for (const Action& action : allActions()) {
    if (!chord.empty() && std::ranges::count(split(action.keys, ' '), chord) > 0 && action.isEnabled(app))
      return &action;
  }
  return nullptr;
}

void perform(const Action& action, Application& app) {
  if (!action.isEnabled(app)) return;
  app.current().document.commit();
  action.run(app);
}

}  // namespace chicane
