#pragma once

#include "core/drive/clock.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The time left at each checkpoint, and what the racing line makes of branches and pickups.
class RaceTab {
 public:
  void draw(Session& session);

 private:
  void drawBonusSetter(Session& session);

  const Driver* driver_ = &goodDriver;
  double margin_ = usualMargin;
};

}  // namespace chicane::ui
