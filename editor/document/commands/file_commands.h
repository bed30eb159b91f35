#pragma once

#include "editor/document/application.h"

namespace chicane {

// Making, opening and closing tabs. save_commands.h has the questions that keep work from being lost.

/// What a new course of this layout holds.
Course blankCourse(Layout layout);
void newCourse(Application& app, Layout layout);

/// A file that is open already is only shown. A sample opens as an untitled copy. A file that is neither a course nor
/// a game goes to the import dialog.
/// The user waits for it: see `Waiting`.
void openFile(Application& app, const Path& path);
/// For a command that goes on with the course's or game's tab. Null, with the error shown, if it cannot be read.
OpenCourse* openAtOnce(Application& app, const Path& path);
/// Pictures, folders of them and atlases go into the library, and all else is opened.
void openDropped(Application& app, const std::vector<Path>& paths);
void chooseAndOpen(Application& app);
/// Shows the import dialog for the next of the dropped files, if any waits.
void askForNextImport(Application& app);
void chooseAndImport(Application& app);
/// Opens what the import dialog made, as a new course.
void openImported(Application& app, const Course& course);

/// A game closes with its courses.
void closeTab(Application& app, OpenCourse& open);
void showNeighbouringTab(Application& app, int step);
void quit(Application& app);

/// Where file dialogs start.
Path usualFolder(const Application& app);
/// The file's name without its endings, or one made from the course's name.
std::string usualStem(const OpenCourse& open);
/// Safe as a file's name on any system.
std::string stemFor(const std::string& name);

}  // namespace chicane
