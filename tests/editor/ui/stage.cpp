#include "tests/editor/ui/stage.h"

#include "core/base/strings.h"

namespace chicane::test {

Stage::Stage(Course course, double scale, std::optional<double> patience)
    : desk(std::move(course), patience), input_{Vec2(1280, 720) * scale, scale} {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  settle();
}

void Stage::frame(double seconds) {
  input_.seconds += seconds;
  editor_.prepare(input_);
  editor_.drawFrame(input_);
}

void Stage::send(const ui::InputEvent& event) {
  constexpr int mostHeld = 30;
  const auto waitForFields = [&] {
    for (int held = 0; ui::frameContext().holdFrames > 0; frame()) {
      if (++held > mostHeld) FAIL("the editor takes no more input");
    }
  };
  waitForFields();
  editor_.push(event);
  frame();
  waitForFields();
}

void Stage::settle() {
  constexpr int mostFrames = 100;
  editor_.invalidate();
  for (int drawn = 0; !editor_.settled(); frame()) {
    if (drawn == mostFrames / 2) desk.prompts.waiting.finish();
    if (++drawn > mostFrames) FAIL("the editor never comes to rest");
  }
}

Box Stage::box(const std::string& name) const {
  if (shows(name)) return places().at(name);
  std::string names;
  for (const auto& place : places()) names += " | " + place.first;
  throw std::runtime_error(name + " is not among" + names);
}

void Stage::click(Vec2 pixel) {
  hold(pixel, Vec2(0));
  release();
}

void Stage::rightClick(Vec2 pixel) {
  send(ui::MoveEvent{pixel});
  for (const bool down : {true, false}) send(ui::ButtonEvent{1, down});
  settle();
}

void Stage::chooseFromMenus(std::initializer_list<const char*> menus, const std::string& id) {
  for (const char* const menu : menus) click(std::string("menu:") + menu);
  click("item:" + id);
}

void Stage::drag(Vec2 from, Vec2 by) {
  hold(from, by);
  release();
}

void Stage::hold(Vec2 from, Vec2 by) {
  send(ui::MoveEvent{from});
  send(ui::ButtonEvent{0, true});
  if (by == Vec2(0)) return;
  for (const double share : {0.5, 1.0}) send(ui::MoveEvent{from + by * share});
}

void Stage::release() {
  send(ui::ButtonEvent{0, false});
  settle();
}

void Stage::key(std::string_view chord) {
  const ui::KeyEvent press = pressOf(chord);
  send(press);
  send(ui::KeyEvent{.name = press.name, .down = false, .drives = press.drives});
  settle();
}

void Stage::type(std::string_view letters) {
  for (const char letter : letters) send(ui::TextEvent{static_cast<char32_t>(letter)});
  settle();
}

ui::KeyEvent pressOf(std::string_view chord) {
  const std::string name(split(chord, '+').back());
  const std::map<std::string, ui::DriveKey> steering = {{"Left", ui::DriveKey::left},
                                                        {"Right", ui::DriveKey::right},
                                                        {"Up", ui::DriveKey::forward},
                                                        {"Down", ui::DriveKey::back}};
  return {.name = name,
          .ctrl = mentions(chord, "Ctrl"),
          .shift = mentions(chord, "Shift"),
          .alt = mentions(chord, "Alt"),
          .drives = steering.contains(name) ? steering.at(name) : ui::DriveKey::none};
}

}  // namespace chicane::test
