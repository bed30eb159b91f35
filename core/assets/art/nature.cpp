#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr double goldenAngle = 2.39996;

Material leaves(int hex) { return {.colour = rgb(hex), .grain = 0.45}; }
Material bark(int hex) { return {.colour = rgb(hex), .grain = 0.35}; }

/// The i-th of `count` directions spread evenly over a sphere.
Vec3 spread(int i, int count) {
  const double z = 1 - 2 * (i + 0.5) / count;
  return {directionOf(i * goldenAngle) * std::sqrt(1 - z * z), z};
}

/// A mass of foliage made of tufts.
void addClump(Model& model, Vec3 centre, double radius, int seed) {
  constexpr int tufts = 30;
  model.ball(centre, radius * 0.7, -up);
  for (int i = 0; i < tufts; ++i) {
    const Vec3 out = spread(i, tufts);
    const Vec3 offset = out * Vec3(1, 1, 0.8) * radius * mix(0.62, 0.85, noise(seed, i));
    model.ball(centre + offset, radius * mix(0.24, 0.36, noise(seed, i, 1)), out * 1.2);
  }
}

Subject broadleaf(int colour, double size) {
  constexpr Vec3 clumps[] = {{0, 0, 7},        {-1.6, 0.9, 6},   {1.7, 0.6, 6.1}, {-2.3, -0.4, 4.4},
                             {2.3, -0.5, 4.5}, {0.1, -1.7, 5.2}, {0.2, 2.1, 4.7}};
  Subject tree;
  const Vec3 fork = Vec3(0.1, 0, 2.2) * size;
  tree.model.use(bark(0x845430)).tube(Vec3(0), up * 0.5 * size, 0.62 * size, 0.38 * size);
  tree.model.tube(up * 0.4 * size, fork, 0.38 * size, 0.32 * size);
  for (const Vec3 clump : clumps) tree.model.tube(fork - up * 0.2, clump * size, 0.24 * size, 0.08);
  tree.model.use(leaves(colour));
  int seed = 0;
  for (const Vec3 clump : clumps) addClump(tree.model, clump * size, 1.75 * size, ++seed);
  return tree;
}

Subject fir() {
  constexpr int tiers = 9;
  constexpr int points = 22;
  Subject tree{.shot = {.pixelsPerMetre = 13}};
  tree.model.use(bark(0x70482C)).tube(Vec3(0), up * 3.0, 0.4, 0.25);
  tree.model.use(leaves(0x288850));
  for (int tier = 0; tier < tiers; ++tier) {
    const double hem = 1.7 + tier * 1.2;
    const double radius = mix(3.0, 0.6, tier / (tiers - 1.0));
    Model::Ring skirt;
    for (int i = 0; i <= points; ++i) {
      const double tip = i % 2 == 0 ? mix(0.85, 1.1, noise(tier, i % points)) : 0.68;
      skirt.emplace_back(directionOf(2 * pi * i / points + tier) * radius * tip, hem + 1.6 * (0.8 - tip));
    }
    tree.model.skin({skirt, circle(up * (hem + 2.2), -up, 0.04, points)});
  }
  return tree;
}

Subject poplar() {
  Subject tree{.shot = {.pixelsPerMetre = 14}};
  tree.model.use(bark(0x786058)).tube(Vec3(0), up * 3.0, 0.28, 0.2);
  tree.model.use(leaves(0x309880));
  int tier = 0;
  for (const double radius : {1.3, 1.6, 1.6, 1.45, 1.25, 1.0, 0.7}) {
    addClump(tree.model, {noise(tier) * 0.4 - 0.2, 0, 3 + tier * 1.1}, radius, tier);
    ++tier;
  }
  return tree;
}

