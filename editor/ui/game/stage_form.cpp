#include "editor/ui/game/stage_form.h"

#include "core/edit/game/stage_links.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/commands/stage_commands.h"
#include "editor/document/game/whole_game.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {

Message labelOfStage(const OpenCourse& game, const std::string& path) {
  const StageCard* const card = game.board.cardOf(path);
  return plain(card != nullptr && !card->name.empty() ? card->name : stageName(path));
}

void openStage(Session& session, const std::string& path) {
  session.later([&app = session.app, path] { openFile(app, path); });
}

void stageItems(Session& session, const StageEntry& stage) {
  OpenCourse& game = session.current();
  Application& app = session.app;
  const std::string& path = stage.path;
  const StageCard* const card = game.board.cardOf(path);
  const auto offer = [&](const Message& label, const char* picture, const std::function<void()>& step) {
    if (listItem(label, false, {}, picture)) session.later(step);
  };
  const auto offerEdit = [&](const Message& label, const char* picture, Text name,
                             const std::function<void(Game&)>& change) {
    offer(label, picture, [&game, name, change] { game.apply(name, gameEdit(change)); });
  };

  offer("Open"_tr, icon::pen, [&app, path] { openFile(app, path); });
  offer("Drive from here"_tr, icon::car, [&app, path] { startJourney(app, PlayMode::driving, path, {}); });
  offer("Rename…"_tr, icon::file,
        [&app, path, name = card != nullptr ? card->name : ""] { askToRenameCourse(app, path, name); });
  if (card != nullptr && !card->namesGame)
    offer("Join the game"_tr, icon::link, [&app, &game, path] { makeCourseNameGame(app, game, path); });
  ImGui::Separator();
  if (stage.next.size() < 2) offer("New stage…"_tr, icon::add, [&app, path] { askForNewStage(app, path); });
  if (stage.next.size() == 2)
    offerEdit("Swap left and right"_tr, icon::convert, "Swap left and right"_tr,
              [path](Game& edited) { swapForkAfter(edited, path); });
  for (const std::string& next : stage.next) {
    ImGui::PushID(next.c_str());
    offerEdit("Remove the link to {}"_tr(labelOfStage(game, next)), icon::breakUp, "Remove a link"_tr,
              [path, next](Game& edited) { unlinkStages(edited, path, next); });
    ImGui::PopID();
  }
  if (path != game.game()->stages.front().path)
    offerEdit("Start the game here"_tr, icon::flag, "Start the game here"_tr,
              [path](Game& edited) { startGameOn(edited, path); });
  offer("Remove from the game"_tr, icon::remove, [&app, &game, path] { removeFromGame(app, game, path); });
}

void stageForm(Session& session) {
  const OpenCourse& game = session.current();
  const StageEntry* const stage = game.game()->findStage(game.view.selectedStage);
  if (stage == nullptr) return emptyNote("Click a stage, or a thumbnail of the library."_tr);
  heading(labelOfStage(game, stage->path));
  paragraph(plain(Path(stage->path).name()), ink::dim);
  if (const StageCard* const card = game.board.cardOf(stage->path)) {
    if (!card->trouble.empty()) paragraph(card->trouble, ink::error);
    if (!card->namesGame)
      paragraph("The course does not name this game, so it has none of its settings."_tr, ink::warning);
  }
  stageItems(session, *stage);
}

}  // namespace chicane::ui
