#include "editor/ui/panels/previews/road_view_input.h"

#include "editor/document/tools/road_view_tools.h"
#include "editor/ui/widgets/choice_lists.h"

namespace chicane::ui {
namespace {

RoadViewport roadViewport(const Session& session, const Box& picture) {
  return {session.current().shot(session.app.settings), picture.size(), frameContext().scale};
}

std::vector<ShownObject> shownObjects(const Session& session, const Box& picture) {
  const RoadViewport viewport = roadViewport(session, picture);
  return objectsInRoadView(session.current().track(), session.app.assets, viewport.shot, viewport.size);
}

/// While a car drives, nothing holds still long enough to be picked.
bool canPick(const OpenCourse& open) { return open.hasRoad() && !open.play.running(); }

}  // namespace

void useRoadViewTools(Session& session, const Box& picture) {
  const OpenCourse& open = session.current();
  if (!ImGui::IsItemHovered() || session.drag || !canPick(open)) return;
  const Pointer pointer = session.pointer(picture.low);
  if (open.view.tool == Tool::placeObject) {
    session.hint = "Each click places one. Esc puts the tool down."_tr;
  } else if (const std::vector<ShownObject> objects = shownObjects(session, picture);
             const ShownObject* const object = objectUnder(objects, pointer.pixel)) {
    session.hint = "Drag to move the object. One from a rule becomes a single object."_tr;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    showTooltip(labelOfKind(std::string(object->placement.kind)), {});
  } else {
    session.hint = "Right-click the road to change it. The wheel moves the cursor along it."_tr;
  }
  if (!ImGui::IsMouseClicked(0)) return;
  session.later([&session, viewport = roadViewport(session, picture), pointer, origin = picture.low] {
    session.beginDrag(pressInRoadView(session.current(), session.app.assets, viewport, pointer), Panel::road, origin);
  });
}

void outlineObjects(const Canvas& canvas, const Session& session, const Box& picture) {
  const OpenCourse& open = session.current();
  const bool pointing = picture.contains(mouse()) && !session.drag && open.view.tool != Tool::placeObject &&
                        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  // All of a rule's objects would be a thicket of frames.
  const bool selects = anySelected(open.course().objects, open.selection());
  if (!canPick(open) || (!pointing && !selects)) return;
  const std::vector<ShownObject> objects = shownObjects(session, picture);
  const ShownObject* const hot = pointing ? objectUnder(objects, mouse() - picture.low) : nullptr;
  for (const ShownObject& object : objects) {
    const bool selected = object.placement.number < 0 && open.selection().contains(object.placement.source);
    if (!selected && &object != hot) continue;
    canvas.frame({picture.low + object.pixels.low, picture.low + object.pixels.high},
                 selected ? ink::accent : withOpacity(ink::white, 0.6), 1.5, 2);
  }
}

}  // namespace chicane::ui
