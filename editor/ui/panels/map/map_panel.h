#pragma once

#include "editor/document/tools/handles.h"
#include "editor/ui/panels/map/map_drawing.h"
#include "editor/ui/session.h"

namespace chicane::ui {

class MapPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  void paint(Session& session, ImDrawList* list, const Box& box);
  void openMenu(OpenCourse& open, const Viewport& viewport, Vec2 pixel);
  void drawMenu(Session& session) const;
  void drawReference(Session& session, const MapView& view);

  std::uintptr_t texture_ = 0;
  /// What the texture holds.
  std::shared_ptr<const Image> reference_;
  // What the menu was opened on.
  Vec2 menuPlace_{0};
  std::optional<Handle> menuHandle_;
  bool menuOnItem_ = false;
};

}  // namespace chicane::ui
