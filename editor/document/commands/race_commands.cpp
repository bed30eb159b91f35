#include "editor/document/commands/race_commands.h"

#include "editor/document/commands/zone_commands.h"

namespace chicane {
namespace {

/// Over the road that was pointed at, or else along the whole main road.
void addTraffic(OpenCourse& open, bool oncoming) {
  constexpr double usualPace = 0.35;
  const std::optional<RoadTarget>& road = open.view.pointedRoad;
  const TrafficRule rule{
      .stretch = road ? open.track().route(road->route).line().ruler().stretchOf(road->span) : Stretch(),
      .speed = std::clamp(std::round(usualPace * open.course().handling.topSpeed), 1.0, 100.0),
      .oncoming = oncoming,
      .seed = static_cast<int>(open.course().traffic.size()) + 1};
  const bool done = open.apply("Add traffic"_tr, [&](Course& course) {
    course.traffic.edit().push_back(rule);
    return assignIds(course);
  });
  if (done) open.selectAndShow(open.selection(), open.course().traffic.back().id);
}

void takeBranchTool(OpenCourse& open) {
  open.view.tool = Tool::branch;
  open.view.branchDraft = {};
}

}  // namespace

void layOnRoad(OpenCourse& open, const std::string& kind, RoadPattern pattern) {
  const RoadTarget target = roadToChange(open);
  if (open.apply("Add a scenery rule"_tr, [&](Course& course) { return addRuleOnRoad(course, kind, pattern, target); }))
    open.selectAndShow(open.selection(), open.course().scenery.back().id);
}

void addRaceActions(ActionList& list) {
  list.group(
      Menu::insert,
      {{"tool-branch", "Branch"_tr,
        "A shortcut or a pit lane: click the road, click some points, and click the road again."_tr, "J",
        takeBranchTool, &OpenCourse::hasRoad, [](const OpenCourse& open) { return open.view.tool == Tool::branch; }},
       {"add-traffic", "Traffic ahead"_tr, "Slow cars to get past."_tr, "",
        [](OpenCourse& open) { addTraffic(open, false); }, &OpenCourse::hasRoad},
       {"add-oncoming", "Oncoming traffic"_tr, "Cars that come the other way, in the left lanes."_tr, "",
        [](OpenCourse& open) { addTraffic(open, true); }, &OpenCourse::hasRoad}});
}

}  // namespace chicane
