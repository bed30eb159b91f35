#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/course/exchange.h"

// The comment by which an import knows that Chicane wrote PICO-8 code, and how.

namespace chicane {

std::string pico8Header(std::size_t segments, int tokens, const Conventions& conventions);
/// What `pi` means in code that has such a header. Nothing for code that Chicane did not write.
std::optional<Conventions> conventionsInPico8Header(std::string_view code);

/// Those of the tutorial that most cartridges with such rows follow.
inline Conventions pico8TutorialConventions() { return {.pitchMeans = PitchMeaning::rowSlope, .pitchDown = true}; }

}  // namespace chicane
