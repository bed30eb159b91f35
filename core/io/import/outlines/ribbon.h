#pragma once

#include "core/io/import/outlines/strokes.h"

namespace chicane {

/// The line along the middle of a filled shape with these edges, with its width, if the shape is a long ribbon.
std::optional<Stroke> middleOfRibbon(std::span<const Stroke> edges);
/// The same for two closed lines that run side by side, even where they cross themselves.
std::optional<Stroke> middleBetween(const Stroke& one, const Stroke& other);
/// The area that the stroke encloses, whichever way it runs.
double areaWithin(const Stroke& ring);

}  // namespace chicane
