#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr Colour whitewash = rgb(0xF8F4E8);
/// Shows the front and the shaded right side.
constexpr double cornerOn = radians(22);

/// Boards or courses in one colour.
Material cladding(int hex, bool upright) {
  Image image(16, 16);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int across = upright ? x : y;
      image.at(x, y) = shaded(rgb(hex), across % 4 == 3 ? -0.2 : across / 4 % 3 * 0.04);
    }
  }
  return {.picture = std::move(image), .tile = 16.0 / 12};
}

Material stripes(Colour first, Colour second, int width, int height) {
  Image image(width, height, first);
  for (std::size_t i = 1; i < image.pixels.size(); i += 2) image.pixels[i] = second;
  return {.picture = std::move(image)};
}

Image window(Colour pane) {
  Image image(13, 15, whitewash);
  for (const int x : {1, 7}) {
    for (const int y : {1, 8}) {
      fillRect(image, x, y, 5, 6, pane);
      fillRect(image, x, y, 5, 2, shaded(pane, -0.4));
    }
  }
  return image;
}

/// Walls with a gable to the front, under a roof that overhangs them. `size` is half width, half depth and eaves.
void addHouse(Model& model, Vec3 size, double floor, double ridge, Material walls, Material roof) {
  model.use(std::move(walls)).box({-size.x, -size.y, floor}, size);
  for (const double y : {-size.y, size.y}) model.triangle({-size.x, y, size.z}, {size.x, y, size.z}, {0, y, ridge});
  const double end = size.y + 0.5;
  const double edge = mix(ridge, size.z, 1.14) + 0.1;
  const double eaves[] = {-size.x * 1.14, size.x * 1.14};
  model.use(std::move(roof));
  for (const double x : eaves)
    model.quad({x, -end, edge}, {x, end, edge}, {0, end, ridge + 0.1}, {0, -end, ridge + 0.1});
  model.use({.colour = whitewash});
  for (const double x : eaves) model.rod({x, -end, edge}, {0, -end, ridge + 0.1}, 0.14);
}

/// Windows along the right wall, which stands at `x`.
void addSideWindows(Model& model, double x, double sill) {
  for (const double y : {-2.6, 1.0}) {
    model.quad({x + 0.03, y, sill}, {x + 0.03, y + 1.8, sill}, {x + 0.03, y + 1.8, sill + 1.3},
               {x + 0.03, y, sill + 1.3});
  }
}

Subject barn() {
  Subject barn{.shot = {.pixelsPerMetre = 12, .yaw = cornerOn, .tilt = 0.4}};
  Model& model = barn.model;
  addHouse(model, {4, 5, 4.2}, 0, 7.6, cladding(0xC83830, true), cladding(0x8890A8, false));
  model.use(cladding(0x882428, true)).panel(-1.9, 1.9, -5.03, 0, 3.3);
  model.use({.colour = whitewash});
  for (const double side : {-1.0, 1.0}) {
    const Vec3 frame[] = {{side * 1.9, -5.05, 0}, {side * 1.9, -5.05, 3.3}, {0, -5.05, 3.3}, {0, -5.05, 0}};
    for (const auto& [from, to] : {std::pair(0, 1), {1, 2}, {2, 3}, {0, 2}, {1, 3}})
      model.rod(frame[from], frame[to], 0.09);
    model.rod({side * 4, -5, 0}, {side * 4, -5, 4.2}, 0.13);
  }
  model.use({.picture = window(rgb(0x385078))}).panel(-0.6, 0.6, -5.03, 4.4, 5.7);
  addSideWindows(model, 4, 1.6);
  model.use(cladding(0xC8CCD0, false)).rod({-5.6, -1, 0}, {-5.6, -1, 7.5}, 1.5);
  model.use(0x8898B8).ball({-5.6, -1, 7.5}, 1.5);
  return barn;
}

