#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/edit/road/surfaces.h"
#include "editor/document/commands/library_commands.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/library/library_forms.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

void addSurface(Session& session, const OwnSurface& surface) {
  session.later([&app = session.app, surface] {
    if (app.current().apply("Add a surface"_tr, [&](Course& course) { course.surfaces.push_back(surface); }))
      showInLibrary(app, {Shelf::surfaces, surface.name});
  });
}

}  // namespace

void newSurfaceItems(Session& session) {
  if (!listItem("A new surface"_tr, false)) return;
  std::string name = "surface";
  for (int number = 2; session.current().track().surfaces().find(name); ++number)
    name = "surface-" + std::to_string(number);
  addSurface(session, {name});
}

void surfaceForm(Session& session, const std::string& name) {
  const Surfaces& surfaces = session.current().track().surfaces();
  const SurfaceId id = surfaces.find(name).value_or(SurfaceId::off);
  const Surface& usual = surfaces[id];
  const SharedKey key = keyOf(OwnSurface{name});
  const OwnSurface* const own = findByKey(session.current().course().surfaces, key);
  heading(usual.label);
  if (own == nullptr) {
    paragraph("Drag it onto the road for a zone, or beside the road for an area."_tr, ink::dim);
    if (button("Make my own version"_tr, "Other numbers or another picture for this surface."_tr, {.icon = icon::pen}))
      addSurface(session, {.name = usual.name, .speed = usual.speed, .grip = usual.grip, .effect = usual.effect});
    return;
  }

  OwnSurface shown = *own;
  shown.colour = mapColourOf(surfaces, id);
  Subject subject = subjectOf(shown, [key](Course& course, const RecordVisitor& visit) {
    if (OwnSurface* const edited = findByKey(course.surfaces, key)) visit(recordOf(*edited));
  });
  subject.hidden = {"name"};
  subject.unset = {{"value", usual.value}};
  editRecord(session, subject);
  sharingRow(session, key);
  renameButton(session, NamedThing::surface, own->name);
  ImGui::SameLine();
  removeButton(session, "Remove"_tr, key, [key](Course& course) {
    const OwnSurface* const removed = findByKey(course.surfaces, key);
    return removed != nullptr ? removeSurface(course, removed - course.surfaces.data()) : Notes();
  });
}

}  // namespace chicane::ui
