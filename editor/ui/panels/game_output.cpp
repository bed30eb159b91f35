#include <fmt/format.h>

#include "core/base/strings.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/icons.h"

namespace chicane::ui {
namespace {

constexpr int commandNotFound = 127;

Message stateOfGame(const OwnGame& game) {
  if (game.isRunning()) return "Running"_tr;
  if (!game.exitStatus()) return "Stopped"_tr;
  if (game.exitStatus() == commandNotFound) return "The program was not found"_tr;
  return game.exitStatus() == 0 ? "Ended"_tr : "Ended with status {}"_tr(game.exitStatus().value_or(0));
}

void drawOutputBar(Session& session, const Box& box) {
  OwnGame& game = session.app.ownGame;
  const Pane pane("game output bar", box, {4, 3}, ink::raised,
                  ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  actionButton(session, "run-game", icon::redo);
  ImGui::SameLine(0, px(2));
  actionButton(session, "stop-game", icon::stop);
  barDivider();
  ImGui::AlignTextToFramePadding();
  paragraph(stateOfGame(game), game.isRunning()                     ? ink::good
                               : game.exitStatus().value_or(0) != 0 ? ink::error
                                                                    : ink::text);
  const double buttons = 3 * (rowHeight() + px(5));
  Canvas().textIn({{lastItemBox().high.x + px(12), box.low.y}, box.high - Vec2(buttons, 0)}, tr(plain(game.command())),
                  ink::dim);
  alignRight(buttons - px(2));
  if (iconButton(icon::duplicate, "Copy the output"_tr))
    session.app.host.setClipboard(validUtf8(fmt::to_string(fmt::join(game.lines(), "\n"))));
  ImGui::SameLine(0, px(2));
  actionButton(session, "game-command", icon::pen);
  ImGui::SameLine(0, px(2));
  if (iconButton(icon::close, "Hide the output"_tr)) game.showsOutput = false;
}

void drawOutputLines(const OwnGame& game, const Box& box) {
  const Pane pane("game output", box, {10, 4}, ink::canvas, ImGuiWindowFlags_HorizontalScrollbar);
  mark("game-output", box);
  const bool wasAtEnd = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(game.lines().size()) - (game.lines().back().empty() ? 1 : 0));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
      ImGui::TextUnformatted(tr(plain(validUtf8(game.lines()[i]))).c_str());
  }
  ImGui::PopStyleVar();
  if (wasAtEnd) ImGui::SetScrollHereY(1);
}

}  // namespace

double gameOutputHeight(const Application& app) {
  constexpr std::size_t mostLines = 5;
  if (!app.ownGame.showsOutput) return 0;
  const std::size_t lines = std::clamp<std::size_t>(app.ownGame.lines().size() - 1, 1, mostLines);
  return barHeight() + std::round(static_cast<double>(lines) * ImGui::GetTextLineHeight()) + px(10);
}

void drawGameOutput(Session& session, const Box& box) {
  if (!session.app.ownGame.showsOutput) return;
  drawOutputBar(session, barOf(box));
  drawOutputLines(session.app.ownGame, belowBar(box));
  session.runDeferred();
}

}  // namespace chicane::ui
