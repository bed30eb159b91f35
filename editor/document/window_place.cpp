#include "editor/document/window_place.h"

#include <algorithm>

#include <glm/common.hpp>

namespace chicane {

ScreenBox fittedToScreen(const ScreenBox& wanted, const WindowBorder& border, std::span<const ScreenBox> screens) {
  if (screens.empty()) return wanted;
  const auto sharedArea = [&](const ScreenBox& screen) {
    const glm::ivec2 end = glm::min(wanted.corner + wanted.size, screen.corner + screen.size);
    const glm::ivec2 shared = glm::max(end - glm::max(wanted.corner, screen.corner), 0);
    return shared.x * shared.y;
  };
  const ScreenBox& screen = *std::ranges::max_element(screens, {}, sharedArea);
  const glm::ivec2 first = screen.corner + border.before;
  const glm::ivec2 room = screen.size - border.before - border.after;
  const glm::ivec2 size = glm::min(wanted.size, room);
  if (sharedArea(screen) == 0) return {first + (room - size) / 2, size};
  return {glm::clamp(wanted.corner, first, first + room - size), size};
}

}  // namespace chicane
