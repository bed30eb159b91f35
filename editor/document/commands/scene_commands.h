#pragma once

#include "core/check/problems.h"
#include "editor/document/application.h"

namespace chicane {

/// What the selection would be called as a group or a prefab.
Message usualNameFor(const OpenCourse& open);
void groupSelection(OpenCourse& open, const std::string& name);
void keepSelectionAsPrefab(OpenCourse& open, const std::string& name);
/// As `view.repetition` says. `name` is for the prefab, if one has to be made.
void repeatSelection(OpenCourse& open, const std::string& name);
/// Opens it and selects its first member, or closes it and selects it.
void toggleGroupOpen(OpenCourse& open, Id group);
/// Its copies stay as plain groups, in every stage.
void removePrefabFromGame(Application& app, const std::string& name);

/// On the floor there. Indoors that is the lowest, or the one just below the height slider.
void walkFrom(OpenCourse& open, Vec2 place);
/// Selects what the problem is about, and puts the cameras where it shows.
void goToProblem(Application& app, const Problem& problem);

}  // namespace chicane