Subject beachHouse() {
  Subject house{.shot = {.pixelsPerMetre = 12, .yaw = cornerOn, .tilt = 0.4}};
  Model& model = house.model;
  addHouse(model, {3.6, 3.5, 5}, 1.7, 7.2, cladding(0x60D0D0, false), cladding(0xF07050, false));
  model.use(0xB88858).box({-4.2, -5.2, 1.45}, {4.2, 3.8, 1.75});
  for (const double x : {-3.8, 0.0, 3.8}) {
    for (const double y : {-4.9, 3.4}) model.rod({x, y, 0}, {x, y, 1.5}, 0.17);
  }
  model.use({.colour = whitewash}).rod({-4.1, -5.1, 2.6}, {4.1, -5.1, 2.6}, 0.07);
  for (int i = -6; i <= 6; ++i) model.rod({i * 0.68, -5.1, 1.7}, {i * 0.68, -5.1, 2.6}, 0.05);
  model.use({.picture = window(rgb(0x2868B0))}).panel(-0.5, 0.5, -3.53, 5.2, 6.2);
  for (const double x : {-2.2, 2.2}) model.panel(x - 0.65, x + 0.65, -3.53, 2.8, 4.1);
  addSideWindows(model, 3.6, 2.8);
  model.use(0xF8C838).panel(-0.55, 0.55, -3.53, 1.75, 4);
  model.use(stripes(whitewash, rgb(0xF04858), 13, 1))
      .quad({-3.7, -4.7, 4.15}, {3.7, -4.7, 4.15}, {3.7, -3.5, 4.9}, {-3.7, -3.5, 4.9});
  return house;
}

Image neonSign(std::string_view text, Colour tube) {
  Image image(static_cast<int>(text.size()) * 12 + 10, 22, tube);
  fillRect(image, 1, 1, image.width - 2, 20, rgb(0x281438));
  write(image, text, image.width / 2, 3, {shaded(tube, 0.65), 2, 3, tube});
  return image;
}

/// Air conditioners on a flat roof, each with a fan in its lid.
void addRoofUnits(Model& model, std::initializer_list<Vec2> places, double roof) {
  for (const Vec2 place : places) {
    model.use(0xB8B8C8).box({place - 0.8, roof}, {place + 0.8, roof + 0.8});
    model.use(0x383850).cap(circle({place, roof + 0.82}, up, 0.55));
  }
}

Subject diner() {
  Subject diner{.shot = {.pixelsPerMetre = 12, .yaw = cornerOn, .tilt = 0.4}};
  Model& model = diner.model;
  model.use(cladding(0xF0E8D8, false)).box({-6, -3, 0}, {6, 3, 3.5});
  model.use(cladding(0x38A8A8, false)).box({-6.05, -3.05, 0}, {6.05, 3.05, 1.1});
  model.use(0xD83840).box({-6.4, -3.5, 3.3}, {6.4, 3.4, 3.8});
  model.use(cladding(0xC8C0C0, true)).box({-6, -3, 3.8}, {6, 3, 4.1});
  addRoofUnits(model, {{4.4, 1.2}, {2.4, 1.2}, {-4.2, 0.8}}, 4.1);
  for (const double x : {-2.0, 2.0}) model.rod({x, -1.8, 4}, {x, -1.8, 4.8}, 0.1);
  model.use(glowing(window(rgb(0xFFC858))));
  for (const double x : {-4.8, -3.3, -1.8, 1.8, 3.3, 4.8}) model.panel(x - 0.62, x + 0.62, -3.08, 1.35, 2.8);
  addSideWindows(model, 6, 1.4);
  model.use(0x882838).panel(-0.65, 0.65, -3.1, 0, 2.7);
  model.use(glowing(neonSign("DINER", rgb(0xFF5078)))).panel(-3.15, 3.15, -2, 4.6, 4.6 + 22.0 / 12);
  return diner;
}

