#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// Answers a file request, for a host that has no dialog of its own.
class FileBrowser {
 public:
  void draw(Session& session);

 private:
  struct Entry {
    std::string name;
    bool folder = false;
  };

  void enter(const Path& folder, const FileRequest& request);
  void drawPlaces(const Application& app);
  bool drawEntry(const Entry& entry) const;
  /// True if a file was double-clicked.
  bool drawEntries(const FileRequest& request);
  void choose(Session& session);

  Path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  Message trouble_;
  bool hasPictures_ = false;
  bool allFiles_ = false;
  bool refocus_ = false;
};

}  // namespace chicane::ui
