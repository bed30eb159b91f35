#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/import/import.h"

// The readers of drawings and maps give strokes, of which one becomes the road. All of these may `refuse`.

namespace chicane {

/// More than this in one file is refused, which bounds time and memory.
inline constexpr std::size_t mostStrokePoints = 2'000'000;

/// One line of a file. Its units are metres, except in a drawing.
struct Stroke {
  std::string name;
  /// z is NaN where the file gives no height.
  std::vector<Vec3> points;
  bool closed = false;
  bool recorded = false;

  double length() const;
};

inline constexpr double noHeight = std::numeric_limits<double>::quiet_NaN();

/// Trimmed, and cut to a length that a list can show.
std::string lineName(std::string_view utf8);

struct Strokes {
  std::vector<Stroke> all;
  /// A drawing has no scale.
  bool inMetres = true;
  Notes notes;
};

Strokes readGeoJson(std::string_view utf8);
Strokes readGpx(std::string_view utf8);
Strokes readSvg(std::string_view utf8);

/// Chooses a stroke as the options say, and fits a course to it.
Imported importStrokes(Strokes strokes, const ImportOptions& options, Progress* progress);

/// Joins open strokes whose ends lie within `reach` of each other, reversed as needed, unless they would fold back.
/// One whose own ends meet is left alone, so that a lap does not run on into an overlay of itself.
std::vector<Stroke> joinStrokes(std::vector<Stroke> strokes, double reach);

/// What is wrong with these degrees, if they are no place on the globe.
std::optional<Message> faultOfDegrees(double longitude, double latitude);
/// Turns longitudes and latitudes into metres east and north of the first stroke's first point.
void projectStrokes(std::vector<Stroke>& strokes);

}  // namespace chicane
