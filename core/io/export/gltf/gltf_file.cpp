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

constexpr std::string_view dataAddress = "data:application/octet-stream;base64,";

/// In parts, so that the digits are in memory only once.
void insertBase64(std::string& text, std::size_t at, std::string_view bytes) {
  constexpr std::size_t partSize = 3 * std::size_t{65'536};
  const std::string rest = text.substr(at);
  text.resize(at);
  for (std::size_t done = 0; done < bytes.size(); done += partSize) text += base64(bytes.substr(done, partSize));
  text += rest;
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

GltfFile::GltfFile(bool isBinary) : isBinary_(isBinary) {
  constexpr int nearest = 9728;
  constexpr int mipmapped = 9987;
  entries_.push_back({"asset", textOf({{"version", "2.0"}, {"generator", "Chicane"}}, 1)});
  push("samplers", {{"magFilter", nearest}, {"minFilter", mipmapped}});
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
    const Json range{{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}};
    const int positions = accessor(part.positions, floats, "VEC3", range);
    const Json attributes{{"POSITION", positions},
                          {"NORMAL", accessor(part.normals, floats, "VEC3", Json::object())},
                          {"TEXCOORD_0", accessor(part.uvs, floats, "VEC2", Json::object())}};
    primitives.push_back({{"attributes", attributes},
                          {"indices", accessor(part.indices, wholeNumbers, "SCALAR", Json::object())},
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

bool GltfFile::hasMeshes() const { return std::ranges::count(entries_, "meshes", &Entry::key) > 0; }

std::string GltfFile::finish(const Course& course) {
  constexpr std::size_t roomForHeaders = 1024;
  const int scene = push("scenes", {{"name", course.name}, {"nodes", roots_}, {"extras", extrasOf(course.properties)}});
  entries_.push_back({"scene", std::to_string(scene)});
  Json buffer{{"byteLength", buffer_.size()}};
  if (!isBinary_) buffer["uri"] = dataAddress;
  push("buffers", buffer);

  std::size_t size = roomForHeaders + (isBinary_ ? buffer_.size() : buffer_.size() / 3 * 4);
  for (const Entry& entry : entries_) size += entry.text.size();
  std::string bytes;
  bytes.reserve(size);
  if (!isBinary_) {
    appendJson(bytes);
    insertBase64(bytes, bytes.rfind(dataAddress) + dataAddress.size(), buffer_);
    bytes += '\n';
    return bytes;
  }
  constexpr std::size_t headerSize = 20;
  bytes.resize(headerSize);
  appendJson(bytes);
  bytes.resize((bytes.size() + 3) / 4 * 4, ' ');
  const std::size_t jsonSize = bytes.size() - headerSize;
  bytes += littleEndian(buffer_.size()) + "BIN" + '\0';
  bytes += buffer_;
  bytes.replace(0, headerSize, "glTF" + littleEndian(2) + littleEndian(bytes.size()) + littleEndian(jsonSize) + "JSON");
  return bytes;
}

void GltfFile::appendJson(std::string& bytes) {
  for (Entry& entry : entries_) {
    bytes += fmt::format("{}{}\"{}\":{}", &entry == entries_.data() ? '{' : ',', newLine(1), entry.key,
                         isBinary_ ? "" : " ");
    if (entry.items > 0) bytes += '[';
    bytes += std::string(std::move(entry.text));
    if (entry.items > 0) bytes += newLine(1) + ']';
  }
  bytes += newLine(0) + '}';
}

std::string GltfFile::newLine(std::size_t depth) const { return isBinary_ ? "" : fmt::format("\n{:{}}", "", depth); }

std::string GltfFile::textOf(const Json& value, std::size_t depth) const {
  std::string text = value.dump(isBinary_ ? -1 : 1, ' ', false, Json::error_handler_t::replace);
  return isBinary_ ? text : replaced(text, "\n", newLine(depth));
}

int GltfFile::push(std::string_view list, const Json& item) {
  const auto found = std::ranges::find(entries_, list, &Entry::key);
  Entry& entry = found != entries_.end() ? *found : entries_.emplace_back(Entry{list});
  if (entry.items > 0) entry.text += ',';
  entry.text += newLine(2);
  entry.text += textOf(item, 2);
  return entry.items++;
}

void GltfFile::addNode(std::string_view name, Json node, const Properties& properties) {
  node["name"] = name;
  if (!properties.empty()) node["extras"] = extrasOf(properties);
  roots_.push_back(push("nodes", node));
}

int GltfFile::view(std::string_view bytes) {
  const std::size_t offset = buffer_.size();
  buffer_.append(bytes).resize((offset + bytes.size() + 3) / 4 * 4);
  return push("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

template <class Value>
int GltfFile::accessor(const std::vector<Value>& values, int component, const char* type, const Json& more) {
  const int source = view({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)});
  Json item{{"bufferView", source}, {"componentType", component}, {"count", values.size()}, {"type", type}};
  item.update(more);
  return push("accessors", item);
}

}  // namespace chicane
