#pragma once

#include <vector>

#include "editor/document/application.h"

namespace chicane {

/// The Lua files beside the course or its game, or in a folder "scripts" there, but for those that are its exports.
std::vector<Path> scriptsBeside(const Application& app);
/// Those that come with Chicane.
std::vector<Path> exampleScripts(const Application& app);
/// Beside the game or the course, so that it can be edited and travels with them. One that is there is kept.
Result<Path> copyExampleScript(const Application& app, const Path& example);
/// A script called "tables.s.lua" writes a file that ends in ".s".
Path usualPathForScript(const Application& app, const Path& script);

}  // namespace chicane
