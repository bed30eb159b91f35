#include "editor/ui/input.h"

#include <functional>

#include "core/base/overloaded.h"

namespace chicane::ui {
namespace {

bool isKeyRelease(const InputEvent& event) {
  const auto* const key = std::get_if<KeyEvent>(&event);
  return key != nullptr && !key->down;
}

}  // namespace

std::string KeyEvent::chord() const {
  if (name.empty() || name == "Ctrl" || name == "Shift" || name == "Alt") return {};
  return std::string(ctrl ? "Ctrl+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "") + name;
}

bool KeyEvent::acts() const {
  constexpr std::string_view steppingKeys[] = {"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Tab", "[", "]"};
  const bool stepsThroughHistory = ctrl && (name == "Z" || name == "Y");
  return down && (!repeat || stepsThroughHistory || std::ranges::count(steppingKeys, name) > 0);
}

void InputQueue::push(InputEvent event) {
  const auto isRepeat = [](const InputEvent& waiting) {
    const auto* const key = std::get_if<KeyEvent>(&waiting);
    return key != nullptr && key->repeat;
  };
  if (std::holds_alternative<KeyEvent>(event)) std::erase_if(events_, isRepeat);
  // A key that was set aside must not come back as held.
  if (isKeyRelease(event) && !aside_.empty()) aside_.push_back(event);
  events_.push_back(std::move(event));
}

void InputQueue::setKeysAside() {
  const auto isTyped = [](const InputEvent& event) {
    const auto* const key = std::get_if<KeyEvent>(&event);
    return key != nullptr ? key->name != "Esc" : std::holds_alternative<TextEvent>(event);
  };
  bool hasClicked = false;
  for (const InputEvent& event : events_) {
    if (const auto* const button = std::get_if<ButtonEvent>(&event)) hasClicked |= button->down;
    if (isTyped(event) && (!hasClicked || isKeyRelease(event))) aside_.push_back(event);
  }
  std::erase_if(events_, isTyped);
}

void InputQueue::dropKeysAside() { std::erase_if(aside_, std::not_fn(isKeyRelease)); }

void InputQueue::bringKeysBack() {
  events_.insert(events_.begin(), aside_.begin(), aside_.end());
  aside_.clear();
}

std::vector<InputEvent> InputQueue::takeFrame() {
  std::vector<InputEvent> frame;
  bool pressed = false;
  bool clicked = false;
  bool moved = false;
  std::vector<std::string> keysSeen;
  // A press's text goes with it. A button waits for a frame at its place, so that the widget there is hovered.
  const auto fits = Overloaded{[&](const KeyEvent& key) {
                                 if (pressed || clicked || std::ranges::count(keysSeen, key.name) > 0) return false;
                                 pressed = key.down;
                                 keysSeen.push_back(key.name);
                                 return true;
                               },
                               [&](const TextEvent&) { return !clicked; },
                               [&](const MoveEvent&) { return !clicked && !pressed && (moved = true); },
                               [&](const auto&) { return !clicked && !pressed && !moved && (clicked = true); }};
  for (; !events_.empty() && std::visit(fits, events_.front()); events_.pop_front()) frame.push_back(events_.front());
  return frame;
}

void DriveKeys::set(DriveKey key, bool down) {
  held_[static_cast<int>(key)] = down;
  if (down) tapped_[static_cast<int>(key)] = true;
}

Controls DriveKeys::controls() const {
  const auto on = [this](DriveKey key) {
    return held_[static_cast<int>(key)] || tapped_[static_cast<int>(key)] ? 1.0 : 0.0;
  };
  return {on(DriveKey::right) - on(DriveKey::left), on(DriveKey::forward), on(DriveKey::back)};
}

}  // namespace chicane::ui
