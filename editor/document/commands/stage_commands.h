#pragma once

#include "editor/document/application.h"

namespace chicane {

// A game's stages. `game` is its tab. What makes or renames a file also changes the game's file at once.

/// A blank course of the game's kind, beside the game. With `after`, that stage leads to it.
void addNewStage(Application& app, OpenCourse& game, const std::string& name, const std::string& after);
void askForNewStage(Application& app, const std::string& after);
/// The selected card, or the stage that shows. Empty if there is none, or if it forks already.
std::string stageToFollow(const OpenCourse& open);
void addCourseToGame(Application& app, OpenCourse& game, const Path& course);
void chooseCourseForGame(Application& app);
/// Gives the course the `game` key. It keeps as its own whatever it has otherwise.
bool makeCourseNameGame(Application& app, OpenCourse& game, const Path& course);
/// For a course that has been saved under a new name: within its game's folder, it becomes a stage.
void listInItsGame(Application& app, const OpenCourse& open);

/// Renames the course and its file, and keeps the links to it. `game` may be null.
void renameCourse(Application& app, OpenCourse* game, const Path& course, const std::string& name);
void askToRenameCourse(Application& app, const Path& course, const std::string& name);

/// Whether a drive in the current tab runs on from stage to stage.
bool drivesOn(const Application& app);
/// Starts such a drive: on this course, or from a game's page on `stage`. The autopilot makes for the selected card.
void startJourney(Application& app, PlayMode mode, const std::string& stage, const RoadPlace& start);

}  // namespace chicane
