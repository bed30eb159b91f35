#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// A tab for each open course and game, once there are two. Returns its height.
double drawTabBar(Session& session, double top);

}  // namespace chicane::ui
