#pragma once

#include "core/render/road/road_picking.h"
#include "core/render/scene/scene_view.h"
#include "editor/document/commands/library_commands.h"
#include "editor/ui/panels/previews/scene_controls.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The road, the top-down or the scene view. It is drawn anew only when something in it has changed.
class PreviewPanel {
 public:
  explicit PreviewPanel(Panel panel) : panel_(panel) {}
  void draw(Session& session, const Box& box);

 private:
  /// All that the picture depends on.
  struct Subject {
    Shot shot;
    int revision = 0;
    int journeyRevision = 0;
    int imagesRevision = 0;
    glm::ivec2 size{0};
    bool operator==(const Subject&) const = default;
  };

  void drawButtons(Session& session) const;
  std::optional<RoadPlace> roadUnderPointer(const Session& session, const Box& picture) const;
  DropSpot dropSpot(const Session& session, const Box& picture) const;
  void navigate(Session& session, const Box& picture);
  void render(Session& session, const Subject& subject);
  void paint(Session& session, ImDrawList* list, const Box& box, const Box& picture);

  Panel panel_;
  std::uintptr_t texture_ = 0;
  Image image_;
  Subject shown_;
  DepthOrder order_;
  SceneMenu sceneMenu_;
  SceneCount count_;
};

}  // namespace chicane::ui
