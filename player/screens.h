#pragma once

#include "core/io/json.h"
#include "core/io/language.h"
#include "player/player.h"

// What the page shows around the picture. web/player reads these.

namespace chicane::player {

/// The fixed words of the page, and what there is to choose.
Json titleScreen(const Player& player, const Language& language);
/// What is written over the picture, and what the engine sounds like.
Json dashboard(const Player& player, const Language& language);

}  // namespace chicane::player
