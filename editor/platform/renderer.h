#pragma once

#include "editor/ui/session.h"

namespace chicane::platform {

/// Draws Dear ImGui's output with OpenGL. It needs a Window and a ui::Context.
class Renderer : public ui::Textures {
 public:
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer() override;

  std::uintptr_t create() override;
  void upload(std::uintptr_t texture, const Image& image) override;
  void reloadFonts() override;

  static void beginFrame();
  static void draw(Vec2 size);
  /// After `draw`, and before the window presents it.
  static Image capture(Vec2 size);
};

}  // namespace chicane::platform
