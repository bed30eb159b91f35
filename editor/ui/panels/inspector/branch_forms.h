#pragma once

#include "editor/ui/session.h"

namespace chicane::ui {

/// Its length, and what it saves or costs.
void branchSummary(const Session& session, Id branch);

/// For the selected points of branches, if there are any.
void branchPointsForm(Session& session);

}  // namespace chicane::ui
