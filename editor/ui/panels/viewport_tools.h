#pragma once

#include "editor/ui/session.h"

// What the map and the scene view share: presses go to the tools, and handles are drawn on top.

namespace chicane::ui {

/// How the right and middle buttons and the wheel were used on the last item.
struct Navigation {
  Vec2 dragged{0};
  bool middle = false;
  double wheel = 0;
  /// The right button came up where it went down.
  bool menu = false;
};

/// An item over all of the box that takes every button.
Navigation navigationArea(const Box& box);
/// For the item that `navigationArea` made.
void useTools(Session& session, Panel panel, const Viewport& viewport, const Box& box);
/// The selected quads' outlines, the handles, and a box or a stroke that is being dragged.
void drawTools(const Canvas& canvas, const Session& session, Panel panel, const Viewport& viewport, const Box& box);

}  // namespace chicane::ui
