#include "core/render/scene/road_look.h"

#include "core/render/scene/quad_look.h"

namespace chicane {
namespace {

constexpr Colour tunnelDarkness = rgb(0x0E0C12);

bool looksFromRoad(const Track& track, const AngleProjection& view, double s) {
  if (view.parallel()) return false;
  const Station car = track.line().at(s);
  const Station eye = track.line().at(track.line().onRoad(s + glm::dot(Vec2(view.eye) - car.position, car.forward)));
  return view.eye.z - eye.z < tunnelHeight && track.crossSection(eye).beyondShoulder(eye.offsetOf(view.eye)) < 0;
}

/// As if a translucent colour had been laid on first.
Shading tintedBy(Shading shading, Colour colour) {
  const double weight = shading.weight / 256.0;
  const double both = 1 - (1 - weight) * (1 - colour.a / 255.0);
  shading.tint = mix(rgb(colour.r, colour.g, colour.b), shading.tint, weight / both);
  shading.weight = weightOf(both);
  return shading;
}

/// It lies flat on the road or is part of it, so it takes no shade from its slope.
bool isPaving(RoadPart part) {
  return part == RoadPart::surface || part == RoadPart::shoulder || part == RoadPart::line || part == RoadPart::patch;
}

}  // namespace

RoadLook::RoadLook(SceneGatherer& scene)
    : scene_(scene),
      fade_(scene.track, scene.shot.focus),
      toTunnel_(distanceToTunnel(scene.track.route(scene.shot.focus.route), scene.shot.focus.s)),
      fromRoad_(toTunnel_ < infinity &&
                looksFromRoad(scene.track.route(scene.shot.focus.route), scene.camera.projection, scene.shot.focus.s)) {
}

std::optional<Face> RoadLook::faceOf(const RoadQuad& quad) {
  if (scene_.shot.options.bare && quad.part >= RoadPart::area) return std::nullopt;
  const double remoteness = scene_.haze.remoteness(quad.anchor);
  if (remoteness >= 1 || !scene_.painter.canSee(quad.corners)) return std::nullopt;
  if (quad.oneSided && glm::dot(normalOf(quad.corners), scene_.camera.projection.toViewer(quad.corners[0])) <= 0)
    return std::nullopt;
  Face face = paintedFace(quad);
  face.material.shading = shadingFor(quad, remoteness);
  if (isHighlighted(quad)) face.material.shading = tintedBy(face.material.shading, highlightColour);
  return face;
}

Face RoadLook::paintedFace(const RoadQuad& quad) {
  const Track& track = scene_.track;
  const bool bare = scene_.shot.options.bare;
  const Theme& theme = themeOfRoad(track.route(quad.route), scene_.shot, quad.s());
  const bool shoulder = quad.part == RoadPart::shoulder;
  Face face{quad.corners, wholeTexture, {nullptr, colourOf(quad.finish, theme, track.surfaces()), {}}};
  const Texture*& texture = face.material.texture;
  if (bare && shoulder) {
    face.material.colour = theme.groundB;
  } else if (bare && quad.stripe >= Stripe::chequerA) {
    RoadQuad plain = quad;
    plain.stripe = Stripe::a;
    texture = &scene_.textures.bands(plain, track, theme);
  } else if (quad.bandedLanes > 0) {
    if (!shoulder || track.course().road.kerbs) texture = &scene_.textures.bands(quad, track, theme);
  } else if (const ImageRef* const image = imageOf(quad.finish, track.surfaces())) {
    texture = &scene_.assets.texture(*image);
    face.uv = quad.uv;
  } else if (quad.finish.pattern != Pattern::none) {
    texture = &scene_.textures.pattern(quad.finish.pattern, face.material.colour);
    face.uv = quad.uv;
  }
  return face;
}

Shading RoadLook::shadingFor(const RoadQuad& quad, double remoteness) const {
  const Haze& haze = scene_.haze;
  const bool bare = scene_.shot.options.bare;
  double opacity = haze.opacity(remoteness);
  if (!bare && (quad.shadow > 0 || quad.part == RoadPart::lamp)) {
    // Inside a tunnel, distance darkens. Its walls stay whole for as long as its portal does.
    if (fromRoad_) opacity = std::max(opacity, haze.opacity(toTunnel_ / scene_.camera.reach));
    const double gloom = std::min(1.0, 1.3 * remoteness) * (quad.part == RoadPart::lamp ? 0.35 : 1);
    return shadingOf(tunnelDarkness, fromRoad_ ? gloom : 0, opacity, quad.shadow);
  }
  if (quad.part == RoadPart::hill || quad.part == RoadPart::tunnel) opacity *= roofOpacity(quad.anchor);
  if (bare || isPaving(quad.part)) return haze.shading(remoteness, opacity);
  const Vec3 normal = normalOf(quad.corners);
  return haze.shading(remoteness, opacity, glm::length(normal) > 0 ? shadeOf(glm::normalize(normal)) : 0);
}

double RoadLook::roofOpacity(Vec3 place) const {
  if (fromRoad_ || !fade_.active()) return 1;
  const Vec3 car = scene_.shot.focus.position;
  const Vec3 sight = glm::normalize(scene_.camera.projection.toViewer(car));
  const Vec3 away = place - car;
  // Half again as far, because the scene shows more of the land round the car than the top-down view does.
  return fade_.opacityAt(1.5 * glm::length(away - sight * std::max(0.0, glm::dot(away, sight))));
}

bool RoadLook::isHighlighted(const RoadQuad& quad) const {
  const auto holdsQuad = [&](const Highlight& lit) {
    return quad.route == lit.route && quad.s() >= lit.from && quad.s() <= lit.to;
  };
  const bool onRoad = isPaving(quad.part) || quad.overRoad;
  return onRoad && std::ranges::any_of(scene_.shot.options.highlights, holdsQuad);
}

std::optional<Face> RoadLook::darknessAhead() const {
  if (!fromRoad_ || scene_.shot.options.bare) return std::nullopt;
  const Track& track = scene_.track.route(scene_.shot.focus.route);
  const double s = scene_.shot.focus.s;
  const double facing = std::cos(scene_.camera.projection.azimuth - track.line().at(s).heading) < 0 ? -1 : 1;
  const Station far = track.line().at(track.line().onRoad(s + facing * 0.95 * scene_.camera.reach));
  const CrossSection section = track.crossSection(far);
  if (section.cover != Cover::tunnel) return std::nullopt;
  const Vec3 left(far.beside(-section.wallEdge(Hand::left)), far.z);
  const Vec3 right(far.beside(section.wallEdge(Hand::right)), far.z);
  const Vec3 up(0, 0, tunnelHeight);
  const Shading shading{.opacity = weightOf(scene_.haze.opacity(toTunnel_ / scene_.camera.reach))};
  return Face{{left, right, right + up, left + up}, wholeTexture, {nullptr, tunnelDarkness, shading}};
}

}  // namespace chicane
