#pragma once

#include "editor/document/application.h"

namespace chicane {

/// Asks about the unsaved work that an editor left behind. False if there is none.
bool offerLostWork(Application& app);

}  // namespace chicane
