#include "core/io/export/data/data_parts.h"

#include <fmt/format.h>

#include "core/base/strings.h"

namespace chicane {
namespace {

constexpr std::string_view noParts = "none";

std::vector<std::string_view> allPartKeys() {
  std::vector<std::string_view> keys;
  std::ranges::transform(dataParts(), std::back_inserter(keys), &DataPart::key);
  return keys;
}

}  // namespace

std::span<const DataPart> dataParts() {
  const Games all;
  const Games none{.pseudo3d = false, .topDown = false, .scene = false};
  const Games racers{.scene = false};
  const Games pseudo3d{.topDown = false, .scene = false};
  const Games topDown{.pseudo3d = false, .scene = false};
  const Games inPlan{.pseudo3d = false};
  const Games scene{.pseudo3d = false, .topDown = false};
  static const DataPart parts[] = {
      {"themes", "Colours and backdrops."_tr, all},
      {"table", "The rows, for a game that applies their easing itself."_tr, none},
      {"segments", "The curve, pitch and width of every segment."_tr, pseudo3d},
      {"centre_line", "The road's place at every segment boundary."_tr, scene},
      {"gates", "The start, the checkpoints and the finish."_tr, all},
      {"sections", "The stretches that have your own properties."_tr, racers},
      {"racing_line", "The autopilot's line and speed, in fine steps."_tr, none},
      {"scenery", "Every object."_tr, all},
      {"quads", "The faces of the tile scene."_tr, scene},
      {"named_rows", "The stretches of rows that have a name."_tr, pseudo3d},
      {"cross_sections", "The road from side to side, with tunnels, walls and surfaces."_tr, pseudo3d},
      {"zones", "The zones as you made them."_tr, none},
      {"surfaces", "Each surface's speed, grip and effect."_tr, racers},
      {"areas", "The polygons of the areas."_tr, topDown},
      {"waypoints", "The racing line in a few steps, for rivals."_tr, topDown},
      {"grid", "Where the cars start."_tr, topDown},
      {"kinds", "What objects do to a car."_tr, racers},
      {"traffic", "The traffic rules."_tr, pseudo3d},
      {"branches", "Other ways and pit lanes, each with the parts that are chosen here."_tr, racers},
      {"next", "The stages that follow."_tr, all},
      {"terrain", "The grid of road and shoulder cells."_tr, topDown},
      {"sine", "A table of 1024 sines."_tr, inPlan}};
  return parts;
}

Result<PartNames> parseParts(std::string_view text) {
  const std::vector<std::string_view> keys = allPartKeys();
  if (trimmed(text).empty()) return PartNames(keys.begin(), keys.end());
  const std::string words = replaced(replaced(replaced(lowerCase(text), " ", ","), ";", ","), "-", "_");
  PartNames names;
  for (const std::string_view word : split(words, ',')) {
    if (word.empty() || word == noParts) continue;
    const auto key = std::ranges::find(keys, word);
    if (key == keys.end())
      return failure(
          "There is no part \"{}\". Choose from {}."_tr(excerpt(word), fmt::to_string(fmt::join(keys, ", "))));
    names.insert(*key);
  }
  return names;
}

std::string partsText(const PartNames& names) {
  std::vector<std::string_view> keys = allPartKeys();
  if (names.size() == keys.size()) return {};
  std::erase_if(keys, [&](std::string_view key) { return !names.contains(key); });
  return keys.empty() ? std::string(noParts) : fmt::to_string(fmt::join(keys, ","));
}

PartNames usualParts(const Games& games, bool withSine) {
  const bool isForAny = games.pseudo3d && games.topDown && games.scene;
  PartNames names;
  for (const auto& [key, help, usualFor] : dataParts()) {
    if (isForAny || (games.pseudo3d && usualFor.pseudo3d) || (games.topDown && usualFor.topDown) ||
        (games.scene && usualFor.scene))
      names.insert(key);
  }
  if (!isForAny && !withSine) names.erase("sine");
  return names;
}

}  // namespace chicane
