#include "core/io/export/gltf/gltf_file.h"

#include <bit>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"

namespace chicane {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF buffers are little-endian");

/// glTF has y up and z south.
glm::vec3 inGltfAxes(Vec3 place) { return glm::vec3(Vec3(place.x, place.z, -place.y) + 0.0); }

std::string littleEndian(std::size_t size) {
  const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(size));
  return {bytes.begin(), bytes.end()};
}

double linearLight(std::uint8_t channel) {
  const double value = channel / 255.0;
  return rounded(value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4), 6);
}

Json extrasOf(const Properties& properties) {
  Json extras = Json::object();
  for (const Property& property : properties)
    std::visit([&](const auto& value) { extras[property.name] = value; }, property.value);
  return extras;
}

}  // namespace

void GltfPrimitive::add(const Corners& corners, const Uvs& places) {
  const Vec3 normal = normalOf(corners);
  const auto first = static_cast<std::uint32_t>(positions.size());
  for (int i = 0; i < 4; ++i) {
    positions.push_back(inGltfAxes(corners[i]));
    normals.push_back(inGltfAxes(glm::length(normal) > 1e-12 ? glm::normalize(normal) : Vec3(0, 0, 1)));
    uvs.emplace_back(places[i]);
  }
  // A triangle is a quad with two corners in one place, and half of it has no area.
  const auto hasArea = [&](int second) {
    return glm::cross(corners[second] - corners[0], corners[second + 1] - corners[0]) != Vec3(0);
  };
  if (hasArea(1) || !hasArea(2)) indices.insert(indices.end(), {first, first + 1, first + 2});
  if (hasArea(2)) indices.insert(indices.end(), {first, first + 2, first + 3});
}

GltfFile::~GltfFile() = default;

GltfFile::GltfFile() : json_(std::make_unique<Json>(Json::object())) {
  constexpr int nearest = 9728;
  constexpr int mipmapped = 9987;
  (*json_)["asset"] = {{"version", "2.0"}, {"generator", "Chicane"}};
  (*json_)["samplers"].push_back({{"magFilter", nearest}, {"minFilter", mipmapped}});
}

GltfFile::Picture GltfFile::picture(const std::string& name, const std::function<Image()>& draw) {
  const auto [entry, isNew] = pictures_.try_emplace(name);
  if (!isNew) return entry->second;
  const Image image = draw();
  const int source =
      push("images", {{"name", name}, {"mimeType", "image/png"}, {"bufferView", view(encodePng(image))}});
  return entry->second = {push("textures", {{"sampler", 0}, {"source", source}}),
                          std::ranges::all_of(image.pixels, [](Colour pixel) { return pixel.a == 255; })};
}

int GltfFile::material(Colour colour, Picture shown, double opacity, bool oneSided) {
  if (shown.texture >= 0) colour = rgb(0xFFFFFF);
  const double alpha = rounded(opacity * colour.a / 255, 6);
  const auto [entry, isNew] =
      materials_.try_emplace({std::bit_cast<std::uint32_t>(colour), shown.texture, alpha, oneSided});
  if (!isNew) return entry->second;
  Json surface{{"baseColorFactor", {linearLight(colour.r), linearLight(colour.g), linearLight(colour.b), alpha}},
               {"metallicFactor", 0}};
  if (shown.texture >= 0) surface["baseColorTexture"]["index"] = shown.texture;
  const char* const mode = alpha < 1 ? "BLEND" : shown.opaque ? "OPAQUE" : "MASK";
  return entry->second =
             push("materials", {{"pbrMetallicRoughness", surface}, {"alphaMode", mode}, {"doubleSided", !oneSided}});
}

void GltfFile::addMesh(std::string_view name, const GltfMesh& mesh, const Properties& properties) {
  constexpr int floats = 5126;
  constexpr int wholeNumbers = 5125;
  Json primitives;
  for (const auto& [material, part] : mesh) {
    glm::vec3 low = part.positions.front();
    glm::vec3 high = low;
    for (const glm::vec3& position : part.positions) {
      low = glm::min(low, position);
      high = glm::max(high, position);
    }
    const int positions = accessor(part.positions, floats, "VEC3");
    (*json_)["accessors"].back()["min"] = {low.x, low.y, low.z};
    (*json_)["accessors"].back()["max"] = {high.x, high.y, high.z};
    const Json attributes{{"POSITION", positions},
                          {"NORMAL", accessor(part.normals, floats, "VEC3")},
                          {"TEXCOORD_0", accessor(part.uvs, floats, "VEC2")}};
    primitives.push_back({{"attributes", attributes},
                          {"indices", accessor(part.indices, wholeNumbers, "SCALAR")},
                          {"material", material}});
  }
  addNode(name, {{"mesh", push("meshes", {{"name", name}, {"primitives", std::move(primitives)}})}}, properties);
}

void GltfFile::addMarker(std::string_view name, Vec3 place, double heading, double scale,
                         const Properties& properties) {
  addNode(name,
          {{"translation", {rounded(place.x, 6), rounded(place.z, 6), rounded(-place.y, 6)}},
           {"rotation", {0, rounded(std::sin(-heading / 2), 8), 0, rounded(std::cos(heading / 2), 8)}},
           {"scale", {scale, scale, scale}}},
          properties);
}

bool GltfFile::hasMeshes() const { return json_->contains("meshes"); }

std::string GltfFile::finish(const Course& course, bool binary) {
  (*json_)["scene"] =
      push("scenes", {{"name", course.name}, {"nodes", roots_}, {"extras", extrasOf(course.properties)}});
  push("buffers", {{"byteLength", buffer_.size()}});
  if (!binary) (*json_)["buffers"][0]["uri"] = fmt::format("data:application/octet-stream;base64,{}", base64(buffer_));
  std::string text = json_->dump(binary ? -1 : 1, ' ', false, Json::error_handler_t::replace);
  if (!binary) return text + "\n";
  text.resize((text.size() + 3) / 4 * 4, ' ');
  constexpr std::size_t headers = 28;
  return fmt::format("glTF{}{}{}JSON{}{}BIN{}{}", littleEndian(2), littleEndian(headers + text.size() + buffer_.size()),
                     littleEndian(text.size()), text, littleEndian(buffer_.size()), '\0', buffer_);
}

int GltfFile::push(const char* list, Json item) {
  (*json_)[list].push_back(std::move(item));
  return static_cast<int>((*json_)[list].size()) - 1;
}

void GltfFile::addNode(std::string_view name, Json node, const Properties& properties) {
  node["name"] = name;
  if (!properties.empty()) node["extras"] = extrasOf(properties);
  roots_.push_back(push("nodes", std::move(node)));
}

int GltfFile::view(std::string_view bytes) {
  const std::size_t offset = buffer_.size();
  buffer_.append(bytes).resize((offset + bytes.size() + 3) / 4 * 4);
  return push("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

template <class Value>
int GltfFile::accessor(const std::vector<Value>& values, int component, const char* type) {
  const int source = view({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)});
  return push("accessors",
              {{"bufferView", source}, {"componentType", component}, {"count", values.size()}, {"type", type}});
}

}  // namespace chicane
