#pragma once

#include <optional>
#include <stdexcept>

#include <fmt/format.h>

#include "core/assets/image.h"
#include "core/base/files.h"
#include "core/course/course.h"

namespace chicane::bench {

inline constexpr int frameWidth = 1280;
inline constexpr int frameHeight = 720;

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().english());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// An empty folder, which is removed with all that it holds.
struct ScratchFolder {
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  Path path;
};

Course sampleCourse(std::string_view name);
/// The showcase at 5 km.
Course fiveKilometres();
/// A file below ../shared/inputs, if it is there.
std::optional<Path> realInput(const Path& relative);
/// Gives a course the showcase's theme, and its rules for the whole lap: about 300 objects a kilometre.
Course withScenery(Course course);

/// The share of pixels whose colours are within `tolerance` in each channel.
double shareAlike(const Image& a, const Image& b, int tolerance = 0);

}  // namespace chicane::bench
