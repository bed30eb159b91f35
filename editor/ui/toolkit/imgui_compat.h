#pragma once

#include <cstdint>
#include <span>

#include <imgui.h>

#include "editor/ui/input.h"

// All that differs between Dear ImGui 1.86 and 1.92.

namespace chicane::ui {

inline ImVec2 im(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
inline Vec2 vec(ImVec2 v) { return {v.x, v.y}; }

void configureInput();
/// Before ImGui::NewFrame. Tab and Esc are the editor's own, and never reach ImGui.
void feed(const InputEvent& event);
void setClipboardHandlers(const char* (*get)(), void (*set)(const char*));

/// Older versions draw only the letters that were put in the atlas beforehand.
bool atlasNeedsLetters();
/// For tests, which have no renderer.
void finishAtlasUnseen();
void setDefaultFont(ImFont* font);
void pushFont(ImFont* font);

ImTextureID textureId(std::uintptr_t name);
void strokeRect(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding, float thickness);
void strokePath(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed);

}  // namespace chicane::ui
