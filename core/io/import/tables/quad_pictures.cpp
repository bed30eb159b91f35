#include "core/io/import/tables/quad_pictures.h"

#include <map>

#include <fmt/format.h>

#include "core/assets/art/art.h"
#include "core/base/strings.h"

namespace chicane {
namespace {

/// What the art export puts in front of a name in ASCII.
constexpr std::string_view artPrefix = "image-";

std::vector<Path> foldersToSearch(const Path& table) {
  const Path folder = absolutePath(table).normal().parent();
  const std::string stem = table.stem();
  return {folder / (stem + "-pictures"), folder, folder / (stem + "-art"), folder / "art"};
}

ImageRef pictureNamed(const std::string& name, std::span<const Path> folders) {
  const Path file = Path(replaced(name, "\\", "/")).name();
  const std::string stem = file.stem();
  const std::string ownName = stem.starts_with(artPrefix) ? stem.substr(artPrefix.size()) : "";
  const std::optional<Image> builtin = art::image(ownName);
  for (const Path& folder : folders) {
    for (const Path& path : {folder / file, folder / (ownName + ".png")}) {
      if (!isFile(path) || !isUtf8(path.string())) continue;
      const bool isCopyOfBuiltin = builtin && readFile(path).and_then(decodeImage).value_or(Image()) == *builtin;
      return isCopyOfBuiltin ? ImageRef::builtin(ownName) : ImageRef{path.string()};
    }
  }
  return builtin ? ImageRef::builtin(ownName) : ImageRef();
}

}  // namespace

Notes findQuadPictures(Course& course, const Path& table) {
  const std::vector<Path> folders = foldersToSearch(table);
  std::map<std::string, ImageRef> pictures;
  for (Quad& quad : course.quads.edit()) {
    const auto property = std::ranges::find(quad.properties, "image", &Property::name);
    if (property == quad.properties.end()) continue;
    const auto* const words = std::get_if<std::string>(&property->value);
    const std::string name =
        words != nullptr
            ? *words
            : decimal(std::holds_alternative<double>(property->value) ? std::get<double>(property->value) : 0);
    const auto [known, isNew] = pictures.try_emplace(name);
    if (isNew) known->second = pictureNamed(name, folders);
    quad.image = known->second;
    if (!quad.image.empty()) quad.properties.erase(property);
  }
  std::vector<std::string> missing;
  for (const auto& [name, image] : pictures) {
    if (image.empty()) missing.push_back(name);
  }
  if (missing.empty()) return {};
  return {
      "{} pictures were not found beside the table or in a folder \"art\" there, and stay in the property \"image\": {}."_tr(
          missing.size(), excerpt(fmt::to_string(fmt::join(missing, ", "))))};
}

}  // namespace chicane
