#include "editor/ui/panels/inspector/scene_forms.h"

#include "core/course/records/records.h"
#include "core/edit/scene/quads.h"
#include "core/geometry/structures.h"
#include "core/render/scene/scene_camera.h"
#include "editor/document/group_view.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

void rowsOf(Session& session, const Subject& subject, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) editField(session, subject, subject.shown.field(key));
}

/// Those that can be used, in as many lines as they need.
void actionButtons(Session& session, std::initializer_list<std::pair<const char*, const char*>> actions) {
  const double width = room();
  double used = 0;
  for (const auto& [id, picture] : actions) {
    const Action& action = actionNamed(id);
    if (!action.isEnabled(session.app)) continue;
    const double needed = buttonWidth(action.label, {.icon = picture});
    if (used + needed > width) used = 0;
    if (used > 0) ImGui::SameLine();
    actionButton(session, id, picture, true);
    used += needed + spacing();
  }
}

std::ptrdiff_t copyCount(const Course& course, const Group& copy) {
  return std::ranges::count(course.groups, copy.prefab, &Group::prefab);
}

}  // namespace

void structureForm(Session& session, const Subject& subject, const Structure& first) {
  if (!wallsOf(first).empty()) actionButtons(session, {{"cut-door", icon::door}, {"cut-window", icon::window}});
  const bool hasSides = first.kind != StructureKind::floor || subject.mixed.contains("kind");
  if (hasSides) rowsOf(session, subject, {"side_image"});
  rowsOf(session, subject, {"top_image"});
  if (first.hasInterior()) rowsOf(session, subject, {"floor_image"});
  if (first.isBuilding()) rowsOf(session, subject, {"storeys"});
  rowsOf(session, subject, {"width", "depth"});
  if (hasSides) rowsOf(session, subject, {"height"});
  rowsOf(session, subject, {"heading"});
  actionButtons(session, {{"keep-prefab", icon::cube}, {"repeat", icon::repeat}, {"break", icon::breakUp}});
  rowsOf(session, subject, {"x", "y", "z"});
  if (hasSides) rowsOf(session, subject, {"side_colour"});
  rowsOf(session, subject, {"top_colour", "repeat", "kind", "name"});
  if (!first.openings.empty() || first.storeys > 1) rowsOf(session, subject, {"mirrored"});
  // A change to one opening would replace all the others' too.
  if (!first.openings.empty() && !subject.mixed.contains("openings")) rowsOf(session, subject, {"openings"});
  rowsOf(session, subject, {"properties"});
}

void quadForm(Session& session, Subject subject, const Quad* only) {
  subject.hidden = {"corners", "centre_shift"};
  editRecord(session, subject);
  if (only == nullptr) return;
  menuButton("Extrude an edge"_tr, "Adds a quad that carries on from one edge. Ctrl+drag on an edge does it freely."_tr,
             {.icon = icon::add}, [&] {
               constexpr Text edges[] = {"Bottom"_tr, "Right"_tr, "Top"_tr, "Left"_tr};
               for (int edge = 0; edge < 4; ++edge) {
                 if (!listItem(edges[edge], false)) continue;
                 session.apply("Extrude an edge"_tr,
                               [id = only->id, edge, reach = usualExtrusion(*only, edge)](Course& course) {
                                 return extrudeEdge(course, id, edge, reach);
                               });
               }
             });
  if (button("Split in two"_tr, "Smaller quads are sorted more exactly. The image runs on across both."_tr,
             {.icon = icon::split}))
    session.apply("Split in two"_tr, [id = only->id](Course& course) { return splitQuad(course, id); });
  rowsOf(session, subject, {"corners", "centre_shift"});
}

void groupForm(Session& session, Subject subject, const Group& first) {
  const OpenCourse& open = session.current();
  const auto isPlain = [&](const Group& group) { return open.selection().contains(group.id) && !group.isLinked(); };
  if (std::ranges::any_of(open.course().groups, isPlain)) {
    subject.hidden = {"x", "y", "z", "heading", "mirrored"};
  } else if (!subject.mixed.contains("prefab")) {
    paragraph("Linked to the prefab \"{}\". Copies here: {}."_tr(first.prefab, copyCount(open.course(), first)),
              ink::dim);
  }
  actionButtons(session, {{"open-group", icon::pen}, {"repeat", icon::repeat}});
  editRecord(session, subject);
  actionButtons(session, {{first.isLinked() ? "unlink" : "keep-prefab", icon::cube}, {"ungroup", icon::breakUp}});
}

void openGroupNote(Session& session) {
  const Group* const group = openGroupOf(session.current());
  if (group == nullptr) return;
  if (iconButton(icon::close, "Close the group"_tr)) session.perform(actionNamed("open-group"));
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  paragraph(group->isLinked() ? "In the prefab \"{}\". Copies that follow: {}."_tr(
                                    group->prefab, copyCount(session.current().course(), *group))
                              : "In the group \"{}\"."_tr(group->name),
            ink::accent);
}

void sceneTab(Session& session) {
  const OpenCourse& open = session.current();
  Subject subject = subjectOf(open.course(), &Course::scene);
  subject.unset = {{"camera_distance", usualCameraDistance(!open.hasRoad())}};
  if (open.course().scene.camera == SceneCameraKind::article) {
    subject.hidden = {"field_of_view"};
  } else {
    subject.hidden = {"camera_pitch", "camera_distance", "camera_heading"};
  }
  if (open.course().scene.parallel) subject.hidden.emplace_back("droop");
  editRecord(session, subject);
}

}  // namespace chicane::ui
