#pragma once

#include "editor/ui/editor.h"

namespace chicane::bench {

/// The real interface at 1280×720 with no window, and with its jobs on threads as in the editor.
class UnseenEditor {
 public:
  /// It keeps its settings and backups in the folder.
  explicit UnseenEditor(const Path& folder);

  /// Takes the event, and gives the frame's time by the clock, in milliseconds.
  double frameWith(const ui::InputEvent& event);
  /// Gives the command and draws until it has been carried out. Returns the longest frame, with the command in the
  /// first.
  double longestFrameOf(const std::function<void()>& command);
  /// Until the problems have been found, too.
  void settle();
  Vec2 pixelOnMap(Vec2 place) const;

  Application app;

 private:
  class NoTextures : public ui::Textures {
    std::uintptr_t create() override { return 1; }
    void upload(std::uintptr_t, const Image&) override {}
    void reloadFonts() override;
  };

  double frame(const std::function<void()>& before = {});

  ui::Context context_;
  NoTextures textures_;
  ui::Editor editor_{app, textures_};
};

}  // namespace chicane::bench
