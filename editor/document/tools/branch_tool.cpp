#include "editor/document/tools/branch_tool.h"

#include "core/edit/road/branches.h"

namespace chicane {
namespace {

std::optional<double> mainRoadUnder(const Press& press, Vec3 place) {
  constexpr double leewayPixels = 3;
  const Projection road = press.open.track().index().nearest(place);
  const double edge = press.open.line().at(road.s).width / 2 + press.viewport.metresFor(leewayPixels, place);
  return road.distance <= edge ? std::optional(road.s) : std::nullopt;
}

void finishBranch(OpenCourse& open, double to) {
  const BranchDraft& draft = open.view.branchDraft;
  if (!open.apply("Add a branch"_tr, [&](Course& course) { return addBranch(course, *draft.from, to, draft.places); }))
    return;
  open.view.branchDraft = {};
  open.view.tool = Tool::select;
  open.selectAndShow(open.selection(), open.course().branches.back().id);
}

}  // namespace

Drag pressWithBranchTool(const Press& press) {
  OpenCourse& open = press.open;
  BranchDraft& draft = open.view.branchDraft;
  const Vec3 place = press.viewport.onLevel(press.pointer.pixel, 0);
  const std::optional<double> road = open.hasRoad() ? mainRoadUnder(press, place) : std::nullopt;
  if (!draft.from && !road) {
    open.prompts.showNotice("A branch begins on the main road. Click where it leaves."_tr);
  } else if (!draft.from) {
    draft.from = road;
  } else if (road) {
    finishBranch(open, *road);
  } else {
    draft.places.emplace_back(press.settled(place, press.pointer));
  }
  return {open, press.pointer, press.viewport.scale, {}};
}

std::vector<Vec2> placesOfBranchDraft(const OpenCourse& open) {
  const BranchDraft& draft = open.view.branchDraft;
  if (open.view.tool != Tool::branch || !draft.from) return {};
  std::vector<Vec2> places = draft.places;
  places.insert(places.begin(), open.line().at(*draft.from).position);
  return places;
}

}  // namespace chicane
