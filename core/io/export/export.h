#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/assets/assets.h"
#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/io/export/data/data_parts.h"
#include "core/track/track.h"

namespace chicane {

struct ExportJob;

/// What a course may have and a format may have no room for.
enum class CoursePart : std::uint8_t {
  road,
  heights,
  widths,
  /// The road's own lanes, kerbs, shoulders and walls, and what off-course ground does.
  roadSettings,
  checkpoints,
  courseProperties,
  rowProperties,
  rowNames,
  zones,
  /// Less than `zones`: the road, shoulders and walls that they make.
  zoneGround,
  /// Less than `zones`: how they look from above.
  zoneShapes,
  /// Less than `zones`: where the road is in a tunnel.
  tunnels,
  branches,
  /// Less than `branches`: only their road.
  branchRoads,
  /// The grid, the traffic, the clock and the kinds.
  race,
  surfaces,
  areas,
  scenery,
  /// Less than `scenery`: no single objects.
  sceneryRules,
  themes,
  /// Less than `themes`: all but their backdrops.
  themePaint,
  quads,
  /// Those of scenery, quads, surfaces and backdrops, and nothing else.
  pictures,
  /// All of the above.
  everything,
};
using CourseParts = std::vector<CoursePart>;

struct ExportFormat {
  std::string_view name;
  Text label;
  Text help;
  /// With the dot. Empty: the export is a folder.
  std::string_view ending;
  /// The keys of `recordOf(ExportOptions&)` that it reads.
  std::vector<std::string_view> optionKeys;
  bool needsRoad = true;
  /// For `makeExport`.
  void (*make)(ExportJob&) = nullptr;
  /// The export's notes name all else that the course has.
  CourseParts carries{};
  /// Sets the options that the editor starts with, where those differ from the command line's.
  void (*propose)(const Course&, ExportOptions&) = nullptr;
};

std::span<const ExportFormat> exportFormats();
/// Such an export is one file for all of a game's stages.
inline bool holdsWholeGame(std::string_view format, const ExportOptions& options) {
  return format == "html" && options.wholeGame;
}
/// Null for an unknown name.
const ExportFormat* findExportFormat(std::string_view name);

struct ExportFile {
  Path path;
  std::string bytes;
};

/// What one grey of a picture of values stands for, and a colour to show it in.
struct LegendEntry {
  int value = 0;
  Message label;
  Colour colour;
};

struct Export {
  /// Never empty. The first is the one to preview: text in the chosen encoding, unless it is a PNG.
  std::vector<ExportFile> files;
  /// The target's limits against what is used, how far rounding moves the road, what is left out, and the warnings.
  Notes notes;
  /// Those of the notes that the designer can do something about. The others are facts of the format.
  Notes warnings;
  /// The folder that holds the files, if the export is one.
  Path folder;
  /// Of the parts that it holds.
  PartSizes partSizes{};
  std::vector<LegendEntry> legend{};
  /// What it looks like, where no one file shows that.
  std::shared_ptr<const Image> picture{};
};

/// By their files, the stages that are to be taken as they are here, and not as they were saved.
using OpenStages = std::map<std::string, std::shared_ptr<const Course>>;

/// Makes the files that would lie at `destination`, and writes nothing. Fails if the course is past one of the
/// target's limits, or if `progress` is cancelled. targets.h writes them. `courseFile` tells which stage of its game
/// the course is.
Result<Export> makeExport(const Track& track, Assets& assets, std::string_view format, const ExportOptions& options,
                          const Path& destination, const Progress* progress = nullptr, const Path& courseFile = {},
                          const OpenStages& openStages = {});

}  // namespace chicane
