#pragma once

#include "editor/document/application.h"

namespace chicane {

/// By its name or its contents.
bool isRunFile(const Path& path);
/// Shows a tester's run on the course that it was driven on. In a game, that opens each stage that it passed.
void showRun(Application& app, const Path& file);
void chooseAndShowRun(Application& app);

}  // namespace chicane
