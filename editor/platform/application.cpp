#include "editor/platform/application.h"

#include <fstream>

#include <nlohmann/json.hpp>

#include "editor/document/commands/file_commands.h"
#include "editor/platform/renderer.h"
#include "editor/platform/window.h"

namespace chicane::platform {
namespace {

class Application {
 public:
  Application()
      : window_(loadSettings(settingsFolder())),
        workspace_({settingsFolder(), stateFolder(), dataFolder(), [this] { wake(); }, Window::clipboard,
                    [](const std::string& text) { Window::setClipboard(text.c_str()); }}),
        editor_(workspace_, renderer_) {
    window_.onInput = [this](ui::InputEvent event) {
      ++eventsTaken_;
      editor_.push(std::move(event));
    };
    window_.onDamage = [this] { editor_.invalidate(); };
    window_.onDrop = [this](const Path& path) {
      if (workspace_.questions.empty()) openFile(workspace_, path);
      editor_.invalidate();
    };
    window_.onClose = [this] {
      if (workspace_.questions.empty()) quit(workspace_);
      editor_.invalidate();
    };
  }

  void start(const Path& file) {
    workspace_.update(Window::seconds());
    newCourse(workspace_, Layout::points);
    workspace_.dialog = Dialog::welcome;
    if (!file.empty()) openFile(workspace_, file);
  }

  void takeScreenshot(const Path& path) {
    for (const Notice& notice : workspace_.notices) {
      if (notice.error && workspace_.dialog == Dialog::welcome) refuse(notice.text);
    }
    workspace_.analysis.finish(workspace_.document);
    // Dialogs do their slow work in the background.
    const double end = Window::seconds() + (workspace_.dialog == Dialog::none ? 0 : 3);
    Vec2 size;
    for (int frame = 0; frame < 4 || Window::seconds() < end; ++frame) {
      window_.waitForEvents(0.02);
      size = drawFrame();
    }
    orRefuse(writeFile(path, encodePng(Renderer::capture(size))));
  }

  void run(const Path& report) {
    // Often enough to back up unsaved work and to notice changed files.
    constexpr double longestSleep = 0.5;
    // Where the driver does not wait for the screen.
    constexpr double shortestFrame = 1.0 / 240;
    offerLostWork(workspace_);
    for (double lastFrame = 0; !workspace_.quitting;) {
      const double now = Window::seconds();
      window_.waitForEvents(
          std::clamp(std::max(editor_.secondsUntilFrame(now), lastFrame + shortestFrame - now), 0.0, longestSleep));
      const bool woken = woken_.exchange(false);
      if (workspace_.update(Window::seconds()) || woken) editor_.invalidate();
      if (editor_.secondsUntilFrame(Window::seconds()) > 0) continue;
      lastFrame = Window::seconds();
      drawFrame();
      window_.present(editor_.title(), ImGui::GetMouseCursor());
      if (!report.empty()) writeReport(report);
    }
    workspace_.recovery.clear();
    window_.remember(workspace_.settings);
    orRefuse(saveSettings(workspace_.settings, settingsFolder()));
  }

 private:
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
    nlohmann::json report{{"title", editor_.title()},
                          {"events", eventsTaken_},
                          {"settled", editor_.settled() && workspace_.currentFindings() != nullptr},
                          {"cursor", workspace_.cursor()},
                          {"playing", workspace_.play.mode() != PlayMode::editing},
                          {"previews_drawn", editor_.session().previewsDrawn},
                          {"clipped", editor_.report().clipped},
                          {"notices", nlohmann::json::array()}};
    for (const Notice& notice : workspace_.notices) report["notices"].push_back(notice.text.english());
    for (const auto& [name, box] : editor_.report().places)
      report["places"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
    std::ofstream(path) << report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }

  std::atomic<bool> woken_ = false;
  long eventsTaken_ = 0;
  Window window_;
  ui::Context context_;
  Renderer renderer_;
  Workspace workspace_;
  ui::Editor editor_;
};

}  // namespace

void runEditor(const Launch& launch) {
  orRefuse(ui::Fonts::checkInstalled());
  Application application;
  application.start(launch.file);
  launch.screenshot.empty() ? application.run(launch.report) : application.takeScreenshot(launch.screenshot);
}

}  // namespace chicane::platform
