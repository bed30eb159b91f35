#include "core/render/road/road_sight.h"

#include "core/track/mesh/road_style.h"

namespace chicane::pseudo3d {

RoadSight::RoadSight(const CameraRoad& staged, const Shot& taken, int columns, int rows)
    : stage(staged),
      track(*staged.own.way),
      shot(taken),
      width(columns),
      height(rows),
      perspective(staged, taken.options.bare, columns, rows),
      themes(themeBlendFor(track, taken)),
      fog(themes.colour(&Theme::fog)) {}

Shading RoadSight::tunnelAirAt(double ahead, const Theme& theme, double shade) const {
  constexpr double clearReach = 110;
  const Colour gloom = mix(shaded(colourOf(Paint::tunnel, theme), -0.85), colourOf(Paint::lamp, theme), 0.03);
  return shadingOf(gloom, 1 - (1 - shade) * std::exp(-std::pow(ahead / clearReach, 1.5)));
}

}  // namespace chicane::pseudo3d
