#pragma once

#include <optional>

#include "core/io/json.h"
#include "editor/ui/input.h"

namespace chicane::platform {

/// Nothing for an event that is not of the keyboard or the pointer. web/editor/input.js makes them.
std::optional<ui::InputEvent> inputEventOf(const Json& event);
/// What the page has to tell the user about files and storage.
Message troubleOf(const Json& event);

}  // namespace chicane::platform
