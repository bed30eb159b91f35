#pragma once

#include <memory>

#include "editor/ui/session.h"

namespace chicane::ui {

/// A dialog, with what it remembers while it is open.
class OpenDialog {
 public:
  virtual ~OpenDialog() = default;
  virtual void draw(Session& session) = 0;
};

std::unique_ptr<OpenDialog> welcomeDialog();
std::unique_ptr<OpenDialog> importDialog(Session& session);
std::unique_ptr<OpenDialog> exportDialog(Session& session);
std::unique_ptr<OpenDialog> paletteDialog();
std::unique_ptr<OpenDialog> shortcutsDialog();
std::unique_ptr<OpenDialog> versionsDialog(Session& session);
std::unique_ptr<OpenDialog> scaleDialog(Session& session);
std::unique_ptr<OpenDialog> repeatDialog(Session& session);
std::unique_ptr<OpenDialog> aboutDialog();
std::unique_ptr<OpenDialog> nameDialog(Session& session);
std::unique_ptr<OpenDialog> manualDialog(Session& session);
std::unique_ptr<OpenDialog> gatherDialog(Session& session);
std::unique_ptr<OpenDialog> atlasDialog(Session& session);
std::unique_ptr<OpenDialog> unitsDialog(Session& session);
std::unique_ptr<OpenDialog> commandDialog(Session& session);

/// The first question that waits.
void drawQuestion(Session& session);
/// The progress of the work that is waited for.
void drawWait(const Waiting& waiting, const std::function<void()>& cancel);

}  // namespace chicane::ui
