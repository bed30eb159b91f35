#pragma once

#include "core/base/files.h"
#include "core/course/records/field.h"

namespace chicane {

struct RecentFile {
  std::string path;
};

/// Where the panels' edges lie, each as a share of the window, or of its column for `inspectorEnd`.
struct Splits {
  double previewsEnd = 0.352;
  double stripsBegin = 0.87;
  double roadEnd = 1.0 / 3;
  double topDownEnd = 2.0 / 3;
  double tablesEnd = 0.41;
  double mapEnd = 0.765;
  double inspectorEnd = 0.72;
  /// A course with no road has the scene in the middle, above the map and the top-down view.
  double quadsEnd = 0.33;
  double sceneEnd = 0.54;
  double sceneMapEnd = 0.6;
  double sceneInspectorEnd = 0.82;
  /// With fewer than three previews, the inspector has the window's whole height. A single one lies above the tables.
  double tallInspectorEnd = 0.74;
  double singlePreviewEnd = 0.35;
  /// On a game's page.
  double libraryEnd = 0.22;
};

struct PaletteColour {
  Colour colour;
};

/// What the editor remembers between runs.
struct Settings {
  /// Empty: the system's.
  std::string language;
  /// 0: the screen's own.
  double scale = 0;
  /// 0: to suit the screen.
  int windowWidth = 0;
  int windowHeight = 0;
  /// Of its contents. 0 and 0: wherever the system puts it.
  int windowX = 0;
  int windowY = 0;
  bool maximised = false;
  Splits splits;
  bool gameResolution = true;
  bool gates = false;
  bool segmentMarks = false;
  bool rawCells = false;
  bool tilted = false;
  bool asWolf = false;
  bool minimap = true;
  bool speedColours = false;
  bool racingLine = false;
  bool trail = true;
  bool timings = false;
  bool snap = false;
  int rivals = 0;
  bool traffic = true;
  bool gameUnits = false;
  /// By their names: see panels.h.
  std::vector<std::string> hiddenPanels;
  /// What the colour picker offers.
  std::vector<PaletteColour> palette;
  /// Newest first.
  std::vector<RecentFile> recent;
  UnknownKeys unknown;
  /// What could not be read from the file, for the user. It is not stored.
  Notes skipped;

  void noteRecent(const Path& path);
};

/// A missing file gives the defaults. A wrong value costs that one setting and no other.
Settings loadSettings(const Path& folder);
Result<> saveSettings(Settings settings, const Path& folder);

}  // namespace chicane