/// Storeys of windows, some of them lit. Each is 6 by 8 pixels.
Image facade(int columns, int storeys, Colour wall, int seed) {
  constexpr Colour lit[] = {rgb(0xFFD870), rgb(0xF8B050), rgb(0xFFF0B8), rgb(0x88D8F0)};
  Image image(columns * 6 + 2, storeys * 8, wall);
  for (int storey = 0; storey < storeys; ++storey) {
    fillRect(image, 0, storey * 8, image.width, 1, shaded(wall, 0.1));
    for (int column = 0; column < columns; ++column) {
      const bool on = noise(seed, storey, column / 2) + noise(seed, column, storey + 99) < 0.95;
      const Colour pane = on ? mix(wall, lit[floorToInt(noise(seed, storey) * 4)], 0.92) : shaded(wall, -0.5);
      fillRect(image, column * 6 + 2, storey * 8 + 2, 4, 5, pane);
      fillRect(image, column * 6 + 2, storey * 8 + 2, 4, 1, mix(pane, wall, 0.45));
    }
  }
  return image;
}

/// A square block, sized so that its front shows pixel for pixel in the shot. Returns the height of its roof.
double addBlock(Subject& subject, int columns, int storeys, double floor, Colour wall) {
  Model& model = subject.model;
  const double half = (columns * 3 + 1) / subject.shot.pixelsPerMetre / std::cos(subject.shot.yaw);
  const double roof = floor + storeys * 8 / subject.shot.pixelsPerMetre;
  model.use(glowing(facade(columns, storeys, wall, columns))).panel(-half, half, -half, floor, roof);
  model.use(glowing(facade(columns / 2, storeys, shaded(wall, -0.4), storeys)))
      .quad({half, -half, floor}, {half, half, floor}, {half, half, roof}, {half, -half, roof});
  model.use(0x8080A8).box({-half - 0.2, -half - 0.2, roof}, {half + 0.2, half + 0.2, roof + 0.5});
  model.use(0x505070).box({-half + 0.4, -half + 0.4, roof}, {half - 0.4, half - 0.4, roof + 0.52});
  return roof + 0.5;
}

Subject hotel() {
  Subject hotel{.shot = {.pixelsPerMetre = 6, .yaw = cornerOn, .tilt = 0.2}};
  Model& model = hotel.model;
  const double roof = addBlock(hotel, 11, 9, 3.5, rgb(0x483868));
  model.use(0x605078).box({-6.1, -6.1, 0}, {6.1, 6.1, 3.5});
  model.use(glowing(window(rgb(0xFFC860))));
  for (const double x : {-4.2, -1.4, 1.4, 4.2}) model.panel(x - 1.15, x + 1.15, -6.15, 0.3, 2.8);
  model.use(glowing(0x40E8F0)).rod({-6.2, -6.2, 3.3}, {6.2, -6.2, 3.3}, 0.16);
  model.use(glowing(neonSign("HOTEL", rgb(0xFF40A0)))).panel(-6.3, 6.3, -5, roof + 0.5, roof + 0.5 + 22.0 / 6);
  addRoofUnits(model, {{4, 4}, {4, 1.8}, {4, -0.4}}, roof);
  model.use(glowing(0xA8B0D8)).box({-4.9, -0.4, roof}, {1.4, 4.4, roof + 0.1});
  model.use(glowing(0x28A8D8)).box({-4.5, 0, roof}, {1, 4, roof + 0.12});
  for (const double x : {-4.0, 4.0}) model.rod({x, -4.8, roof}, {x, -4.8, roof + 1}, 0.2);
  return hotel;
}

