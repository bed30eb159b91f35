#include "editor/platform/desktop/main_loop.h"

#include <fstream>

#include "core/base/system.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/recovery_commands.h"
#include "editor/document/jobs/thread_executor.h"
#include "editor/platform/desktop/file_dialog.h"
#include "editor/platform/desktop/window.h"
#include "editor/platform/renderer.h"
#include "editor/platform/test_report.h"
#include "editor/ui/toolkit/imgui_state.h"

namespace chicane::platform {
namespace {

class MainLoop {
 public:
  explicit MainLoop(Window& window)
      : window_(window),
        app_({.settingsFolder = settingsFolder(),
              .stateFolder = stateFolder(),
              .dataFolder = dataFolder(),
              .executor = threadExecutor(),
              .patience = usualPatience,
              .wake = [this] { wake(); },
              .clipboard = Window::clipboard,
              .setClipboard = [](const std::string& text) { Window::setClipboard(text.c_str()); }}),
        editor_(app_, renderer_) {
    window_.onInput = [this](ui::InputEvent event) {
      ++eventsTaken_;
      editor_.push(std::move(event));
    };
    window_.onDamage = [this] { editor_.invalidate(); };
    window_.onResize = [this] {
      editor_.invalidate();
      // Windows keeps the loop waiting for as long as the border is dragged.
      if (isWindows && !drawing_ && !window_.isMinimised()) showFrame();
    };
    if (isWindows) app_.host.showFileDialog = [this](FileRequest request) { fileRequest_ = std::move(request); };
    window_.onDrop = [this](const std::vector<Path>& paths) {
      editor_.finishEditing();
      whenFree([this, paths] { openDropped(app_, paths); });
      editor_.invalidate();
    };
    window_.onClose = [this] {
      whenFree([this] { quit(app_); });
      editor_.invalidate();
    };
  }

  void start(const Path& file) {
    app_.update(Window::seconds());
    newCourse(app_, Layout::points);
    app_.prompts.dialog = Dialog::welcome;
    if (!file.empty()) openFile(app_, file);
    app_.prompts.waiting.whenIdle([this] { app_.prompts.showWarnings(app_.settings.skipped); });
  }

  Result<> takeScreenshot(const Path& path) {
    app_.prompts.waiting.finish();
    for (const Notice& notice : app_.prompts.notices) {
      if (notice.kind == NoticeKind::error && app_.prompts.dialog == Dialog::welcome) return failure(notice.text);
    }
    app_.current().analysis.finish(app_.current().document);
    // Dialogs do their slow work in the background.
    const double end = Window::seconds() + (app_.prompts.dialog == Dialog::none ? 0 : 3);
    Vec2 size;
    for (int frame = 0; frame < 4 || Window::seconds() < end || isPainting(editor_); ++frame) {
      window_.waitForEvents(0.02);
      size = drawFrame();
    }
    return writeFile(path, encodePng(Renderer::capture(size)));
  }

  Result<> run(const Path& report) {
    // Often enough to back up unsaved work and to notice changed files.
    constexpr double longestSleep = 0.5;
    // Where the driver does not wait for the screen.
    constexpr double shortestFrame = 1.0 / 240;
    app_.prompts.waiting.whenIdle([this] { offerLostWork(app_); });
    for (double lastFrame = 0; !app_.quitting;) {
      const double now = Window::seconds();
      const double untilFrame = std::max(editor_.secondsUntilFrame(now), lastFrame + shortestFrame - now);
      window_.waitForEvents(window_.isMinimised() ? longestSleep : std::clamp(untilFrame, 0.0, longestSleep));
      const bool woken = woken_.exchange(false);
      if (app_.update(Window::seconds()) || woken) editor_.invalidate();
      if (window_.isMinimised() || editor_.secondsUntilFrame(Window::seconds()) > 0) continue;
      lastFrame = Window::seconds();
      showFrame();
      if (!report.empty()) std::ofstream(report.string(), std::ios::binary) << testReport(editor_, eventsTaken_);
      if (fileRequest_) askForFile(*std::exchange(fileRequest_, std::nullopt));
    }
    for (OpenCourse* const tab : app_.tabs.all()) tab->recovery.clear();
    window_.remember(app_.settings);
    // Jobs that were cancelled may take a moment more to end.
    window_.hide();
    return saveSettings(app_.settings, settingsFolder());
  }

 private:
  /// After the work that is waited for, and not at all behind a question.
  void whenFree(const std::function<void()>& step) {
    app_.prompts.waiting.whenIdle([this, step] {
      if (app_.prompts.questions.empty()) step();
    });
  }

  void wake() {
    woken_ = true;
    Window::wake();
  }

  Vec2 drawFrame() {
    const ui::FrameInput input = window_.frameInput();
    editor_.prepare(input);
    Renderer::beginFrame();
    editor_.drawFrame(input);
    Renderer::draw(input.size);
    return input.size;
  }

  void showFrame() {
    drawing_ = true;
    drawFrame();
    const std::optional<Vec2> caret = ui::caretPlace();
    window_.present(editor_.title(), ImGui::GetMouseCursor(),
                    caret ? std::optional(Caret{caret->x, caret->y, ImGui::GetFontSize()}) : std::nullopt);
    drawing_ = false;
  }

  /// Between frames, because it returns only when the dialog has closed.
  void askForFile([[maybe_unused]] const FileRequest& request) {
#ifdef _WIN32
    const FileDialogWords words{editor_.translated(request.title), editor_.translated("All files"_tr)};
    for (OpenCourse* const tab : app_.tabs.all()) tab->recovery.writeNow(tab->document, tab->storage.file());
    const std::optional<Path> typed = showSystemFileDialog(window_.handle(), request, words);
    editor_.invalidate();
    if (!typed) return;
    const Path path = request.withEnding(*typed);
    const auto choose = [request, path] { request.chosen(path); };
    // The dialog has asked only about the name as it was typed.
    path != *typed&& exists(path) ? app_.prompts.askToReplace(path, choose) : choose();
#endif
  }

  std::atomic<bool> woken_ = false;
  long eventsTaken_ = 0;
  bool drawing_ = false;
  std::optional<FileRequest> fileRequest_;
  Window& window_;
  ui::Context context_;
  Renderer renderer_;
  Application app_;
  ui::Editor editor_;
};

}  // namespace

Result<> runEditor(const Launch& launch) {
  if (Result<> fonts = ui::Fonts::checkInstalled(); !fonts) return fonts;
  Window window;
  if (Result<> opened = window.open(loadSettings(settingsFolder())); !opened) return opened;
  MainLoop loop(window);
  loop.start(launch.file);
  return launch.screenshot.empty() ? loop.run(launch.report) : loop.takeScreenshot(launch.screenshot);
}

}  // namespace chicane::platform
