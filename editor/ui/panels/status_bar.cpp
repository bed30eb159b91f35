#include <fmt/format.h>

#include "editor/ui/panels/panel.h"

namespace chicane::ui {
namespace {

Message hintOf(const Session& session) {
  const OpenCourse& open = session.current();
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

}  // namespace

double statusBarHeight() { return rowHeight() + px(2); }

void drawStatusBar(Session& session) {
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
    figure("{:.0f} of {:.0f} m"_tr(open.cursor(), open.line().length()), ink::text);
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
  const Message hint = hintOf(session);
  if (!canvas.textIn({{x, box.low.y}, box.high - Vec2(px(10), 0)}, tr(hint), ink::dim, 1))
    chrome().report.clipped.push_back(hint.english());
}

}  // namespace chicane::ui
