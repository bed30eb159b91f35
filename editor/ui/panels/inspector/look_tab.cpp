#include "core/edit/look/scenery.h"
#include "core/track/mesh/road_style.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/library_commands.h"
#include "editor/ui/library/library_forms.h"
#include "editor/ui/panels/inspector/inspector_tabs.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

void offerThemes(Session& session, const std::string& chosen,
                 const std::function<void(Course&, const std::string&)>& use) {
  if (const std::optional<std::string> name = themeItems(session.current().course(), chosen))
    session.apply("Theme"_tr, [use, name = *name](Course& course) { use(course, name); });
}

void stretchRows(Session& session) {
  const Course& course = session.current().course();
  constexpr Text help = "The colours, backdrop and scenery from here on."_tr;
  dropDown("first", labelOfTheme(course.theme), rowLabel("Theme"_tr, help), [&] {
    offerThemes(session, course.theme, [](Course& edited, const std::string& name) { edited.theme = name; });
  });
  endRow("Theme"_tr, help);
  for (int i = 0; i < std::ssize(course.themeChanges); ++i) {
    const ThemeChange& change = course.themeChanges[i];
    ImGui::PushID(i);
    const double width = rowLabel(
        "From {}"_tr(lengthText(Measure::along, session.current().line().distanceOf(change.at).value_or(0))), help);
    dropDown("theme", labelOfTheme(change.theme), width - rowHeight() - px(5), [&] {
      offerThemes(session, change.theme,
                  [i](Course& edited, const std::string& name) { edited.themeChanges[i].theme = name; });
    });
    tooltip({}, help);
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::close, "Remove"_tr)) {
      session.apply("Remove"_tr, [i](Course& edited) { edited.themeChanges.erase(edited.themeChanges.begin() + i); });
    }
    ImGui::PopID();
  }
  menuButton("Change at the cursor"_tr, "The road has another theme from the cursor on."_tr,
             {.icon = icon::add, .enabled = session.current().hasRoad()}, [&] {
               offerThemes(session, {}, [s = session.current().cursor()](Course& edited, const std::string& name) {
                 changeThemeAt(edited, s, name);
               });
             });
}

}  // namespace

void lookTab(Session& session) {
  stretchRows(session);
  if (button("Sprites and pictures"_tr, "Shows them in the library."_tr, {.icon = icon::picture}))
    session.later([&app = session.app] { showInLibrary(app, {Shelf::sprites, app.current().view.objectKind}); });
  const OpenCourse& open = session.current();
  themeForm(session, open.track().themeAt(open.cursor()).name);
}

}  // namespace chicane::ui
