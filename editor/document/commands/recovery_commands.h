#pragma once

#include "editor/document/application.h"

namespace chicane {

/// Asks about the unsaved work that an editor left behind.
void offerLostWork(Application& app, const Message& noticeIfNone = {});

}  // namespace chicane
