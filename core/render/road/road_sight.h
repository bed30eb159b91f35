#pragma once

#include "core/render/raster/shading.h"
#include "core/render/road/road_perspective.h"
#include "core/render/theme_blend.h"

namespace chicane::pseudo3d {

/// What every part of one picture of the road needs to know. The track and the shot must outlive it.
struct RoadSight {
  RoadSight(const CameraRoad& staged, const Shot& taken, int columns, int rows);

  CameraRoad stage;
  /// The way that the camera looks along.
  const Track& track;
  const Shot& shot;
  int width;
  int height;
  RoadPerspective perspective;
  ThemeBlend themes;
  Colour fog;

  /// The distance from the start line of the road that is so far from the camera.
  double placeAt(double ahead) const { return track.line().onRoad(perspective.cameraAt() + ahead); }
  CrossSection sectionAt(const RoadEdge& edge) const {
    return track.crossSection({.s = placeAt(edge.ahead), .storedWidth = edge.storedWidth});
  }
  double carAhead() const { return stage.own.s - perspective.cameraAt(); }
  /// Of the camera above the car's road, in metres.
  double eyeHeight() const { return track.course().profile.cameraHeight * track.course().profile.unitMetres; }
  /// What spans the road does so this high up, well over the camera.
  double headroom() const { return std::max(6.0, 2 * eyeHeight()); }

  double fogAt(double ahead) const { return themes.fogAmount() * std::pow(ahead / perspective.reach(), 1.3); }
  Shading openAirAt(double ahead) const { return shadingOf(fog, fogAt(ahead)); }
  /// A tunnel grows dark with distance. `shade` is how dark it is already at the camera, 0 to 1.
  Shading tunnelAirAt(double ahead, const Theme& theme, double shade) const;
};

}  // namespace chicane::pseudo3d
