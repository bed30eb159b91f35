#pragma once

#include "editor/document/tools/viewport.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// Along the right edge of the box. It cuts away what lies above a height.
void heightSlider(Session& session, const Box& box);

/// The lines of a menu for the selected quads, structures and groups.
void sceneSelectionItems(Session& session);
void walkFromHereItem(Session& session, Vec2 place);

/// The menu of a right click in the scene, beside the road.
class SceneMenu {
 public:
  void open(OpenCourse& course, const SurfaceHit& hit);
  void draw(Session& session) const;

 private:
  SurfaceHit hit_;
};

}  // namespace chicane::ui
