#include "core/check/checks.h"
#include "core/course/item_kinds.h"
#include "core/course/kinds.h"
#include "core/course/linked_copies.h"
#include "core/course/object_kinds.h"

namespace chicane::checks {
namespace {

/// The nearest place to either side, across the road, where the object is clear of it.
std::optional<Placement> clearPlace(const Track& track, const Placement& object) {
  constexpr int farthest = 200;
  const Station station = track.line().at(object.s);
  const double edge = track.line().crossSection(station).widerShoulderEdge() + 1;
  for (int metres = 0; metres < farthest; ++metres) {
    for (const double side : {1.0, -1.0}) {
      Placement moved = object;
      moved.offset = rounded(std::copysign(edge + metres, object.offset) * side, 1);
      moved.position = station.beside(moved.offset);
      if (!standsOnRoad(track, moved)) return moved;
    }
  }
  return std::nullopt;
}

std::optional<Fix> fixFor(const Track& track, const Placement& object) {
  if (object.number >= 0) {
    return Fix("Keep the rule off roads"_tr,
               [id = object.source](Course& course) { editById<SceneryRule>(course, id)->avoidRoad = true; });
  }
  const std::optional<Placement> clear = clearPlace(track, object);
  if (!clear) return std::nullopt;
  return Fix("Move it off the road"_tr,
             [id = object.source, offset = clear->offset, place = clear->position](Course& course) {
               SceneryObject& moved = *editById<SceneryObject>(course, id);
               if (moved.at.isTied()) {
                 moved.offset = offset;
               } else {
                 moved.x = rounded(place.x, 2);
                 moved.y = rounded(place.y, 2);
               }
             });
}

}  // namespace

void sceneryOnRoad(const Track& track, Problems& problems) {
  const std::size_t most = problems.size() + mostOfAKind;
  const auto reportIfOnRoad = [&](const Placement& object) {
    if (problems.size() >= most || !standsOnRoad(track, object)) return false;
    problems.push_back({"scenery-on-road", Severity::warning, object.s,
                        "An object (\"{}\") stands on the road."_tr(object.kind), object.source,
                        fixFor(track, object)});
    return true;
  };
  for (const SceneryRule& rule : track.course().scenery) {
    if (rule.avoidRoad || rule.side == Side::road || belongsOnRoad(track.course(), rule.kind) ||
        problems.size() >= most)
      continue;
    for (const Placement& object : sceneryOfRule(track, rule)) {
      if (reportIfOnRoad(object)) break;
    }
  }
  for (const Placement& object : track.singleObjects()) {
    if (!belongsOnRoad(track.course(), object.kind)) reportIfOnRoad(object);
  }
}

void missingImages(const Track& track, Assets& assets, Problems& problems) {
  const Course& course = track.wholeCourse();
  std::set<std::string> reported;
  const auto report = [&](const std::string& name, const Message& message, Id id) {
    if (std::ssize(reported) < mostOfAKind && reported.insert(name).second)
      problems.push_back({.code = "missing-image",
                          .severity = Severity::warning,
                          .message = message,
                          .id = id,
                          .everywhere = true,
                          .subject = Path(name).name()});
  };
  forEachImage(course, [&](const ImageRef& image) {
    if (const auto& why = assets.problemWith(image)) report(image.source, "An image is missing: {}"_tr(*why), 0);
  });
  const auto checkKind = [&](const std::string& kind, Id id) {
    if (!hasSprite(course, kind) && behaviourOf(course, kind).role != Role::marker)
      report(kind, "There is no picture for the kind \"{}\"."_tr(kind), id);
  };
  for (const SceneryRule& rule : course.scenery) checkKind(rule.kind, rule.id);
  for (const SceneryObject& object : course.objects) checkKind(object.kind, object.id);
  for (const TrafficRule& rule : course.traffic) {
    for (const TrafficKind& each : rule.kinds) checkKind(each.kind, rule.id);
  }

  for (const Group& group : course.groups) {
    if (group.isLinked() && findPrefab(course, group.prefab) == nullptr)
      report(group.prefab, "There is no prefab called \"{}\", so its copies are empty."_tr(group.prefab), group.id);
  }

  const std::vector<std::string> themes = themeNames(course);
  const auto checkTheme = [&](const std::string& name) {
    if (std::ranges::count(themes, name) == 0) report(name, "There is no theme called \"{}\"."_tr(name), 0);
  };
  checkTheme(course.theme);
  for (const ThemeChange& change : course.themeChanges) checkTheme(change.theme);
}

void missingSurfaces(const Track& track, Problems& problems) {
  std::set<std::string> reported;
  const auto checkSurface = [&](const std::string& name, Id id) {
    if (name.empty() || track.surfaces().find(name) || !reported.insert(name).second) return;
    problems.push_back({.code = "missing-surface",
                        .severity = Severity::error,
                        .message = "There is no surface called \"{}\"."_tr(name),
                        .id = id,
                        .everywhere = true});
  };
  for (const Area& area : track.wholeCourse().areas) checkSurface(area.surface, area.id);
  for (const Zone& zone : track.wholeCourse().zones) {
    checkSurface(zone.surface, zone.id);
    checkSurface(zone.shoulderSurface, zone.id);
  }
}

}  // namespace chicane::checks