Subject skyscraper() {
  Subject tower{.shot = {.pixelsPerMetre = 5, .yaw = cornerOn}};
  double roof = 0;
  for (const auto& [columns, storeys] : {std::pair(10, 17), {8, 6}, {4, 3}}) {
    roof = addBlock(tower, columns, storeys, roof, rgb(0x283868));
    const double half = columns * 0.65 + 0.5;
    tower.model.use(glowing(0x40E8F0));
    for (int side = 0; side < 4; ++side) {
      const Vec2 corner = rotated(Vec2(half), side * pi / 2);
      tower.model.rod({corner, roof}, {rightOf(corner), roof}, 0.2);
    }
  }
  tower.model.use(0xC0C8E0).tube(up * roof, up * (roof + 7), 0.45, 0.12);
  tower.model.use(glowing(0xFF3838)).ball(up * (roof + 7), 0.4);
  return tower;
}

Subject windmill() {
  constexpr Vec3 hub{0, -3, 11};
  Subject mill{.shot = {.pixelsPerMetre = 10, .tilt = 0.4}};
  Model& model = mill.model;
  model.use({.colour = rgb(0xF0E4C8), .grain = 0.2}).tube(Vec3(0), up * 10.5, 3, 1.9);
  model.use({.colour = rgb(0x989098), .grain = 0.6}).tube(Vec3(0), up * 1.6, 3.15, 3);
  model.use(0xB04030).skin({circle(up * 10.3, up, 2.4), circle(up * 12.0, up, 1.7), circle(up * 13.2, up, 0.05)});
  model.use(0x684028).panel(-0.65, 0.65, -3.2, 0, 2.5);
  model.use({.picture = window(rgb(0x385078))}).panel(-0.6, 0.6, -2.7, 4.6, 6.1);
  for (int sail = 0; sail < 4; ++sail) {
    const Vec2 turn = directionOf(0.6 + sail * pi / 2);
    const Vec3 out(turn.x, 0, turn.y);
    const Vec3 across = Vec3(turn.y, 0, -turn.x) * 1.5;
    model.use(0x785030).rod(hub, hub + out * 7.0, 0.14);
    model.use(stripes(whitewash, rgb(0xC8A878), 11, 1))
        .quad(hub + out * 1.6, hub + out * 6.9, hub + out * 6.9 + across, hub + out * 1.6 + across);
  }
  model.use(0x583828).ball(hub, 0.45);
  return mill;
}

Subject lighthouse() {
  Subject tower{.shot = {.pixelsPerMetre = 10, .tilt = 0.35}};
  Model& model = tower.model;
  model.use(stripes(whitewash, rgb(0xE83838), 1, 5)).tube(up, up * 15.0, 2.5, 1.5);
  model.use({.colour = rgb(0xB8A490), .grain = 0.6}).tube(Vec3(0), up * 1.3, 3.3, 2.5);
  model.use(0x384868).tube(up * 14.4, up * 15.2, 1.5, 2.3);
  model.cap(circle(up * 15.2, up, 2.3));
  for (const Vec3 foot : circle(up * 15.2, up, 2.2)) model.rod(foot, foot + up, 0.06);
  model.rod(up * 16.1, up * 16.25, 2.25);
  for (const Vec3 foot : circle(up * 15.2, up, 1.2, 6)) model.rod(foot, foot + up * 2.6, 0.08);
  model.panel(-0.55, 0.55, -2.9, 1, 3.1);
  for (const double z : {7.4, 12.6}) model.panel(-0.3, 0.3, -2.3, z, z + 1.1);
  model.use(glowing(0xFFF0A0)).rod(up * 15.2, up * 17.8, 1.1);
  model.use(0xE83838).tube(up * 17.7, up * 19.2, 1.7, 0.05);
  model.ball(up * 19.3, 0.25);
  return tower;
}

}  // namespace

Subject building(ArtSet set) {
  constexpr Subject (*ofSet[])() = {barn, beachHouse, diner, hotel};
  return ofSet[static_cast<int>(set)]();
}

Subject tower(ArtSet set) {
  constexpr Subject (*ofSet[])() = {windmill, lighthouse, butte, skyscraper};
  return ofSet[static_cast<int>(set)]();
}

}  // namespace chicane::art
