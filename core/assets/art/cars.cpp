#include "core/assets/art/art.h"
#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr double halfLength = 2.15;
constexpr double wheelRadius = 0.33;
constexpr int black = 0x14141E;
constexpr double bothSides[] = {-1, 1};

/// A cut across the body.
struct Station {
  double y;
  double halfWidth;
  double sill;
  double deck;
};
constexpr Station stations[] = {{-halfLength, 0.88, 0.3, 0.78}, {-2.0, 0.92, 0.3, 0.82},      {-1.35, 0.95, 0.2, 0.85},
                                {-0.5, 0.91, 0.16, 0.8},        {0.5, 0.9, 0.16, 0.77},       {1.3, 0.94, 0.18, 0.78},
                                {1.85, 0.86, 0.16, 0.6},        {halfLength, 0.7, 0.16, 0.42}};

Model::Ring ringAt(const Station& at) {
  const Vec2 half[] = {
      {0.96, at.sill}, {1, mix(at.sill, at.deck, 0.6)}, {0.96, at.deck - 0.07}, {0.8, at.deck}, {0.35, at.deck + 0.01}};
  Model::Ring ring;
  for (const Vec2 point : half) ring.emplace_back(-point.x * at.halfWidth, at.y, point.y);
  for (int i = static_cast<int>(ring.size()) - 1; i >= 0; --i) ring.push_back(ring[i] * Vec3(-1, 1, 1));
  return ring;
}

Material gloss(Colour colour) { return {.colour = colour, .glossy = true}; }

/// Paint with twin stripes along its middle. `share` is each stripe's part of the way across.
Material striped(Colour paint, double share) {
  constexpr int around = 200;
  const int width = roundToInt(share * around);
  Image livery(around, 1, paint);
  const Colour stripe = rgb(paint.g > 180 ? 0x303850 : 0xE8E4E0);
  for (const int x : {around / 2 - width * 4 / 3, around / 2 + width * 4 / 3 - width})
    fillRect(livery, x, 0, width, 1, stripe);
  return {.glossy = true, .picture = std::move(livery)};
}

/// Lamps, grille, plate and pipes. Each style has its own lamps.
Image tail(Colour paint, int style, const Light& light) {
  Image image(72, 22, light.tone(paint, -1));
  fillRect(image, 0, 0, 72, 1, light.tone(paint, 2));
  fillRect(image, 2, 2, 68, 8, rgb(black));
  for (const int y : {3, 5, 7}) fillRect(image, 22, y, 28, 1, rgb(0x383848));
  fillRect(image, 0, 11, 72, 1, light.tone(paint, 1));
  fillRect(image, 0, 12, 72, 2, light.tone(paint, 0));
  fillRect(image, 0, 16, 72, 2, light.tone(paint, -2));
  fillRect(image, 0, 18, 72, 4, {});
  fillRect(image, 9, 18, 54, 4, rgb(0x282834));
  for (int lamp = 0; lamp < 2; ++lamp) {
    const double x = 8 + lamp * 9;
    if (style == 0) {
      fillEllipse(image, {x, 6}, {3.8, 3.2}, rgb(0xF82818));
      fillEllipse(image, {x, 6}, {2, 1.4}, rgb(0xFFC070));
    } else {
      fillRect(image, 4 + lamp * 6, 3, lamp == 0 ? 5 : 13 * style, 6 / style, rgb(lamp == 0 ? 0xFFA020 : 0xF02018));
      fillRect(image, 11, 4, 13 * style - 2, 1, rgb(0xFFA080));
    }
    fillEllipse(image, {12.0 + lamp * 5, 19}, {2.4, 2.2}, rgb(0xB8C0D0));
    fillRect(image, 11 + lamp * 5, 18, 2, 2, rgb(black));
  }
  for (int y = 0; y < image.height; ++y) std::reverse_copy(image.row(y), image.row(y) + 36, image.row(y) + 36);
  fillRect(image, 27, 11, 18, 7, rgb(black));
  fillRect(image, 28, 12, 16, 5, rgb(0xF0ECD0));
  for (const int x : {30, 33, 37, 40}) fillRect(image, x, 13, 2, 3, rgb(0x485078));
  return image;
}

/// A pane that mirrors the sky, with two glints.
Material glass(const Light& light) {
  const Colour ramp[] = {rgb(0x101428), rgb(0x1C2C50), light.tone(rgb(0x34588C), 0), light.tone(rgb(0x78B0E0), 0)};
  Image image(48, 12);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int slant = x + y;
      const bool glint = (slant > 11 && slant < 18) || slant == 20 || slant == 21;
      image.at(x, y) = ramp[std::min(3, (y < 3 ? 2 : y < 7 ? 1 : 0) + (glint ? 1 : 0))];
    }
  }
  return glowing(std::move(image));
}

void addCabin(Model& model, Colour paint, const Light& light) {
  const Vec3 foot[] = {{-0.74, -1.3, 0.83}, {0.74, -1.3, 0.83}, {0.76, 0.95, 0.75}, {-0.76, 0.95, 0.75}};
  const Vec3 roof[] = {{-0.55, -0.7, 1.16}, {0.55, -0.7, 1.16}, {0.55, 0.2, 1.16}, {-0.55, 0.2, 1.16}};
  model.use(glass(light));
  for (int i = 0; i < 4; ++i) model.quad(foot[i], foot[(i + 1) % 4], roof[(i + 1) % 4], roof[i]);
  model.use(gloss(paint));
  for (int i = 0; i < 4; ++i) model.rod(foot[i], roof[i] - Vec3(0, 0, 0.03), i < 2 ? 0.045 : 0.03);
  std::vector<Model::Ring> dome;
  for (const Vec2 at : {Vec2(-0.76, 1.15), Vec2(-0.55, 1.2), Vec2(0, 1.2), Vec2(0.25, 1.16)}) {
    dome.push_back({{-0.6, at.x, at.y - 0.06}, {-0.46, at.x, at.y}, {0.46, at.x, at.y}, {0.6, at.x, at.y - 0.06}});
  }

  for (const double side : bothSides) {
    model.rod({side * 0.76, -0.6, 0.8}, {side * 0.56, -0.45, 1.15}, 0.04);
    model.box({side * 0.9 - 0.08, 0.55, 0.82}, {side * 0.9 + 0.08, 0.63, 0.91});
  }
  model.use(striped(paint, 0.06)).skin(dome);
}