/// An arching rib with a row of leaflets hanging on each side.
void addFrond(Model& model, Vec3 root, double heading, double rise, double length) {
  constexpr int leaflets = 11;
  const Vec3 out(directionOf(heading), 0);
  const Vec3 across(rightOf(out), 0);
  const auto rib = [&](double t) {
    return root + (out * t * std::cos(rise * 0.8) + up * (std::sin(rise) * t - 0.55 * t * t)) * length;
  };
  for (int i = 0; i < leaflets; ++i) {
    const double t = static_cast<double>(i) / leaflets;
    const double reach = length * 0.23 * std::sin(mix(0.4, 2.7, t));
    const Vec3 next = rib(t + 1.3 / leaflets);
    for (const double side : {-0.8, 0.8}) model.triangle(rib(t), next, next + (across * side - up) * reach);
  }
}

Subject palm(double height, double bend) {
  constexpr int joints = 18;
  constexpr int fronds = 17;
  Subject tree;
  const auto trunk = [&](double t) { return Vec3(bend * t * (2 - t), 0, height * t); };
  tree.model.use(bark(0xB88850));
  for (int i = 0; i < joints; ++i) {
    const double t = static_cast<double>(i) / joints;
    const double radius = 0.17 + 0.17 * square(1 - t);
    tree.model.tube(trunk(t), trunk(t + 1.0 / joints), radius - 0.03, radius + 0.05);
  }
  tree.model.use(0x785020);
  for (const Vec3 nut : circle(trunk(0.97), up, 0.3, 5)) tree.model.ball(nut, 0.2);
  for (int i = 0; i < fronds; ++i) {
    const double age = static_cast<double>(i) / fronds;
    tree.model.use({.colour = mix(rgb(0x70D040), rgb(0x189850), age)});
    addFrond(tree.model, trunk(1), i * goldenAngle, mix(1.35, -0.15, age), 3.4);
  }
  return tree;
}

/// A ribbed stem along a path, with a round end.
void addStem(Model& model, std::initializer_list<Vec3> path, double radius) {
  constexpr int green = 0x58A858;
  Image ribs(14, 1, rgb(green));
  for (int x = 0; x < ribs.width; x += 2) ribs.at(x, 0) = rgb(0x38804C);
  model.use({.grain = 0.15, .picture = ribs});
  for (const Vec3* at = path.begin() + 1; at != path.end(); ++at) model.rod(at[-1], *at, radius);
  model.use(green);
  for (const Vec3* at = path.begin() + 1; at != path.end(); ++at) model.ball(*at, radius * 0.97);
}

Subject saguaro(double height, int arms) {
  Subject cactus{.shot = {.pixelsPerMetre = 20, .tilt = 0.4}};
  addStem(cactus.model, {Vec3(0), up * height}, 0.38);
  for (int arm = 0; arm < arms; ++arm) {
    const Vec3 out(directionOf(1.4 + arm * 2.9) * (arm < 2 ? 1.25 : 1.0), 0);
    const Vec3 root = up * height * (0.33 + 0.14 * arm);
    addStem(cactus.model, {root, root + out * 0.7, root + out + up * 0.45, root + out + up * height * 0.34}, 0.26);
  }
  return cactus;
}

Subject agave() {
  constexpr int blades = 22;
  Subject plant{.shot = {.pixelsPerMetre = 22}};
  plant.model.use(0x78B088);
  for (int i = 0; i < blades; ++i) plant.model.tube(up * 0.1, spread(i, blades * 2 + 8) * 1.35, 0.2, 0.02);
  return plant;
}

Subject shrub(int colour, int blossom) {
  constexpr int flowers = 44;
  Subject plant{.shot = {.pixelsPerMetre = 20}};
  plant.model.use(leaves(colour));
  addClump(plant.model, {0, 0, 0.65}, 1, 1);
  addClump(plant.model, {-0.9, -0.2, 0.35}, 0.7, 2);
  addClump(plant.model, {0.9, -0.1, 0.4}, 0.75, 3);
  plant.model.use(blossom);
  for (int i = 0; i < flowers; ++i) {
    plant.model.ball(spread(i, flowers * 2) * Vec3(1.5, 1.05, 1.1 + 0.2 * noise(i)) + up * 0.25, 0.08, up);
  }
  return plant;
}

