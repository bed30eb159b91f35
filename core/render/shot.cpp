#include "core/course/kinds.h"
#include "core/drive/motion/walker.h"
#include "core/drive/traffic.h"
#include "core/render/views.h"

namespace chicane {

bool Cutaway::hides(const Quad& quad) const {
  return hidden.contains(quad.id) ||
         (height && std::ranges::all_of(quad.corners, [&](Vec3 corner) { return corner.z >= *height; }));
}

WolfRules WolfRules::of(const Course& course) {
  // Until then, as the export dialog proposes.
  WolfRules rules{.baked = true};
  for (const ExportTarget& target : course.exports) {
    if (target.format == "wolf-csv") rules = {target.options.conventions.unitsPerMetre, target.options.bake};
  }
  return rules;
}

bool isShown(const Placement& object, const Course& course, const Shot& shot) {
  const Cutaway& cutaway = shot.options.cutaway;
  if (cutaway.hidden.contains(object.source) || (object.freeStanding && object.z >= cutaway.height.value_or(infinity)))
    return false;
  if (std::ranges::count(shot.missing, object.name()) > 0) return false;
  return course.kinds.empty() || behaviourOf(course, object.kind).role != Role::marker;
}

Shot shotAt(const Track& track, double s) {
  if (!track.line().empty()) {
    const Figure focus = figureAt(track, s);
    if (track.wholeCourse().traffic.empty()) return {focus};
    std::vector<Figure> traffic = Traffic(track, {}).figures(0);
    std::erase_if(traffic,
                  [&](const Figure& car) { return glm::distance(car.position, focus.position) < 3 * carLength; });
    return {focus, std::move(traffic)};
  }
  return {standingFigure({0, 0, footHeight(track, Vec2(0), 0)}, 0)};
}

}  // namespace chicane
