#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// For the item that `navigationArea` made over the Road view's picture.
void useRoadViewTools(Session& session, const Box& picture);
/// Frames the selected objects, and the one under the pointer.
void outlineObjects(const Canvas& canvas, const Session& session, const Box& picture);

}  // namespace chicane::ui
