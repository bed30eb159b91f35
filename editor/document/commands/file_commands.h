#pragma once

#include "core/io/import/import.h"
#include "editor/document/workspace.h"

// Opening, saving and exporting, with the questions that keep work from being lost.

namespace chicane {

/// Runs `next` at once if nothing is unsaved, and otherwise once the user has saved or given up the changes.
void afterSaving(Workspace& workspace, const std::function<void()>& next);

void newCourse(Workspace& workspace, Layout layout);
/// A sample opens as an untitled copy. A file that is not a course goes to the import dialog.
void openFile(Workspace& workspace, const Path& path);
void chooseAndOpen(Workspace& workspace);
void chooseAndImport(Workspace& workspace);
/// Opens what the import dialog made, as a new course.
void openImported(Workspace& workspace, const Course& course);

void save(Workspace& workspace, const std::function<void()>& next = {});
void saveAs(Workspace& workspace, const std::function<void()>& next = {});
void restoreVersion(Workspace& workspace, const EarlierVersion& version);
void takeOutsideChange(Workspace& workspace);
void offerLostWork(Workspace& workspace);
void quit(Workspace& workspace);

/// Where file dialogs start.
Path usualFolder(const Workspace& workspace);
/// The file's name without its endings, or one made from the course's name.
std::string usualStem(const Workspace& workspace);

}  // namespace chicane
