#include <cstring>

#include <nlohmann/json.hpp>

#include "core/io/export/export.h"
#include "core/io/json.h"
#include "tests/support/files.h"
#include "tests/support/zones.h"

namespace chicane::test {
namespace {

/// The triangles of a course's `.glb` export, read by the rules of glTF and turned back into Chicane's axes.
class ExportedModel {
 public:
  struct Hit {
    std::string mesh;
    double distance = infinity;
  };

  explicit ExportedModel(const Track& track) {
    constexpr std::size_t jsonBegins = 20;
    constexpr std::size_t chunkHeader = 8;
    Assets assets;
    bytes_ = must(makeExport(track, assets, "gltf", {}, "model.glb")).files.front().bytes;
    const auto jsonSize = valueAt<std::uint32_t>(12);
    json_ = Json::parse(bytes_.substr(jsonBegins, jsonSize));
    bufferBegins_ = jsonBegins + jsonSize + chunkHeader;
  }

  /// The nearest triangle within `reach` of `from`, among the meshes whose name begins with one of `parts`.
  Hit cast(Vec3 from, Vec3 direction, double reach, std::initializer_list<std::string_view> parts) const {
    Hit nearest;
    for (const Json& mesh : json_["meshes"]) {
      const std::string name = mesh["name"];
      if (std::ranges::none_of(parts, [&](std::string_view part) { return name.starts_with(part); })) continue;
      for (const Json& primitive : mesh["primitives"]) {
        const double distance = distanceTo(primitive, from, direction, reach);
        if (distance < std::min(reach, nearest.distance)) nearest = {name, distance};
      }
    }
    return nearest;
  }

 private:
  struct Vertex {
    float east;
    float up;
    float south;
  };

  template <class Value>
  Value valueAt(std::size_t offset) const {
    Value value;
    std::memcpy(&value, bytes_.data() + offset, sizeof value);
    return value;
  }

  std::size_t offsetOf(const Json& accessor) const {
    return bufferBegins_ + json_["bufferViews"][accessor["bufferView"].get<int>()]["byteOffset"].get<std::size_t>();
  }

  static double distanceToTriangle(const std::array<Vec3, 3>& corners, Vec3 from, Vec3 direction) {
    const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const double distance = glm::dot(corners[0] - from, normal) / glm::dot(direction, normal);
    if (!std::isfinite(distance) || distance < 0) return infinity;
    const Vec3 met = from + direction * distance;
    for (int i = 0; i < 3; ++i) {
      if (glm::dot(glm::cross(corners[(i + 1) % 3] - corners[i], met - corners[i]), normal) < -1e-6) return infinity;
    }
    return distance;
  }

  double distanceTo(const Json& primitive, Vec3 from, Vec3 direction, double reach) const {
    constexpr double longestEdge = 20;
    const Json& indices = json_["accessors"][primitive["indices"].get<int>()];
    const std::size_t firstIndex = offsetOf(indices);
    const std::size_t firstVertex = offsetOf(json_["accessors"][primitive["attributes"]["POSITION"].get<int>()]);
    const auto vertex = [&](std::size_t i) {
      return valueAt<Vertex>(firstVertex + sizeof(Vertex) * valueAt<std::uint32_t>(firstIndex + 4 * i));
    };
    const auto corner = [&](std::size_t i) { return Vec3(vertex(i).east, -vertex(i).south, vertex(i).up); };
    const std::size_t count = indices["count"];
    double nearest = infinity;
    for (std::size_t i = 0; i < count; i += 3) {
      const Vertex first = vertex(i);
      if (std::abs(first.east - from.x) > reach + longestEdge || std::abs(first.south + from.y) > reach + longestEdge)
        continue;
      nearest = std::min(nearest, distanceToTriangle({corner(i), corner(i + 1), corner(i + 2)}, from, direction));
    }
    return nearest;
  }

