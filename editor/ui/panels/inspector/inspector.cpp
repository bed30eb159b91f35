#include "core/edit/whole/whole_course.h"
#include "editor/document/commands/course_commands.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/panels/inspector/inspector_tabs.h"
#include "editor/ui/panels/inspector/scene_forms.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

void section(Session& session, Text title, const Subject& subject) {
  heading(title);
  ImGui::PushID(title.pattern.data());
  editRecord(session, subject);
  ImGui::PopID();
}

void frameSection(Session& session) {
  constexpr Text help = "The fixed map of a top-down game. Every export with a grid then has this one."_tr;
  const MapFrame& frame = session.current().course().frame;
  heading("Frame"_tr);
  ImGui::PushID("frame");
  dropDown("size", frame.isSet() ? "{}×{} cells"_tr(frame.width, frame.height) : "No frame"_tr,
           rowLabel("Map size"_tr, help), [&] { actionItems(session, "frame-size-"); });
  endRow("Map size"_tr, help);
  if (frame.isSet()) {
    Subject subject = subjectOf(frame, [](Course& edited, const RecordVisitor& visit) {
      MapFrame& changed = edited.frame;
      visit(recordOf(changed));
      changed.width = std::max(changed.width, 1);
      changed.height = std::max(changed.height, 1);
      changed.moveCornerTo({changed.west, changed.north});
    });
    subject.sharedGroup = "frame";
    editRecord(session, subject);
    actionButton(session, "fit-to-frame", icon::fit, true);
  }
  ImGui::PopID();
}

void courseTab(Session& session) {
  const Course& course = session.current().course();
  const Subject head = subjectOf(course, [](Course& edited, const RecordVisitor& visit) { visit(recordOf(edited)); });
  editField(session, head, head.shown.field("name"));
  if (course.route.layout() != Layout::none) {
    if (fieldRow(head.shown.field("closed"))) {
      session.apply("Closed lap"_tr,
                    [closed = !course.route.closed](Course& edited) { return setClosed(edited, closed); });
    }
    section(session, "Road"_tr, subjectOf(course, &Course::road));
    heading("Race"_tr);
    editField(session, head, head.shown.field("time_limit"));
    editField(session, head, head.shown.field("checkpoint_gantries"));
    section(session, "Starting grid"_tr, subjectOf(course, &Course::grid));
  }
  kindsOfGameSection(session);
  if (course.games.topDown || course.frame.isSet()) frameSection(session);
  if (course.route.isTable()) {
    const auto ofStart = [](Course& edited, const RecordVisitor& visit) { visit(recordOf(edited.route.start)); };
    section(session, "Where the table starts"_tr, subjectOf(course.route.start, ofStart));
  }
  if (course.reference.image.empty()) {
    ImGui::Separator();
    actionButton(session, "reference", icon::picture, true);
  } else {
    section(session, "Image to trace"_tr, subjectOf(course, &Course::reference));
  }
  editField(session, head, head.shown.field("properties"));
}

}  // namespace

void drawInspector(Session& session, const Box& box) {
  OpenCourse& open = session.current();
  panelBar(session, Panel::inspector, box, [&] {
    const Tab all[] = {{"Selected"_tr, "The selected rows, points, zones, scenery or quads."_tr},
                       {"Course"_tr, "Name, road, and the kinds of game that it is for."_tr},
                       {"Game"_tr, "Your game's camera, screen, units, car and kinds of object."_tr},
                       {"Look"_tr, "The road's themes, with their colours and backdrops."_tr},
                       {"Scene"_tr, "The scene view's camera, ground and quad budget."_tr}};
    InspectorTab& shown = open.view.inspectorTab;
    if (open.isGame()) {
      const bool showsGame = tabs(std::array{all[0], all[2]}, shown == InspectorTab::selection ? 0 : 1) == 1;
      shown = showsGame ? InspectorTab::game : InspectorTab::selection;
    } else {
      shown = static_cast<InspectorTab>(tabs(all, static_cast<int>(shown)));
    }
  });
  // A window for each tab, so that each keeps its own scrolling.
  const std::string name = "inspector" + std::to_string(static_cast<int>(open.view.inspectorTab));
  const Pane pane(name.c_str(), belowBar(box), {10, 8});
  switch (open.view.inspectorTab) {
    case InspectorTab::selection: return selectionTab(session);
    case InspectorTab::course: return courseTab(session);
    case InspectorTab::game: return gameTab(session);
    case InspectorTab::look: return lookTab(session);
    case InspectorTab::scene: return sceneTab(session);
  }
}

}  // namespace chicane::ui
