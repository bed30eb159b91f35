#include "core/render/scene/scene_items.h"

#include "core/course/object_kinds.h"
#include "core/render/raster/blit.h"
#include "core/render/scene/quad_look.h"
#include "core/render/scene/road_look.h"
#include "core/render/scene/wolf_frame.h"
#include "core/track/mesh/area_quads.h"
#include "core/track/mesh/road_quads.h"

namespace chicane {
namespace {

enum class ItemSource : std::uint8_t { road, gate, quad, scenery };

std::uint64_t itemKey(ItemSource source, std::uint64_t number) { return number << 2U | static_cast<unsigned>(source); }

/// Holds every place in plan that is both in view and within reach.
Box areaInView(const SceneCamera& camera) {
  const AngleProjection& view = camera.projection;
  const Box reach = Box::around(camera.target, camera.reach);
  if (view.parallel()) return reach;
  const double side = std::min(pi, view.centre.x / view.pixelsPerRadian());
  const double far = 1.05 * (camera.reach + glm::distance(Vec2(view.eye), Vec2(camera.target)));
  Box fan = Box::around(view.eye, 0);
  for (int i = -5; i <= 5; ++i) fan.add(Vec2(view.eye) + directionOf(view.azimuth + side * i / 5) * far);
  return {glm::max(fan.low, reach.low), glm::min(fan.high, reach.high)};
}

std::optional<SceneItem> billboardOf(const SceneGatherer& scene, const Sprite& sprite, const Figure& pose, double scale,
                                     bool isFocus = false) {
  const AngleProjection& view = scene.camera.projection;
  const double height = sprite.height * scale;
  const double remoteness = scene.haze.remoteness(pose.position);
  if (remoteness >= 1 || scene.painter.bounds().outside(pose.position, std::max(height, sprite.width() * scale)) != 0) {
    return std::nullopt;
  }
  const Frame frame =
      sprite.pose(pose.heading + pose.spin - headingOf(-view.toViewer(pose.position)), pose.motion, scene.shot.seconds);
  // What is about to pass through the camera thins out, and does not fill the screen.
  const double clearance =
      isFocus ? 1 : clamp01((glm::length(view.toViewer(pose.position)) - 3) / 2) * scene.fade.opacityAt(pose.position);
  const double opacity = scene.haze.opacity(remoteness) * clearance * (pose.ghost ? ghostOpacity : 1);
  const Box pixels = standingOn(view.pixelOf(pose.position), frame, height * view.pixelsPerMetreAt(pose.position));
  return SceneItem{Billboard{frame, pixels, scene.haze.shading(remoteness, opacity), height}, pose.position,
                   view.depthOf(pose.position)};
}

bool isBlinkedOff(const Quad& quad, double seconds) {
  return quad.blink > 0 && wrapped(seconds / quad.blink, 1.0) >= 0.5;
}

Corners swayingCorners(const SceneQuad& placed, double seconds) {
  Corners corners = placed.quad->corners;
  if (placed.quad->sway == 0) return corners;
  const Vec3 swing = placed.normal * (placed.quad->sway * std::sin(seconds * 2.4 + placed.centre.x + placed.centre.y));
  corners[2] += swing;
  corners[3] += swing;
  return corners;
}

/// Each corner that is too high slides down an edge.
void cutOffAbove(Face& face, double height) {
  const Face whole = face;
  for (int i = 0; i < 4; ++i) {
    if (whole.corners[i].z <= height) continue;
    const int below = whole.corners[3 - i].z < height ? 3 - i : whole.corners[i ^ 1].z < height ? i ^ 1 : (i + 2) % 4;
    const double share = (whole.corners[i].z - height) / (whole.corners[i].z - whole.corners[below].z);
    face.corners[i] = glm::mix(whole.corners[i], whole.corners[below], share);
    face.uv[i] = glm::mix(whole.uv[i], whole.uv[below], share);
  }
}

}  // namespace

void SceneGatherer::addRoad() {
  constexpr double widestBank = 30;
  constexpr double areaTileSize = 16;
  RoadLook look(*this);
  const auto add = [&](const RoadQuad& quad) {
    const std::optional<Face> face = look.faceOf(quad);
    if (!face) return;
    // In a mouth, a branch is drawn before the main road that lies over it.
    constexpr double mouthBias = 8;
    const Vec3 anchor = quad.underMainRoad
                            ? quad.anchor - glm::normalize(camera.projection.toViewer(quad.anchor)) * mouthBias
                            : quad.anchor;
    const SceneItem item{*face, centreOf(quad.corners), camera.projection.depthOf(anchor),
                         itemKey(ItemSource::road, quad.key), quad.elevation == Elevation::level};
    (quad.elevation == Elevation::sunken ? sunken : items).push_back(item);
  };
  const Box area = areaInView(camera);
  std::ranges::for_each(areaQuadsIn(track, area, areaTileSize), add);
  std::ranges::for_each(roadQuadsIn(track, area.grown(track.widestReach() + widestBank)), add);
  if (const std::optional<Face> dark = look.darknessAhead()) {
    const Vec3 centre = centreOf(dark->corners);
    items.push_back({*dark, centre, camera.projection.depthOf(centre)});
  }
}

void SceneGatherer::addGates(const Track& route) {
  constexpr Vec3 up(0, 0, 2.5);
  for (const Gate& gate : route.gates()) {
    const Vec3 left(gate.centre.beside(-gate.halfWidth), gate.centre.z);
    const Vec3 right(gate.centre.beside(gate.halfWidth), gate.centre.z);
    const Corners corners{left, right, right + up, left + up};
    const Vec3 centre = centreOf(corners);
    if (haze.remoteness(centre) >= 1 || !painter.canSee(corners)) continue;
    items.push_back({Face{corners, wholeTexture, {nullptr, gateColour, {.opacity = 90}}}, centre,
                     camera.projection.depthOf(centre),
                     itemKey(ItemSource::gate, static_cast<std::uint64_t>(route.routeId()) << 30U | gate.id)});
  }
}

void SceneGatherer::addQuads() {
  const std::span<const SceneQuad> quads = track.sceneQuads();
  for (const SceneQuad& placed : quads) {
    const Quad& quad = *placed.quad;
    const double remoteness = haze.remoteness(placed.centre, placed.radius);
    if (remoteness >= 1 || painter.bounds().outside(placed.centre, placed.radius + quad.sway) != 0) continue;
    const bool fromBehind = glm::dot(placed.normal, camera.projection.toViewer(placed.centre)) < 0;
    if ((quad.oneSided && fromBehind) || isBlinkedOff(quad, shot.seconds) || shot.options.cutaway.hides(quad)) continue;
    Face face{swayingCorners(placed, shot.seconds), textureCornersOf(placed)};
    if (shot.options.cutaway.height) cutOffAbove(face, *shot.options.cutaway.height);
    const double faded = fade.opacityOf(placed);
    if (faded == 0 || !painter.canSee(face.corners)) continue;
    face.material = materialOf(quad, assets,
                               haze.shading(remoteness, quad.opacity * faded * haze.opacity(remoteness),
                                            shadeOf(fromBehind ? -placed.normal : placed.normal)));
    items.push_back({face, placed.centre, camera.projection.depthOf(quad.sortCentre()),
                     itemKey(ItemSource::quad, &placed - quads.data()), quad.floor});
  }
}

int SceneGatherer::addQuadsAsWolf() {
  const bool isBaked = shot.options.asWolf.value_or(WolfRules()).baked;
  const WolfFrame frame = wolfFrame(track, camera, shot.options.cutaway);
  for (const WolfQuad& drawn : frame.drawn) {
    const SceneQuad& placed = *drawn.placed;
    const Quad& quad = *placed.quad;
    if (isBlinkedOff(quad, shot.seconds)) continue;
    const Shading shading{.opacity =
                              weightOf(quad.opacity * haze.opacity(haze.remoteness(placed.centre, placed.radius)))};
    items.push_back({Face{swayingCorners(placed, shot.seconds), isBaked ? textureCornersOf(placed) : wholeTexture,
                          materialOf(quad, assets, shading)},
                     placed.centre, drawn.depth, itemKey(ItemSource::quad, &placed - track.sceneQuads().data()),
                     quad.floor});
  }
  return static_cast<int>(frame.missing.size());
}

void SceneGatherer::addScenery() {
  constexpr double largestOverhang = 14;
  // Enough to be drawn after the slice of raised ground that it stands on.
  constexpr double footRoom = 7;
  const AngleProjection& view = camera.projection;
  for (const Placement& object : sceneryIn(track, areaInView(camera).grown(largestOverhang))) {
    if (haze.remoteness(object.position) >= 1 || !isShown(object, track.course(), shot)) continue;
    const Sprite& sprite = assets.sprite(track.course(), object.kind, track.route(object.route).themeAt(object.s));
    const Vec3 foot(object.position, footingOf(track, object));
    std::optional<SceneItem> item = billboardOf(
        *this, sprite, {.position = foot, .heading = object.heading, .motion = object.motion}, object.scale);
    if (!item) continue;
    if (objectKindNamed(object.kind).spansRoad && sprite.directions * sprite.frames == 1) {
      // It spans the road, so it cannot turn to face the camera.
      const Vec3 half(rightOf(directionOf(object.heading)) * (sprite.width() * object.scale / 2), 0);
      const Vec3 up(0, 0, sprite.height * object.scale);
      const double remoteness = haze.remoteness(foot);
      item->shape = Face{{foot - half, foot + half, foot + half + up, foot - half + up},
                         wholeTexture,
                         {&assets.texture(sprite), {}, haze.shading(remoteness, haze.opacity(remoteness))}};
    }
    if (!object.freeStanding && foot.z > track.groundLevel()) {
      const Vec3 toViewer = view.toViewer(foot);
      item->depth = view.depthOf(foot + toViewer * std::min(1.0, footRoom / std::max(1.0, glm::length(toViewer))));
    }
    item->key = itemKey(ItemSource::scenery, static_cast<std::uint64_t>(object.source) << 28U | (object.number + 1));
    items.push_back(*item);
  }
}

std::optional<SceneItem> SceneGatherer::itemOf(const Figure& figure) const {
  return billboardOf(*this, assets.sprite(track.course(), figure.kind, track.route(figure.route).themeAt(figure.s)),
                     figure, 1, shot.options.walking && &figure == &shot.focus);
}

}  // namespace chicane
