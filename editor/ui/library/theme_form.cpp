#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/track/mesh/road_style.h"
#include "editor/document/commands/library_commands.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/library/library_forms.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

/// With the colours that it leaves to its scenery art filled in, so that the form shows them.
Theme withAllColours(Theme theme) {
  theme.water = colourOf(Paint::water, theme);
  theme.rock = colourOf(Paint::rock, theme);
  theme.tunnel = colourOf(Paint::tunnel, theme);
  return theme;
}

void addCopyOf(Session& session, Theme theme) {
  const std::vector<std::string> names = themeNames(session.current().course());
  const std::string stem = theme.name;
  for (int number = 2; std::ranges::count(names, theme.name) > 0; ++number)
    theme.name = stem + "-" + std::to_string(number);
  session.later([&app = session.app, theme] {
    if (app.current().apply("Copy as a new theme"_tr, [&](Course& course) { course.themes.push_back(theme); }))
      showInLibrary(app, {Shelf::themes, theme.name});
  });
}

}  // namespace

void newThemeItems(Session& session) {
  ImGui::TextDisabled("%s", tr("Copy as a new theme"_tr).c_str());
  const Course& course = session.current().course();
  if (const std::optional<std::string> name = themeItems(course, {})) addCopyOf(session, themeNamed(course, *name));
}

void themeForm(Session& session, const std::string& name) {
  const Theme& theme = themeNamed(session.current().course(), name);
  const SharedKey key = keyOf(theme);
  const bool isOwn = findByKey(session.current().course().themes, key) != nullptr;
  heading(labelOfTheme(name));
  ImGui::PushID(name.c_str());
  renameButton(session, NamedThing::theme, name);
  ImGui::SameLine();
  if (button("Copy"_tr, "Adds a theme like this one to the list, for another stretch."_tr, {.icon = icon::duplicate}))
    addCopyOf(session, theme);
  if (isOwn) sharingRow(session, key);
  editRecord(session, subjectOf(withAllColours(theme), [theme, key](Course& course, const RecordVisitor& visit) {
               if (findByKey(course.themes, key) == nullptr) course.themes.push_back(theme);
               visit(recordOf(*findByKey(course.themes, key)));
             }));
  if (isOwn) {
    const bool replacesBuiltin = std::ranges::count(artOptions, name, &Option::key) > 0;
    removeButton(session, replacesBuiltin ? "Drop my changes"_tr : "Remove this theme"_tr, key, [name](Course& course) {
      std::erase_if(course.themes, [&](const Theme& each) { return each.name == name; });
    });
  }
  ImGui::PopID();
}

}  // namespace chicane::ui
