#include "core/edit/scenery.h"
#include "core/track/road_style.h"
#include "editor/document/commands/course_commands.h"
#include "editor/ui/panels/inspector_tabs.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

void offerThemes(Session& session, const std::string& chosen,
                 const std::function<void(Course&, const std::string&)>& use) {
  if (const std::optional<std::string> name = themeItems(session.current().course(), chosen))
    session.apply("Theme"_tr, [use, name = *name](Course& course) { use(course, name); });
}

/// With the colours that it leaves to its scenery art filled in, so that the form shows them.
Theme withAllColours(Theme theme) {
  theme.water = colourOf(Paint::water, theme);
  theme.rock = colourOf(Paint::rock, theme);
  theme.tunnel = colourOf(Paint::tunnel, theme);
  return theme;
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
    const double width = rowLabel("From {:.0f} m"_tr(session.current().line().distanceOf(change.at).value_or(0)), help);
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

/// The first change to one of Chicane's themes gives the course a copy of it.
void themeForm(Session& session) {
  const OpenCourse& open = session.current();
  const Theme& theme = open.track().themeAt(open.cursor());
  const std::string name = theme.name;
  heading("{}, at the cursor"_tr(labelOfTheme(name)));
  ImGui::PushID(name.c_str());
  editRecord(session, subjectOf(withAllColours(theme), [name](Course& course, const RecordVisitor& visit) {
               if (std::ranges::count(course.themes, name, &Theme::name) == 0)
                 course.themes.push_back(Theme(themeNamed(course, name)));
               if (const auto own = std::ranges::find(course.themes, name, &Theme::name); own != course.themes.end())
                 visit(recordOf(*own));
             }));
  ImGui::PopID();
  if (button("Copy as a new theme"_tr, "Adds a theme like this one to the list, for another stretch."_tr,
             {.icon = icon::duplicate})) {
    session.apply("Copy as a new theme"_tr, [copy = theme](Course& course) {
      const std::vector<std::string> names = themeNames(course);
      course.themes.push_back(copy);
      for (int number = 2; std::ranges::count(names, course.themes.back().name) > 0; ++number) {
        course.themes.back().name = copy.name + "-" + std::to_string(number);
      }
    });
  }
  const bool own = std::ranges::count(open.course().themes, name, &Theme::name) > 0;
  if (own && button("Drop my changes"_tr, "Removes the course's own version of this theme."_tr, {.icon = icon::undo})) {
    session.apply("Drop my changes"_tr, [name](Course& course) {
      std::erase_if(course.themes, [&](const Theme& each) { return each.name == name; });
    });
  }
}

void spriteForms(Session& session) {
  const Course& course = session.current().course();
  heading("Your own sprites"_tr);
  for (std::size_t i = 0; i < course.sprites.size(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    Subject subject = subjectOf(course.sprites[i], [i](Course& edited, const RecordVisitor& visit) {
      if (i < edited.sprites.size()) visit(recordOf(edited.sprites[i]));
    });
    subject.namesKinds = true;
    editRecord(session, subject);
    if (button("Remove this sprite"_tr, {}, {.icon = icon::close})) {
      session.apply("Remove this sprite"_tr,
                    [i](Course& edited) { edited.sprites.erase(edited.sprites.begin() + static_cast<int>(i)); });
    }
    ImGui::Separator();
    ImGui::PopID();
  }
  if (button("Add a sprite…"_tr, "Your own PNG: a new kind of object, or in place of a tree, a sign or a car."_tr,
             {.icon = icon::picture})) {
    session.later([&session] {
      chooseImage(session.app, [](Course& edited, const ImageRef& image) {
        edited.sprites.push_back({.kind = Path(image.source).stem().string(), .image = image});
      });
    });
  }
}

}  // namespace

void lookTab(Session& session) {
  stretchRows(session);
  ImGui::PushID("sprites");
  spriteForms(session);
  ImGui::PopID();
  themeForm(session);
}

}  // namespace chicane::ui
