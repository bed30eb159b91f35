#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr int steel = 0xA8B0C0;
constexpr Colour white = rgb(0xF8F8F0);
constexpr Colour ink = rgb(0x181828);
constexpr double boardTilt = 0.7;

Image framed(int width, int height, Colour ground, Colour border) {
  Image image(width, height, shaded(border, -0.45));
  fillRect(image, 0, 0, width - 1, height - 1, border);
  fillRect(image, 2, 2, width - 4, height - 4, ground);
  return image;
}

/// The picture, pixel for pixel, on two posts.
Subject board(Image picture, double pixelsPerMetre, int postPixels, int postColour) {
  Subject result{.shot = {.pixelsPerMetre = pixelsPerMetre, .tilt = boardTilt}};
  const double half = picture.width / pixelsPerMetre / 2;
  const double bottom = postPixels / pixelsPerMetre;
  const double top = bottom + picture.height / pixelsPerMetre;
  result.model.use(postColour);
  for (const double x : {-0.6 * half, 0.6 * half})
    result.model.rod({x, 0.3, 0}, {x, 0.3, bottom + 0.1}, 0.07 + half / 30);
  result.model.box({-half, 0.02, bottom}, {half, 0.2, top});
  result.model.use(glowing(std::move(picture))).panel(-half, half, 0, bottom, top);
  return result;
}

/// `pointing` is -1 for left and 1 for right.
Subject chevron(ArtSet set, int pointing) {
  constexpr std::pair<int, int> coloursOfSet[] = {
      {0xE02820, 0xF8F8F0}, {0x1058C8, 0xF8F8F0}, {0xF8C020, 0x281828}, {0x181438, 0x48F0F8}};
  const auto [ground, arrow] = coloursOfSet[static_cast<int>(set)];
  Image picture = framed(52, 26, rgb(ground), rgb(arrow));
  for (int y = 3; y < 23; ++y) {
    const int fromTip = std::abs(2 * y - 25) / 2;
    for (const int tip : {13, 27, 41}) {
      const int x = tip - fromTip;
      fillRect(picture, pointing > 0 ? x : picture.width - x - 7, y, 7, 1, rgb(arrow));
    }
  }
  return board(std::move(picture), 20, 22, steel);
}

struct Poster {
  std::string_view brand;
  std::string_view slogan;
  std::array<Colour, 4> sky;
  Colour sun;
  Colour band;
  Colour border;
};
constexpr Poster posterOfSet[] = {{"VELMO",
                                   "GRIP TYRES",
                                   {rgb(0xA01028), rgb(0xD02028), rgb(0xF04828), rgb(0xF88030)},
                                   rgb(0xFFE048),
                                   rgb(0x202850),
                                   white},
                                  {"ZUMBO",
                                   "ICE COLD FIZZ",
                                   {rgb(0x1050C0), rgb(0x1080E0), rgb(0x20B0E8), rgb(0x70E0E8)},
                                   rgb(0xFFE860),
                                   rgb(0xE83868),
                                   white},
                                  {"OKTRA",
                                   "LAST FUEL",
                                   {rgb(0x184860), rgb(0x207078), rgb(0x38988C), rgb(0x88C098)},
                                   rgb(0xFFB040),
                                   rgb(0x982830),
                                   rgb(0xF8D8A8)},
                                  {"NYXEL",
                                   "OPEN ALL NIGHT",
                                   {rgb(0x180C40), rgb(0x381468), rgb(0x701C90), rgb(0xB82898)},
                                   rgb(0xFFB858),
                                   rgb(0x100C30),
                                   rgb(0x48F0F8)}};

Image gantryBanner(Colour ground, std::string_view word) {
  Image image = framed(256, 32, ground, white);
  for (int x = 2; x < 254; x += 7) {
    for (int y = 2; y < 30 && (x < 58 || x >= 198); y += 7) fillRect(image, x, y, 7, 7, (x + y) % 2 == 0 ? white : ink);
  }
  // The word fits between the chequers.
  write(image, word, 128, 6, {white, std::min(4, 23 / static_cast<int>(word.size())), 4, ink});
  return image;
}

void addLatticeLeg(Model& model, double x, double height) {
  constexpr double half = 0.36;
  constexpr int bays = 9;
  model.use(0x788098);
  for (const double side : {-half, half}) model.rod({x + side, 0.2, 0}, {x + side, 0.2, height}, 0.14);
  for (int bay = 0; bay < bays; ++bay) {
    const double side = bay % 2 == 0 ? half : -half;
    model.rod({x - side, 0.2, height * bay / bays}, {x + side, 0.2, height * (bay + 1) / bays}, 0.08);
  }
  Image stripes(8, 8);
  for (int i = 0; i < 64; ++i) stripes.pixels[i] = (i % 8 + i / 8) % 8 < 4 ? rgb(0xF8C820) : ink;
  model.use({.picture = stripes, .tile = 0.5}).box({x - 0.5, -0.4, 0}, {x + 0.5, 0.8, 1.2});
}

