#pragma once

#include "editor/document/application.h"

namespace chicane {

/// Asks in turn about each copy of unsaved work that an editor left behind. False if there is none.
bool offerLostWork(Application& app);

}  // namespace chicane
