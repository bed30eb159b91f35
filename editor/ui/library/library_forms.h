#pragma once

#include "core/edit/game/renaming.h"
#include "editor/ui/session.h"

namespace chicane::ui {

/// The inspector's form for a thumbnail.
void libraryForm(Session& session, const LibraryItem& item);

void spriteForm(Session& session, const LibraryItem& item);
void surfaceForm(Session& session, const std::string& name);
/// The first change to one of Chicane's themes makes a copy of it.
void themeForm(Session& session, const std::string& name);

// The lines of the library's Add menu.
void newSurfaceItems(Session& session);
void newThemeItems(Session& session);

/// Asks for the new name.
void renameButton(Session& session, NamedThing what, const std::string& name);
/// Says so too, if it was the game's and so goes from every stage.
void removeButton(Session& session, Text label, const SharedKey& key, const Edit& removal);

}  // namespace chicane::ui