Subject gantryWith(std::string_view word, ArtSet set) {
  constexpr int bannerOfSet[] = {0xD82828, 0x1070D8, 0xB83848, 0xC02090};
  constexpr double clearance = 6;
  constexpr double top = clearance + 2;
  Subject frame{.shot = {.tilt = 0.32}};
  for (const double x : {-8.5, 8.5}) addLatticeLeg(frame.model, x, top);
  frame.model.use(steel).box({-9, 0.02, top}, {9, 0.6, top + 0.25});
  frame.model.use(glowing(gantryBanner(rgb(bannerOfSet[static_cast<int>(set)]), word))).panel(-8, 8, 0, clearance, top);
  frame.model.use(0x282838).box({-1.75, 0, clearance - 0.75}, {1.75, 0.3, clearance});
  for (int light = -2; light <= 2; ++light) {
    frame.model.use(glowing(0x30D858)).ball({light * 0.66, -0.1, clearance - 0.38}, 0.24);
    frame.model.use(glowing(0xD8FFD0)).ball({light * 0.66 - 0.05, -0.3, clearance - 0.33}, 0.1);
  }
  return frame;
}

}  // namespace

Subject lamp(ArtSet set) {
  constexpr int poleOfSet[] = {steel, 0xF0F0E8, 0x886860, 0xB0B8D8};
  constexpr double height = 7.5;
  const bool lit = set == ArtSet::city || set == ArtSet::desert;
  Subject post{.shot = {.tilt = 0.3}};
  post.model.use(poleOfSet[static_cast<int>(set)]).tube({0, 0, 0}, {0, 0, 1.1}, 0.26, 0.2);
  post.model.tube({0, 0, 1}, {0, 0, height}, 0.16, 0.11);
  for (const double side : {-1.0, 1.0}) {
    post.model.rod({0, 0, height - 0.7}, {side * 0.5, 0, height - 0.05}, 0.06);
    post.model.rod({side * 0.5, 0, height - 0.05}, {side * 1.1, 0, height + 0.15}, 0.06);
    post.model.box({side * 1.4 - 0.42, -0.3, height + 0.05}, {side * 1.4 + 0.42, 0.3, height + 0.25});
  }
  Image glow(22, 14);
  for (int y = 0; y < glow.height; ++y) {
    for (int x = 0; x < glow.width; ++x) {
      const double reach = glm::length(Vec2(x - 10.5, y * (lit ? 1.0 : 2.0))) / 11;
      if (lit && reach < 1 && (x + y) % 2 == 0 && (reach < 0.75 || y % 2 == 0)) glow.at(x, y) = rgb(0xF8B858);
      if (reach < 0.5 && y < 3) glow.at(x, y) = rgb(0xFFFCE0);
    }
  }
  post.model.use(glowing(std::move(glow)));
  for (const double x : {-1.375, 1.375}) post.model.panel(x - 0.6875, x + 0.6875, 0, height - 0.8125, height + 0.0625);
  return post;
}

Subject sign(ArtSet set) {
  struct Place {
    std::string_view name;
    int colour;
  };
  constexpr Place placeOfSet[] = {
      {"ELMWYK", 0x187848}, {"SOLARA", 0x1868C0}, {"DRYGUL", 0x784028}, {"NOVARK", 0x106860}};
  const Place& place = placeOfSet[static_cast<int>(set)];
  Image picture = framed(48, 34, rgb(place.colour), white);
  write(picture, place.name, 24, 5, {white, 1, 2});
  for (int row = 0; row < 6; ++row) fillRect(picture, 23 - row, 18 + row, 2 + 2 * row, 1, white);
  fillRect(picture, 22, 24, 4, 5, white);
  return board(std::move(picture), 18, 32, steel);
}

Subject billboard(ArtSet set) {
  const Poster& poster = posterOfSet[static_cast<int>(set)];
  Image picture = framed(132, 62, poster.band, poster.border);
  for (int y = 2; y < 44; ++y) {
    for (int x = 2; x < 130; ++x) {
      const bool inSun = glm::length(Vec2(x - 19, y - 24)) < 13.5 && (y < 24 || y % 4 != 0);
      picture.at(x, y) = inSun ? poster.sun : banded(poster.sky, (y - 2) / 41.0, x, y);
    }
  }
  write(picture, poster.brand, 80, 11, {white, 3, 5, ink});
  fillRect(picture, 2, 44, 128, 1, poster.border);
  write(picture, poster.slogan, 66, 48, {poster.sun, poster.slogan.size() > 10 ? 1 : 2, 2});
  return board(std::move(picture), 16, 40, 0x887870);
}

Subject chevronLeft(ArtSet set) { return chevron(set, -1); }
Subject chevronRight(ArtSet set) { return chevron(set, 1); }

Subject gantry(ArtSet set) { return gantryWith("START", set); }
Subject finishGantry(ArtSet set) { return gantryWith("FINISH", set); }
Subject checkpointGantry(ArtSet set) { return gantryWith("CHECKPOINT", set); }

}  // namespace chicane::art
