#pragma once

#include "editor/document/commands/library_commands.h"
#include "editor/document/tools/viewport.h"
#include "editor/ui/session.h"

namespace chicane::ui {

// Dragging a thumbnail out of the library.

/// Places what is being carried, if it is let go within the box.
void acceptDrop(Session& session, const Box& box, const std::function<DropSpot()>& spot);
/// For the map and the scene.
DropSpot dropSpotIn(const OpenCourse& open, const Viewport& viewport, Vec2 pixel);
/// At the pointer, over all else.
void drawCarried(const Session& session);

}  // namespace chicane::ui
