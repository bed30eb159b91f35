#include "editor/platform/main_loop.h"

#include <fstream>

#include <nlohmann/json.hpp>

#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/recovery_commands.h"
#include "editor/document/jobs/thread_executor.h"
#include "editor/platform/renderer.h"
#include "editor/platform/window.h"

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
              .wake = [this] { wake(); },
              .clipboard = Window::clipboard,
              .setClipboard = [](const std::string& text) { Window::setClipboard(text.c_str()); }}),
        editor_(app_, renderer_) {
    window_.onInput = [this](ui::InputEvent event) {
      ++eventsTaken_;
      editor_.push(std::move(event));
    };
    window_.onDamage = [this] { editor_.invalidate(); };
    window_.onDrop = [this](const std::vector<Path>& paths) {
      editor_.finishEditing();
      if (app_.prompts.questions.empty()) openDropped(app_, paths);
      editor_.invalidate();
    };
    window_.onClose = [this] {
      if (app_.prompts.questions.empty()) quit(app_);
      editor_.invalidate();
    };
  }

  void start(const Path& file) {
    app_.update(Window::seconds());
    newCourse(app_, Layout::points);
    app_.prompts.dialog = Dialog::welcome;
    if (!file.empty()) openFile(app_, file);
    app_.prompts.showWarnings(app_.settings.skipped);
  }

  Result<> takeScreenshot(const Path& path) {
    for (const Notice& notice : app_.prompts.notices) {
      if (notice.kind == NoticeKind::error && app_.prompts.dialog == Dialog::welcome) return failure(notice.text);
    }
    app_.current().analysis.finish(app_.current().document);
    // Dialogs do their slow work in the background.
    const double end = Window::seconds() + (app_.prompts.dialog == Dialog::none ? 0 : 3);
    Vec2 size;
    for (int frame = 0; frame < 4 || Window::seconds() < end || isPainting(); ++frame) {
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
    offerLostWork(app_);
    for (double lastFrame = 0; !app_.quitting;) {
      const double now = Window::seconds();
      window_.waitForEvents(
          std::clamp(std::max(editor_.secondsUntilFrame(now), lastFrame + shortestFrame - now), 0.0, longestSleep));
      const bool woken = woken_.exchange(false);
      if (app_.update(Window::seconds()) || woken) editor_.invalidate();
      if (editor_.secondsUntilFrame(Window::seconds()) > 0) continue;
      lastFrame = Window::seconds();
      drawFrame();
      window_.present(editor_.title(), ImGui::GetMouseCursor());
      if (!report.empty()) writeReport(report);
    }
    for (OpenCourse* const tab : app_.tabs.all()) tab->recovery.clear();
    window_.remember(app_.settings);
    return saveSettings(app_.settings, settingsFolder());
  }

 private:
  bool isPainting() const {
    return editor_.session().thumbnails.isPainting() || (app_.current().isGame() && app_.current().board.isReading());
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

  void writeReport(const Path& path) const {
    nlohmann::json report{
        {"title", editor_.title()},
        {"events", eventsTaken_},
        {"settled", editor_.settled() && app_.current().currentFindings() != nullptr && !isPainting()},
        {"cursor", app_.current().cursor()},
        {"playing", app_.current().play.mode() != PlayMode::editing},
        {"previews_drawn", editor_.session().previewsDrawn},
        {"game_output", app_.ownGame.lines()},
        {"clipped", editor_.report().clipped},
        {"notices", nlohmann::json::array()}};
    for (const Notice& notice : app_.prompts.notices) report["notices"].push_back(notice.text.english());
    for (const auto& [name, box] : editor_.report().places)
      report["places"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
    std::ofstream(path) << report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }

  std::atomic<bool> woken_ = false;
  long eventsTaken_ = 0;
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
