#pragma once

#include <set>
#include <span>
#include <vector>

#include "core/io/export/job.h"

// The road as a pseudo-3D game takes it.

namespace chicane {

/// Rounded to 6 decimals, with pitch as the game means it.
std::vector<Segment> gameSegments(const Track& track, const Conventions& conventions);

/// One row without easing for each run of segments that have the same curve and pitch, or as `rowSlope` an
/// even change of it. A row also begins at each of the segments in `cuts`.
std::vector<Row> constantRows(std::span<const Segment> segments, PitchMeaning meaning, const std::set<int>& cuts = {});

/// The course's own rows where they say what the game needs, or else constant rows with the widths, checkpoints, names
/// and properties. Every row has its width, which includes the zones'.
std::vector<Row> designersTable(const Track& track, const Conventions& conventions);

/// The same road for a game that knows no `rise`, `leave` or `ease_at`.
std::vector<Row> gameTable(const Track& track, const Conventions& conventions);

/// Curves are rounded to multiples of 1 / `steps.x`, and pitches of 1 / `steps.y`.
/// Each rounding error goes into the next segment, so that none adds up.
std::vector<Segment> roundedWithCarry(std::vector<Segment> segments, Vec2 steps, PitchMeaning meaning);

/// With both ends.
std::vector<Station> segmentBoundaries(const CentreLine& line);

/// The stretch of each row or point that has properties.
std::vector<Anchor> markedSections(const Track& track);

/// "start", "checkpoint" or "finish".
std::string_view gateKind(const Gate& gate);
/// Its kind, with a checkpoint's number: "checkpoint-2".
std::string gateName(const Gate& gate);

/// The segment in which a place lies.
int segmentAt(const CentreLine& line, double s);
/// The segment that begins nearest to a place.
int segmentNear(const CentreLine& line, double s);

/// Those of the row or point.
const Properties& propertiesOf(const Course& course, const Anchor& anchor);

/// Degrees from 0 up to 360, with 6 decimals.
double compassDegrees(double heading);

/// Notes how far the road that the game builds from `written` lies from that of `exact`.
void noteRounding(ExportJob& job, std::span<const Segment> exact, std::span<const Segment> written);

}  // namespace chicane
