#pragma once

#include "editor/ui/panels/inspector/race_tab.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The problems, and on further tabs the corners and the race.
class ProblemsPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  void drawGroup(Session& session, std::span<const Problem* const> group, bool current);

  RaceTab race_;
  bool showDismissed_ = false;
  /// The codes whose problems are all listed.
  std::set<std::string_view> unfolded_;
};

Colour colourOf(Severity severity);

}  // namespace chicane::ui
