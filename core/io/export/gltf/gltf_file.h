#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <tuple>

#include "core/assets/image.h"
#include "core/course/course.h"
#include "core/io/json.h"

namespace chicane {

/// A picture's places at a quad's corners; 0, 0 is its top left.
using Uvs = std::array<Vec2, 4>;

/// Triangles of one material, in glTF's axes.
struct GltfPrimitive {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec2> uvs;
  std::vector<std::uint32_t> indices;

  void add(const Corners& corners, const Uvs& places);
};

/// By material.
using GltfMesh = std::map<int, GltfPrimitive>;

/// One self-contained glTF 2.0 file with one scene. It takes places in Chicane's axes.
class GltfFile {
 public:
  struct Picture {
    int texture = -1;
    bool opaque = true;
  };

  /// A binary one is a .glb file.
  explicit GltfFile(bool isBinary);

  /// `draw` is called only for a new name.
  Picture picture(const std::string& name, const std::function<Image()>& draw);
  /// The colour counts only where there is no picture.
  int material(Colour colour, Picture shown, double opacity, bool oneSided);

  void addMesh(std::string_view name, const GltfMesh& mesh, const Properties& properties);
  /// An empty node whose -z points along the heading.
  void addMarker(std::string_view name, Vec3 place, double heading, double scale, const Properties& properties);
  bool hasMeshes() const;

  std::string finish(const Course& course);

 private:
  /// A key of the outermost object. It is kept as text, which takes a tenth of the memory of a tree.
  struct Entry {
    std::string_view key;
    /// Of a list, without its brackets.
    std::string text;
    /// 0 for what is no list.
    int items = 0;
  };

  /// What starts a line at this depth.
  std::string newLine(std::size_t depth) const;
  std::string textOf(const Json& value, std::size_t depth) const;
  int push(std::string_view list, const Json& item);
  /// Frees each entry once it is copied.
  void appendJson(std::string& bytes);
  void addNode(std::string_view name, Json node, const Properties& properties);
  int view(std::string_view bytes);
  template <class Value>
  int accessor(const std::vector<Value>& values, int component, const char* type, const Json& more);

  bool isBinary_;
  std::vector<Entry> entries_;
  std::string buffer_;
  std::vector<int> roots_;
  std::map<std::string, Picture> pictures_;
  std::map<std::tuple<std::uint32_t, int, double, bool>, int> materials_;
};

}  // namespace chicane
