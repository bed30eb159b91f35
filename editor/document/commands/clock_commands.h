#pragma once

#include "core/drive/clock.h"
#include "editor/document/application.h"

namespace chicane {

/// Sets the time limit and the bonuses: of every stage if they are driven in one go, and otherwise of the current
/// course.
void setClock(Application& app, const Driver& driver, double margin);

}  // namespace chicane
