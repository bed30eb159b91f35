#pragma once

#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/file_browser.h"
#include "editor/ui/game/stages_panel.h"
#include "editor/ui/panels/map/map_panel.h"
#include "editor/ui/panels/notices.h"
#include "editor/ui/panels/previews/preview_panel.h"
#include "editor/ui/panels/problems_panel.h"
#include "editor/ui/panels/tables/tables_panel.h"
#include "editor/ui/panels/timeline/timeline_panel.h"

namespace chicane::ui {

/// At 100 %.
inline constexpr Vec2 smallestWindow(960, 540);

/// Owns Dear ImGui's context, and the FrameContext that widgets reach through it.
class Context {
 public:
  Context() {
    ImGui::CreateContext();
    ImGui::GetIO().UserData = &frame_;
  }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() { ImGui::DestroyContext(); }

 private:
  FrameContext frame_;
};

struct FrameInput {
  /// In pixels.
  Vec2 size;
  /// The screen's own, where the settings name none.
  double scale = 1;
  /// By any steady clock.
  double seconds = 0;
  Controls gamepad{};
};

/// The whole interface, with no window system in it: events go in, and Dear ImGui's draw data comes out. It needs a
/// Context.
class Editor {
 public:
  Editor(Application& app, Textures& textures);

  /// Before something outside the interface changes the tabs, as a dropped file does.
  void finishEditing() { session_.endInteraction(true); }
  void push(InputEvent event) { queue_.push(std::move(event)); }
  /// Before the renderer's own start of a frame, since it may replace the fonts.
  void prepare(const FrameInput& input);
  void drawFrame(const FrameInput& input);
  /// Something has changed without any input.
  void invalidate() { framesDue_ = std::max(framesDue_, 2); }
  /// 0 if a frame is due now, and infinite if none is until something happens.
  double secondsUntilFrame(double now) const;

  /// Every event has been dealt with, and its results drawn.
  bool settled() const { return queue_.empty() && framesDue_ == 0 && !app_.prompts.waiting.active(); }

  std::string title() const;
  std::string translated(const Message& message) const { return frame_.language.translate(message); }
  const Report& report() const { return frame_.report; }
  const Session& session() const { return session_; }

 private:
  void takeInput(double now);
  /// False if ImGui must not see it.
  bool takeEvent(const InputEvent& event);
  void takeKeyEvent(const KeyEvent& key);
  void advancePlay(const FrameInput& input, double elapsed);
  void continueDrag();
  void handleEscape();
  void handleShortcut();
  void shareWithWidgets();
  void drawPanels(const Box& box);
  void drawPanel(Panel panel, const Box& box);
  void followWait(double now);
  /// Work is waited for, and has lasted long enough for a dialog.
  bool showsWait() const;
  void drawPrompt();
  void finishFrame();

  Application& app_;
  FrameContext& frame_ = frameContext();
  Session session_;
  InputQueue queue_;
  DriveKeys driveKeys_;
  std::array<PreviewPanel, 3> previews_{PreviewPanel(Panel::road), PreviewPanel(Panel::topDown),
                                        PreviewPanel(Panel::scene)};
  TablesPanel tables_;
  MapPanel map_;
  ProblemsPanel problems_;
  TimelinePanel timeline_;
  StagesPanel stages_;
  FileBrowser browser_;
  Dialog dialogKind_ = Dialog::none;
  std::unique_ptr<OpenDialog> dialog_;
  NoticeBand notices_;
  Vec2 pointer_{-1};
  double lastFrame_ = 0;
  /// Since when work has been waited for.
  std::optional<double> waitBegan_;
  /// Until its dialog has been drawn, nothing would keep input from the panels.
  bool waitIsShown_ = false;
  double lastInput_ = 0;
  int framesDue_ = 3;
  bool styled_ = false;
  double chosenScale_ = 0;
};

}  // namespace chicane::ui
