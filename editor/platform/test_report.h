#pragma once

#include <string>

#include "editor/ui/editor.h"

namespace chicane::platform {

/// Thumbnails or the stages' cards are still being made.
bool isPainting(const ui::Editor& editor);

/// What is on screen, as JSON, for tests that work the editor from outside.
std::string testReport(const ui::Editor& editor, long eventsTaken);

}  // namespace chicane::platform
