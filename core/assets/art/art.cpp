#include "core/assets/art/art.h"

#include "core/assets/art/subjects.h"

namespace chicane::art {
namespace {

constexpr std::pair<std::string_view, Subject (*)(ArtSet)> subjects[] = {{"tree", tree},
                                                                         {"tall-tree", tallTree},
                                                                         {"bush", bush},
                                                                         {"rock", rock},
                                                                         {"building", building},
                                                                         {"tower", tower},
                                                                         {"lamp", lamp},
                                                                         {"sign", sign},
                                                                         {"billboard", billboard},
                                                                         {"chevron-left", chevronLeft},
                                                                         {"chevron-right", chevronRight},
                                                                         {"gantry", gantry},
                                                                         {"finish-gantry", finishGantry},
                                                                         {"checkpoint-gantry", checkpointGantry},
                                                                         {"item-box", itemBox},
                                                                         {"coin", coin},
                                                                         {"cone", cone},
                                                                         {"oil", oil}};

Sprite scenery(const Subject& subject, const Light& light) {
  constexpr double topPixelsPerMetre = 8;
  const Pose pose{&subject.model, subject.shot};
  Sprite result = renderSprite({&pose, 1}, 1, light);

  addTop(result, subject.model, {.pixelsPerMetre = topPixelsPerMetre, .tilt = subject.shot.tilt}, light);
  return result;
}

}  // namespace

std::optional<Image> image(std::string_view name) {
  if (std::optional<Image> found = texture(name)) return found;
  return backdrop(name);
}

std::optional<Sprite> sprite(std::string_view kind, ArtSet set) {
  if (kind == "walker") return walker(set);
  if (const auto* const found = std::ranges::find(carKinds, kind); found != std::end(carKinds)) {
    return car(static_cast<int>(found - carKinds), set);
  }
  if (const auto* const found = std::ranges::find(trafficKinds, kind, &ObjectKind::name);
      found != std::end(trafficKinds))
    return trafficCar(static_cast<int>(found - trafficKinds), set);
  for (const auto& [name, make] : subjects) {
    if (name == kind) return scenery(make(set), lightOf(set));
  }
  return std::nullopt;
}

}  // namespace chicane::art
