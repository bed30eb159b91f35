#pragma once

#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>

#include "core/io/import/outlines/strokes.h"

// The small languages of SVG's attributes. Each of these refuses bad text, and names the character.

namespace chicane {

/// The subpaths of a `d` attribute, with curves cut into short steps. It refuses more than `mostPoints` of those.
std::vector<Stroke> parseSvgPath(std::string_view data, std::size_t mostPoints);

glm::dmat3 parseSvgTransform(std::string_view list);

}  // namespace chicane
