#pragma once

#include "core/io/export/export.h"
#include "editor/document/application.h"

namespace chicane {

/// Beside the course, and named after it.
Path usualExportPath(const Application& app, const ExportFormat& format);

struct ChosenExport {
  std::string_view format;
  ExportOptions options;
  Path path;
  std::shared_ptr<const Export> made;
  /// Makes it a target of the course. An untitled course has no folder to keep targets in.
  bool remember = true;
  /// Makes it a target of the game instead, and writes it for every stage.
  bool forGame = false;
};

/// Writes it and closes the dialog. Asks first if it would replace files that are not an approved target's.
void offerExport(Application& app, const ChosenExport& chosen);

/// The stages of a course's game that have tabs.
OpenStages openStagesOf(const Tabs& tabs, const OpenCourse& open);
/// On a game's page, it is that of the selected stage.
void showExportDialog(Application& app);
/// Starts to write every remembered target in the background. On a game's page, that is for every stage.
void repeatExports(Application& app);
void exportEveryStage(Application& app);
/// Repeats the exports of the course, or of all its game. `next` runs once they are written, and not if one fails.
void afterExporting(Application& app, const OpenCourse& open, std::function<void()> next);
/// For those that ask to be exported on every save, and for such stages of a game that was saved.
void exportAfterSave(Application& app, const std::vector<OpenCourse*>& saved);
/// Once they are written: shows what came of them, and asks about those that this user has not approved. True if it
/// did.
bool showFinishedExports(Application& app);

}  // namespace chicane
