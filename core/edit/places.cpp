#include "core/edit/places.h"

namespace chicane {
namespace {

void dropPlacedThings(Course& course) {
  course.themeChanges.clear();
  course.dismissed.clear();
  std::erase_if(course.objects, [](const SceneryObject& object) { return object.at.id != 0; });
  std::erase_if(course.scenery, [](const SceneryRule& rule) { return rule.from.id != 0 || rule.to.id != 0; });
}

void retie(Course& course, const CentreLine& before, const CentreLine& after, const DistanceMap& moved) {
  if (after.anchors().empty()) return dropPlacedThings(course);
  forEachPlace(course, [&](Place& place) {
    const double s = moved(before.distanceOf(place).value_or(0));
    // The end of a lap stays its end, and does not become the start.
    const Place tied = after.placeAt(std::abs(s - after.length()) < 1e-6 ? after.length() : after.onRoad(s));
    place.id = tied.id;
    place.fraction = tied.fraction;
  });
}

}  // namespace

void reanchor(Course& course, const CentreLine& before, const DistanceMap& moved) {
  retie(course, before, CentreLine(course), moved);
}

DistanceMap distancesByIds(const CentreLine& before, const CentreLine& after) {
  const bool isTable = after.corners().empty();
  // Pairs of old and new distance. A row keeps both of its ends; a point's stretch reaches to whichever comes next.
  std::vector<Vec2> landmarks;
  for (const Anchor& old : before.anchors()) {
    const Anchor* const kept = after.anchorOf(old.id);
    if (kept == nullptr) continue;
    landmarks.emplace_back(old.begin, kept->begin);
    if (isTable) landmarks.emplace_back(old.end, kept->end);
  }
  if (landmarks.empty() || !before.closed() || !after.closed() || isTable) {
    landmarks.insert(landmarks.begin(), Vec2(0));
    landmarks.emplace_back(before.length(), after.length());
  } else {
    // The start may have moved, so the new distances are counted on past it.
    for (Vec2& landmark : landmarks) landmark.y += landmark.y < landmarks.front().y ? after.length() : 0;
    const Vec2 lap(before.length(), after.length());
    landmarks.push_back(landmarks.front() + lap);
    landmarks.insert(landmarks.begin(), landmarks[landmarks.size() - 2] - lap);
  }
  return [landmarks = std::move(landmarks)](double s) {
    const auto next = std::upper_bound(landmarks.begin() + 1, landmarks.end() - 1, s,
                                       [](double at, Vec2 mark) { return at < mark.x; });
    const Vec2 from = *(next - 1);
    return next->x > from.x ? mix(from.y, next->y, (s - from.x) / (next->x - from.x)) : from.y;
  };
}

void reanchorByIds(Course& course, const CentreLine& before) {
  const CentreLine after(course);
  retie(course, before, after, distancesByIds(before, after));
}

}  // namespace chicane
