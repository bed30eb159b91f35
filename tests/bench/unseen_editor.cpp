#include "tests/bench/unseen_editor.h"

#include <chrono>
#include <thread>

#include "editor/document/jobs/thread_executor.h"
#include "editor/ui/toolkit/imgui_compat.h"

namespace chicane::bench {
namespace {

double clockSeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

UnseenEditor::UnseenEditor(const Path& folder)
    : app({.settingsFolder = folder,
           .stateFolder = folder,
           .dataFolder = folder,
           .executor = threadExecutor(),
           .patience = usualPatience}) {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  app.settings.language = "en";
  settle();
}

void UnseenEditor::NoTextures::reloadFonts() { ui::finishAtlasUnseen(); }

double UnseenEditor::frame(const std::function<void()>& before) {
  const ui::FrameInput input{{1280, 720}, 1, clockSeconds()};
  if (before) before();
  editor_.prepare(input);
  editor_.drawFrame(input);
  return 1000 * (clockSeconds() - input.seconds);
}

double UnseenEditor::frameWith(const ui::InputEvent& event) {
  editor_.push(event);
  return frame();
}

double UnseenEditor::longestFrameOf(const std::function<void()>& command) {
  editor_.invalidate();
  double longest = frame(command);
  while (!editor_.settled() || app.exports.pending) {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    longest = std::max(longest, frame());
  }
  for (const Notice& notice : app.prompts.notices) {
    if (notice.kind == NoticeKind::error) throw std::runtime_error(notice.text.english());
  }
  return longest;
}

void UnseenEditor::settle() {
  app.current().analysis.finish(app.current().document);
  longestFrameOf({});
}

Vec2 UnseenEditor::pixelOnMap(Vec2 place) const {
  return editor_.report().places.at("map").low + app.current().view.map.pixelOf(place);
}

}  // namespace chicane::bench
