#include "editor/platform/renderer.h"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include <imgui_impl_opengl3.h>

namespace chicane::platform {

constexpr const char* shaderVersion = isInBrowser ? "#version 300 es" : "#version 150";

Renderer::Renderer() { ImGui_ImplOpenGL3_Init(shaderVersion); }

Renderer::~Renderer() { ImGui_ImplOpenGL3_Shutdown(); }

std::uintptr_t Renderer::create() {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  return texture;
}

void Renderer::upload(std::uintptr_t texture, const Image& image) {
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(texture));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
}

// A fresh back end takes up the new atlas. From 1.92 on, the back end follows the atlas by itself.
void Renderer::reloadFonts() {
  if (!ui::atlasNeedsLetters()) return;
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(shaderVersion);
}

void Renderer::beginFrame() { ImGui_ImplOpenGL3_NewFrame(); }

void Renderer::draw(Vec2 size) {
  glViewport(0, 0, static_cast<int>(size.x), static_cast<int>(size.y));
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Image Renderer::capture(Vec2 size) {
  Image image(static_cast<int>(size.x), static_cast<int>(size.y));
  for (int y = 0; y < image.height; ++y)
    glReadPixels(0, image.height - 1 - y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, image.row(y));
  for (Colour& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace chicane::platform
