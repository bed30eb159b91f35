#pragma once

#include "editor/ui/panels/map_drawing.h"
#include "editor/ui/session.h"

namespace chicane::ui {

class MapPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  void paint(Session& session, ImDrawList* list, const Box& box);
  void drawReference(Session& session, const MapView& view);

  std::uintptr_t texture_ = 0;
  /// What the texture holds.
  std::shared_ptr<const Image> reference_;
  Vec2 menuPlace_{0};
  /// The map shows the whole course, and has not been moved since.
  bool following_ = false;
};

}  // namespace chicane::ui
