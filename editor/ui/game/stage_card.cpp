#include "editor/ui/game/stage_card.h"

#include "editor/ui/game/stage_form.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/pictures.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

constexpr Colour cardPlate = rgb(10, 12, 18, 210);

std::pair<Message, Colour> problemsOf(const StageCard& card) {
  if (!card.trouble.empty()) return {"It cannot be read."_tr, ink::error};
  if (!card.namesGame) return {"Not of this game"_tr, ink::warning};
  if (!card.picture) return {{}, ink::dim};
  if (card.errors + card.otherProblems == 0) return {"No problems."_tr, ink::good};
  return {"Problems: {}"_tr(card.errors + card.otherProblems), card.errors > 0 ? ink::error : ink::warning};
}

void drawTimeLeft(const Canvas& canvas, const Span& left, const Box& picture) {
  const bool isOneTime = std::round(left.from) == std::round(left.to);
  canvas.chip(picture.high - Vec2(px(3)),
              tr(isOneTime ? "{:.0f} s left"_tr(left.to) : "{:.0f} to {:.0f} s left"_tr(left.from, left.to)),
              left.from < 0 ? ink::error : ink::warning, cardPlate, Vec2(1));
}

}  // namespace

Vec2 stageCardSize() { return {px(176), px(99) + 3 * ImGui::GetFontSize() + px(12)}; }

void drawStageCard(Session& session, const StageEntry& stage, const Box& box) {
  const OpenCourse& game = session.current();
  const StageCard* const card = game.board.cardOf(stage.path);
  const Box picture{box.low, {box.high.x, box.low.y + px(99)}};
  const Canvas canvas;
  canvas.fill(box, ink::raised, 4);
  canvas.fill(picture, ink::gap);
  if (card != nullptr && card->picture) drawStretched(canvas, picture, session.thumbnails.get(card->picture));
  if (&stage == game.game()->stages.data()) canvas.chip(box.low + Vec2(px(3)), tr("Start"_tr), ink::gap, ink::white);
  const std::optional<WaysThrough>& ways = game.board.ways();
  if (stage.next.empty() && ways && ways->timeLeft.contains(stage.path))
    drawTimeLeft(canvas, ways->timeLeft.at(stage.path), picture);

  Box line{{box.low.x + px(7), picture.high.y + px(4)},
           {box.high.x - px(6), picture.high.y + px(6) + ImGui::GetFontSize()}};
  const auto write = [&](const Message& words, Colour colour) {
    canvas.textIn(line, tr(words), colour);
    const Vec2 down(0, ImGui::GetFontSize() + px(1));
    line = {line.low + down, line.high + down};
  };
  write(labelOfStage(game, stage.path), ink::text);
  if (card != nullptr) {
    const bool isFirst = &stage == game.game()->stages.data();
    const std::optional<StageTimes>& times = card->times;
    write(times ? plain(lengthText(Measure::along, card->length) + " · " +
                        lapTime(isFirst ? times->fromStandstill : times->rolling))
                : Message(card->trouble.empty() ? "No road"_tr : Text()),
          ink::dim);
    const auto [words, colour] = problemsOf(*card);
    const bool isReached = isFirst || std::ranges::any_of(game.game()->stages, [&](const StageEntry& other) {
                             return std::ranges::count(other.next, stage.path) > 0;
                           });
    if (!isReached && colour == ink::good) {
      write("No stage leads here."_tr, ink::warning);
    } else {
      write(words, colour);
    }
  }

  const Journey* const journey = game.play.journey();
  if (journey != nullptr && journey->stages().back() == stage.path)
    canvas.chip({picture.low.x + px(3), picture.high.y - px(3)}, icon::car, ink::white, ink::accentFill, {0, 1});
  if (stage.path == game.view.selectedStage) canvas.frame(box, ink::accent, 2, 4);
  // Where a link can begin.
  if (stage.next.empty()) canvas.dot({box.high.x, box.centre().y}, 4, ink::dim, ink::gap);
}

}  // namespace chicane::ui
