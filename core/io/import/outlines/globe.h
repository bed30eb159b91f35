#pragma once

#include "core/io/import/outlines/strokes.h"

namespace chicane {

// Strokes whose x is a longitude and whose y is a latitude, in degrees.

/// What is wrong with these degrees, if they are no place on the globe.
std::optional<Message> faultOfDegrees(double longitude, double latitude);
/// Takes out the places where a receiver cannot have been, and adds a note to the stroke if there are any.
void dropImpossibleFixes(Stroke& stroke);
/// Turns longitudes and latitudes into metres east and north of the first stroke's first point.
void projectStrokes(std::vector<Stroke>& strokes);

}  // namespace chicane
