#include "core/course/surfaces.h"

#include "core/base/strings.h"

namespace chicane {
namespace {

std::vector<Surface> builtinSurfaces() {
  return {{"off", "Off course"_tr, 0},
          {"shoulder", "Shoulder"_tr, 1},
          {"road", "Road"_tr, 2},
          {"wall", "Wall"_tr, 3},
          {.name = "dirt", .label = "Dirt"_tr, .value = 4, .colour = rgb(0x9A6B3F), .speed = 0.75, .grip = 0.7},
          {.name = "sand", .label = "Sand"_tr, .value = 5, .colour = rgb(0xEBD291), .speed = 0.5, .grip = 0.6},
          {.name = "ice", .label = "Ice"_tr, .value = 6, .colour = rgb(0xC4ECF8), .grip = 0.35},
          {.name = "water", .label = "Water"_tr, .value = 7, .colour = rgb(0x4AA3DF), .speed = 0.4, .grip = 0.5},
          {.name = "boost", .label = "Boost"_tr, .value = 8, .colour = rgb(0xFF8A1E), .effect = SurfaceEffect::boost},
          {.name = "jump", .label = "Jump"_tr, .value = 9, .colour = rgb(0xFFE23C), .effect = SurfaceEffect::jump}};
}

/// The lowest that neither the surfaces so far nor any of the course's own have.
int freeValue(std::span<const Surface> soFar, std::span<const OwnSurface> own) {
  int value = builtinSurfaceCount;
  while (std::ranges::count(soFar, value, &Surface::value) > 0 ||
         std::ranges::count(own, value, &OwnSurface::value) > 0)
    ++value;
  return value;
}

}  // namespace

Surfaces::Surfaces(const Course& course) : all_(builtinSurfaces()) {
  constexpr Colour usualColour = rgb(0xB07CC6);
  for (const OwnSurface& own : course.surfaces) {
    const std::optional<SurfaceId> replaced = find(own.name);
    if (!replaced)
      all_.push_back({own.name, Message::verbatim(own.name), freeValue(all_, course.surfaces), usualColour});
    Surface& surface = replaced ? all_[static_cast<int>(*replaced)] : all_.back();
    surface.value = own.value.value_or(surface.value);
    if (own.colour) surface.colour = own.colour;
    surface.image = own.image;
    surface.speed = own.speed;
    surface.grip = own.grip;
    surface.effect = own.effect;
  }
}

std::optional<SurfaceId> Surfaces::find(std::string_view name) const {
  if (name.empty()) return std::nullopt;
  const std::string wanted = lowerCase(name);
  for (std::size_t i = 0; i < all_.size(); ++i) {
    if (lowerCase(all_[i].name) == wanted) return static_cast<SurfaceId>(i);
  }
  return std::nullopt;
}

}  // namespace chicane
