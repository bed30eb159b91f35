#pragma once

#include <cstdint>
#include <string_view>

#include "core/io/import/import.h"

// What the targets do with whatever loads. A broken promise aborts. An input's size picks among the options, views and
// formats, so that seeds stay ordinary files and each run stays short.

namespace chicane::fuzz {

/// It lies in a folder that does not exist, so that no image is ever read.
inline const Path coursePath = "/nonexistent/chicane-fuzz/a.course.json";

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

void expect(bool kept, std::string_view promise);

/// Saves the course and opens it again, then derives, renders and exports it.
void exercise(const Course& course, std::size_t pick);

void exerciseImport(std::string_view bytes, const Path& name, ImportOptions options = {});

/// Puts a message into words, which must not throw.
void exercise(const Message& message);

}  // namespace chicane::fuzz
