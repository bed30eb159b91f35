#pragma once

#include "tests/support/courses.h"

namespace chicane::test {

/// Adds a zone between two distances from the start line, and returns its id.
Id addZoneBetween(Course& course, double from, double to, Zone zone);

/// Adds zones of every kind, which may overlap and cross the start line. The road stays 8 m wide or more, and the 4 m
/// in its middle can always be driven.
void addRandomZones(Course& course, Dice& dice);

/// `randomCircuit` with such zones. For every third seed it is an open, hilly table instead.
Course randomZonedCourse(unsigned seed);

/// Adds an upright rectangle of this surface, and returns its id.
Id addAreaOver(Course& course, const Box& box, std::string surface);

/// Adds the surface "lava", a hazard.
void addLava(Course& course);

}  // namespace chicane::test
