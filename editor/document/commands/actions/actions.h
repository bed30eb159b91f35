#pragma once

#include <span>

#include "editor/document/application.h"

namespace chicane {

enum class Menu : std::uint8_t { file, edit, insert, course, game, view, drive, help };

/// A function of the application, or of its current course alone. `App` and `Open` are both const or neither is.
template <class Outcome, class App, class Open>
class ActionFunction : public std::function<Outcome(App&)> {
 public:
  ActionFunction() = default;
  template <std::invocable<App&> Function>
  ActionFunction(Function callable) : std::function<Outcome(App&)>(std::move(callable)) {}
  template <std::invocable<Open&> Function>
  ActionFunction(Function callable)
      : std::function<Outcome(App&)>(
            [callable = std::move(callable)](App& app) { return std::invoke(callable, app.current()); }) {}
};

/// Something that the user can do. The one table of these feeds the menus, the buttons, the shortcuts, the command
/// palette, the shortcut list and the tests.
struct Action {
  using Run = ActionFunction<void, Application, OpenCourse>;
  using Test = ActionFunction<bool, const Application, const OpenCourse>;

  std::string id;
  Text label;
  Text help;
  /// Chords such as "Ctrl+Shift+S", with spaces between them. Menus show the first.
  std::string_view keys;
  Run run;
  /// Empty: always.
  Test enabled{};
  /// Empty: it is not a switch.
  Test checked{};

  Menu menu = Menu::file;
  /// Empty: in the menu itself.
  Text submenu{};
  bool beginsGroup = false;
  /// It can also be used on a game's page.
  bool suitsGame = false;
  /// Its keys work while a field has the keyboard, as those of the File and Help menus do.
  bool endsTyping = false;

  bool worksWhileTyping() const { return menu == Menu::file || menu == Menu::help || endsTyping; }
  bool isEnabled(const Application& app) const {
    return (suitsGame || !app.current().isGame()) && (!enabled || enabled(app));
  }
  bool isChecked(const Application& app) const { return checked && checked(app); }
  std::string_view firstChord() const { return keys.substr(0, keys.find(' ')); }
};

/// In the menus' order.
std::span<const Action> allActions();
/// The id must exist.
const Action& actionNamed(std::string_view id);
/// The first enabled action with this chord, or null.
const Action* actionFor(std::string_view chord, const Application& app);
/// Does nothing if it is not enabled.
void perform(const Action& action, Application& app);

/// For the files that fill the table.
class ActionList {
 public:
  /// Menus draw a line between groups.
  void group(Menu menu, std::vector<Action> actions, Text submenu = {}, bool line = true);
  /// Lets these be used on a game's page too, where only the File, Game, View and Help menus are by themselves.
  void allowOnGame(std::initializer_list<std::string_view> ids);
  void allowWhileTyping(std::string_view id) { std::ranges::find(all, id, &Action::id)->endsTyping = true; }

  std::vector<Action> all;
};
void addFileActions(ActionList& list);
void addEditActions(ActionList& list);
void addGroupActions(ActionList& list);
void addOpeningActions(ActionList& list);
void addInsertActions(ActionList& list);
void addCourseActions(ActionList& list);
void addGameActions(ActionList& list);
void addViewActions(ActionList& list);
void addDriveActions(ActionList& list);
void addHelpActions(ActionList& list);

}  // namespace chicane
