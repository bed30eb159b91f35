#pragma once

#include "editor/ui/frame_context.h"
#include "editor/ui/widgets/style.h"

namespace chicane::ui {

/// Draws into a window, clipped to a box, for as long as it lives. Places are in screen pixels; thicknesses, radii
/// and roundings are at 100 %.
class Canvas {
 public:
  Canvas(ImDrawList* list, const Box& clip) : list_(*list) { list_.PushClipRect(im(clip.low), im(clip.high)); }
  /// The current window, with its own clipping.
  Canvas()
      : Canvas(ImGui::GetWindowDrawList(),
               {vec(ImGui::GetWindowDrawList()->GetClipRectMin()), vec(ImGui::GetWindowDrawList()->GetClipRectMax())}) {
  }
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas() { list_.PopClipRect(); }

  ImDrawList& list() const { return list_; }
  void fill(const Box& box, Colour colour, double rounding = 0) const;
  void frame(const Box& box, Colour colour, double thickness = 1, double rounding = 0) const;
  void line(Vec2 from, Vec2 to, Colour colour, double thickness = 1) const;
  void path(std::span<const Vec2> points, Colour colour, double thickness = 1, bool closed = false) const;
  /// With hard edges, so that neighbours join without a seam.
  void quad(const std::array<Vec2, 4>& corners, Colour colour) const;
  /// Of any shape, by the even-odd rule.
  void polygon(std::span<const Vec2> corners, Colour colour) const;
  void dot(Vec2 centre, double radius, Colour colour, Colour rim = {}) const;
  /// `direction` has length 1.
  void arrow(Vec2 centre, Vec2 direction, double size, Colour colour) const;
  /// `anchor` says which part of the text lies at `place`: 0,0 its top left and 1,1 its bottom right.
  void text(Vec2 place, const std::string& words, Colour colour, Vec2 anchor = Vec2(0)) const;
  /// Centred in height, and ended with an ellipsis if it is too wide, in which case it returns false.
  bool textIn(const Box& box, std::string words, Colour colour, double alignment = 0) const;
  /// Text on a rounded plate. Returns the plate.
  Box chip(Vec2 place, const std::string& words, Colour colour, Colour plate, Vec2 anchor = Vec2(0)) const;

 private:
  ImDrawList& list_;
};

inline Vec2 sizeOf(const std::string& words) {
  return vec(ImGui::CalcTextSize(words.data(), words.data() + words.size()));
}

/// Translated, and broken into lines of at most this width.
std::string linesOf(const Message& words, double width);

/// Sets the font for as long as it lives.
struct WithFont {
  explicit WithFont(ImFont* font) { pushFont(font); }
  WithFont(const WithFont&) = delete;
  WithFont& operator=(const WithFont&) = delete;
  ~WithFont() { ImGui::PopFont(); }
};

}  // namespace chicane::ui
