#pragma once

#include "editor/document/commands/actions/actions.h"
#include "editor/document/tools/drag.h"
#include "editor/ui/textures.h"
#include "editor/ui/widgets/thumbnails.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {

/// A drag in progress, whose pixels count from `origin` on the screen.
struct ActiveDrag {
  Drag drag;
  Panel panel;
  Vec2 origin;
};

/// How the inspector showed a sprite when the drag on its picture began.
struct SpriteDrag {
  Box picture;
  double pixelsPerMetre = 1;
  bool setsHeight = false;
};

/// What the panels share while they draw. They read the course freely, and change it only through
/// `change` and `later`, which wait until the panel is drawn, so that nothing moves under its feet.
class Session {
 public:
  Session(Application& application, Textures& renderer)
      : app(application), textures(renderer), thumbnails(application.jobs, renderer) {}

  OpenCourse& current() const { return app.current(); }

  /// For a widget: all changes that it makes while it stays active are one undo step.
  void change(Text label, const Edit& edit);
  void apply(Text label, const Edit& edit);
  void later(std::function<void()> step) { deferred_.push_back(std::move(step)); }
  void perform(const Action& action);
  /// For what shows the course: it runs when every panel has had its say, so that an edit shows in the same frame.
  void paintLast(std::function<void()> painter) { painters_.push_back(std::move(painter)); }

  void runDeferred();
  void runPainters();
  /// Commits the gesture of a widget that is no longer active, or has vanished.
  void settleGesture();
  /// Ends whatever is being typed or dragged. False if there was nothing.
  bool endInteraction(bool keep);

  void beginDrag(Drag started, Panel panel, Vec2 origin) {
    drag.emplace(ActiveDrag{std::move(started), panel, origin});
  }
  Pointer pointer(Vec2 origin) const;
  /// The panel has the keyboard, and nothing is being typed.
  bool listens(Panel panel) const;

  Application& app;
  Textures& textures;
  Thumbnails thumbnails;
  std::optional<ActiveDrag> drag;
  /// A thumbnail that is being dragged out of the library.
  std::optional<LibraryItem> carried;
  SpriteDrag spriteDrag;
  /// The panel that was clicked last.
  Panel focus = Panel::map;
  /// For the status bar: what the mouse does here.
  Message hint;
  /// Something moves, so the next frame is due at once.
  bool animating = false;
  /// The mouse or a key has been used in the last few seconds.
  bool recentlyUsed = false;
  /// Milliseconds that each preview, and the whole frame, took when last drawn.
  std::map<Panel, double> timings;
  double frameMilliseconds = 0;
  long previewsDrawn = 0;

 private:
  std::vector<std::function<void()>> deferred_;
  std::vector<std::function<void()>> painters_;
  std::optional<ImGuiID> gestureOwner_;
};

/// A button for one of the table's actions. With no icon, it shows the label.
void actionButton(Session& session, std::string_view id, const char* icon = nullptr, bool labelled = false);
/// A line of a menu.
void actionItem(Session& session, const Action& action);
inline void actionItem(Session& session, std::string_view id) { actionItem(session, actionNamed(id)); }
/// Those whose ids begin so.
void actionItems(Session& session, std::string_view idPrefix);

}  // namespace chicane::ui
