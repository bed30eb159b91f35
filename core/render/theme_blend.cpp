#include "core/render/theme_blend.h"

namespace chicane {
namespace {

const Theme bareTheme{.fogAmount = 0};

}  // namespace

const Theme& themeOfRoad(const Track& track, const Shot& shot, double s) {
  return shot.options.bare ? bareTheme : track.themeAt(s);
}

ThemeBlend themeBlendFor(const Track& anyRoute, const Shot& shot) {
  const Track& track = anyRoute.main();
  const double s = track.route(shot.focus.route).mainDistance(shot.focus.s);
  constexpr double fadeLength = 60;
  const Theme& here = themeOfRoad(track, shot, s);
  if (shot.options.bare || track.line().empty()) return {&here, &here};
  for (const ThemeStretch& stretch : track.themes()) {
    const double past = track.line().distanceAlong(stretch.begin, s);
    const Theme& before = track.themeAt(stretch.begin - 1e-3);
    const Theme& after = track.themeAt(stretch.begin);
    if (std::abs(past) < fadeLength / 2 && &before != &after) return {&before, &after, past / fadeLength + 0.5};
  }
  return {&here, &here};
}

}  // namespace chicane
