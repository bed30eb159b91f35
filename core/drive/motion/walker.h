#pragma once

#include "core/drive/figure.h"

namespace chicane {

/// A figure on foot in the scene.
struct Walker {
  Vec3 position{0};
  double heading = 0;
  bool moving = false;
};

/// The highest ground, road or quad over a place that someone at height `z` can step onto.
double footHeight(const Track& track, Vec2 place, double z);

/// Where a walk begins: on a building's lowest floor, but on top of a solid block or a ramp. With a `ceiling`, it is
/// the highest floor below that.
double standingHeight(const Track& track, Vec2 place, std::optional<double> ceiling = {});

/// One fixed step, which slides along what blocks it. Under the fixed camera the controls give one of eight directions
/// on the screen. Otherwise the pedals walk forward and back, and the steering turns.
void stepWalker(Walker& walker, const Controls& controls, const Track& track);

Figure figureOf(const Walker& before, const Walker& after, double t, const Track& track);

}  // namespace chicane
