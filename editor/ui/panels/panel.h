#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// A window without a frame at a fixed place, for as long as this lives.
class Pane {
 public:
  Pane(const char* name, const Box& box, Vec2 padding, Colour ground = ink::panel, ImGuiWindowFlags flags = 0);
  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;
  ~Pane() { ImGui::End(); }
};

/// The height of a panel's line of tabs or tools.
inline double barHeight() { return rowHeight() + px(7); }
inline Box barOf(const Box& panel) { return {panel.low, {panel.high.x, panel.low.y + barHeight()}}; }
inline Box belowBar(const Box& panel) { return {{panel.low.x, panel.low.y + barHeight()}, panel.high}; }

/// Draws a panel's bar: `contents` from the left, and at the right the button that fills the window.
void panelBar(Session& session, Panel panel, const Box& box, const std::function<void()>& contents);
void fillButton(Session& session, Panel panel);
/// A thin upright line between groups of buttons.
void barDivider();

// The panels that keep nothing from frame to frame.
void drawInspector(Session& session, const Box& box);
/// What the designer's own game writes. The height is 0 while it is hidden.
void drawGameOutput(Session& session, const Box& box);
double gameOutputHeight(const Application& app);
/// Returns its height.
double drawMenuBar(Session& session);
/// `news` takes the place of the hint.
void drawStatusBar(Session& session, const Message& news);
double statusBarHeight();

}  // namespace chicane::ui
