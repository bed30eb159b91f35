#pragma once

#include <vector>

#include "editor/document/prompts.h"
#include "editor/ui/frame_context.h"

namespace chicane::ui {

/// Notices cover nothing: short news goes into the status bar, and all else into a band that the panels make room for.
class NoticeBand {
 public:
  /// At the start of a frame. Returns the band's height, which holds still while a mouse button is down.
  double arrange(const Prompts& prompts, Vec2 screen);
  /// `foot` is the band's lower edge. Returns what the status bar is to show.
  Message draw(const Prompts& prompts, Vec2 screen, double foot);
  /// Closes the notice under the pointer. False if there is none.
  bool closeAt(Prompts& prompts, Vec2 pointer) const;

 private:
  double height_ = 0;
  /// Of each notice when it was drawn, and empty for those that were not in the band.
  std::vector<Box> boxes_;
};

}  // namespace chicane::ui
