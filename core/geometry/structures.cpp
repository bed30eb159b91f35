#include "core/geometry/structures.h"

namespace chicane {
namespace {

/// The share of a house's height that its walls take.
constexpr double eaves = 0.6;

/// Adds quads whose corners are given as shares: x and y from -1 to 1, z from 0 to 1.
class Builder {
 public:
  explicit Builder(const Structure& structure) : structure_(structure) {}

  Quad& top(const Corners& shares) { return add(shares, structure_.topImage, structure_.topColour); }

  /// Stands from `left` to `right` as seen from outside.
  Quad& wall(Vec2 left, Vec2 right, double leftHeight, double rightHeight) {
    Quad& quad = side({Vec3(left, 0), Vec3(right, 0), Vec3(right, rightHeight), Vec3(left, leftHeight)});
    quad.solid = true;
    return quad;
  }
  Quad& side(const Corners& shares) { return add(shares, structure_.sideImage, structure_.sideColour); }

  void fourWalls(double height) {
    const std::array<Vec2, 4> base{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    for (int i = 0; i < 4; ++i) wall(base[i], base[(i + 1) % 4], height, height).oneSided = true;
  }
  Quad& level(double z) { return top({{{-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z}}}); }

  std::vector<Quad> quads;

 private:
  Quad& add(Corners corners, const ImageRef& image, Colour colour) {
    for (Vec3& corner : corners) {
      const Vec3 place =
          structurePlace(structure_, corner * Vec3(structure_.width / 2, structure_.depth / 2, structure_.height));
      corner = {rounded(place.x, 3), rounded(place.y, 3), rounded(place.z, 3)};
    }
    return quads.emplace_back(Quad{.name = structure_.name,
                                   .corners = corners,
                                   .image = image,
                                   .colour = colour,
                                   .repeat = structure_.repeat,
                                   .properties = structure_.properties});
  }

  const Structure& structure_;
};

void addRamp(Builder& build) {
  build.top({{{-1, -1, 0}, {1, -1, 0}, {1, 1, 1}, {-1, 1, 1}}});
  build.wall({1, -1}, {1, 1}, 0, 1).oneSided = true;
  build.wall({1, 1}, {-1, 1}, 1, 1).oneSided = true;
  build.wall({-1, 1}, {-1, -1}, 1, 0).oneSided = true;
}

void addHouse(Builder& build) {
  build.fourWalls(eaves);
  for (const double end : {-1.0, 1.0}) {
    build.side({{{end, end, eaves}, {-end, end, eaves}, {0, end, 1}, {0, end, 1}}}).oneSided = true;
    build.top({{{end, -end, eaves}, {end, end, eaves}, {0, end, 1}, {0, -end, 1}}}).oneSided = true;
  }
}

}  // namespace

Vec3 structurePlace(const Structure& structure, Vec3 local) {
  return Vec3(structure.x, structure.y, structure.z) + Vec3(rotated(local, radians(structure.heading)), local.z);
}

std::vector<Quad> quadsOf(const Structure& structure) {
  Builder build(structure);
  switch (structure.kind) {
    case StructureKind::floor: build.level(0).floor = structure.z <= 0; break;
    case StructureKind::wall: build.wall({-1, 0}, {1, 0}, 1, 1); break;
    case StructureKind::ramp: addRamp(build); break;
    case StructureKind::box:
      build.fourWalls(1);
      build.level(1).oneSided = true;
      break;
    case StructureKind::house: addHouse(build); break;
    case StructureKind::tunnel:
      build.wall({1, -1}, {1, 1}, 1, 1);
      build.wall({-1, 1}, {-1, -1}, 1, 1);
      build.level(1);
      break;
  }
  return std::move(build.quads);
}

}  // namespace chicane
