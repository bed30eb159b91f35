#pragma once

#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {

// The inspector's forms for what a scene is built of. `only` is null where several are selected.

void structureForm(Session& session, const Subject& subject, const Structure& first);
void quadForm(Session& session, Subject subject, const Quad* only);
void groupForm(Session& session, Subject subject, const Group& first);
/// Says which group is open and how far a change reaches, with a button to close it.
void openGroupNote(Session& session);
/// The scene's settings, without those that its camera has no use for.
void sceneTab(Session& session);

}  // namespace chicane::ui
