#include "editor/ui/panels/map/map_panel.h"

#include "core/course/route_items.h"
#include "core/render/top/plan.h"
#include "editor/document/commands/zone_commands.h"
#include "editor/document/group_view.h"
#include "editor/document/tools/branch_tool.h"
#include "editor/document/tools/handles.h"
#include "editor/document/tools/tools.h"
#include "editor/document/tools/zone_tools.h"
#include "editor/ui/library/library_drag.h"
#include "editor/ui/panels/map/map_road.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/previews/scene_controls.h"
#include "editor/ui/panels/problems_panel.h"
#include "editor/ui/panels/road_menu.h"
#include "editor/ui/panels/tables/tables_panel.h"
#include "editor/ui/panels/viewport_tools.h"
#include "editor/ui/widgets/choice_lists.h"

namespace chicane::ui {
namespace {

Viewport mapViewport(const Application& app) {
  return {app.current().view.map.projection(app.current().track().groundLevel()), true, frameContext().scale,
          app.settings.snap, outOfReach(app.current())};
}

void drawMapTools(Session& session) {
  const auto actions = [&](std::initializer_list<std::pair<const char*, const char*>> group) {
    for (const auto& [id, picture] : group) {
      if (id != group.begin()->first) ImGui::SameLine(0, px(2));
      actionButton(session, id, picture);
    }
  };
  actions({{"tool-select", icon::pointer},
           {"tool-pen", icon::pen},
           {"tool-sketch", icon::brush},
           {"tool-branch", icon::branch}});
  ImGui::SameLine(0, px(2));
  objectMenuButton(session, false);
  ImGui::SameLine(0, px(2));
  structureMenuButton(session, false);
  ImGui::SameLine(0, px(2));
  areaMenuButton(session, false);
  barDivider();
  actions({{"snap", icon::magnet}, {"fit", icon::fit}});
  barDivider();
  actions({{"speed-colours", icon::speed}, {"racing-line", icon::line}});
}

/// With the road's points, and the picture under it.
Box wholeMap(OpenCourse& open) {
  Box box = open.track().bounds();
  for (const Point& point : open.course().route.points()) box.add(point.position());
  if (open.course().frame.isSet()) box.add(open.course().frame.area());
  if (!box.empty()) return box;
  return Box::around(Vec2(0), open.course().route.layout() == Layout::none ? 25 : 220);
}

/// It breaks where two marks are farther apart than `longestStep`.
void drawTrail(const MapView& view, std::span<const TrailMark> trail, double longestStep, Colour colour) {
  for (std::size_t first = 0, end = 1; first < trail.size(); first = end++) {
    while (end < trail.size() && glm::distance(trail[end].position, trail[end - 1].position) < longestStep) ++end;
    drawTrace(
        view, end - first, [&](std::size_t i) { return trail[first + i].position; }, colour, 1.5);
  }
  for (const TrailMark& each : trail) {
    if (each.offRoad) view.canvas.fill(Box::around(view.at(each.position), px(2.5)), ink::error);
  }
}

void drawTesterRuns(const MapView& view, const OpenCourse& open) {
  for (const RunLeg& run : open.view.runs)
    drawTrail(view, trailOf(run, open.track()), open.course().handling.topSpeed / 2, ink::tester);
  for (const RunLeg& run : open.view.runs) {
    for (const Vec2 crash : run.crashes) {
      for (const auto& [colour, width] : {std::pair(ink::white, 5.0), std::pair(ink::error, 2.5)}) {
        for (const Vec2 arm : {Vec2(px(6), px(6)), Vec2(px(6), -px(6))})
          view.canvas.line(view.at(crash) - arm, view.at(crash) + arm, colour, width);
      }
    }
  }
}

void drawDrive(const MapView& view, const OpenCourse& open, const Settings& settings) {
  const Findings* const findings = open.currentFindings();
  for (const Track* const route : open.track().routes()) {
    const RacingLine* const plan =
        settings.racingLine && findings != nullptr ? findings->lineOf(route->routeId()) : nullptr;
    if (plan == nullptr) continue;
    const std::vector<RacingNode>& nodes = plan->nodes;
    drawTrace(
        view, nodes.size(), [&](std::size_t i) { return nodes[i].position; }, ink::white, 1.5);
  }
  drawTesterRuns(view, open);
  const Race* const race = open.play.lastRace();
  if (settings.trail && race != nullptr)
    drawTrail(view, race->trail(), 2 * open.course().handling.topSpeed * stepSeconds, ink::trail);
}

void drawLegs(const MapView& view, const OpenCourse& open, const Box& box) {
  const SharedList<Point>& points = open.course().route.points();
  if (points.empty()) return;
  drawTrace(
      view, points.size() + (open.course().route.closed ? 1 : 0),
      [&](std::size_t i) { return points[i % points.size()].position(); }, withOpacity(ink::dim, 0.4), 1);
  const Point* const last = open.selection().size() == 1 ? findById(points, *open.selection().begin()) : nullptr;
  if (open.view.tool == Tool::pen && last != nullptr && box.contains(mouse()))
    view.canvas.line(view.at(last->position()), mouse(), ink::accent);
}

/// Of the selected areas, and of the one that is being drawn.
void drawAreaOutlines(const MapView& view, const OpenCourse& open, const Box& box) {
  std::vector<Vec2> draft = view.at(cornersOfDraft(open));
  for (const Area& area : open.course().areas) {
    if (draft.empty() && open.selection().contains(area.id))
      view.canvas.path(view.at(area.corners), ink::accent, 1.5, true);
  }
  for (const Vec2 corner : draft) view.canvas.dot(corner, 3, ink::white, ink::gap);
  if (!draft.empty() && box.contains(mouse())) draft.push_back(mouse());
  view.canvas.path(draft, ink::accent, 1.5, draft.size() > 2);
}

void drawBranchDraft(const MapView& view, const OpenCourse& open, const Box& box) {
  std::vector<Vec2> draft = view.at(placesOfBranchDraft(open));
  for (const Vec2 place : draft) view.canvas.dot(place, 3, ink::white, ink::gap);
  if (!draft.empty() && box.contains(mouse())) draft.push_back(mouse());
  view.canvas.path(draft, ink::accent, 2);
}

/// Beside each branch that is selected or large enough, on the side away from the main road.
void drawSavings(const MapView& view, const OpenCourse& open) {
  constexpr double shortestWithLabel = 160;
  for (const LaidBranch& branch : open.track().branches()) {
    const BranchEstimate* const estimate = open.analysis.findings().estimateOf(branch.id());
    if (estimate == nullptr || !branch.bypassed) continue;
    if (branch.track->line().length() < view.metres(shortestWithLabel) && !open.selection().contains(branch.id()))
      continue;
    const Station middle = branch.track->line().at(branch.track->line().length() / 2);
    const double side = std::copysign(1.0, branch.beside.atBranch(middle.s).apart);
    const Colour colour = open.currentFindings() == nullptr ? ink::faint
                          : estimate->saves > 0             ? ink::good
                                                            : ink::warning;
    const Vec2 outward = rightOf(middle.forward) * side * Vec2(1, -1);
    view.canvas.chip(view.at(middle.beside(side * (middle.width / 2 + view.metres(8)))),
                     tr(savingText(estimate->saves)), colour, withOpacity(ink::gap, 0.8), 0.5 - outward * 0.55);
  }
}

void drawCars(const MapView& view, const OpenCourse& open, const Settings& settings) {
  const Shot shot = open.shot(settings);
  const auto draw = [&](const Figure& figure, double size) {
    const Vec2 way = directionOf(figure.heading) * Vec2(1, -1);
    view.canvas.arrow(view.at(figure.position), way, size + 2.5, withOpacity(ink::white, figure.ghost ? 0.3 : 1));
    view.canvas.arrow(view.at(figure.position), way, size, markerColourOf(figure));
  };
  for (const Figure& figure : shot.others) {
    // Arrows for all the traffic would hide the road.
    if (std::ranges::count(carKinds, figure.kind) > 0) {
      draw(figure, 4.5);
    } else {
      view.canvas.arrow(view.at(figure.position), directionOf(figure.heading) * Vec2(1, -1), 3, ink::warning);
    }
  }
  if (open.hasRoad() || open.course().route.layout() == Layout::none) draw(shot.focus, 6.5);
}

void drawProblemMarks(const MapView& view, const OpenCourse& open) {
  const Findings* const findings = open.currentFindings();
  if (findings == nullptr || !open.hasRoad()) return;
  for (const Problem& problem : findings->problems) {
    if (problem.dismissed || problem.everywhere || problem.severity == Severity::hint) continue;
    view.canvas.list().AddCircle(
        im(view.at(open.track().route(problem.place().route).line().at(problem.place().s).position)), px(12),
        packed(colourOf(problem.severity)), 0, px(1.5));
  }
}

}  // namespace

void MapPanel::drawReference(Session& session, const MapView& view) {
  const ReferenceImage& reference = session.current().course().reference;
  if (reference.image.empty()) return;
  if (texture_ == 0) texture_ = session.textures.create();
  const std::shared_ptr<const Image>& image = session.app.assets.image(reference.image);
  if (std::exchange(reference_, image) != image) session.textures.upload(texture_, *image);
  const Vec2 half = Vec2(1, -static_cast<double>(image->height) / image->width) * reference.width / 2.0;
  const Vec2 centre(reference.x, reference.y);
  view.canvas.list().AddImage(textureId(texture_), im(view.at(centre - half)), im(view.at(centre + half)), {0, 0},
                              {1, 1}, packed(withOpacity(ink::white, reference.opacity)));
}

void MapPanel::paint(Session& session, ImDrawList* list, const Box& box) {
  const OpenCourse& open = session.current();
  const Canvas canvas(list, box);
  const MapView view{canvas, open.view.map, box.low};
  const Viewport viewport = mapViewport(session.app);
  const Findings* const findings = open.currentFindings();
  drawReference(session, view);
  drawGrid(view, viewport.gridStep(Vec3(0)));
  const bool coloured = session.app.settings.speedColours && findings != nullptr;
  drawRoad(view, open.track(), [&](const Track& route) {
    return RoadMarks{open.litSpans(route), coloured ? findings->lineOf(route.routeId()) : nullptr};
  });
  drawStartingGrid(view, open.track());
  drawPadMarks(view, open.track());
  drawFrame(view, open.course().frame);
  const Cutaway cutaway = cutawayOf(open);
  drawQuads(view, open.track(), cutaway);
  drawObjectPictures(view, open.track(), cutaway);
  drawLegs(view, open, box);
  drawAreaOutlines(view, open, box);
  drawDrive(view, open, session.app.settings);
  for (const LaidBranch& branch : open.track().branches()) drawGates(view, *branch.track, open.selection());
  drawGates(view, open.track(), open.selection());
  drawSavings(view, open);
  drawBranchDraft(view, open, box);
  drawProblemMarks(view, open);
  drawCars(view, open, session.app.settings);
  drawTools(canvas, session, Panel::map, viewport, box);
  drawScaleBar(view);
  if (open.view.tool == Tool::branch) {
    const Text step = open.view.branchDraft.from ? "Click its corners, and then the road where it joins."_tr
                                                 : "Click the road where the branch leaves."_tr;
    canvas.chip({box.centre().x, box.low.y + px(10)}, tr(step), ink::text, ink::field, {0.5, 0});
  }
  if (open.course().route.points().size() < 3 && open.course().route.isPoints() && !session.drag) {
    canvas.chip({box.centre().x, box.low.y + px(10)},
                tr(open.view.tool == Tool::sketch ? "Draw the road in one stroke."_tr
                   : open.view.tool == Tool::pen  ? "Click where the corners go."_tr
                                                  : "Choose the pencil or the brush to draw a road."_tr),
                ink::text, ink::field, {0.5, 0});
  }
}

void MapPanel::openMenu(OpenCourse& open, const Viewport& viewport, Vec2 pixel) {
  menuHandle_ = handleAt(handlesOf(open, viewport), viewport, pixel);
  const std::optional<RoadPlace> road = roadUnder(open, viewport, pixel);
  // The dots of a rule's objects line the road, and are seldom what a click on it means.
  if (road && menuHandle_ && menuHandle_->kind == HandleKind::object && menuHandle_->part >= 0) menuHandle_.reset();
  const Id id = wholeOrPart(open, menuHandle_ ? menuHandle_->id : surfaceUnder(open.track(), viewport, pixel).id);
  if (id != 0 && !open.selection().contains(id)) open.selectAndShow({id}, id);
  menuOnItem_ = id != 0;
  menuPlace_ = open.view.map.placeOf(pixel);
  if (road) {
    open.setCursor(*road);
    pointAtRoad(open, *road);
  }
  ImGui::OpenPopup("menu");
}

void MapPanel::drawMenu(Session& session) const {
  if (!ImGui::BeginPopup("menu")) return;
  OpenCourse& open = session.current();
  const auto enabledItems = [&](std::initializer_list<const char*> ids) {
    for (const char* const id : ids) {
      if (actionNamed(id).isEnabled(session.app)) actionItem(session, id);
    }
  };
  if (menuHandle_ && menuHandle_->kind == HandleKind::areaCorner &&
      ImGui::MenuItem(tr("Remove this corner"_tr).c_str())) {
    session.apply("Remove this corner"_tr,
                  [corner = *menuHandle_](Course& course) { return removeAreaCorner(course, corner.id, corner.part); });
  }
  const bool onRoad = open.view.pointedRoad && open.hasRoad();
  const auto selectionItems = [&] {
    sceneSelectionItems(session);
    enabledItems({"checkpoint", "duplicate", "split", "smooth", "on-top", "delete"});
  };
  if (menuOnItem_ || !onRoad) {
    selectionItems();
    if (onRoad) submenu("The road here"_tr, [&] { roadItems(session); });
  } else {
    roadItems(session);
    if (!open.selection().empty()) submenu("The selection"_tr, selectionItems);
    ImGui::Separator();
  }
  enabledItems({"checkpoint-here", "move-start", "drive"});
  if (!onRoad) enabledItems({"fit"});
  walkFromHereItem(session, menuPlace_);
  ImGui::EndPopup();
}

void MapPanel::draw(Session& session, const Box& box) {
  OpenCourse& open = session.current();
  panelBar(session, Panel::map, box, [&] { drawMapTools(session); });
  const Box inside = belowBar(box);
  const Pane pane("map", inside, {0, 0}, ink::canvas,
                  ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  mark("map", inside);
  MapCamera& camera = open.view.map;
  // A larger panel shows the same piece of the world, larger.
  const Vec2 size = glm::max(inside.size(), Vec2(1));
  camera.pixelsPerMetre *= std::min(size.x, size.y) / std::min(camera.size.x, camera.size.y);
  camera.size = size;
  // One number can swing a table's road far out of sight.
  const bool escaped = open.view.mapFollows && !session.drag && open.course().route.isTable() && open.hasRoad() &&
                       !(camera.area().contains(open.track().index().bounds().low) &&
                         camera.area().contains(open.track().index().bounds().high));
  if (std::exchange(open.view.refitMap, false) || escaped) {
    camera.fit(wholeMap(open));
    open.view.mapFollows = true;
  }

  const Navigation navigation = navigationArea(inside);
  const Vec2 pixel = mouse() - inside.low;
  if (!session.drag) {
    open.view.mapFollows = open.view.mapFollows && navigation.dragged == Vec2(0) && navigation.wheel == 0;
    camera.pan(navigation.dragged);
    if (navigation.wheel != 0) camera.zoom(std::pow(1.2, navigation.wheel), pixel);
  }
  const Viewport viewport = mapViewport(session.app);
  useTools(session, Panel::map, viewport, inside);
  acceptDrop(session, inside, [&] { return dropSpotIn(open, viewport, pixel); });
  if (navigation.menu && open.view.tool != Tool::select) {
    open.view.tool = Tool::select;
  } else if (navigation.menu && !session.drag) {
    openMenu(open, viewport, pixel);
  }
  drawMenu(session);
  session.paintLast([this, &session, list = ImGui::GetWindowDrawList(), inside] { paint(session, list, inside); });
}

}  // namespace chicane::ui
