#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

void selectionTab(Session& session);
void lookTab(Session& session);
/// The part of the Game tab that lists the course's own surfaces.
void surfaceForms(Session& session);
void kindForms(Session& session);

}  // namespace chicane::ui
