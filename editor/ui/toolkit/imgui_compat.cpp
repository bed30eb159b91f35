#include "editor/ui/toolkit/imgui_compat.h"

#include "core/base/overloaded.h"

namespace chicane::ui {
namespace {

/// The keys that text fields use.
constexpr std::pair<std::string_view, ImGuiKey> editingKeys[] = {{"Left", ImGuiKey_LeftArrow},
                                                                 {"Right", ImGuiKey_RightArrow},
                                                                 {"Home", ImGuiKey_Home},
                                                                 {"End", ImGuiKey_End},
                                                                 {"Insert", ImGuiKey_Insert},
                                                                 {"Delete", ImGuiKey_Delete},
                                                                 {"Backspace", ImGuiKey_Backspace},
                                                                 {"Enter", ImGuiKey_Enter},
                                                                 {"A", ImGuiKey_A},
                                                                 {"C", ImGuiKey_C},
                                                                 {"V", ImGuiKey_V},
                                                                 {"X", ImGuiKey_X},
                                                                 {"Y", ImGuiKey_Y},
                                                                 {"Z", ImGuiKey_Z}};

#if IMGUI_VERSION_NUM < 18700
void setKey(ImGuiIO& io, ImGuiKey key, bool down) { io.KeysDown[key] = down; }
void setModifiers(ImGuiIO& io, const KeyEvent& key) {
  io.KeyCtrl = key.ctrl;
  io.KeyShift = key.shift;
  io.KeyAlt = key.alt;
}
void setPointer(ImGuiIO& io, ImVec2 pixel) { io.MousePos = pixel; }
void setButton(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
void turnWheel(ImGuiIO& io, ImVec2 turn) {
  io.MouseWheelH = turn.x;
  io.MouseWheel = turn.y;
}
#else
#if IMGUI_VERSION_NUM < 18823
constexpr ImGuiKey modifierKeys[] = {ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt};
#else
constexpr ImGuiKey modifierKeys[] = {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt};
#endif
void setKey(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }
void setModifiers(ImGuiIO& io, const KeyEvent& key) {
  for (int i = 0; i < 3; ++i) io.AddKeyEvent(modifierKeys[i], std::array{key.ctrl, key.shift, key.alt}[i]);
}
void setPointer(ImGuiIO& io, ImVec2 pixel) { io.AddMousePosEvent(pixel.x, pixel.y); }
void setButton(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
void turnWheel(ImGuiIO& io, ImVec2 turn) { io.AddMouseWheelEvent(turn.x, turn.y); }
#endif

struct Clipboard {
  const char* (*get)();
  void (*set)(const char*);
} clipboard;

}  // namespace

void configureInput() {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
  for (const auto& [name, key] : editingKeys) io.KeyMap[key] = key;
#else
  // InputQueue has already spread the events over frames.
  io.ConfigInputTrickleEventQueue = false;
#endif
}

void feed(const InputEvent& event) {
  ImGuiIO& io = ImGui::GetIO();
  std::visit(Overloaded{[&](const KeyEvent& key) {
                          setModifiers(io, key);
                          for (const auto& [name, code] : editingKeys) {
                            if (name == key.name) setKey(io, code, key.down);
                          }
                        },
                        [&](const TextEvent& text) { io.AddInputCharacter(text.letter); },
                        [&](const MoveEvent& move) { setPointer(io, im(move.pixel)); },
                        [&](const ButtonEvent& button) { setButton(io, button.button, button.down); },
                        [&](const WheelEvent& wheel) { turnWheel(io, im(wheel.turn)); },
                        [&](const BlurEvent&) {
                          setModifiers(io, {});
                          for (const auto& [name, code] : editingKeys) setKey(io, code, false);
                        }},
             event);
}

void setClipboardHandlers(const char* (*get)(), void (*set)(const char*)) {
  clipboard = {get, set};
  const auto read = [](auto*) { return clipboard.get(); };
  const auto write = [](auto*, const char* text) { clipboard.set(text); };
#if IMGUI_VERSION_NUM < 19103
  ImGui::GetIO().GetClipboardTextFn = read;
  ImGui::GetIO().SetClipboardTextFn = write;
#else
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#endif
}

bool atlasNeedsLetters() { return IMGUI_VERSION_NUM < 19200; }

void finishAtlasUnseen() {
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().Fonts->Build();
#else
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

void setDefaultFont(ImFont* font) {
  ImGui::GetIO().FontDefault = font;
#if IMGUI_VERSION_NUM >= 19200
  // A font has no size of its own, so the last one's would stay.
  ImGui::GetStyle().FontSizeBase = font->LegacySize;
#endif
}

void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM < 19200
  ImGui::PushFont(font);
#else
  ImGui::PushFont(font, font->LegacySize);
#endif
}

ImTextureID textureId(std::uintptr_t name) {
#if IMGUI_VERSION_NUM < 19131
  return std::bit_cast<ImTextureID>(name);
#else
  return name;
#endif
}

void strokePath(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : 0;
#if IMGUI_VERSION_NUM < 19276
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, flags, thickness);
#else
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, thickness, flags);
#endif
}

void strokeRect(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding, float thickness) {
  list.PathRect({low.x + thickness / 2, low.y + thickness / 2}, {high.x - thickness / 2, high.y - thickness / 2},
                rounding);
  strokePath(list, {list._Path.Data, static_cast<std::size_t>(list._Path.Size)}, colour, thickness, true);
  list.PathClear();
}

}  // namespace chicane::ui
