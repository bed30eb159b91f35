#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// The problems, and on a second tab the corners.
class ProblemsPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  int tab_ = 0;
  bool showDismissed_ = false;
  bool showFolded_ = false;
};

Colour colourOf(Severity severity);

}  // namespace chicane::ui
