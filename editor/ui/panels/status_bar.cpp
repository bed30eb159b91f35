#include <fmt/format.h>

#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/fields.h"

namespace chicane::ui {
namespace {

Message hintOf(const Session& session) {
  const OpenCourse& open = session.current();
  if (session.carried) return "Let go over a view or the map to place it. Esc cancels."_tr;
  if (session.drag) return "Esc cancels."_tr;
  if (open.play.mode() == PlayMode::driving)
    return "Arrows or WASD drive. P pauses, R puts the car back on the road, Esc returns to editing."_tr;
  if (open.play.mode() == PlayMode::walking) return "Arrows or WASD walk. Esc returns to editing."_tr;
  return session.hint.empty() ? "Ctrl+K finds any command. F1 lists the keys."_tr : session.hint;
}

Message timingsOf(const Session& session) {
  const auto of = [&](Panel panel) { return session.timings.contains(panel) ? session.timings.at(panel) : 0.0; };
  return "Road {:.1f} · top-down {:.1f} · scene {:.1f} · frame {:.1f} ms"_tr(
      of(Panel::road), of(Panel::topDown), of(Panel::scene), session.frameMilliseconds);
}

/// At the right end of the bar, in place of the hint.
void drawJob(Job& job, const Box& bar) {
  const ButtonLook look{.enabled = !job.progress.cancelled};
  const double buttonLeft = bar.high.x - px(10) - buttonWidth("Cancel"_tr, look);
  ImGui::SetCursorScreenPos(im({buttonLeft, bar.low.y + px(1)}));
  if (button("Cancel"_tr, {}, look)) job.progress.cancelled = true;
  mark("cancel-job", lastItemBox());

  const Canvas canvas;
  const double middle = bar.centre().y;
  const Box whole{{buttonLeft - px(130), middle - px(3)}, {buttonLeft - px(10), middle + px(3)}};
  drawProgress(whole, job.progress.done);
  const std::string label = tr(job.label);
  const double left = whole.low.x - px(10) - sizeOf(label).x;
  canvas.text({left, middle}, label, ink::text, {0, 0.5});
}

}  // namespace

double statusBarHeight() { return rowHeight() + px(2); }

void drawStatusBar(Session& session, const Message& news) {
  const OpenCourse& open = session.current();
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const Box box{{0, screen.y - statusBarHeight()}, screen};
  const Pane pane("status", box, {0, 0}, ink::gap, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const Canvas canvas;
  double x = px(10);
  const auto figure = [&](const Message& words, Colour colour, double gap = 16) {
    const std::string text = tr(words);
    canvas.text({x, box.centre().y}, text, colour, {0, 0.5});
    x += sizeOf(text).x + px(gap);
  };
  if (open.hasRoad()) {
    figure("{} of {}"_tr(numberText(Measure::along, open.cursorPlace().s),
                         lengthText(Measure::along, open.cursorRoute().line().length())),
           ink::text);
    const std::shared_ptr<const RacingLine>& plan = open.analysis.findings().plan;
    const bool current = open.currentFindings() != nullptr;
    const double change = open.analysis.estimateChange();
    const bool changed = std::abs(change) >= 0.005;
    if (plan)
      figure("Estimated time {}"_tr(lapTime(plan->seconds)), current ? ink::text : ink::faint, changed ? 5 : 16);
    if (plan && changed)
      figure(plain(fmt::format("{:+.2f} s", change)), !current ? ink::faint : change < 0 ? ink::good : ink::warning);
  }
  if (session.app.settings.timings) figure(timingsOf(session), ink::accent);
  if (const std::shared_ptr<Job> job = session.app.jobs.labelledJob()) return drawJob(*job, box);
  if (!news.empty())
    return static_cast<void>(canvas.textIn({{x, box.low.y}, box.high - Vec2(px(10), 0)}, tr(news), ink::good, 1));
  const Message hint = hintOf(session);
  if (!canvas.textIn({{x, box.low.y}, box.high - Vec2(px(10), 0)}, tr(hint), ink::dim, 1))
    frameContext().report.clipped.push_back(hint.english());
}

}  // namespace chicane::ui
