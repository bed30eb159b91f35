#pragma once

#include "editor/ui/editor.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {

/// The real interface with no window. Things are found by their names in the editor's report.
class Stage {
 public:
  explicit Stage(Course course = {}, double scale = 1, std::optional<double> patience = {});

  void frame(double seconds = 0.04);
  /// It waits for the next frame.
  void push(const ui::InputEvent& event) { editor_.push(event); }
  /// Draws until the event has been taken, and until no field is about to take the keyboard.
  void send(const ui::InputEvent& event);
  /// Draws until nothing changes any more.
  void settle();

  const std::map<std::string, Box>& places() const { return editor_.report().places; }
  bool shows(const std::string& name) const { return places().contains(name); }
  Box box(const std::string& name) const;
  Vec2 at(const std::string& name) const { return box(name).centre(); }
  Vec2 onMap(Vec2 place) const { return box("map").low + desk.open.view.map.pixelOf(place); }
  /// The words in the field with this label.
  std::string valueOf(const std::string& label) const { return editor_.report().values.at(label); }
  long previewsDrawn() const { return editor_.session().previewsDrawn; }

  void click(Vec2 pixel);
  void click(const std::string& name) { click(at(name)); }
  void rightClick(Vec2 pixel);
  /// Opens each menu in turn, and clicks the action in the last.
  void chooseFromMenus(std::initializer_list<const char*> menus, const std::string& id);
  void drag(Vec2 from, Vec2 by);
  /// Leaves the button down.
  void hold(Vec2 from, Vec2 by);
  void release();
  void key(std::string_view chord);
  void type(std::string_view letters);

  Desk desk;

 private:
  class NoTextures : public ui::Textures {
    std::uintptr_t create() override { return 1; }
    void upload(std::uintptr_t, const Image&) override {}
    void reloadFonts() override { ui::finishAtlasUnseen(); }
  };

  ui::FrameInput input_;
  ui::Context context_;
  NoTextures textures_;
  ui::Editor editor_{desk, textures_};
};

/// The press of a chord such as "Ctrl+S".
ui::KeyEvent pressOf(std::string_view chord);

}  // namespace chicane::test
