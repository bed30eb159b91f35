#pragma once

#include "core/base/files.h"

namespace chicane::platform {

struct Launch {
  /// Empty: the welcome screen.
  Path file;
  /// Draw the window, save it here and exit.
  Path screenshot;
  /// For tests that work the window from outside: where to keep a description of what is on screen.
  Path report;
};

/// Returns when the user quits.
Result<> runEditor(const Launch& launch);

}  // namespace chicane::platform
