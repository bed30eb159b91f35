#include "core/edit/look/scenery.h"

#include "core/course/item_kinds.h"
#include "core/course/kinds.h"
#include "core/course/limits.h"
#include "core/course/object_kinds.h"
#include "core/geometry/bends.h"
#include "core/geometry/road_index.h"
#include "core/geometry/route_lines.h"

namespace chicane {
namespace {

std::vector<SceneryRule> chevronRules(const CentreLine& line) {
  constexpr double sharpRadius = 120;
  constexpr double sharpTurn = radians(30);
  constexpr double warningDistance = 30;
  std::vector<SceneryRule> rules;
  for (const Bend& bend : bendsOf(line)) {
    if (bend.radius > sharpRadius || std::abs(bend.turn) < sharpTurn) continue;
    const bool right = bend.turn > 0;
    rules.push_back(
        {.kind = std::string(signFor(right ? Turn::right : Turn::left).name),
         .stretch = {line.placeAt(line.onRoad(bend.begin - warningDistance)), line.placeAt(line.onRoad(bend.apex))},
         .side = right ? Side::left : Side::right,
         .offset = 1.2,
         .spacing = 12});
  }
  return rules;
}

}  // namespace

IdSet addRoadsideScenery(Course& course) {
  std::vector<SceneryRule>& rules = course.scenery.edit();
  rules.insert(rules.end(), {{.kind = "tree", .offset = 3, .spacing = 22, .jitter = 6, .seed = 1},
                             {.kind = "tall-tree", .offset = 9, .spacing = 34, .jitter = 12, .seed = 2},
                             {.kind = "bush", .offset = 1.5, .spacing = 30, .jitter = 9, .seed = 3},
                             {.kind = "rock", .offset = 3, .spacing = 130, .jitter = 14, .seed = 4},
                             {.kind = "building", .offset = 12, .spacing = 150, .jitter = 16, .seed = 5},
                             {.kind = "lamp", .side = Side::right, .offset = 0.8, .spacing = 70, .seed = 6}});
  return assignIds(course);
}

EditOutcome addChevrons(Course& course) {
  const std::vector<SceneryRule> chevrons = chevronRules(CentreLine(course));
  const auto isChevrons = [](const SceneryRule& rule) { return objectKindNamed(rule.kind).warnsOf != Turn::none; };
  const auto isLost = [&](SceneryRule rule) {
    rule.id = 0;
    return isChevrons(rule) && std::ranges::count(chevrons, rule) == 0;
  };
  Notes notes;
  if (const auto lost = std::ranges::count_if(course.scenery, isLost); lost > 0)
    notes.push_back("The new chevrons take the place of the old. Scenery rules that are gone: {}."_tr(lost));

  std::vector<SceneryRule>& rules = course.scenery.edit();
  std::erase_if(rules, isChevrons);
  const auto room = std::min(std::ssize(chevrons), limits::sceneryRules - std::ssize(rules));
  rules.insert(rules.end(), chevrons.begin(), chevrons.begin() + room);
  if (room < std::ssize(chevrons))
    notes.push_back("Some corners get no chevrons, because the limit is {} scenery rules."_tr(limits::sceneryRules));
  return {assignIds(course), std::move(notes)};
}

Id addObject(Course& course, const std::string& kind, Vec2 place, double z) {
  constexpr double roadside = 60;
  RouteLines lines(course);
  const auto [nearest, road] = lines.nearest(place);
  const CentreLine& line = *nearest;
  course.objects.edit().push_back(
      road.distance < roadside && road.s >= 0 && road.s <= line.length()
          ? SceneryObject{.kind = kind, .at = line.placeAt(road.s), .offset = rounded(road.offset, 2)}
          : SceneryObject{.kind = kind, .x = rounded(place.x, 2), .y = rounded(place.y, 2), .z = rounded(z, 2)});
  assignIds(course);
  return course.objects.back().id;
}

Id detachFromRule(Course& course, Id rule, int number, double s, double offset) {
  const Place place = rulerOfRoute(course, routeOfItem(course, rule)).placeAt(s);
  SceneryRule* const source = editById<SceneryRule>(course, rule);
  if (source == nullptr) return 0;
  source->skip.push_back({number});
  course.objects.edit().push_back(
      {.kind = source->kind, .at = place, .offset = rounded(offset, 2), .scale = source->scale});
  assignIds(course);
  return course.objects.back().id;
}

Id addRuleOnRoad(Course& course, const std::string& kind, RoadPattern pattern, const RoadTarget& target) {
  constexpr double usualGap = 3;
  constexpr double trailSpacing = 6;
  const CentreLine line = lineOfRoute(course, target.route);
  const double width = line.at(target.s).width;
  SceneryRule rule{.kind = kind, .side = Side::road, .offset = 0, .avoidRoad = false};
  if (pattern == RoadPattern::row) {
    const bool blocks = behaviourOf(course, kind).role != Role::pickup;
    rule.stretch = line.ruler().stretchOf(shifted(line.ruler(), {0, 2}, target.s));
    // What a car must not hit covers only the half of the road that was pointed at.
    rule.abreast = std::clamp(floorToInt(width / usualGap / (blocks ? 2 : 1)), 1, 32);
    if (blocks) rule.offset = rounded(std::copysign(width / 4, target.offset), 1);
  } else {
    rule.stretch = line.ruler().stretchOf(target.span);
    rule.offset = rounded(std::clamp(target.offset, -0.4 * width, 0.4 * width), 1);
    rule.spacing = std::max(trailSpacing, 2 * behaviourOf(course, kind).size);
  }
  course.scenery.edit().push_back(std::move(rule));
  assignIds(course);
  return course.scenery.back().id;
}

void changeThemeAt(Course& course, double s, const std::string& theme) {
  const CentreLine line(course);
  std::erase_if(course.themeChanges,
                [&](const ThemeChange& change) { return std::abs(line.distanceOf(change.at).value_or(0) - s) < 1; });
  if (s < 1) {
    course.theme = theme;
  } else {
    course.themeChanges.push_back({line.placeAt(s), theme});
  }
}

Notes copySettingsFrom(Course& course, const Course& other) {
  Notes notes;
  course.handling = other.handling;
  for (const OwnKind& kind : other.kinds) {
    if (std::ranges::count(course.kinds, kind.name, &OwnKind::name) == 0) course.kinds.push_back(kind);
  }
  for (const Theme& theme : other.themes) {
    const auto own = std::ranges::find(course.themes, theme.name, &Theme::name);
    if (own == course.themes.end()) {
      course.themes.push_back(theme);
    } else if (*own != theme) {
      *own = theme;
      notes.push_back("Your theme {} was replaced by the other course's."_tr(theme.name));
    }
  }
  for (const SpriteSheet& sheet : other.sprites) {
    const auto own = std::ranges::find_if(
        course.sprites, [&](const SpriteSheet& each) { return each.kind == sheet.kind && each.theme == sheet.theme; });
    if (own == course.sprites.end()) {
      course.sprites.push_back(sheet);
    } else if (*own != sheet) {
      *own = sheet;
      notes.push_back("Your sprite {} was replaced by the other course's."_tr(sheet.kind));
    }
  }
  return notes;
}

}  // namespace chicane
