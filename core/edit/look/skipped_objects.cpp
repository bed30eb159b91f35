#include "core/edit/look/skipped_objects.h"

#include <algorithm>

#include "core/course/route_items.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/ruler.h"

namespace chicane {
namespace {

/// Calls `change(skipped, rule, span, ruler)`, which says whether to keep it. The rules stay shared if nothing changes.
template <class Change>
void changeSkippedObjects(Course& course, const Change& change) {
  if (std::ranges::all_of(course.scenery, [](const SceneryRule& rule) { return rule.skip.empty(); })) return;
  const RouteFinder routes(course);
  std::map<Id, Ruler> rulers;
  for (std::size_t i = 0; i < course.scenery.size(); ++i) {
    const SceneryRule& rule = course.scenery[i];
    if (rule.skip.empty()) continue;
    const Id route = routes.of(rule.stretch);
    if (!rulers.contains(route)) rulers[route] = rulerOfRoute(course, route);
    const Ruler& ruler = rulers[route];
    if (!ruler.hasRoad()) continue;
    const Span span = ruler.spanOf(rule.stretch);
    std::vector<SkippedObject> kept;
    for (SkippedObject skipped : rule.skip) {
      if (change(skipped, rule, span, ruler)) kept.push_back(std::move(skipped));
    }
    const bool samePlaces = std::ranges::equal(kept, rule.skip, {}, &SkippedObject::at, &SkippedObject::at);
    if (kept != rule.skip || !samePlaces) course.scenery.edit()[i].skip = std::move(kept);
  }
}

}  // namespace

void pinSkippedObjects(Course& course) {
  changeSkippedObjects(course, [](SkippedObject& skipped, const SceneryRule& rule, Span span, const Ruler& ruler) {
    const double s = span.from + rule.rowOf(skipped) * rule.spacing;
    if (!skipped.at.isTied() && s < span.to) skipped.at = ruler.placeAt(ruler.onRoad(s));
    return true;
  });
}

void renumberSkippedObjects(Course& course) {
  changeSkippedObjects(course, [](SkippedObject& skipped, const SceneryRule& rule, Span span, const Ruler& ruler) {
    // Half way between two objects, neighbouring gaps must all round the same way.
    constexpr double tieBreak = 1e-3;
    if (!skipped.at.isTied()) return true;
    const std::optional<double> s = ruler.distanceOf(skipped.at);
    if (!s) return false;
    const auto rankAt = [&](double distance) { return roundToInt((distance - span.from) / rule.spacing - tieBreak); };
    const int rank = rankAt(*s) < 0 && ruler.closed() ? rankAt(*s + ruler.length()) : rankAt(*s);
    skipped.number = rule.objectsInRow() * rank + rule.columnOf(skipped);
    return rank >= 0;
  });
}

}  // namespace chicane
