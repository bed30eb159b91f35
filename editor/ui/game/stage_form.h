#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// The inspector's form for the selected card.
void stageForm(Session& session);
/// What can be done with a stage, as lines of a menu or of that form.
void stageItems(Session& session, const StageEntry& stage);

/// The course's name, or else its file's.
Message labelOfStage(const OpenCourse& game, const std::string& path);
void openStage(Session& session, const std::string& path);

}  // namespace chicane::ui
