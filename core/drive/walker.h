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

/// One fixed step: the pedals walk forward and back, and the steering turns. It slides along what blocks it.
void stepWalker(Walker& walker, const Controls& controls, const Track& track);

Figure figureOf(const Walker& before, const Walker& after, double t, const Track& track);

}  // namespace chicane
