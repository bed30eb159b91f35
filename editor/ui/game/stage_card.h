#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

Vec2 stageCardSize();
/// Its picture, name, length, time and problems, and at an end of the game the time that is left.
void drawStageCard(Session& session, const StageEntry& stage, const Box& box);

}  // namespace chicane::ui
