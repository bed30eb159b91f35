#pragma once

#include "core/io/export/export.h"
#include "editor/document/workspace.h"

namespace chicane {

/// Beside the course, and named after it.
Path usualExportPath(const Workspace& workspace, const ExportFormat& format);

/// Writes one export, and with `remember` makes it a target of the course. An untitled course has no folder to keep
/// targets in.
bool exportTo(Workspace& workspace, const ExportFormat& format, const ExportOptions& options, const Path& path,
              bool remember);

/// Writes every remembered target, and asks about those that this user has not approved.
void repeatExports(Workspace& workspace);

}  // namespace chicane
