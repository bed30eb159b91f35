#pragma once

#include <functional>

#include "core/io/export/export.h"
#include "editor/ui/session.h"

// The rows of those export options that are not typed.

namespace chicane::ui {

/// A list in which each part is ticked, with its size where that is known.
void partsRow(std::string& parts, const Games& games, const PartSizes& sizes, bool hasSine);

/// It may be called after the dialog has closed.
using FileChosen = std::function<void(const Path&)>;
void scriptRow(Application& app, const FileRef& script, const FileChosen& chosen);
void tileSetRow(Application& app, const Field& field, const ImageRef& tileset, const FileChosen& chosen);

Message sizeText(std::size_t bytes);

}  // namespace chicane::ui
