#include "editor/ui/panels/inspector/race_tab.h"

#include <fmt/format.h>

#include "core/course/route_items.h"
#include "editor/document/commands/clock_commands.h"
#include "editor/document/commands/race_commands.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

/// The place, the three drivers and the bonus.
constexpr int clockColumns = 2 + static_cast<int>(std::size(drivers));

Box clockCell(const Box& row, int column) {
  // The first holds words.
  constexpr double extraForFirst = 0.1;
  const double width = row.size().x / (clockColumns + extraForFirst);
  const double right = row.low.x + (column + 1 + extraForFirst) * width;
  return {{column == 0 ? row.low.x : right - width, row.low.y}, {right - px(3), row.high.y}};
}

/// Of the checkpoint with this index, or the course's time limit for -1.
void secondsField(Session& session, int checkpoint, double seconds, const Box& cell) {
  ImGui::SetCursorScreenPos(im(cell.low));
  const bool isLimit = checkpoint < 0;
  const Text label = isLimit ? "Time limit"_tr : "Bonus"_tr;
  if (!numberField("seconds", Field{"seconds", &seconds, label}.within(0, 1e6, "s", 0.1), cell.size().x)) return;
  session.change(label, [=](Course& course) {
    if (isLimit) course.timeLimit = seconds;
    if (!isLimit) setTimeBonus(course, checkpoint, seconds);
  });
}

void drawClockRow(Session& session, int gate, const Findings& findings, bool current) {
  OpenCourse& open = session.current();
  const bool isFinish = gate + 1 == std::ssize(findings.arrivals);
  const Vec2 low = vec(ImGui::GetCursorScreenPos());
  const Box row{low, low + Vec2(room(), rowHeight())};
  const Canvas canvas;
  canvas.textIn(clockCell(row, 0),
                gate < 0   ? tr("Start"_tr)
                : isFinish ? tr("Finish"_tr)
                           : std::to_string(gate + 1),
                ink::dim);
  for (int i = 0; i < std::ssize(drivers) && gate >= 0; ++i) {
    const double left = timesLeft(open.track(), findings.arrivals, drivers[i].slowness)[gate];
    canvas.textIn(clockCell(row, i + 1), fmt::format("{:.1f}", left),
                  !current   ? ink::faint
                  : left < 0 ? ink::error
                             : ink::text,
                  1);
  }
  const std::vector<double> bonuses = timeBonuses(open.track());
  ImGui::PushID(gate);
  const bool goesOn = open.line().closed() || open.game() != nullptr;
  if ((isFinish && !goesOn) || gate >= std::ssize(bonuses)) {
    ImGui::Dummy(im(row.size()));
  } else {
    Box cell = clockCell(row, clockColumns - 1);
    cell.low.x += px(6);
    secondsField(session, gate, gate < 0 ? open.course().timeLimit.value_or(0) : bonuses[gate], cell);
  }
  ImGui::PopID();
}

void drawClockTable(Session& session, const Findings& findings, bool current) {
  ImGui::Dummy(im({room(), sizeOf("0").y}));
  tooltip({}, "Seconds left on arrival. A good driver takes 8 % longer than the autopilot, and a clumsy one 20 %."_tr);
  const Box header = lastItemBox();
  for (int i = 0; i < std::ssize(drivers); ++i)
    Canvas().textIn(clockCell(header, i + 1), tr(drivers[i].label), ink::dim, 1);
  Canvas().textIn(clockCell(header, 0), tr("Time left"_tr), ink::text);
  Canvas().textIn(clockCell(header, clockColumns - 1), tr("Adds"_tr), ink::dim, 1);
  for (int gate = -1; gate < std::ssize(findings.arrivals); ++gate) drawClockRow(session, gate, findings, current);
}

}  // namespace

void RaceTab::drawBonusSetter(Session& session) {
  constexpr Text driverHelp = "The driver that the bonuses are set for."_tr;
  dropDown("driver", driver_->label, rowLabel("Driver"_tr, driverHelp), [&] {
    for (const Driver& driver : drivers) {
      if (listItem(driver.label, &driver == driver_)) driver_ = &driver;
    }
  });
  endRow("Driver"_tr, driverHelp);
  fieldRow(
      Field{"margin", &margin_, "Margin"_tr, "The seconds that this driver has left at each checkpoint."_tr}.within(
          0, 600, "s", 0.05));
  if (button("Set the clock"_tr, "Replaces the time limit and each checkpoint's bonus."_tr, {.icon = icon::clock}))
    session.later([&app = session.app, driver = *driver_, margin = margin_] { setClock(app, driver, margin); });
}

void RaceTab::draw(Session& session) {
  const OpenCourse& open = session.current();
  if (!open.hasRoad()) return emptyNote("There is no road yet."_tr);
  const Findings& findings = open.analysis.findings();
  const bool current = open.currentFindings() != nullptr;
  const Colour colour = current ? ink::text : ink::faint;
  for (const Branch& branch : open.course().branches) {
    if (const BranchEstimate* const estimate = findings.estimateOf(branch.id))
      paragraph("{}: {}"_tr(labelOfBranch(open.course(), branch), savingText(estimate->saves)), colour);
  }
  if (const PickupCount& pickups = findings.pickups; pickups.total > 0)
    paragraph("The racing line collects {:.0f} % of the pickups: {} of {}."_tr(
                  100.0 * pickups.collected / pickups.total, pickups.collected, pickups.total),
              colour);
  const StageEntry* const stage = open.game() != nullptr ? open.game()->findStage(open.storage.place()) : nullptr;
  if (stage != nullptr && stage != open.game()->stages.data() && !open.course().timeLimit)
    paragraph("The game's clock starts in its first stage. The Stages page shows the time left."_tr, ink::dim);
  if (!open.course().timeLimit) return actionButton(session, "set-clock", icon::clock, true);
  if (!findings.arrivals.empty()) drawClockTable(session, findings, current);
  drawBonusSetter(session);
}

}  // namespace chicane::ui
