#include "core/io/export/look.h"

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/kinds.h"
#include "core/io/export/quoting.h"

namespace chicane {

namespace {

bool isAscii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

}  // namespace

std::string PictureNames::take(std::string_view words) {
  constexpr std::size_t longest = 60;
  std::string stem;
  for (const char letter : lowerCase(leadingCharacters(words, longest))) {
    const bool isKept = isAlphanumeric(letter) || !isAscii(letter);
    if (isKept || !stem.ends_with('-')) stem += isKept ? letter : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  return takeAsItIs(stem);
}

std::string PictureNames::takeAsItIs(std::string stem) {
  const auto isForbidden = [](char letter) {
    return (isAscii(letter) && letter < ' ') || std::string_view("<>:\"/\\|?*").find(letter) != std::string_view::npos;
  };
  std::ranges::replace_if(stem, isForbidden, '-');
  if (windowsForbids(stem + ".png")) stem.insert(0, "_");
  std::string name = stem;
  for (std::size_t number = 2; !taken_.insert(lowerCase(name)).second; number = std::max(number + 1, taken_.size()))
    name = fmt::format("{}-{}", stem, number);
  return name + ".png";
}

Look::Look(const Track& track) : track_(track) {
  PictureNames names;
  const auto use = [&](const ImageRef& image) {
    if (image.empty() || files_.contains(image.source)) return;
    const std::string stem =
        image.isFile() ? Path(image.source).stem() : image.source.substr(ImageRef::builtinPrefix.size());
    images_.push_back(image);
    // Games already load the pictures with names in ASCII by this pattern.
    const bool keepsName = isUtf8(stem) && !std::ranges::all_of(stem, isAscii);
    files_[image.source] = keepsName ? names.takeAsItIs(stem) : names.take(fmt::format("image-{}", validUtf8(stem)));
  };
  const std::span<const ThemeStretch> stretches = track.themes();
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    const bool hasLength = i + 1 == stretches.size() || stretches[i + 1].begin > stretches[i].begin;
    if (!hasLength || std::ranges::count(themes_, stretches[i].theme) > 0) continue;
    themes_.push_back(stretches[i].theme);
    for (const BackdropLayer& layer : stretches[i].theme->layers) use(layer.image);
  }
  use(track.course().scene.groundImage);
  for (const SceneQuad& placed : track.sceneQuads()) use(placed.quad->image);
  for (const Surface& surface : track.surfaces().all()) use(surface.image);
}

int Look::themeAt(double s) const {
  if (track_.line().empty()) return 0;
  return static_cast<int>(std::ranges::find(themes_, &track_.themeAt(s)) - themes_.begin());
}

std::string Look::fileOf(const ImageRef& image) const { return image.empty() ? "" : files_.at(image.source); }

const Image& exportedImage(ExportJob& job, const ImageRef& image) {
  if (const std::optional<Message>& problem = job.assets.problemWith(image))
    job.warn("A magenta chequer stands in for a picture, because {}."_tr(*problem));
  return *job.assets.image(image);
}

std::vector<Quad> exportedQuads(const Track& track) {
  std::vector<Quad> quads;
  for (const SceneQuad& placed : track.sceneQuads()) quads.push_back(*placed.quad);
  return quads;
}

std::string_view exportedKindOf(const Placement& object) {
  return object.source == 0 && object.kind == finishGantryKind.name ? gantryKind.name : object.kind;
}

std::vector<ExportedObject> exportedScenery(const Track& track) {
  std::map<Id, const Properties*> owners;
  for (const SceneryObject& object : track.course().objects) owners[object.id] = &object.properties;
  std::vector<ExportedObject> objects;
  for (const Placement& placement : orRefuse(allScenery(track))) {
    const auto owner = owners.find(placement.source);
    objects.push_back({placement, propertiesOfObject(track.course(), placement.kind,
                                                     owner != owners.end() ? *owner->second : Properties{})});
  }
  std::ranges::stable_sort(
      objects, {}, [](const ExportedObject& item) { return item.placement.byRoad ? item.placement.s : infinity; });
  return objects;
}

std::string_view nameOf(RoadPart part) {
  constexpr std::string_view names[] = {"road",   "shoulder", "bank",  "masonry", "line",  "patch", "area",  "rail",
                                        "tunnel", "lamp",     "cliff", "hill",    "slope", "water", "valley"};
  return names[static_cast<int>(part)];
}

void noteFloatRounding(ExportJob& job) {
  const Box box = job.track.bounds();
  if (box.empty()) return;
  const Vec2 farthest = glm::max(glm::abs(box.low), glm::abs(box.high));
  const double error =
      std::ldexp(1.0, std::ilogb(std::max({farthest.x, farthest.y, 1.0})) - std::numeric_limits<float>::digits);
  if (error >= 0.001)
    job.warn(
        "The course lies far from the origin, where 32-bit floats move each coordinate by up to {:.3f} m."_tr(error));
}

}  // namespace chicane