  std::string bytes_;
  Json json_;
  std::size_t bufferBegins_ = 0;
};

/// The model's edges are chords of up to 4 m, which stray this far from the road's own in the tightest corners.
constexpr double chordSlack = 0.25;

/// The name of the mesh that a wheel should stand on, or none.
std::string meshUnder(const Track& track, double s, double offset) {
  const CrossSection section = track.crossSection(track.line().at(s));
  if (section.beyondShoulder(offset) > 0) return "";
  const SurfaceId surface = section.surfaceAt(offset);
  const std::string suffix = "-" + track.surfaces()[surface].name;
  if (!section.isRoad(offset)) return surface == SurfaceId::shoulder ? "shoulder" : "shoulder" + suffix;
  const auto holds = [&](const Patch& patch) { return offset > patch.left && offset < patch.right; };
  if (std::ranges::any_of(section.patches, holds)) return "patch" + suffix;
  return surface == SurfaceId::road ? "road" : "road" + suffix;
}

/// Drops a line just inside and just outside each edge. Returns how many it dropped.
int checkPaving(const ExportedModel& model, const Track& track, const Station& station) {
  const CrossSection section = track.crossSection(station);
  std::vector<double> edges{-section.shoulderEdge(Hand::left), -section.roadEdge(), section.roadEdge(),
                            section.shoulderEdge(Hand::right)};
  for (const Patch& patch : section.patches) edges.insert(edges.end(), {patch.left, patch.right});
  int dropped = 0;
  for (const double edge : edges) {
    for (const double offset : {edge - 1.2 * chordSlack, edge + 1.2 * chordSlack}) {
      const std::string expected = meshUnder(track, station.s, offset);
      if (meshUnder(track, station.s, offset - chordSlack) != expected ||
          meshUnder(track, station.s, offset + chordSlack) != expected)
        continue;
      const Vec3 above(station.beside(offset), station.z + 1.5);
      CAPTURE(offset);
      CHECK(model.cast(above, {0, 0, -1}, 2, {"road", "shoulder", "patch"}).mesh == expected);
      ++dropped;
    }
  }
  return dropped;
}

void checkWallsAndRoof(const ExportedModel& model, const Track& track, const Station& station) {
  const CrossSection section = track.crossSection(station);
  for (const Hand hand : bothHands) {
    const Vec3 outward(rightOf(station.forward) * signOf(hand), 0);
    const Vec3 inside(station.beside(signOf(hand) * (section.shoulderEdge(hand) - chordSlack)), station.z + 0.15);
    const bool walled = !model.cast(inside, outward, 2 * chordSlack, {"masonry", "tunnel"}).mesh.empty();
    const bool besideBlock = section.surfaceAt(station.offsetOf(inside) - signOf(hand) * chordSlack) == SurfaceId::wall;
    if (!besideBlock) CHECK(walled == section.side(hand).walls);
  }
  const bool roofed = !model.cast({station.position, station.z + 1}, {0, 0, 1}, 10, {"tunnel"}).mesh.empty();
  CHECK(roofed == (section.cover == Cover::tunnel));
}

}  // namespace

TEST_CASE("on 200 courses with random zones, the glTF agrees with the cross-section", "[io]") {
  int dropped = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    Course course = randomZonedCourse(seed);
    // A kerb may be painted past a narrow shoulder, and is no part of the cross-section.
    course.themes = {{.name = course.theme, .kerbWidth = 0}};
    const Track track(course);
    const ExportedModel model(track);
    Dice dice(seed);
    for (int i = 0; i < 2; ++i) {
      const Span span = track.line().ruler().spanOf(course.zones[i].stretch);
      const double s = track.line().onRoad(dice.between(span.from, span.to));
      const auto isNear = [&](double change) { return std::abs(change - s) < 1; };
      if (std::ranges::any_of(track.line().sectionChanges(), isNear)) continue;
      CAPTURE(seed, s);
      dropped += checkPaving(model, track, track.line().at(s));
      checkWallsAndRoof(model, track, track.line().at(s));
    }
  }
  CHECK(dropped > 2500);
}

}  // namespace chicane::test
