#pragma once

#include <string>

#include "editor/ui/library/library_items.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The thumbnails of one shelf, or of all that match a search.
class LibraryPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  void drawTools(Session& session);
  std::vector<LibraryEntry> entriesShown(const OpenCourse& open) const;

  std::string search_;
};

}  // namespace chicane::ui
