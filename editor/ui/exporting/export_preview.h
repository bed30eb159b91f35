#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/export/export.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The start of what an export would write: as a picture, as text, or in hex.
class ExportPreview {
 public:
  /// It can be slow, and may run on any thread.
  ExportPreview(const Export& made, const std::string& encoding);

  void draw(Session& session) const;

 private:
  struct FileStart {
    std::string name;
    std::vector<std::string> lines{};
    /// In place of the lines, for what is not text.
    std::string bytes{};
  };

  void drawPictureWithLegend(Session& session) const;

  std::vector<FileStart> files_;
  std::shared_ptr<const Image> picture_;
  std::vector<LegendEntry> legend_;
};

}  // namespace chicane::ui
