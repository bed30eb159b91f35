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
  /// Empty, or one for each point. 0 where the file gives none.
  std::vector<double> widths{};
  /// Its widths are those of a filled ribbon in a drawing, and at the drawing's scale.
  bool isRibbon = false;
  bool isOneWay = false;
  bool isPitLane = false;
  /// Unless the user chooses, the stroke whose length times this is greatest becomes the road.
  double likelihood = 1;
  /// Ways that leave it and join it again.
  std::vector<Stroke> branches{};
  /// For when it is the one that is used.
  Notes notes{};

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
Strokes readKml(std::string_view utf8);
Strokes readSvg(std::string_view utf8);

/// Chooses a stroke as the options say, and fits a course to it.
Imported importStrokes(Strokes strokes, const ImportOptions& options, Progress* progress);

/// Joins open strokes whose ends lie within `reach` of each other, reversed as needed, unless they would fold back.
/// One whose own ends meet is left alone, so that a lap does not run on into an overlay of itself.
std::vector<Stroke> joinStrokes(std::vector<Stroke> strokes, double reach);

/// At most about a hundred of the places, for a thumbnail.
std::vector<Vec2> pictureOfLine(std::span<const Vec2> places);

}  // namespace chicane
