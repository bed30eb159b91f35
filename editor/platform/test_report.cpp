#include "editor/platform/test_report.h"

#include <nlohmann/json.hpp>

namespace chicane::platform {

bool isPainting(const ui::Editor& editor) {
  const OpenCourse& open = editor.session().app.current();
  return editor.session().thumbnails.isPainting() || (open.isGame() && open.board.isReading());
}

std::string testReport(const ui::Editor& editor, long eventsTaken) {
  const Application& app = editor.session().app;
  nlohmann::json report{
      {"title", editor.title()},
      {"events", eventsTaken},
      {"settled", editor.settled() && app.current().currentFindings() != nullptr && !isPainting(editor)},
      {"exporting", app.exports.pending || app.prompts.dialog == Dialog::exporting},
      {"cursor", app.current().cursor()},
      {"playing", app.current().play.mode() != PlayMode::editing},
      {"previews_drawn", editor.session().previewsDrawn},
      {"game_output", app.ownGame.lines()},
      {"clipped", editor.report().clipped},
      {"notices", nlohmann::json::array()}};
  for (const Notice& notice : app.prompts.notices) report["notices"].push_back(notice.text.english());
  for (const auto& [name, box] : editor.report().places)
    report["places"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
  return report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace chicane::platform
