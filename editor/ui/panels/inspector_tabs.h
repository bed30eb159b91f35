#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

void selectionTab(Session& session);
void lookTab(Session& session);

}  // namespace chicane::ui
