#include "editor/platform/web/page_events.h"

#include <map>

#include <nlohmann/json.hpp>

namespace chicane::platform {
namespace {

ui::DriveKey driveKeyAt(const std::string& code) {
  if (code == "ArrowLeft" || code == "KeyA") return ui::DriveKey::left;
  if (code == "ArrowRight" || code == "KeyD") return ui::DriveKey::right;
  if (code == "ArrowUp" || code == "KeyW") return ui::DriveKey::forward;
  return code == "ArrowDown" || code == "KeyS" ? ui::DriveKey::back : ui::DriveKey::none;
}

}  // namespace

std::optional<ui::InputEvent> inputEventOf(const Json& event) {
  const std::string type = event.at("type");
  const Vec2 place(event.value("x", 0.0), event.value("y", 0.0));
  if (type == "key") {
    return ui::KeyEvent{event.at("name"),
                        event.at("down"),
                        event.value("ctrl", false),
                        event.value("shift", false),
                        event.value("alt", false),
                        driveKeyAt(event.value("code", "")),
                        event.value("repeat", false)};
  }
  if (type == "letter") return ui::TextEvent{event.at("letter").get<std::uint32_t>()};
  if (type == "move") return ui::MoveEvent{place};
  if (type == "button") return ui::ButtonEvent{event.at("button"), event.at("down")};
  if (type == "wheel") return ui::WheelEvent{place};
  if (type == "blur") return ui::BlurEvent{};
  return std::nullopt;
}

Message troubleOf(const Json& event) {
  const std::string kind = event.at("kind");
  const std::string detail = event.value("detail", "");
  if (kind == "storage-full")
    return "This browser's storage is full, so your work would not survive a reload. Save it, and then use File > Delete the kept files."_tr;
  if (kind == "storage-refused")
    return "This browser refuses to keep files, so your work would not survive a reload. Save it before you leave. ({})"_tr(
        detail);
  if (kind == "changed-outside")
    return "Another program has changed {} on your computer, so it was left alone. Your version was downloaded."_tr(
        detail);
  if (kind == "not-written") return "{} could not be written on your computer, so it was downloaded."_tr(detail);
  if (kind == "not-copied") return "The browser did not allow the copy, so the clipboard is as it was."_tr;
  if (kind == "bad-zip")
    return "The zip cannot be read. It is damaged, or has a password. Unpack it, and drop the folder."_tr;
  if (kind == "too-much") return "That is more than a browser can take: at most 5,000 files and 256 MB at a time."_tr;
  if (kind == "not-fetched")
    return "The Japanese font, the manual's pictures and the web player could not be fetched. Reload to try again."_tr;
  return "The files cannot be read: {}"_tr(detail);
}

}  // namespace chicane::platform