/// Flat facets between rough rings. A profile's points are radius and height; colours take turns as strata.
void addCrag(Model& model, Vec2 centre, std::span<const Vec2> profile, std::span<const int> colours, int sides) {
  const int seed = roundToInt(centre.x * 10);
  Model::Ring below;
  for (int level = 0; level < std::ssize(profile); ++level) {
    const Vec2 step = profile[level];
    Model::Ring ring;
    for (int i = 0; i < sides; ++i) {
      const double radius = step.x * (0.76 + 0.3 * noise(seed, i) + 0.12 * noise(seed, i, level + 1));
      const double height = step.y * (1 + (noise(i, level, seed) - 0.5) / square(sides) * 10);
      ring.emplace_back(centre + directionOf(2 * pi * i / sides) * radius, height);
    }
    model.use({.colour = rgb(colours[level % colours.size()]), .grain = 0.2});
    for (int i = 0; i < std::ssize(below); ++i)
      model.quad(below[i], below[(i + 1) % sides], ring[(i + 1) % sides], ring[i]);
    below = ring;
  }
  const Vec3 summit(centre, profile.back().y * (1 + 0.3 / sides));
  for (int i = 0; i < sides; ++i) model.triangle(below[i], below[(i + 1) % sides], summit);
}

}  // namespace

Subject tree(ArtSet set) {
  if (set == ArtSet::coast) return palm(6.5, -0.9);
  if (set == ArtSet::desert) return saguaro(4.6, 2);
  return set == ArtSet::city ? broadleaf(0x40A878, 0.75) : broadleaf(0x48A838, 1);
}

Subject tallTree(ArtSet set) {
  if (set == ArtSet::coast) return palm(11, 1.2);
  if (set == ArtSet::desert) return saguaro(8, 3);
  return set == ArtSet::city ? poplar() : fir();
}

Subject bush(ArtSet set) {
  if (set == ArtSet::coast) return shrub(0x28A858, 0xFF5888);
  if (set == ArtSet::desert) return agave();
  return set == ArtSet::city ? shrub(0x389870, 0xF8B0E0) : shrub(0x389838, 0xFFF0B0);
}

Subject rock(ArtSet set) {
  constexpr int stoneOfSet[] = {0x909098, 0x988878, 0xA05858, 0x9898A8};
  Subject stones{.shot = {.pixelsPerMetre = 20}};
  for (const Vec3 stone : {Vec3(-0.1, 0.2, 1), Vec3(1.2, -0.5, 0.55), Vec3(-1.2, -0.7, 0.35)}) {
    const double size = stone.z;
    const Vec2 profile[] = {Vec2(1.3, 0) * size, Vec2(1.4, 0.6) * size, Vec2(1.05, 1.5) * size, Vec2(0.45, 2) * size};
    addCrag(stones.model, stone, profile, {&stoneOfSet[static_cast<int>(set)], 1}, 7);
  }
  return stones;
}

Subject butte() {
  constexpr int strata[] = {0xA85048, 0xB86858, 0x984448, 0xD08868, 0x904048};
  constexpr Vec2 mass[] = {{9.5, 0},  {7.8, 3},  {6, 7},      {5.6, 10}, {5.8, 11},
                           {5.2, 17}, {5.4, 18}, {4.9, 21.5}, {5.3, 22}, {4.6, 24}};
  constexpr Vec2 spire[] = {{5, 0}, {3.4, 3}, {1.8, 7}, {1.4, 10}, {1.6, 11}, {1, 16}, {1.4, 17}, {0.8, 18}};
  Subject stone{.shot = {.pixelsPerMetre = 7}};
  addCrag(stone.model, {-1, 0}, mass, strata, 19);
  addCrag(stone.model, {6.6, -2}, spire, strata, 11);
  return stone;
}

}  // namespace chicane::art
