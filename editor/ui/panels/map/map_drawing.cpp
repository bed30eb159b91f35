#include "editor/ui/panels/map/map_drawing.h"

#include <fmt/format.h>

#include "core/base/strings.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/pictures.h"

namespace chicane::ui {

std::vector<Vec2> MapView::at(std::span<const Vec2> places) const {
  std::vector<Vec2> pixels;
  pixels.reserve(places.size());
  for (const Vec2 place : places) pixels.push_back(at(place));
  return pixels;
}

void drawGrid(const MapView& view, double step) {
  const Box area = view.camera.area();
  for (int axis = 0; axis < 2; ++axis) {
    const double first = std::ceil(area.low[axis] / step);
    for (int i = 0; (first + i) * step < area.high[axis] && i < 1000; ++i) {
      Vec2 low = view.origin;
      Vec2 high = view.origin + view.camera.size;
      low[axis] = std::floor(view.at(Vec2((first + i) * step))[axis]);
      high[axis] = low[axis] + 1;
      view.canvas.fill({low, high}, rgb(255, 255, 255, wrapped(first + i, 5.0) == 0 ? 13 : 5));
    }
  }
}

void drawGates(const MapView& view, const Track& track, const IdSet& selection) {
  for (const Gate& gate : track.gates()) {
    if (!view.camera.area().grown(view.metres(60)).contains(gate.centre.position)) continue;
    const double reach = std::max(gate.halfWidth, view.metres(8));
    const Colour colour = gate.number == 0 ? ink::white : ink::warning;
    view.canvas.line(view.at(gate.centre.beside(-reach)), view.at(gate.centre.beside(reach)), colour, 2.5);
    if (track.routeId() != 0) continue;
    const std::string name =
        gate.number > 0 ? std::to_string(gate.number) : tr(gate.isFinish ? "Finish"_tr : "Start"_tr);
    // Outside a corner lies its point, so the number goes inside, and past the radius handle if that shows.
    const double clearance = selection.contains(gate.id) && track.course().route.isPoints() ? 22 : 3;
    const double way = gate.centre.curvature < 0 ? -1 : 1;
    const Vec2 outward = rightOf(gate.centre.forward) * way * Vec2(1, -1);
    view.canvas.chip(view.at(gate.centre.beside(way * (reach + view.metres(clearance)))), name, ink::gap, colour,
                     0.5 - outward * 0.55);
  }
}

void drawFrame(const MapView& view, const MapFrame& frame) {
  if (!frame.isSet()) return;
  const Box whole = Box{view.origin, view.origin + view.camera.size}.grown(px(4));
  const auto pixelOf = [&](Vec2 place) { return glm::round(glm::clamp(view.at(place), whole.low, whole.high)); };
  const Box box = Box::between(pixelOf(frame.area().low), pixelOf(frame.area().high));
  for (const Box& outside : {Box{whole.low, {whole.high.x, box.low.y}}, Box{{whole.low.x, box.high.y}, whole.high},
                             Box{{whole.low.x, box.low.y}, {box.low.x, box.high.y}},
                             Box{{box.high.x, box.low.y}, {whole.high.x, box.high.y}}})
    view.canvas.fill(outside, withOpacity(ink::gap, 0.6));
  view.canvas.frame(box, withOpacity(ink::warning, 0.7));
  const std::string size = fmt::format("{}×{}", frame.width, frame.height);
  if (box.size().x > 2 * sizeOf(size).x)
    view.canvas.text({box.high.x - px(8), box.low.y + px(4)}, size, withOpacity(ink::warning, 0.8), {1, 0});
  mark("frame", box);
}

void drawQuads(const MapView& view, const Track& track, const Cutaway& cutaway) {
  constexpr std::size_t mostDrawn = 20'000;
  std::vector<const SceneQuad*> visible = track.quads().touching(view.camera.area());
  const double speck = view.metres(0.25);
  std::erase_if(visible,
                [&](const SceneQuad* placed) { return placed->radius < speck || cutaway.hides(*placed->quad); });
  visible.resize(std::min(visible.size(), mostDrawn));
  std::ranges::stable_sort(visible, {}, [](const SceneQuad* placed) { return placed->centre.z; });
  for (const SceneQuad* const placed : visible) {
    std::array<Vec2, 4> corners;
    std::ranges::transform(placed->quad->corners, corners.begin(), [&](const Vec3& corner) { return view.at(corner); });
    const bool upright = std::abs(placed->normal.z) < 0.05;
    if (!upright)
      view.canvas.quad(corners, mix(ink::canvas, placed->quad->floor ? mapAsphalt : rgb(0xB8977A),
                                    placed->quad->floor ? 0.55 : 0.5 + 0.2 * placed->normal.x));
    view.canvas.path(std::span(corners).first(upright ? 2 : 4), withOpacity(mapRoadEdge, upright ? 0.9 : 0.3), 1,
                     !upright);
  }
}

void drawObjectPictures(const MapView& view, const Track& track, const Cutaway& cutaway) {
  constexpr double coarsestMetresPerPixel = 0.8;
  constexpr std::size_t mostOfRules = 500;
  constexpr double usualSize = 5;
  std::vector<Placement> objects;
  if (view.metres(1) < coarsestMetresPerPixel) objects = sceneryIn(track, view.camera.area());
  if (objects.empty() || objects.size() > mostOfRules) {
    objects.clear();
    for (const Track* const route : track.routes())
      std::ranges::copy(route->singleObjects(), std::back_inserter(objects));
  }
  std::erase_if(objects, [&](const Placement& object) {
    return object.source == 0 || cutaway.hidden.contains(object.source) ||
           !view.camera.area().contains(object.position);
  });
  objects.resize(std::min(objects.size(), 4 * mostOfRules));
  // The nearer to the bottom, the more in front.
  std::ranges::stable_sort(objects, std::greater(), [](const Placement& object) { return object.position.y; });

  const double side = std::clamp<double>(usualSize * view.camera.pixelsPerMetre, px(16), px(44));
  std::map<std::pair<std::string_view, const Theme*>, Thumbnail> pictures;
  for (const Placement& object : objects) {
    const Theme& theme = track.route(object.route).themeAt(object.s);
    const auto [found, isNew] = pictures.try_emplace({object.kind, &theme});
    if (isNew && hasSprite(track.course(), object.kind))
      found->second = pictureOfKind(track.course(), std::string(object.kind), theme, side);
    const Thumbnail& picture = found->second;
    if (picture.texture == 0) continue;
    const Vec2 size = picture.size * (side / std::max(picture.size.x, picture.size.y));
    const Vec2 low = glm::round(view.at(object.position) - size * Vec2(0.5, 1));
    drawStretched(view.canvas, {low, low + size}, picture, object.number < 0 ? 1 : 0.8);
  }
}

void drawTrace(const MapView& view, std::size_t count, const std::function<Vec2(std::size_t)>& placeAt, Colour colour,
               double thickness) {
  const Box area = view.camera.area();
  std::vector<Vec2> path;
  for (std::size_t i = 1, last = 0; i < count; ++i) {
    if (glm::distance(placeAt(i), placeAt(last)) < view.metres(2) && i + 1 < count) continue;
    if (area.touches(Box::between(placeAt(last), placeAt(i)))) {
      if (path.empty()) path.push_back(view.at(placeAt(last)));
      path.push_back(view.at(placeAt(i)));
    } else {
      view.canvas.path(std::exchange(path, {}), colour, thickness);
    }
    last = i;
  }
  view.canvas.path(path, colour, thickness);
}

void drawScaleBar(const MapView& view) {
  const double perMetre = frameContext().units.of(Measure::inPlan).perMetre;
  const double length = roundStep(view.metres(50) * perMetre) / perMetre;
  const Vec2 left = glm::round(view.origin + Vec2(px(12), view.camera.size.y - px(10)));
  const Vec2 right = left + Vec2(std::round(length * view.camera.pixelsPerMetre), 0);
  view.canvas.path(std::array{left - Vec2(0, px(4)), left, right, right - Vec2(0, px(4))}, ink::dim);
  view.canvas.text(
      {left.x + px(5), left.y - px(3)},
      length < 1000 || perMetre != 1 ? lengthText(Measure::inPlan, length, 3) : decimal(length / 1000) + " km",
      ink::dim, {0, 1});
}

}  // namespace chicane::ui
