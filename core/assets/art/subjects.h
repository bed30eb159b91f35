#pragma once

#include <optional>
#include <string_view>

#include "core/assets/art/sprite_renderer.h"

// Everything that the art's files draw, for art.cpp to find by name.

namespace chicane::art {

/// A piece of scenery, and the way it is seen from the road.
struct Subject {
  Model model;
  Shot shot;
};

Subject tree(ArtSet set);
Subject tallTree(ArtSet set);
Subject bush(ArtSet set);
Subject rock(ArtSet set);
Subject building(ArtSet set);
Subject tower(ArtSet set);
Subject lamp(ArtSet set);
Subject sign(ArtSet set);
Subject billboard(ArtSet set);
Subject chevronLeft(ArtSet set);
Subject chevronRight(ArtSet set);
Subject gantry(ArtSet set);
Subject finishGantry(ArtSet set);
Subject checkpointGantry(ArtSet set);

Subject itemBox(ArtSet set);
Subject coin(ArtSet set);
Subject cone(ArtSet set);
Subject oil(ArtSet set);
/// A flat-topped tower of layered stone.
Subject butte();

/// `number` indexes `carKinds`.
Sprite car(int number, ArtSet set);
/// `number` indexes `trafficKinds`.
Sprite trafficCar(int number, ArtSet set);
Sprite walker(ArtSet set);

std::optional<Image> texture(std::string_view name);
std::optional<Image> backdrop(std::string_view name);

}  // namespace chicane::art
