#include "editor/document/commands/zone_commands.h"

#include "core/course/kinds.h"
#include "core/edit/look/themes.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/race_commands.h"

namespace chicane {
namespace {

/// A single point stands for its corner, and several for the road between them.
std::vector<Span> spansToChoose(const OpenCourse& open, const Track& route) {
  const IdSet points = route.routeId() == 0 ? selectedIn(open.course().route.points(), open.selection()) : IdSet();
  if (points.size() > 1) return {open.line().ruler().spanOf(selectedStretch(open))};
  const Anchor* const corner = points.empty() ? nullptr : open.line().anchorOf(*points.begin());
  if (corner != nullptr) return {partOfRoadAt(open.line(), corner->begin)};
  std::vector<Span> spans = open.selectedSpans(route);
  // Rules for the whole lap are selected after Roadside scenery, and a pad is too short to mean a stretch.
  constexpr double shortest = 10;
  std::erase_if(spans, [&](const Span& span) {
    const bool isOfRows = anySelected(open.course().route.rows(), open.selection());
    return !isOfRows && (span.length() >= route.line().length() || span.length() < shortest);
  });
  return spans;
}

/// The camera stays, unless the zone came from a menu that gave no sign of where it would go.
void showNewItem(OpenCourse& open) {
  const bool keepsCamera = open.view.pointedRoad.has_value();
  open.selectAndShow(open.selection(), *open.selection().begin(), keepsCamera ? Camera::stays : Camera::follows);
}

void addPreset(OpenCourse& open, const ZonePreset& preset) {
  const RoadTarget target = roadToChange(open);
  if (open.apply(preset.label, [&](Course& course) { return addZone(course, preset, target); })) showNewItem(open);
}

void addZoneLike(OpenCourse& open, const Zone& zone) {
  const RoadTarget target = roadToChange(open);
  if (open.apply("Add a zone"_tr, [&](Course& course) { return addZone(course, zone, target.span, target.route); }))
    showNewItem(open);
}

std::vector<Action> presetActions(ZoneGroup group) {
  std::vector<Action> actions;
  for (const ZonePreset& preset : zonePresets()) {
    if (preset.group != group) continue;
    actions.push_back({"zone-" + std::string(preset.key), preset.label, preset.help, "",
                       [&preset](OpenCourse& open) { addPreset(open, preset); }, &OpenCourse::hasRoad});
  }
  return actions;
}

}  // namespace

RoadTarget roadToChange(const OpenCourse& open) {
  if (open.view.pointedRoad) return *open.view.pointedRoad;
  const Track& route = open.cursorRoute();
  const double s = open.cursorPlace().s;
  const std::vector<Span> spans = spansToChoose(open, route);
  if (spans.empty()) return {partOfRoadAt(route.line(), s), s, 0, route.routeId()};
  const Span span{spans.front().from, std::ranges::max(spans, {}, &Span::to).to};
  return {span, route.line().onRoad((span.from + span.to) / 2), 0, route.routeId()};
}

void pointAtRoad(OpenCourse& open, const RoadPlace& place) {
  const Track& route = open.track().route(place.route);
  const std::vector<Span> spans = spansToChoose(open, route);
  const auto holder =
      std::ranges::find_if(spans, [&](const Span& span) { return covers(route.line().ruler(), span, place.s); });
  open.view.pointedRoad = {holder != spans.end() ? *holder : partOfRoadAt(route.line(), place.s), place.s, place.offset,
                           place.route};
}

void addZoneOfSurface(OpenCourse& open, const std::string& surface) { addZoneLike(open, {.surface = surface}); }

void addRuleOfKind(OpenCourse& open, const std::string& kind) {
  if (belongsOnRoad(open.course(), kind)) return layOnRoad(open, kind, RoadPattern::trail);
  const RoadTarget target = roadToChange(open);
  addSceneryRule(open, kind, open.track().route(target.route).line().ruler().stretchOf(target.span));
}

void useTheme(OpenCourse& open, const std::string& theme) {
  const RoadTarget target = roadToChange(open);
  if (target.route != 0) return open.showEditError("A branch has the theme of the road that it bypasses."_tr);
  const Span span = target.span;
  open.apply("Theme"_tr, [&](Course& course) { return setThemeOver(course, span, theme); });
}

void takeAreaTool(OpenCourse& open, const std::string& surface) {
  open.view.tool = Tool::area;
  open.view.areaSurface = surface;
  open.view.areaDraft = {};
}

void addZoneActions(ActionList& list) {
  std::vector<Action> zones = presetActions(ZoneGroup::road);
  zones.push_back({"zone-empty", "Empty zone"_tr, "A zone that changes nothing until you fill in the inspector."_tr, "",
                   [](OpenCourse& open) { addZoneLike(open, {}); }, &OpenCourse::hasRoad});
  list.group(Menu::insert, zones, zoneMenu);
  list.group(Menu::insert, presetActions(ZoneGroup::left), leftSideMenu, false);
  list.group(Menu::insert, presetActions(ZoneGroup::right), rightSideMenu, false);
  list.group(Menu::insert,
             {{"tool-area", "Area"_tr, "Click the corners of a patch of dirt, sand, ice or water on the map."_tr, "",
               [](OpenCourse& open) { takeAreaTool(open, open.view.areaSurface); }, &OpenCourse::hasRoad,
               [](const OpenCourse& open) { return open.view.tool == Tool::area; }}},
             {}, false);
}

}  // namespace chicane
