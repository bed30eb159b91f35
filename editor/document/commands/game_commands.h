#pragma once

#include "core/edit/game/renaming.h"
#include "editor/document/application.h"

namespace chicane {

// Making games, and the edits that reach all of a game's courses.

/// Asks what kind it is and where it goes, and gives it a first stage.
void newGame(Application& app);
/// Writes a game with what these courses share, and makes them name it. With `linked`, each leads to the next.
void makeGameFrom(Application& app, const std::vector<Path>& courses, const Path& file, const std::string& name,
                  bool linked);
/// Asks where the user's copy of a sample game goes, and opens that.
void copySampleGame(Application& app, const Path& gameFile);
/// The current course takes a copy of its game's settings, and is no longer one of its stages.
void leaveItsGame(Application& app, OpenCourse& open);
/// A stage that follows the game leaves it, in a tab.
void removeFromGame(Application& app, OpenCourse& game, const std::string& stage);

/// Makes an edit of the profile, as one undo step. If that changes the units, it first asks whether the tables keep
/// their shape or their numbers: this course's, and those of its game that would follow.
void changeProfile(Application& app, Text label, const Edit& edit);
/// Also in every other course of the game, if the thing is the game's.
void renameInGame(Application& app, NamedThing what, const std::string& from, const std::string& to);

/// A step that changed several courses is taken back in all of them.
void undo(Application& app);
void redo(Application& app);

}  // namespace chicane
