#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// A dialog in the middle of the window, for as long as this lives. Sizes are at 100 %, and shrink to fit the window.
/// A height of 0 fits the contents.
class Modal {
 public:
  Modal(const char* id, const Message& title, Vec2 size);
  Modal(const Modal&) = delete;
  Modal& operator=(const Modal&) = delete;
  ~Modal();

  /// The frame in which it opens.
  bool appearing() const { return appearing_; }
  /// Call it before `footer`, in a dialog of many fields: Enter in one of them then only ends the typing.
  void keepEnterFromFooter() const {
    if (wasTyping_) takeKey("Enter");
  }

 private:
  bool open_ = false;
  bool appearing_ = false;
  bool wasTyping_ = isTyping();
};

struct FooterButton {
  Message label;
  std::function<void()> press;
  bool enabled = true;
};
/// A line of buttons at the right. Enter presses the first and Esc the last.
void footer(const std::vector<FooterButton>& buttons);
/// One that only closes the dialog.
FooterButton closeButton(Session& session, const Message& label);
/// What a dialog of fixed height must leave for it.
double footerHeight();

/// A scrolling part of a dialog. A size of 0 takes all the room, and one below 0 leaves that much.
void region(const char* id, Vec2 size, const std::function<void()>& contents, bool sunken = false);

}  // namespace chicane::ui
