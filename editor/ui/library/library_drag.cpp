#include "editor/ui/library/library_drag.h"

#include "editor/document/tools/tools.h"
#include "editor/ui/library/library_items.h"
#include "editor/ui/widgets/style.h"

namespace chicane::ui {

void acceptDrop(Session& session, const Box& box, const std::function<DropSpot()>& spot) {
  if (!session.carried || !box.contains(mouse())) return;
  Canvas(ImGui::GetForegroundDrawList(), box).frame(box, ink::accent, 2);
  if (ImGui::IsMouseReleased(0))
    session.later(
        [&open = session.current(), item = *session.carried, place = spot()] { placeFromLibrary(open, item, place); });
}

DropSpot dropSpotIn(const OpenCourse& open, const Viewport& viewport, Vec2 pixel) {
  const SurfaceHit hit = surfaceUnder(open.track(), viewport, pixel);
  return {roadUnder(open, viewport, pixel), hit.place, hit.id};
}

void drawCarried(const Session& session) {
  if (!session.carried) return;
  const OpenCourse& open = session.current();
  const Vec2 size(px(48));
  const Vec2 low = mouse() - size * Vec2(0.5, 1);
  const Canvas canvas(ImGui::GetForegroundDrawList(), {Vec2(0), vec(ImGui::GetIO().DisplaySize)});
  drawLibraryItem(canvas, {low, low + size}, *session.carried, open.course(), open.track().themeAt(open.cursor()));
}

}  // namespace chicane::ui
