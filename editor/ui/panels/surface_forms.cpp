#include "core/course/limits.h"
#include "core/edit/surfaces.h"
#include "editor/ui/panels/inspector_tabs.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

void surfaceForm(Session& session, std::size_t index) {
  const Surfaces& surfaces = session.current().track().surfaces();
  OwnSurface shown = session.current().course().surfaces[index];
  const SurfaceId id = surfaces.find(shown.name).value_or(SurfaceId::off);
  shown.colour = mapColourOf(surfaces, id);
  Subject subject = subjectOf(shown, [index](Course& course, const RecordVisitor& visit) {
    if (index < course.surfaces.size()) visit(recordOf(course.surfaces[index]));
  });
  subject.hidden = {"name"};
  subject.unset = {{"value", surfaces[id].value}};
  if (fieldRow(recordOf(shown).field("name")))
    session.change("Name"_tr, [index, name = shown.name](Course& course) { renameSurface(course, index, name); });
  editRecord(session, subject);
  if (button("Remove this surface"_tr, {}, {.icon = icon::close}))
    session.apply("Remove this surface"_tr, [index](Course& course) { return removeSurface(course, index); });
  ImGui::Separator();
}

void addSurfaceItems(Session& session) {
  const Course& course = session.current().course();
  const Surfaces& surfaces = session.current().track().surfaces();
  const auto add = [&](const OwnSurface& surface) {
    session.apply("Add a surface"_tr, [surface](Course& edited) { edited.surfaces.push_back(surface); });
  };
  if (listItem("A new surface"_tr, false)) {
    std::string name = "surface";
    for (int number = 2; surfaces.find(name); ++number) name = "surface-" + std::to_string(number);
    add({name});
  }
  ImGui::Separator();
  for (int i = static_cast<int>(SurfaceId::dirt); i < builtinSurfaceCount; ++i) {
    const Surface& usual = surfaces.all()[i];
    const bool replaced = std::ranges::any_of(
        course.surfaces, [&](const OwnSurface& own) { return surfaces.find(own.name) == static_cast<SurfaceId>(i); });
    if (!replaced && listItem("Your own version of {}"_tr(usual.label), false))
      add({.name = usual.name, .speed = usual.speed, .grip = usual.grip, .effect = usual.effect});
  }
}

}  // namespace

void surfaceForms(Session& session) {
  const std::size_t count = session.current().course().surfaces.size();
  heading("Your own surfaces"_tr);
  ImGui::PushID("surfaces");
  for (std::size_t i = 0; i < count; ++i) {
    ImGui::PushID(static_cast<int>(i));
    surfaceForm(session, i);
    ImGui::PopID();
  }
  menuButton("Add a surface"_tr, "A new kind of ground, or other numbers for dirt, sand or ice."_tr,
             {.icon = icon::add, .enabled = count < limits::ownSurfaces}, [&] { addSurfaceItems(session); });
  ImGui::PopID();
}

}  // namespace chicane::ui
