#pragma once

#include "core/check/problems.h"

// The single checks that findProblems runs. Each adds to the list.

namespace chicane::checks {

using Problems = std::vector<Problem>;

/// More than this of one kind are not looked for.
inline constexpr int mostOfAKind = 100;

void duplicatePoints(const Track& track, Problems& problems);
void tightCorners(const Track& track, Problems& problems);
void shrunkCorners(const Track& track, Problems& problems);
void abruptCurves(const Track& track, Problems& problems);

void lapGap(const Track& track, Problems& problems);
void heightGap(const Track& track, Problems& problems);
void steepGrades(const Track& track, Problems& problems);
void tiltedRoad(const Track& track, Problems& problems);
void blindCorners(const Track& track, Problems& problems);

void gateOverlaps(const Track& track, Problems& problems);
void missingCheckpoints(const Track& track, Problems& problems);
/// Both `road-overlap` and `shortcut`.
void stretchesThatTouch(const Track& track, Problems& problems);

/// Both `road-blocked` and `jump-too-short`.
void blockedRoads(const Track& track, Problems& problems);
void hiddenStrips(const Track& track, Problems& problems);
void abruptNarrowings(const Track& track, Problems& problems);
void openedTunnels(const Track& track, Problems& problems);

void cornersTighterThanCar(const Track& track, Problems& problems);
void startInCorner(const Track& track, Problems& problems);
void outOfTime(const Track& track, Problems& problems);

void outsideFrame(const Track& track, Problems& problems);
void badJunctions(const Track& track, Problems& problems);
void branchCrossings(const Track& track, Problems& problems);
void gatesInMouths(const Track& track, Problems& problems);

/// Says that the problem lies at `s` along a branch.
void moveOntoBranch(Problem& problem, const LaidBranch& branch, double s);

void sceneryOnRoad(const Track& track, Problems& problems);
/// Both `quads-missing` and `draw-order`, for a scene with a quad budget.
void wolfDrawing(const Track& track, Problems& problems, const Progress* progress);
/// Names that would not open on another system.
void pictureNames(const Track& track, Problems& problems);
void missingImages(const Track& track, Assets& assets, Problems& problems);
void missingSurfaces(const Track& track, Problems& problems);

}  // namespace chicane::checks
