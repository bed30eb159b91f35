#pragma once

#include "core/course/game_link.h"
#include "editor/ui/session.h"

namespace chicane::ui {

// They say whether a value is the game's or the course's own, and offer to change that. Without a game they draw
// nothing.

/// A small button, with the line left open for the field.
void sharingMark(Session& session, const SharedKey& key);
/// A line of its own, at the top of an item's form.
void sharingRow(Session& session, const SharedKey& key);

}  // namespace chicane::ui
