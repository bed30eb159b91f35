#pragma once

#include "editor/document/application.h"

namespace chicane {

/// Saves, repeats the exports, and starts the designer's command once this user has approved it.
void runMyGame(Application& app);
/// The user has typed or seen it, so it needs no approval.
void setCommandAndRun(Application& app, const std::string& command);
/// Copies the LÖVE game beside the course, makes the course export into it, and runs it.
void runExampleGame(Application& app);

/// The names of the environment variables that a command is given, each with what it holds.
std::span<const std::pair<std::string_view, Text>> commandVariables();

}  // namespace chicane
