#pragma once

#include "editor/document/application.h"

namespace chicane {

// Saving, with the questions that keep work from being lost.

/// Runs `next` at once if these tabs have nothing unsaved, and otherwise once the user has saved or given up the
/// changes. It also waits for exports that are being written.
void afterSaving(Application& app, const std::vector<OpenCourse*>& tabs, const std::function<void()>& next);

/// The current tab, with its game and with the courses that a change to the game has changed.
void save(Application& app);
void saveAll(Application& app);
/// The course, or all the tabs of its game, without their exports. `next` runs only if all are saved.
void saveWithItsGame(Application& app, OpenCourse& open, const std::function<void()>& next);
void saveAs(Application& app, OpenCourse& open, const std::function<void()>& next = {});
/// Without a question, and without exports. A failure is shown.
bool writeToFile(Application& app, OpenCourse& open, const Path& path);

/// Puts it first among the recent files.
void rememberFile(Application& app, const OpenCourse& open);

}  // namespace chicane
