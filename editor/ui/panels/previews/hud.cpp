#include "editor/ui/panels/previews/hud.h"

#include <fmt/format.h>

#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

constexpr Colour hudPlate = rgb(10, 12, 18, 185);

/// What changes the car's handling, unless that is only the usual road or shoulder.
Message groundOf(const Race& race) {
  const Car& car = race.player();
  const Surfaces& surfaces = race.track().surfaces();
  if (car.isFlying()) return surfaces[SurfaceId::jump].label;
  if (car.isBoosted()) return surfaces[SurfaceId::boost].label;
  return car.surface >= SurfaceId::dirt ? surfaces[car.surface].label : Message();
}

/// The last split against the best lap's, for a few seconds.
std::optional<std::pair<Message, Colour>> splitOf(const Race& race) {
  constexpr double secondsShown = 3;
  const LapTimer& timer = race.timer();
  const std::vector<double>& splits = timer.splits();
  if (splits.empty() || timer.lapSeconds(race.seconds()).value_or(infinity) - splits.back() > secondsShown)
    return std::nullopt;
  const Lap* const best = timer.best();
  if (best == nullptr || best->splits.size() < splits.size())
    return std::pair("Split {}"_tr(lapTime(splits.back())), ink::text);
  const double behind = splits.back() - best->splits[splits.size() - 1];
  return std::pair("Split {}"_tr(fmt::format("{} ({:+.2f})", lapTime(splits.back()), behind)),
                   behind > 0 ? ink::error : ink::good);
}

Box drawSpeed(const Canvas& canvas, const Race& race, const Box& inner) {
  const WithFont font(frameContext().fonts.large);
  return canvas.chip({inner.low.x, inner.high.y}, fmt::format("{:.0f} km/h", std::abs(race.player().speed) * 3.6),
                     ink::white, hudPlate, {0, 1});
}

/// The bottom left has room for them: the car is in the middle, and the minimap on the right.
Box chipAbove(const Canvas& canvas, const Box& below, const Message& words, Colour colour) {
  return canvas.chip({below.low.x, below.low.y - px(2)}, tr(words), colour, hudPlate, {0, 1});
}

Box drawClock(const Canvas& canvas, double left, const Box& inner) {
  constexpr double hurry = 5;
  const WithFont font(frameContext().fonts.large);
  return canvas.chip({inner.centre().x, inner.low.y}, fmt::format("{:.0f}", std::ceil(std::max(0.0, left))),
                     left <= hurry ? ink::error : ink::warning, withOpacity(ink::gap, 1), {0.5, 0});
}

void drawJourneyFigures(const Canvas& canvas, const Journey& journey, const Box& inner) {
  const Box speed = drawSpeed(canvas, journey.race(), inner);
  if (const std::optional<double> left = journey.timeLeft()) drawClock(canvas, *left, inner);
  {
    const WithFont font(frameContext().fonts.large);
    canvas.chip({inner.high.x, inner.low.y}, lapTime(journey.seconds()), ink::white, hudPlate, {1, 0});
  }
  chipAbove(canvas, speed, plain(journey.titleOf(journey.stages().back())), ink::text);
  const std::vector<std::string> choices = journey.choices();
  const Vec2 middle(inner.centre().x, mix(inner.low.y, inner.high.y, 0.3));
  if (!choices.empty()) {
    canvas.chip(middle - Vec2(px(14), 0), tr(plain("← " + journey.titleOf(choices[0]))), ink::warning, hudPlate,
                {1, 0.5});
    canvas.chip(middle + Vec2(px(14), 0), tr(plain(journey.titleOf(choices[1]) + " →")), ink::warning, hudPlate,
                {0, 0.5});
  }
  if (journey.finished() && !journey.trouble().empty())
    canvas.chip(middle, linesOf(journey.trouble(), inner.size().x - px(20)), ink::error, hudPlate, Vec2(0.5));
}

void drawRaceFigures(const Canvas& canvas, const Race& race, const Box& inner) {
  const LapTimer& timer = race.timer();
  const std::optional<double> running = timer.lapSeconds(race.seconds());
  const double shown = timer.finished() && !timer.laps().empty() ? timer.laps().back().seconds : running.value_or(0);
  Vec2 next{inner.high.x, inner.low.y};
  const Box speed = drawSpeed(canvas, race, inner);
  if (const std::optional<double> left = race.timeLeft()) {
    const Box clock = drawClock(canvas, *left, inner);
    if (!running) next.y = clock.high.y + px(2);
  }
  {
    const WithFont font(frameContext().fonts.large);
    if (running || timer.finished())
      next.y = canvas.chip({next.x, inner.low.y}, lapTime(shown), ink::white, hudPlate, {1, 0}).high.y + px(2);
  }
  const auto line = [&](const Message& words, Colour colour) {
    next.y = canvas.chip(next, tr(words), colour, hudPlate, {1, 0}).high.y + px(2);
  };
  if (!running && !timer.finished()) line("Timing begins at the start line"_tr, ink::text);
  if (const auto split = splitOf(race)) line(split->first, split->second);
  if (race.pickupsCollected() > 0) line("Pickups: {}"_tr(race.pickupsCollected()), ink::warning);
  if (!timer.laps().empty()) line("Last {}"_tr(lapTime(timer.laps().back().seconds)), ink::text);
  if (timer.best() != nullptr) line("Best {}"_tr(lapTime(timer.best()->seconds)), ink::good);

  const Message gate = timer.nextCheckpoint() > 0
                           ? "Checkpoint {} of {}"_tr(timer.nextCheckpoint(), timer.checkpoints())
                           : "Next: the line"_tr;
  Box top = chipAbove(canvas, speed, gate, ink::warning);
  const auto lap = timer.laps().size() + (timer.finished() ? 0 : 1);
  if (race.cars().size() > 1) {
    top = chipAbove(canvas, top, "Lap {} · place {} of {}"_tr(lap, race.position(), race.cars().size()), ink::text);
  } else if (race.track().line().closed()) {
    top = chipAbove(canvas, top, "Lap {}"_tr(lap), ink::text);
  }
  if (const Message ground = groundOf(race); !ground.empty()) chipAbove(canvas, top, ground, ink::warning);
}

}  // namespace

void drawHud(const Canvas& canvas, const Play& play, const Box& box) {
  const Box inner = box.grown(-px(5));
  if (play.mode() == PlayMode::editing) return;
  if (const Journey* const journey = play.journey()) {
    drawJourneyFigures(canvas, *journey, inner);
  } else if (play.racing()) {
    drawRaceFigures(canvas, play.currentRace(), inner);
  }
  if (const Message warning = play.warning(); !warning.empty()) {
    const WithFont font(frameContext().fonts.large);
    canvas.chip(box.centre(), tr(warning), ink::warning, hudPlate, Vec2(0.5));
  }
}

}  // namespace chicane::ui
