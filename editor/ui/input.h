#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "core/drive/motion/car.h"

namespace chicane::ui {

/// By where the key lies, whatever the keyboard's layout.
enum class DriveKey : std::uint8_t { none, left, right, forward, back };

struct KeyEvent {
  /// "A", "5", "[", "F5", "Up", "Enter", "Esc", "Ctrl" and so on.
  std::string name;
  bool down = true;
  bool ctrl = false;
  bool shift = false;
  bool alt = false;
  DriveKey drives = DriveKey::none;
  /// The key is still held: this is no new press.
  bool repeat = false;

  /// As the table of actions spells it. Empty for a modifier alone.
  std::string chord() const;
  /// Keys that move something by a step go on while they are held. All others act once for each press.
  bool acts() const;
};
struct TextEvent {
  char32_t letter;
};
struct MoveEvent {
  Vec2 pixel;
};
struct ButtonEvent {
  /// 0 left, 1 right, 2 middle.
  int button;
  bool down;
};
struct WheelEvent {
  Vec2 turn;
};
/// The window has lost the keyboard, so no key is held any more.
struct BlurEvent {};

using InputEvent = std::variant<KeyEvent, TextEvent, MoveEvent, ButtonEvent, WheelEvent, BlurEvent>;

/// Deals events out to frames so that every press and every release lasts one, however quickly they come.
class InputQueue {
 public:
  /// A repeat that still waits gives way to any newer key event, so that a held key never holds up another.
  void push(InputEvent event);
  bool empty() const { return events_.empty(); }
  std::vector<InputEvent> takeFrame();

  /// Keeps the keys that wait, but for Esc, from a dialog that was not there when they were pressed. Clicks are lost to
  /// that dialog, so the keys that follow one are dropped: they would act on something else.
  void setKeysAside();
  /// For when what they were meant to follow does not happen.
  void dropKeysAside();
  /// They come before all that has been pushed since.
  void bringKeysBack();

 private:
  std::deque<InputEvent> events_;
  std::vector<InputEvent> aside_;
};

/// The steering keys. A tap that is over before the next step of the car still counts for that step.
class DriveKeys {
 public:
  void set(DriveKey key, bool down);
  void releaseAll() { *this = {}; }
  void stepTaken() { tapped_ = {}; }
  Controls controls() const;

 private:
  std::array<bool, 5> held_{};
  std::array<bool, 5> tapped_{};
};

}  // namespace chicane::ui
