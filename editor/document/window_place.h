#pragma once

#include <span>

#include <glm/vec2.hpp>

namespace chicane {

/// A rectangle on the desktop, in the system's pixels.
struct ScreenBox {
  glm::ivec2 corner{};
  glm::ivec2 size{};
  bool operator==(const ScreenBox&) const = default;
};

/// How far a window's border and title bar reach beyond its contents.
struct WindowBorder {
  glm::ivec2 before{};
  glm::ivec2 after{};
};

/// Where a window's contents go so that all of it shows, on the screen that has most of it. One that no screen has any
/// of, as when a monitor is gone, goes to the middle of the first. `screens` are the areas that windows may use.
ScreenBox fittedToScreen(const ScreenBox& wanted, const WindowBorder& border, std::span<const ScreenBox> screens);

}  // namespace chicane
