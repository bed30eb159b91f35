#include "editor/ui/widgets/choice_lists.h"

#include "core/assets/art/art.h"
#include "core/assets/assets.h"
#include "core/base/strings.h"
#include "core/course/kinds.h"
#include "core/course/object_kinds.h"
#include "core/course/records/field.h"
#include "core/edit/road/zones.h"
#include "editor/ui/widgets/pictures.h"

namespace chicane::ui {

std::vector<std::string> kindsIn(const Course& course, KindList list) {
  std::vector<std::string> kinds;
  const auto add = [&](std::string_view kind) {
    const bool suits = list != KindList::forRoad || belongsOnRoad(course, kind);
    if (suits && std::ranges::count(kinds, kind) == 0) kinds.emplace_back(kind);
  };
  const auto addAll = [&](std::span<const ObjectKind> family) {
    std::ranges::for_each(family, add, &ObjectKind::name);
  };
  // The designer's own come first.
  std::ranges::for_each(course.sprites, add, &SpriteSheet::kind);
  if (list != KindList::traffic) {
    addAll(sceneryKinds);
    addAll(roadKinds);
  }
  if (list == KindList::all) addAll(gantryKinds);
  if (list == KindList::all || list == KindList::traffic) {
    addAll(trafficKinds);
    std::ranges::for_each(carKinds, add);
  }
  if (list != KindList::traffic) std::ranges::for_each(course.kinds, add, &OwnKind::name);
  return kinds;
}

std::optional<std::string> kindItems(const Course& course, const std::string& chosen, KindList list) {
  std::optional<std::string> clicked;
  for (const std::string& kind : kindsIn(course, list)) {
    ImGui::PushID(kind.c_str());
    const auto picture = [&](double side) {
      return hasSprite(course, kind) ? pictureOfKind(course, kind, themeNamed(course, course.theme), side)
                                     : Thumbnail();
    };
    if (pictureItem(labelOfKind(kind), kind == chosen, picture)) clicked = kind;
    ImGui::PopID();
  }
  return clicked;
}

std::optional<std::string> themeItems(const Course& course, const std::string& chosen) {
  std::optional<std::string> clicked;
  for (const std::string& name : themeNames(course)) {
    ImGui::PushID(name.c_str());
    const auto picture = [&](double side) { return pictureOfTheme(course, themeNamed(course, name), side); };
    if (pictureItem(labelOfTheme(name), name == chosen, picture)) clicked = name;
    ImGui::PopID();
  }
  return clicked;
}

std::optional<std::string> surfaceItems(const Surfaces& surfaces, const std::string& chosen, bool forRoad) {
  // The four that every road has come last, since they are seldom wanted.
  constexpr int firstPainted = static_cast<int>(SurfaceId::dirt);
  const int count = static_cast<int>(surfaces.all().size());
  std::optional<std::string> clicked;
  for (int i = 0; i < count; ++i) {
    const auto id = static_cast<SurfaceId>((i + firstPainted) % count);
    if (forRoad && (id == SurfaceId::off || id == SurfaceId::wall)) continue;
    ImGui::PushID(i);
    if (listItem(surfaces[id].label, surfaces.find(chosen) == id, {}, "")) clicked = surfaces[id].name;
    ImGui::PopID();
    const Box line = lastItemBox();
    Canvas().fill(Box::around({line.low.x + px(13), line.centre().y}, px(6)), mapColourOf(surfaces, id), 3);
  }
  return clicked;
}

std::vector<ImageRef> texturesOf(const Course& course) {
  std::vector<ImageRef> images;
  std::ranges::transform(course.textures, std::back_inserter(images), &OwnTexture::image);
  std::set<std::string> inUse;
  for (const Quad& quad : course.quads) inUse.insert(quad.image.source);
  for (const Structure& structure : course.structures)
    inUse.insert({structure.sideImage.source, structure.topImage.source});
  for (const std::string& source : inUse) {
    if (const ImageRef image{source}; image.isFile() && std::ranges::count(images, image) == 0) images.push_back(image);
  }
  for (const art::Named& texture : art::textures) images.push_back(ImageRef::builtin(texture.name));
  return images;
}

Message labelOfKind(const std::string& kind) {
  if (const auto* const car = std::ranges::find(carKinds, kind); car != std::end(carKinds))
    return car == std::begin(carKinds) ? Message("Player's car"_tr) : "Rival {}"_tr(car - std::begin(carKinds));
  const Text label = objectKindNamed(kind).label;
  return label.pattern.empty() ? plain(kind) : Message(label);
}

Message labelOfTheme(const std::string& name) {
  constexpr Option builtin[] = {
      {"classic", "Classic"_tr}, {"coast", "Coast"_tr}, {"desert", "Desert sunset"_tr}, {"city", "Night city"_tr}};
  const auto* const found = std::ranges::find(builtin, name, &Option::key);
  return found == std::end(builtin) ? plain(name) : Message(found->label);
}

Message labelOfSurface(const Surfaces& surfaces, const std::string& name) {
  const std::optional<SurfaceId> id = surfaces.find(name);
  return id ? surfaces[*id].label : Message("Unchanged"_tr);
}

Message savingText(std::optional<double> seconds) {
  if (!seconds) return "No way through"_tr;
  return *seconds >= 0 ? "Saves {:.1f} s"_tr(*seconds) : "Costs {:.1f} s"_tr(-*seconds);
}

std::string changesText(const Zone& zone, const Surfaces& surfaces) {
  std::string title;
  for (const Message& change : changesOf(zone, surfaces)) title += (title.empty() ? "" : " · ") + tr(change);
  return title.empty() ? tr("Empty zone"_tr) : title;
}

Colour mapColourOf(const Surfaces& surfaces, SurfaceId id) {
  // Off course, shoulder, road and wall.
  constexpr std::array themed{rgb(0x2F5D3A), ink::rule, rgb(0x596173), rgb(0xD5DAE3)};
  return surfaces[id].colour.value_or(themed[std::min(static_cast<std::size_t>(id), themed.size() - 1)]);
}

Colour mapColourOf(Beyond beyond) {
  constexpr std::array colours{rgb(0x2F5D3A), rgb(0x1F6FB5), rgb(0x8A6D52), rgb(0x5B3F86)};
  return colours[static_cast<int>(beyond)];
}

}  // namespace chicane::ui
