#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/base/message.h"

namespace chicane {

enum class Turn : std::uint8_t { none, left, right };

/// What Chicane knows about a kind of object. Behaviour hangs on these attributes, and never on a kind's name.
struct ObjectKind {
  std::string_view name;
  Text label{};
  /// It is a sign for a corner that turns this way. Seen in a mirror, it is the sign for the other way.
  Turn warnsOf = Turn::none;
  /// It stands across the road and faces along it.
  bool spansRoad = false;
};

/// What a scenery rule can place. Every art set has its own picture for each.
inline constexpr ObjectKind sceneryKinds[] = {{"tree", "Tree"_tr},
                                              {"tall-tree", "Tall tree"_tr},
                                              {"bush", "Bush"_tr},
                                              {"rock", "Rock"_tr},
                                              {"building", "Building"_tr},
                                              {"tower", "Tower"_tr},
                                              {"lamp", "Lamp"_tr},
                                              {"sign", "Sign"_tr},
                                              {"billboard", "Billboard"_tr},
                                              {"chevron-left", "Chevron, left"_tr, Turn::left},
                                              {"chevron-right", "Chevron, right"_tr, Turn::right},
                                              {"walker", "Figure"_tr}};

/// It stands over the start and the finish.
inline constexpr ObjectKind gantryKind{.name = "gantry", .label = "Gantry"_tr, .spansRoad = true};

/// The player's car and seven rivals.
inline constexpr std::string_view carKinds[] = {"car",     "rival-1", "rival-2", "rival-3",
                                                "rival-4", "rival-5", "rival-6", "rival-7"};

/// Whether Chicane has a picture for the kind.
constexpr bool isBuiltinKind(std::string_view kind) {
  return kind == gantryKind.name || std::ranges::count(carKinds, kind) > 0 ||
         std::ranges::count(sceneryKinds, kind, &ObjectKind::name) > 0;
}

/// A kind of the designer's own has no label and the usual attributes.
constexpr ObjectKind objectKindNamed(std::string_view name) {
  const auto* const found = std::ranges::find(sceneryKinds, name, &ObjectKind::name);
  if (found != std::end(sceneryKinds)) return *found;
  return name == gantryKind.name ? gantryKind : ObjectKind{name};
}

/// `turn` is left or right.
constexpr const ObjectKind& signFor(Turn turn) { return *std::ranges::find(sceneryKinds, turn, &ObjectKind::warnsOf); }

constexpr std::string_view mirrorImageOf(std::string_view kind) {
  const Turn turn = objectKindNamed(kind).warnsOf;
  if (turn == Turn::none) return kind;
  return signFor(turn == Turn::left ? Turn::right : Turn::left).name;
}

}  // namespace chicane
