#include "editor/ui/panels/previews/scene_controls.h"

#include "editor/document/commands/scene_commands.h"
#include "editor/document/group_view.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {

void heightSlider(Session& session, const Box& box) {
  constexpr double leastShown = 0.5;
  constexpr Colour plate = rgb(10, 12, 18, 170);
  OpenCourse& open = session.current();
  const double lowest = open.track().quads().heights().from + leastShown;
  const double highest = open.track().quads().heights().to;
  const Box whole{{box.high.x - px(25), box.low.y + px(34)},
                  {box.high.x - px(5), std::min<double>(box.high.y - px(8), box.low.y + px(294))}};
  std::optional<double>& cut = open.view.cutHeight;
  if (highest <= lowest) cut.reset();
  if (highest <= lowest || open.play.steered() || whole.size().y < px(40)) return;

  ImGui::SetCursorScreenPos(im(whole.low));
  area("height", whole.size());
  mark("height-slider", whole);
  const Box rail = whole.grown(-px(10));
  if (ImGui::IsItemActive()) {
    const double share = std::max(0.0, (rail.high.y - mouse().y) / rail.size().y);
    cut = share >= 1 ? std::nullopt : std::optional(rounded(mix(lowest, highest, share), 1));
  } else {
    tooltip("Cut away"_tr, "Drag down to hide roofs and upper floors while you edit."_tr);
  }
  const Canvas canvas;
  const Vec2 knob(rail.low.x, mix(rail.high.y, rail.low.y,
                                  std::clamp((cut.value_or(highest) - lowest) / (highest - lowest), 0.0, 1.0)));
  canvas.fill(whole, plate, 4);
  canvas.line(rail.low, rail.high, ink::dim, 2);
  canvas.dot(knob, 5, cut ? ink::accent : ink::text, ink::gap);
  if (cut)
    canvas.chip({whole.low.x - px(3), knob.y}, lengthText(Measure::sceneUp, *cut, 1), ink::text, plate, {1, 0.5});
}

void sceneSelectionItems(Session& session) {
  for (const char* const id :
       {"open-group", "group", "ungroup", "keep-prefab", "repeat", "unlink", "hide-group", "lock-group", "break"}) {
    if (actionNamed(id).isEnabled(session.app)) actionItem(session, id);
  }
}

void walkFromHereItem(Session& session, Vec2 place) {
  if (ImGui::MenuItem(tr("Walk from here"_tr).c_str()))
    session.later([&open = session.current(), place] { walkFrom(open, place); });
  mark("item:walk-from-here", lastItemBox());
}

void SceneMenu::open(OpenCourse& course, const SurfaceHit& hit) {
  hit_ = hit;
  const Id id = wholeOrPart(course, hit.id);
  if (id != 0 && !course.selection().contains(id)) course.selectAndShow({id}, id, Camera::stays);
  ImGui::OpenPopup("scene menu");
}

void SceneMenu::draw(Session& session) const {
  if (!ImGui::BeginPopup("scene menu")) return;
  if (hit_.id != 0) {
    actionItems(session, "cut-");
    ImGui::Separator();
    sceneSelectionItems(session);
    actionItem(session, "duplicate");
    actionItem(session, "delete");
    ImGui::Separator();
  }
  walkFromHereItem(session, hit_.place);
  ImGui::EndPopup();
}

}  // namespace chicane::ui
