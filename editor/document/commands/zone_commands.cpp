#include "editor/document/commands/zone_commands.h"

#include "core/edit/themes.h"
#include "editor/document/commands/course_commands.h"

namespace chicane {
namespace {

/// A single point stands for its corner, and several for the road between them.
std::vector<Span> spansToChoose(const OpenCourse& open) {
  const IdSet points = selectedIn(open.course().route.points(), open.selection());
  if (points.size() > 1) return {open.line().ruler().spanOf(selectedStretch(open))};
  const Anchor* const corner = points.empty() ? nullptr : open.line().anchorOf(*points.begin());
  if (corner != nullptr) return {partOfRoadAt(open.line(), corner->begin)};
  std::vector<Span> spans = open.selectedSpans();
  // Rules for the whole lap are selected after Roadside scenery, and a pad is too short to mean a stretch.
  constexpr double shortest = 10;
  std::erase_if(spans, [&](const Span& span) {
    const bool isOfRows = anySelected(open.course().route.rows(), open.selection());
    return !isOfRows && (span.length() >= open.line().length() || span.length() < shortest);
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
  const Span span = roadToChange(open).span;
  if (open.apply("Add a zone"_tr, [&](Course& course) { return addZone(course, zone, span); })) showNewItem(open);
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
  const std::vector<Span> spans = spansToChoose(open);
  if (spans.empty()) return {partOfRoadAt(open.line(), open.cursor()), open.cursor()};
  const Span span{spans.front().from, std::ranges::max(spans, {}, &Span::to).to};
  return {span, open.line().onRoad((span.from + span.to) / 2)};
}

void pointAtRoad(OpenCourse& open, double s, double offset) {
  const std::vector<Span> spans = spansToChoose(open);
  const auto holder =
      std::ranges::find_if(spans, [&](const Span& span) { return covers(open.line().ruler(), span, s); });
  open.view.pointedRoad = {holder != spans.end() ? *holder : partOfRoadAt(open.line(), s), s, offset};
}

void addZoneOfSurface(OpenCourse& open, const std::string& surface) { addZoneLike(open, {.surface = surface}); }

void addRuleOfKind(OpenCourse& open, const std::string& kind) {
  addSceneryRule(open, kind, open.line().ruler().stretchOf(roadToChange(open).span));
}

void useTheme(OpenCourse& open, const std::string& theme) {
  const Span span = roadToChange(open).span;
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
