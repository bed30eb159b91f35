#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

void selectionTab(Session& session);
void lookTab(Session& session);
void gameTab(Session& session);
void kindsOfGameSection(Session& session);
/// The part of the Game tab that describes kinds of object.
void kindForms(Session& session);

}  // namespace chicane::ui
