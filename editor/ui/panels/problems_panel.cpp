#include "editor/ui/panels/problems_panel.h"

#include "core/base/strings.h"
#include "core/check/fixes.h"
#include "editor/document/commands/scene_commands.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/fields.h"

namespace chicane::ui {
namespace {

void drawProblem(Session& session, const Problem& problem, bool current) {
  const double indent = px(20);
  const bool dismissible = problem.severity != Severity::error;
  const std::string words = linesOf(problem.message, std::max<double>(px(40), room() - indent));
  if (area("problem", {room(), sizeOf(words).y}) && current)
    session.later([&app = session.app, problem] { goToProblem(app, problem); });
  const Box box = lastItemBox();
  mark("problem:" + std::string(problem.code), box);
  if (ImGui::IsItemHovered())
    session.hint = problem.everywhere ? "The code for this problem is {}."_tr(problem.code)
                                      : "Click to go to {}. The code for this problem is {}."_tr(
                                            lengthText(Measure::along, problem.s), problem.code);
  {
    const Canvas canvas;
    const bool live = current && !problem.dismissed;
    if (ImGui::IsItemHovered()) canvas.fill(box.grown(px(2)), ink::raised, 4);
    canvas.text(box.low, std::array{icon::error, icon::warning, icon::hint}[static_cast<int>(problem.severity)],
                live ? colourOf(problem.severity) : ink::faint);
    canvas.text(box.low + Vec2(indent, 0), words, live ? ink::text : ink::faint);
  }
  ImGui::Indent(static_cast<float>(indent));
  if (problem.fix) {
    if (button(problem.fix->label, "Applies the fix. It can be undone."_tr, {.enabled = current})) {
      const Edit fix = [problem](Course& course) { return applyFix(course, problem); };
      session.later(
          [&open = session.current(), label = problem.fix->label, fix] { open.applyInBackground(label, fix); });
    }
    mark("fix:" + std::string(problem.code), lastItemBox());
    if (dismissible) ImGui::SameLine();
  }
  const Text label = problem.dismissed ? "Bring back"_tr : "Dismiss"_tr;
  if (dismissible && button(label, "Whether this is reported. The choice is saved with the course."_tr,
                            {.icon = problem.dismissed ? icon::show : icon::hide,
                             .labelled = !problem.fix,
                             .flat = true,
                             .enabled = current})) {
    session.apply(label, [problem](Course& course) { setDismissed(course, problem, !problem.dismissed); });
  }
  const std::string place = lengthText(Measure::along, problem.s);
  if (const Box last = lastItemBox(); !problem.everywhere && last.high.x + px(8) + sizeOf(place).x < box.high.x)
    Canvas().text({box.high.x, last.centre().y}, place, ink::faint, {1, 0.5});
  ImGui::Unindent(static_cast<float>(indent));
  ImGui::Dummy({0, px(1)});
}

/// Those of one code together, in the order in which the list first has each.
std::vector<std::vector<const Problem*>> groupsOf(std::span<const Problem> problems, bool withDismissed) {
  std::vector<std::vector<const Problem*>> groups;
  for (const Problem& problem : problems) {
    if (problem.dismissed && !withDismissed) continue;
    const auto group = std::ranges::find(groups, problem.code, [](const auto& each) { return each.front()->code; });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(&problem);
  }
  return groups;
}

void drawCorners(Session& session, const Findings& findings, bool current) {
  if (findings.bends.empty()) return emptyNote("The road's corners will be listed here, with their speeds."_tr);
  const double cursor = session.current().cursor();
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, current ? 1.0F : 0.5F);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(findings.bends.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const auto& [bend, speed] = findings.bends[i];
      const double angle = std::abs(degrees(bend.turn));
      const Message label = bend.turn > 0 ? "{}. Right {:.0f}°"_tr(i + 1, angle) : "{}. Left {:.0f}°"_tr(i + 1, angle);
      const Message figures =
          current ? "R {} · {:.0f} km/h"_tr(lengthText(Measure::inPlan, bend.radius), speed * 3.6) : plain("…");
      if (listItem(label, cursor >= bend.begin && cursor < bend.end, figures)) session.current().goTo(bend.begin);
      tooltip({}, "The corner's angle, its least radius, and the autopilot's speed through it."_tr);
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace

Colour colourOf(Severity severity) {
  return severity == Severity::error ? ink::error : severity == Severity::warning ? ink::warning : ink::accent;
}

/// The first stands for all until the group is unfolded.
void ProblemsPanel::drawGroup(Session& session, std::span<const Problem* const> group, bool current) {
  const std::string_view code = group.front()->code;
  const bool unfolded = unfolded_.contains(code);
  ImGui::PushID(code.data(), code.data() + code.size());
  for (int i = 0; i < (unfolded ? std::ssize(group) : 1); ++i) {
    ImGui::PushID(i);
    drawProblem(session, *group[i], current);
    ImGui::PopID();
    if (i > 0 || group.size() == 1) continue;
    ImGui::Indent(px(20));
    if (button("{} more like this"_tr(group.size() - 1), "Shows or hides the others of this kind."_tr,
               {.icon = unfolded ? icon::down : icon::right, .flat = true}) &&
        unfolded_.erase(code) == 0)
      unfolded_.insert(code);
    mark("more:" + std::string(code), lastItemBox());
    if (std::ranges::any_of(group, [](const Problem* each) { return each->fix && !each->dismissed; })) {
      ImGui::SameLine();
      if (room() < buttonWidth("Fix all"_tr, {})) ImGui::NewLine();
      const auto fix = [code](Progress& progress) -> Edit {
        return [code, &progress](Course& course) { return fixAll(course, code, &progress); };
      };
      if (button("Fix all"_tr, "Mends all of this kind, in one step that can be undone."_tr, {.enabled = current}))
        session.later([&open = session.current(), fix] { open.applyWithProgress("Fix all"_tr, fix); });
      mark("fix-all:" + std::string(code), lastItemBox());
    }
    ImGui::Unindent(px(20));
    ImGui::Dummy({0, px(1)});
  }
  ImGui::PopID();
}

void ProblemsPanel::draw(Session& session, const Box& box) {
  FindingsTab& tab = session.current().view.findingsTab;
  const Findings& findings = session.current().analysis.findings();
  const bool current = session.current().currentFindings() != nullptr;
  const auto dismissed = std::ranges::count(findings.problems, true, &Problem::dismissed);
  const auto active = std::ssize(findings.problems) - dismissed;
  panelBar(session, Panel::problems, box, [&] {
    const Tab all[] = {{active > 0 ? "Problems ({})"_tr(active) : "Problems"_tr,
                        "What would go wrong in your game. They are checked as you edit."_tr},
                       {"Corners"_tr, "Each corner's angle, radius and speed."_tr},
                       {"Race"_tr, "The clock, and what the racing line makes of branches and pickups."_tr}};
    const bool isScene = session.current().course().route.layout() == Layout::none;
    if (isScene) tab = FindingsTab::problems;
    tab = static_cast<FindingsTab>(tabs(std::span(all).first(isScene ? 1 : std::size(all)), static_cast<int>(tab)));
  });
  const Pane pane(std::array{"problems", "corners", "race"}[static_cast<int>(tab)], belowBar(box), {10, 8});
  if (tab == FindingsTab::race) return race_.draw(session);
  if (tab == FindingsTab::corners) return drawCorners(session, findings, current);
  if (active == 0) paragraph(current ? "No problems."_tr : "Checking…"_tr, current ? ink::good : ink::dim);
  for (const std::vector<const Problem*>& group : groupsOf(findings.problems, showDismissed_))
    drawGroup(session, group, current);
  if (dismissed > 0 && button("{} dismissed"_tr(dismissed), "Shows or hides the problems that you dismissed."_tr,
                              {.icon = icon::show, .lit = showDismissed_, .flat = true})) {
    showDismissed_ = !showDismissed_;
  }
}

}  // namespace chicane::ui
