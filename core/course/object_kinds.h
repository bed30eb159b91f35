#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/base/message.h"

namespace chicane {

enum class Turn : std::uint8_t { none, left, right };

/// What an object does to a car. A marker is only a place for the game, and is not drawn.
enum class Role : std::uint8_t { scenery, solid, pickup, hazard, marker };

/// What Chicane knows about a kind of object. Behaviour hangs on these attributes, and never on a kind's name.
struct ObjectKind {
  std::string_view name;
  Text label{};
  /// It is a sign for a corner that turns this way. Seen in a mirror, it is the sign for the other way.
  Turn warnsOf = Turn::none;
  /// It stands across the road and faces along it.
  bool spansRoad = false;
  Role role = Role::scenery;
  /// Metres across, where a car meets it.
  double size = 1.5;
};

/// What a scenery rule can place. Every art set has its own picture for each.
inline constexpr ObjectKind sceneryKinds[] = {{"tree", "Tree"_tr},
                                              {"tall-tree", "Tall tree"_tr},
                                              {"bush", "Bush"_tr},
                                              {.name = "rock", .label = "Rock"_tr, .size = 3},
                                              {.name = "building", .label = "Building"_tr, .size = 8},
                                              {.name = "tower", .label = "Tower"_tr, .size = 5},
                                              {.name = "lamp", .label = "Lamp"_tr, .size = 0.5},
                                              {"sign", "Sign"_tr},
                                              {.name = "billboard", .label = "Billboard"_tr, .size = 6},
                                              {"chevron-left", "Chevron, left"_tr, Turn::left},
                                              {"chevron-right", "Chevron, right"_tr, Turn::right},
                                              {"walker", "Figure"_tr}};

/// What is made to lie on the road.
inline constexpr ObjectKind roadKinds[] = {
    {.name = "item-box", .label = "Item box"_tr, .role = Role::pickup, .size = 1.4},
    {.name = "coin", .label = "Coin"_tr, .role = Role::pickup, .size = 1},
    {.name = "cone", .label = "Cone"_tr, .role = Role::solid, .size = 0.6},
    {.name = "oil", .label = "Oil"_tr, .role = Role::hazard, .size = 3}};

inline constexpr ObjectKind trafficKinds[] = {{"saloon", "Saloon"_tr}, {"van", "Van"_tr}, {"lorry", "Lorry"_tr}};

/// Over the start, the finish and a checkpoint.
inline constexpr ObjectKind gantryKinds[] = {
    {.name = "gantry", .label = "Gantry"_tr, .spansRoad = true},
    {.name = "finish-gantry", .label = "Finish gantry"_tr, .spansRoad = true},
    {.name = "checkpoint-gantry", .label = "Checkpoint gantry"_tr, .spansRoad = true}};
inline constexpr const ObjectKind& gantryKind = gantryKinds[0];
inline constexpr const ObjectKind& finishGantryKind = gantryKinds[1];
inline constexpr const ObjectKind& checkpointGantryKind = gantryKinds[2];

/// The player's car and seven rivals.
inline constexpr std::string_view carKinds[] = {"car",     "rival-1", "rival-2", "rival-3",
                                                "rival-4", "rival-5", "rival-6", "rival-7"};

/// A kind of the designer's own has no label and the usual attributes.
constexpr ObjectKind objectKindNamed(std::string_view name) {
  const std::span<const ObjectKind> families[] = {sceneryKinds, roadKinds, trafficKinds, gantryKinds};
  for (const std::span<const ObjectKind> family : families) {
    if (const auto found = std::ranges::find(family, name, &ObjectKind::name); found != family.end()) return *found;
  }
  return {name};
}

/// Whether Chicane has a picture for the kind.
constexpr bool isBuiltinKind(std::string_view kind) {
  return !objectKindNamed(kind).label.pattern.empty() || std::ranges::count(carKinds, kind) > 0;
}

/// `turn` is left or right.
constexpr const ObjectKind& signFor(Turn turn) { return *std::ranges::find(sceneryKinds, turn, &ObjectKind::warnsOf); }

constexpr std::string_view mirrorImageOf(std::string_view kind) {
  const Turn turn = objectKindNamed(kind).warnsOf;
  if (turn == Turn::none) return kind;
  return signFor(turn == Turn::left ? Turn::right : Turn::left).name;
}

}  // namespace chicane
