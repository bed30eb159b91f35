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
};

/// Writes it and closes the dialog. Asks first if it would replace files that are not an approved target's.
void offerExport(Application& app, const ChosenExport& chosen);

/// Starts to write every remembered target in the background.
void repeatExports(Application& app);
/// Once they are written: shows what came of them, and asks about those that this user has not approved. True if it
/// did.
bool showFinishedExports(Application& app);

}  // namespace chicane
