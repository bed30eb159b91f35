#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/course/parts.h"

namespace chicane {

/// What a game's `pitch` number stands for. Chicane's own is the change of slope.
enum class PitchMeaning : std::uint8_t {
  slopeChange,
  slope,
  height,
  /// The slope at a row's start, which blends evenly into the next row's. The first row follows the last.
  rowSlope
};

/// How another program's numbers relate to Chicane's, for import and export alike.
struct Conventions {
  PitchMeaning pitchMeans = PitchMeaning::slopeChange;
  bool pitchDown = false;
  double unitsPerMetre = 100;
  bool xWest = false;
  bool ySouth = true;
  bool zDown = false;
  std::string encoding = "UTF-8";
  bool operator==(const Conventions&) const = default;
};

enum class NumberStyle : std::uint8_t { floats, fixed, smallest };

/// Every option of every export format. Each format names the ones that it reads.
struct ExportOptions {
  Conventions conventions;
  std::string prefix;
  NumberStyle numbers = NumberStyle::floats;
  bool packed = false;
  /// Empty: the frame's.
  std::optional<double> cell;
  std::string cellValues;
  std::string bounds;
  int tileCells = 4;
  bool roadQuads = false;
  /// Names with commas between them. Empty: all.
  std::string parts;
  FileRef script;
  bool rowScenery = false;
  std::optional<int> colours;
  std::optional<int> maxTiles;
  ImageRef tileset;
  bool quadSettings = false;
  bool bake = false;
  bool formulaGuard = true;
  bool wholeGame = false;
  bool objectQuads = false;
  UnknownKeys unknown;
  bool operator==(const ExportOptions&) const = default;
};

/// How the designer's own game is started.
struct RunSettings {
  /// For the system's shell, in the folder of the file that holds it.
  std::string command;
  UnknownKeys unknown;

  bool operator==(const RunSettings&) const = default;
};

/// An export that the course remembers.
struct ExportTarget {
  std::string format;
  /// From the course's folder. "{name}" stands for the course file's name without its endings.
  std::string path;
  ExportOptions options;
  UnknownKeys unknown;
  /// For one that a game shares, the folder that its path starts from instead. It is not saved.
  std::string gameFolder{};
  bool operator==(const ExportTarget&) const = default;
};

}  // namespace chicane
