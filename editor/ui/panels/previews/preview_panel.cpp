#include "editor/ui/panels/previews/preview_panel.h"

#include <chrono>

#include "core/render/top/top_view.h"
#include "core/render/views.h"
#include "editor/document/group_view.h"
#include "editor/document/panels.h"
#include "editor/document/tools/tools.h"
#include "editor/ui/library/library_drag.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/previews/hud.h"
#include "editor/ui/panels/previews/road_view_input.h"
#include "editor/ui/panels/road_menu.h"
#include "editor/ui/panels/viewport_tools.h"

namespace chicane::ui {
namespace {

constexpr Colour previewPlate = rgb(10, 12, 18, 170);

Vec2 gameScreen(const OpenCourse& open) {
  return {open.course().profile.screenWidth, open.course().profile.screenHeight};
}

/// At the game's resolution, the picture has the game's shape. A small screen grows by a whole number.
Box pictureIn(const Box& box, const Application& app) {
  if (!app.settings.gameResolution) return box;
  const Vec2 scales = box.size() / gameScreen(app.current());
  const double fit = std::min(scales.x, scales.y);
  const Vec2 size =
      glm::max(Vec2(1), glm::floor(gameScreen(app.current()) * (std::floor(fit) >= 0.8 * fit ? std::floor(fit) : fit)));
  const Vec2 low = glm::floor(box.centre() - size / 2.0);
  return {low, low + size};
}

Viewport sceneViewport(const Application& app, const Box& picture) {
  AngleProjection projection = sceneCamera(app.current().track(), app.current().shot(app.settings),
                                           roundToInt(picture.size().x), roundToInt(picture.size().y))
                                   .projection;
  projection.wholeNumbers = false;
  return {projection, false, frameContext().scale, app.settings.snap, outOfReach(app.current())};
}

/// Begins from where the camera is, so that the picture does not jump.
Orbit& orbitOf(Application& app) {
  OpenCourse& open = app.current();
  if (!open.view.orbit) {
    const Shot shot = open.shot(app.settings);
    const SceneCamera camera = sceneCamera(open.track(), shot, 640, 360);
    open.view.orbit = {camera.target - shot.focus.position, camera.projection.azimuth, camera.projection.elevation,
                       glm::distance(camera.target, camera.projection.eye)};
  }
  return *open.view.orbit;
}

void moveOrbit(Application& app, const Navigation& navigation, const Box& picture) {
  if (navigation.dragged == Vec2(0) && navigation.wheel == 0) return;
  Orbit& orbit = orbitOf(app);
  orbit.distance = std::clamp(orbit.distance * std::pow(0.85, navigation.wheel), 2.0, 1000.0);
  if (navigation.middle || ImGui::GetIO().KeyShift) {
    const Vec2 metres = navigation.dragged * orbit.distance / sceneViewport(app, picture).projection.pixelsPerRadian();
    orbit.shift += Vec3(rotated({-metres.x, metres.y / std::max(0.3, -std::sin(orbit.elevation))}, orbit.azimuth), 0);
  } else {
    const Vec2 angles = navigation.dragged * radians(0.4) / frameContext().scale;
    orbit.azimuth = wrapAngle(orbit.azimuth + angles.x);
    orbit.elevation = std::clamp(orbit.elevation - angles.y, radians(-80), radians(-2));
  }
}

/// The scene while walking, and otherwise the first that shows.
Panel panelWithHud(const Application& app) {
  if (app.current().play.mode() == PlayMode::walking) return Panel::scene;
  for (const Panel panel : {Panel::road, Panel::topDown}) {
    if (isShown(panel, app.current(), app.settings)) return panel;
  }
  return Panel::scene;
}

bool hasMotion(const Track& track) {
  return track.quads().anyMoves() || std::ranges::any_of(track.course().objects, [](const SceneryObject& object) {
           return !object.motion.empty();
         });
}

}  // namespace

void PreviewPanel::drawButtons(Session& session) const {
  using Buttons = std::vector<std::pair<const char*, const char*>>;
  const Buttons buttons = panel_ == Panel::road      ? Buttons{{"segment-marks", icon::marks}, {"gates", icon::flag}}
                          : panel_ == Panel::topDown ? Buttons{{"tilt", icon::road}, {"raw-cells", icon::cells}}
                                                     : Buttons{{"orbit", icon::orbit}, {"as-wolf", icon::gamepad}};
  const Text topDown = session.app.settings.tilted ? "Mode 7"_tr : "Top-down"_tr;
  const std::string title = tr(std::array{"Road"_tr, topDown, "Scene"_tr}[static_cast<int>(panel_)]);
  const Vec2 low = vec(ImGui::GetCursorScreenPos());
  const double titleWidth = sizeOf(title).x + px(14);
  Canvas().fill(
      {low, low + Vec2(titleWidth + (rowHeight() + px(3)) * static_cast<double>(buttons.size() + 1), rowHeight())},
      previewPlate, 4);
  ImGui::Dummy(im({titleWidth, rowHeight()}));
  Canvas().textIn(lastItemBox(), title, ink::text, 0.5);
  for (const auto& [id, picture] : buttons) {
    ImGui::SameLine(0, 0);
    actionButton(session, id, picture);
  }
  ImGui::SameLine(0, 0);
  fillButton(session, panel_);
}

std::optional<RoadPlace> PreviewPanel::roadUnderPointer(const Session& session, const Box& picture) const {
  const OpenCourse& open = session.current();
  const Vec2 pixel = mouse() - picture.low;
  const Shot shot = open.shot(session.app.settings);
  if (panel_ == Panel::road) return placeInRoadView(open.track(), shot, picture.size(), pixel);
  if (panel_ == Panel::scene) return roadUnder(open, sceneViewport(session.app, picture), pixel);
  constexpr double leeway = 10;
  const std::optional<Vec2> place = placeInTopDownView(shot, picture.size(), pixel);
  return place ? roadNear(open, *place, leeway) : std::nullopt;
}

DropSpot PreviewPanel::dropSpot(const Session& session, const Box& picture) const {
  const OpenCourse& open = session.current();
  const Vec2 pixel = mouse() - picture.low;
  if (panel_ == Panel::scene) return dropSpotIn(open, sceneViewport(session.app, picture), pixel);
  DropSpot spot{.road = roadUnderPointer(session, picture), .isByRoad = panel_ == Panel::road};
  if (panel_ == Panel::topDown) {
    const Shot shot = open.shot(session.app.settings);
    if (const std::optional<Vec2> place = placeInTopDownView(shot, picture.size(), pixel))
      spot.ground = {*place, open.track().groundLevel()};
  }
  return spot;
}

void PreviewPanel::navigate(Session& session, const Box& picture) {
  OpenCourse& open = session.current();
  // The picture is then of more than this course.
  if (open.play.journey() != nullptr) return;
  acceptDrop(session, picture, [&] { return dropSpot(session, picture); });
  const Navigation navigation = navigationArea(picture);
  const bool hovered = ImGui::IsItemHovered();
  if (panel_ == Panel::road) {
    useRoadViewTools(session, picture);
    if (navigation.wheel != 0) open.moveCursor(navigation.wheel * (ImGui::GetIO().KeyShift ? 1 : 10));
  } else if (panel_ == Panel::topDown) {
    if (hovered) session.hint = "Right-click the road to change it. The wheel zooms."_tr;
    open.view.topDownZoom =
        std::clamp(open.view.topDownZoom * std::pow(1.15, navigation.wheel), leastTopDownZoom, mostTopDownZoom);
  } else {
    if (!session.drag) moveOrbit(session.app, navigation, picture);
    useTools(session, panel_, sceneViewport(session.app, picture), picture);
    // Only while the pointer is here, so that an idle window stays idle.
    session.animating |= hovered && session.recentlyUsed && hasMotion(open.track());
  }
  const bool putsToolDown = navigation.menu && placesItems(open.view.tool);
  if (putsToolDown) open.view.tool = Tool::select;
  const bool asksForMenu = navigation.menu && !putsToolDown && !session.drag;
  std::optional<RoadPlace> road = asksForMenu && open.hasRoad() ? roadUnderPointer(session, picture) : std::nullopt;
  if (asksForMenu && panel_ == Panel::scene) {
    const SurfaceHit hit = surfaceUnder(open.track(), sceneViewport(session.app, picture), mouse() - picture.low);
    if (hit.id != 0) road.reset();
    if (!road) sceneMenu_.open(open, hit);
  }
  roadMenu(session, road);
  sceneMenu_.draw(session);
}

void PreviewPanel::render(Session& session, const Subject& subject) {
  OpenCourse& open = session.current();
  const auto began = std::chrono::steady_clock::now();
  if (subject.size != glm::ivec2(image_.width, image_.height)) image_ = Image(subject.size.x, subject.size.y);
  if (panel_ == Panel::road) renderRoad(image_, open.previewTrack(), session.app.assets, subject.shot);
  if (panel_ == Panel::topDown) renderTopDown(image_, open.previewTrack(), session.app.assets, subject.shot);
  if (panel_ == Panel::scene)
    count_ = renderScene(image_, open.previewTrack(), session.app.assets, subject.shot, order_);
  session.timings[panel_] = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
  ++session.previewsDrawn;
  session.textures.upload(texture_, image_);
  shown_ = subject;
}

void PreviewPanel::paint(Session& session, ImDrawList* list, const Box& box, const Box& picture) {
  const OpenCourse& open = session.current();
  // Shrinking the game's pixels would only drop some, so a smaller panel draws at its own size.
  const Vec2 size = session.app.settings.gameResolution ? glm::min(gameScreen(open), picture.size()) : picture.size();
  const Journey* const journey = open.play.journey();
  Subject subject{open.previewShot(session.app.settings), open.document.revision(),
                  journey != nullptr ? journey->roadRevision() : 0, session.app.imagesRevision(),
                  glm::max(Vec2(1), size)};
  if (panel_ != Panel::scene) subject.shot.options.orbit.reset();
  if (panel_ != Panel::scene) subject.shot.options.asWolf.reset();
  if (panel_ != Panel::topDown) subject.shot.options.zoom = 1;
  if (subject != shown_) render(session, subject);

  const Canvas canvas(list, box);
  if (open.view.maximisedPanel || panel_ == panelWithHud(session.app)) drawHud(canvas, open.play, picture);
  if (journey != nullptr) return;
  if (panel_ == Panel::road && !open.hasRoad())
    canvas.chip(picture.centre(), tr("There is no road yet."_tr), ink::text, previewPlate, Vec2(0.5));
  if (panel_ == Panel::road) outlineObjects(Canvas(list, picture), session, picture);
  if (panel_ != Panel::scene) return;
  drawTools(Canvas(list, picture), session, panel_, sceneViewport(session.app, picture), picture);
  if (open.view.maximisedPanel && open.play.racing()) return;
  const bool overBudget = count_.drawn < count_.inView;
  canvas.chip({box.high.x - px(5), box.low.y + px(5)},
              tr(overBudget ? "Quads: {} of {}"_tr(count_.drawn, count_.inView) : "Quads: {}"_tr(count_.drawn)),
              overBudget ? ink::warning : ink::text, previewPlate, {1, 0});
}

void PreviewPanel::draw(Session& session, const Box& box) {
  const std::string name = nameOf(panel_);
  const Pane pane(name.c_str(), box, {5, 5}, ink::gap,
                  ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  if (texture_ == 0) texture_ = session.textures.create();
  const Box picture = pictureIn(box, session.app);
  mark(name, picture);
  ImDrawList* const list = ImGui::GetWindowDrawList();
  list->PushClipRect(im(box.low), im(box.high));
  list->AddImage(textureId(texture_), im(picture.low), im(picture.high));
  list->PopClipRect();
  drawButtons(session);
  if (panel_ == Panel::scene) heightSlider(session, box);
  navigate(session, picture);
  session.paintLast([this, &session, list, box, picture] { paint(session, list, box, picture); });
}

}  // namespace chicane::ui