void addWheel(Model& model, double side, double y) {
  const auto hub = [&](double x) { return Vec3(side * x, y, wheelRadius); };
  const Vec3 axle(1, 0, 0);
  model.use(glowing(0x0A0A12)).cap(circle(hub(0.955) + Vec3(0, 0, 0.02), axle, wheelRadius + 0.02));
  model.use(gloss(rgb(0x484858))).rod(hub(0.52), hub(0.97), wheelRadius);
  model.use(glowing(0x242430)).cap(circle(hub(0.97), axle, wheelRadius));
  model.use(gloss(rgb(0xE0E4F0))).cap(circle(hub(0.98), axle, 0.22));
  model.use(glowing(0x303448));
  for (const Vec3 hole : circle(hub(0.985), axle, 0.125, 5)) model.cap(circle(hole, axle, 0.05, 4));
}

void addTrim(Model& model, Colour paint, int style) {
  for (const double side : bothSides) {
    model.use(glowing(0xFFF8D0))
        .quad({side * 0.36, 2.1, 0.485}, {side * 0.64, 2.1, 0.47}, {side * 0.72, 1.9, 0.59}, {side * 0.42, 1.9, 0.6});
    model.use(glowing(black));
    model.triangle({side * 0.945, -0.85, 0.36}, {side * 0.945, -0.85, 0.62}, {side * 0.92, 0.1, 0.54});
  }
  model.panel(-0.5, 0.5, halfLength + 0.01, 0.2, 0.33);

  const double wing = style == 1 ? 0.88 : 0.97;
  // The wing's shadow on the deck.
  model.use(glowing(black)).box({-0.72, -2.05, 0.8}, {0.72, -1.8, 0.862});
  for (const double side : bothSides) model.box({side * 0.55 - 0.03, -2.05, 0.8}, {side * 0.55 + 0.03, -1.9, wing});
  model.use(gloss(shaded(paint, 0.3))).rod({-0.88, -2.15, wing + 0.01}, {0.88, -2.15, wing + 0.01}, 0.016);
  model.use(striped(paint, 0.055))
      .quad({-0.88, -2.15, wing + 0.012}, {0.88, -2.15, wing + 0.012}, {0.88, -1.88, wing + 0.012},
            {-0.88, -1.88, wing + 0.012});
  model.use(gloss(paint)).box({-0.88, -2.15, wing - 0.03}, {0.88, -1.88, wing + 0.01});
  for (const double side : bothSides)
    model.box({side * 0.88 - 0.02, -2.15, 0.8}, {side * 0.88 + 0.02, -1.85, wing + 0.04});
}

Model carModel(Colour paint, int style, const Light& light) {
  Model model;
  std::vector<Model::Ring> body;
  for (const Station& station : stations) body.push_back(ringAt(station));
  model.use(striped(paint, 0.025)).skin(body);
  model.use(gloss(paint)).cap(body.front());
  model.cap(body.back());
  // Sized to show pixel for pixel from straight behind.
  model.use(glowing(tail(paint, style, light))).panel(-0.803, 0.803, -halfLength - 0.01, 0.22, 0.735);
  addCabin(model, paint, light);
  addTrim(model, paint, style);
  for (const double side : bothSides) {
    for (const double y : {-1.38, 1.3}) addWheel(model, side, y);
  }
  return model;
}

/// `roll` is the car's, which the shadow undoes to stay on the ground.
Model withShadow(Model model, double roll) {
  Model::Ring outline;
  for (const Vec2 at : {Vec2(0.85, 2.1), Vec2(1.02, 1.7), Vec2(1.02, -1.6), Vec2(0.8, -1.85)}) {
    outline.emplace_back(at, at.x * roll);
    outline.emplace(outline.begin(), -at.x, at.y, -at.x * roll);
  }
  model.use(glowing(0x181828)).cap(outline);
  return model;
}

}  // namespace

Sprite car(int number, ArtSet set) {
  constexpr int styles = 3;
  constexpr double steer = radians(12);
  constexpr double lean = radians(2.5);
  // Cars keep their own colours at night, so that players can tell them apart.
  Light light = lightOf(set);
  light.ambient = mix(light.ambient, rgb(0xFFFFFF), 0.7);
  const Model model = carModel(carColours[number], number % styles, light);
  std::array<Model, 3> models;
  std::vector<Pose> poses;
  for (const double turn : {0.0, -1.0, 1.0}) {
    Model& posed = models[poses.size()] = withShadow(model, -turn * lean);
    poses.push_back(
        {&posed,
         {.pixelsPerMetre = 40, .yaw = turn * steer, .elevation = radians(12), .roll = -turn * lean, .distance = 20}});
  }
  Sprite result = renderSprite(poses, 8, light);
  result.ranges = {{"straight", 0, 0}, {"left", 1, 1}, {"right", 2, 2}};
  addTop(result, model, {.pixelsPerMetre = 12}, light);
  return result;
}

}  // namespace chicane::art
