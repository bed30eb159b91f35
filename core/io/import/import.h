#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/course/course.h"
#include "core/course/records/field.h"

namespace chicane {

/// Whether the imported road is a lap. `automatic` goes by how near an outline's ends are; a table is a lap.
enum class Ends : std::uint8_t { automatic, closed, open };

/// Every option of every kind of source. `Imported::optionKeys` names the ones that a file made use of.
struct ImportOptions {
  /// Metres that the fitted road may stray from an outline.
  double tolerance = 1;
  /// Scales an outline to this many metres.
  std::optional<double> length;
  /// Of the whole road. Empty: as in the file, or else the usual one.
  std::optional<double> width;
  /// A road that is drawn as a filled ribbon gets the ribbon's width.
  bool ribbonWidth = false;
  /// Ways that leave a map's lap and join it again become branches.
  bool branches = true;
  /// The name of one of `profilePresets`. Empty: `pico8` for PICO-8 rows, else `classic`.
  std::string profile;
  /// Which of a file's lines, from 1. 0 is the likeliest road.
  int line = 0;
  Ends ends = Ends::automatic;
  /// What the columns of a CSV hold, where its header does not say: "x=East,y=North" or "x1=4". The right side is a
  /// column's name, or its number from 1. For quads, the left side is one of `quadColumnRoles`.
  std::string columns;
  Conventions conventions;
  /// Otherwise a default value gives way to what is usual for the kind of file.
  bool pitchMeansIsChosen = false;
  bool pitchDownIsChosen = false;
  /// Columns that can be read in two ways give `Imported::readings`, and no refusal.
  bool offersReadings = false;
  bool operator==(const ImportOptions&) const = default;
};

/// Drives the dialog and the command's flags. It includes the fields of `Conventions`.
Record recordOf(ImportOptions& options);

/// What a column of quads can hold, as in `QuadColumn::holds`.
inline constexpr std::string_view quadColumnRoles[] = {"x",  "y",  "z",  "x1", "y1", "z1", "x2", "y2",
                                                       "z2", "x3", "y3", "z3", "x4", "y4", "z4", "name"};

struct ImportFormat {
  std::string_view name;
  Text label;
  /// In lower case, with the dot.
  std::vector<std::string_view> endings;
};

/// A file's ending chooses its format. A file with any other ending is read as text: a CSV, or a game's source.
std::span<const ImportFormat> importFormats();

enum class SourceKind : std::uint8_t { outline, table, quads };

/// One of the lines in a file that holds several.
struct LineChoice {
  /// The file's own name for it, which may be empty.
  std::string name;
  /// In metres; for an SVG, at the scale of the line that was imported.
  double length = 0;
  /// A few places along it, at any scale.
  std::vector<Vec2> picture{};
};

/// One way to read columns whose meaning the file does not settle.
struct Reading {
  Text label;
  /// For `ImportOptions::columns`.
  std::string columns;
  std::vector<Vec2> picture;
};

struct Imported {
  /// With ids, within every limit, and named after the file. For quads it has no road.
  Course course;
  SourceKind kind = SourceKind::outline;
  /// The keys of `recordOf(ImportOptions&)` that apply to this file.
  std::vector<std::string_view> optionKeys;
  /// What was assumed, left out or changed. Show them all.
  Notes notes;

  /// An outline as the file has it, in the course's coordinates.
  std::vector<Vec2> outline;
  /// The farthest that road and outline lie from each other in plan, in metres.
  double deviation = 0;
  /// Every line of the file; `ImportOptions::line` counts these from 1.
  std::vector<LineChoice> lines;
  /// Which of `lines` was imported, from 1.
  int line = 0;
  /// Those that PICO-8 rows were read by.
  std::optional<Conventions> conventions{};
  /// If there are any, the user has to choose, and there is no course yet.
  std::vector<Reading> readings{};
};

/// Errors name the file, and the line and column where there is one. Fails too if `progress` is cancelled.
Result<Imported> importFile(const Path& path, const ImportOptions& options = {}, Progress* progress = nullptr);
Result<Imported> importBytes(std::string_view bytes, const Path& name, const ImportOptions& options = {},
                             Progress* progress = nullptr);

/// Puts imported quads after the course's own, and their columns into its layout. Returns their ids.
IdSet addImportedQuads(Course& into, const Course& imported);

struct PastedRows {
  /// Without ids.
  std::vector<Row> rows;
  Notes notes;
};

/// From UTF-8 text, as an import reads it. Cells without a header are a table's. The numbers are taken to be in the
/// units of `profile`.
Result<PastedRows> parseRows(std::string_view text, const Profile& profile = {});

}  // namespace chicane
