#pragma once

#include "core/course/game.h"
#include "tests/support/files.h"

namespace chicane::test {

/// Copies the sample game into the folder, and returns its file. Its stages are beach, pines, dunes, ridge, harbour
/// and mesa.
Path copyOfSampleGame(const Path& folder);

/// As its game lists it.
std::string stageIn(const Path& folder, const std::string& name);

/// A picture of one colour.
void writePicture(const Path& file, int width, int height, Colour colour = rgb(0x80C040));

}  // namespace chicane::test
