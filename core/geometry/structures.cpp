#include "core/geometry/structures.h"

#include "core/course/pose.h"
#include "core/geometry/quad_pieces.h"

namespace chicane {
namespace {

/// The share of a house's height that its walls take.
constexpr double eaves = 0.6;

/// The first four are in the order of `WallSide`.
constexpr Text partNames[] = {"Front wall"_tr,  "Right wall"_tr, "Back wall"_tr,  "Left wall"_tr, "Front gable"_tr,
                              "Back gable"_tr,  "Left roof"_tr,  "Right roof"_tr, "Flat roof"_tr, "Ground floor"_tr,
                              "Upper floor"_tr, "Stairs"_tr,     "Sloping top"_tr};

Text nameOf(WallSide wall) { return partNames[static_cast<int>(wall)]; }

/// As shares of the structure's half width and half depth.
std::array<Vec2, 2> sharesOfWall(const Structure& structure, WallSide wall) {
  if (structure.kind == StructureKind::wall) return {Vec2(-1, 0), Vec2(1, 0)};
  const std::array<Vec2, 4> base{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
  return {base[static_cast<int>(wall)], base[(static_cast<int>(wall) + 1) % 4]};
}

/// Adds quads whose corners are given as shares: x and y from -1 to 1, z from 0 to 1.
class Builder {
 public:
  explicit Builder(const Structure& structure) : structure_(structure) {}

  std::vector<StructurePart> build() && {
    switch (structure_.kind) {
      case StructureKind::floor: addLevel("Ground floor"_tr, 0).floor = structure_.z <= 0; break;
      case StructureKind::wall: addWalls(1); break;
      case StructureKind::ramp: addRamp(); break;
      case StructureKind::box:
      case StructureKind::tunnel:
        addWalls(1);
        addLevel("Flat roof"_tr, 1).oneSided = isClosed();
        break;
      case StructureKind::house: addHouse(); break;
    }
    if (structure_.hasInterior()) addFloors();
    return std::move(parts_);
  }

 private:
  bool isClosed() const { return structure_.isBuilding() && !structure_.hasInterior(); }
  int storeys() const { return structure_.isBuilding() ? structure_.storeys : 1; }

  Quad quadAt(const Corners& shares, const ImageRef& image, Colour colour) const {
    Quad quad{.name = structure_.name,
              .corners = shares,
              .image = image,
              .colour = colour,
              .repeat = structure_.repeat,
              .properties = structure_.properties,
              .group = structure_.group};
    for (Vec3& corner : quad.corners) corner *= Vec3(structure_.width / 2, structure_.depth / 2, structure_.height);
    return quad;
  }

  Quad& add(Text name, const Quad& local) {
    const Pose pose{{structure_.x, structure_.y, structure_.z}, structure_.heading, structure_.mirrored};
    return parts_.emplace_back(StructurePart{name, posed(local, pose)}).quad;
  }

  Quad& addTop(Text name, const Corners& shares) {
    return add(name, quadAt(shares, structure_.topImage, structure_.topColour));
  }
  Quad& addLevel(Text name, double z) { return addTop(name, {{{-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z}}}); }

  Quad wallAt(WallSide side, double leftHeight, double rightHeight) const {
    const auto [left, right] = sharesOfWall(structure_, side);
    Quad quad = quadAt({Vec3(left, 0), Vec3(right, 0), Vec3(right, rightHeight), Vec3(left, leftHeight)},
                       structure_.sideImage, structure_.sideColour);
    quad.solid = true;
    return quad;
  }

  /// In shares of one storey's wall.
  std::vector<Box> holesIn(WallSide side, int storey) const {
    const auto [left, right] = endsOfWall(structure_, side);
    const Vec2 size(glm::distance(left, right), wallHeightOf(structure_) / storeys());
    std::vector<Box> holes;
    for (const WallOpening& opening : structure_.openings) {
      if (opening.wall != side && structure_.kind != StructureKind::wall) continue;
      const Vec2 low(size.x / 2 + opening.along - opening.width / 2, opening.bottom - storey * size.y);
      holes.push_back({low / size, (low + Vec2(opening.width, opening.height)) / size});
    }
    return holes;
  }

  /// A storey's wall is a quad of its own, so that it sorts well against the floors.
  void addWalls(double height) {
    for (const WallSide side : wallsOf(structure_)) {
      const Quad whole = wallAt(side, height, height);
      if (storeys() == 1 && structure_.openings.empty()) {
        add(nameOf(side), whole).oneSided = isClosed();
        continue;
      }
      for (int storey = 0; storey < storeys(); ++storey) {
        const Quad band = pieceOf(whole, {{0, 1.0 * storey / storeys()}, {1, (storey + 1.0) / storeys()}});
        for (const Quad& piece : piecesAround(band, holesIn(side, storey))) add(nameOf(side), piece);
      }
    }
  }

  void addRamp() {
    addTop("Sloping top"_tr, {{{-1, -1, 0}, {1, -1, 0}, {1, 1, 1}, {-1, 1, 1}}});
    add(nameOf(WallSide::right), wallAt(WallSide::right, 0, 1)).oneSided = true;
    add(nameOf(WallSide::back), wallAt(WallSide::back, 1, 1)).oneSided = true;
    add(nameOf(WallSide::left), wallAt(WallSide::left, 1, 0)).oneSided = true;
  }

  void addHouse() {
    addWalls(eaves);
    for (const double end : {-1.0, 1.0}) {
      const Corners gable{{{end, end, eaves}, {-end, end, eaves}, {0, end, 1}, {0, end, 1}}};
      add(end < 0 ? "Front gable"_tr : "Back gable"_tr, quadAt(gable, structure_.sideImage, structure_.sideColour))
          .oneSided = isClosed();
      addTop(end < 0 ? "Left roof"_tr : "Right roof"_tr,
             {{{end, -end, eaves}, {end, end, eaves}, {0, end, 1}, {0, -end, 1}}})
          .oneSided = isClosed();
    }
  }

  Quad& addFloor(Text name, const Box& plan, double nearZ, double farZ) {
    const Corners shares{
        {{plan.low, nearZ}, {plan.high.x, plan.low.y, nearZ}, {plan.high, farZ}, {plan.low.x, plan.high.y, farZ}}};
    return add(name, quadAt(shares, structure_.floorImage, structure_.topColour));
  }

  /// The stairs rise along the left wall, with a landing at each end.
  void addFloors() {
    constexpr double stairWidth = 1.5;
    constexpr double landing = 1.2;
    addFloor("Ground floor"_tr, {Vec2(-1), Vec2(1)}, 0, 0).floor = structure_.z <= 0;
    const double edge = std::min(0.0, -1 + 2 * stairWidth / structure_.width);
    const double end = std::max(0.6, 1 - 2 * landing / structure_.depth);
    const double step = wallHeightOf(structure_) / structure_.height / storeys();
    for (int storey = 1; storey < storeys(); ++storey) {
      const double z = storey * step;
      // Turned, the floor's boards run across the stairs like treads.
      Corners& stairs = addFloor("Stairs"_tr, {{-1, -end}, {edge, end}}, z - step, z).corners;
      std::ranges::rotate(stairs, stairs.begin() + 1);
      addFloor("Upper floor"_tr, {{edge, -1}, {1, 1}}, z, z);
      addFloor("Upper floor"_tr, {{-1, end}, {edge, 1}}, z, z);
      if (storey + 1 < storeys()) addFloor("Upper floor"_tr, {{-1, -1}, {edge, -end}}, z, z);
    }
  }

  const Structure& structure_;
  std::vector<StructurePart> parts_;
};

}  // namespace

std::span<const Text> structurePartNames() { return partNames; }

Vec3 structurePlace(const Structure& structure, Vec3 local) {
  return Vec3(structure.x, structure.y, structure.z) + Vec3(rotated(local, radians(structure.heading)), local.z);
}

double wallHeightOf(const Structure& structure) {
  return structure.height * (structure.kind == StructureKind::house ? eaves : 1);
}

std::vector<WallSide> wallsOf(const Structure& structure) {
  if (structure.isBuilding()) return {WallSide::front, WallSide::right, WallSide::back, WallSide::left};
  if (structure.kind == StructureKind::tunnel) return {WallSide::right, WallSide::left};
  if (structure.kind == StructureKind::wall) return {WallSide::front};
  return {};
}

std::array<Vec2, 2> endsOfWall(const Structure& structure, WallSide wall) {
  const auto [left, right] = sharesOfWall(structure, wall);
  const Vec2 half(structure.width / 2, structure.depth / 2);
  return {left * half, right * half};
}

std::vector<StructurePart> partsOf(const Structure& structure) { return Builder(structure).build(); }

std::vector<Quad> quadsOf(const Structure& structure) {
  std::vector<Quad> quads;
  std::ranges::transform(partsOf(structure), std::back_inserter(quads), &StructurePart::quad);
  return quads;
}

}  // namespace chicane
