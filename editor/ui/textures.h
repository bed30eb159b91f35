#pragma once

#include <cstdint>

#include "core/assets/image.h"

namespace chicane::ui {

/// The renderer's side of pictures. Tests run without one.
class Textures {
 public:
  virtual ~Textures() = default;
  virtual std::uintptr_t create() = 0;
  virtual void upload(std::uintptr_t texture, const Image& image) = 0;
  virtual void reloadFonts() = 0;
};

}  // namespace chicane::ui
