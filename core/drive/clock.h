#pragma once

#include "core/drive/autopilot/racing_line.h"

namespace chicane {

/// Who the clock is tuned for.
struct Driver {
  Text label;
  /// Times the autopilot's time.
  double slowness = 1;
};

inline constexpr Driver drivers[] = {{"Perfect"_tr, 1}, {"Good"_tr, 1.08}, {"Clumsy"_tr, 1.2}};
inline constexpr const Driver& goodDriver = drivers[1];
/// Seconds that a driver has left at each checkpoint, unless the designer chooses otherwise.
inline constexpr double usualMargin = 3;

/// Seconds that each checkpoint adds, in order, and then those of the line at the end of a lap.
std::vector<double> timeBonuses(const Track& track);

/// The seconds from a standing start to each checkpoint and to the finish, along a way and by its plan.
std::vector<double> arrivalTimes(const Track& way, const RacingLine& plan);

/// On each arrival, before its bonus. The arrivals may go on for several laps. The course must have a time limit.
std::vector<double> timesLeft(const Track& track, std::span<const double> arrivals, double slowness = 1);

/// `checkpoint` counts from 0. The number after the last stands for the finish.
void setTimeBonus(Course& course, int checkpoint, double seconds);

/// Sets the time limit and the checkpoints' bonuses in whole seconds, so that a driver arrives everywhere with at
/// least `margin` left, and less than a second more.
void setTimeBonuses(Course& course, std::span<const double> arrivals, double slowness, double margin);

}  // namespace chicane
