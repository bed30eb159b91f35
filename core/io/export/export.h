#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/assets/assets.h"
#include "core/base/progress.h"
#include "core/base/system.h"
#include "core/track/track.h"

namespace chicane {

struct ExportJob;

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
};

std::span<const ExportFormat> exportFormats();
/// Null for an unknown name.
const ExportFormat* findExportFormat(std::string_view name);

struct ExportFile {
  Path path;
  std::string bytes;
};

struct Export {
  /// Never empty. The first is the one to preview: text in the chosen encoding, unless it is a PNG.
  std::vector<ExportFile> files;
  /// The target's limits against what is used, how far rounding moves the road, and what is left out.
  std::vector<Message> notes;
  /// The folder that holds the files, if the export is one.
  Path folder;
};

/// Makes the files that would lie at `destination`, and writes nothing. Fails if the course is past one of the
/// target's limits, or if `progress` is cancelled. targets.h writes them.
Result<Export> makeExport(const Track& track, Assets& assets, std::string_view format, const ExportOptions& options,
                          const Path& destination, const Progress* progress = nullptr);

}  // namespace chicane
