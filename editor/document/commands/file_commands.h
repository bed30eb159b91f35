#pragma once

#include "core/io/import/import.h"
#include "editor/document/application.h"

// Opening, saving and exporting, with the questions that keep work from being lost.

namespace chicane {

/// Runs `next` at once if nothing is unsaved, and otherwise once the user has saved or given up the changes.
/// It also waits for exports that are being written.
void afterSaving(Application& app, const std::function<void()>& next);

void newCourse(Application& app, Layout layout);
/// A sample opens as an untitled copy. A file that is not a course goes to the import dialog.
void openFile(Application& app, const Path& path);
void chooseAndOpen(Application& app);
void chooseAndImport(Application& app);
/// Opens what the import dialog made, as a new course.
void openImported(Application& app, const Course& course);

void save(Application& app, const std::function<void()>& next = {});
void saveAs(Application& app, const std::function<void()>& next = {});
void restoreVersion(OpenCourse& open, const EarlierVersion& version);
void takeOutsideChange(OpenCourse& open);

void quit(Application& app);

/// Where file dialogs start.
Path usualFolder(const Application& app);
/// The file's name without its endings, or one made from the course's name.
std::string usualStem(const OpenCourse& open);

}  // namespace chicane
