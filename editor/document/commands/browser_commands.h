#pragma once

#include "editor/document/commands/actions/actions.h"

// What is different when a browser is the host.

namespace chicane {

/// The course or its whole game, with the pictures and scripts: all that it takes to open it somewhere else.
std::vector<Path> filesOfProject(const Application& app, const OpenCourse& open);

/// A browser sees only the files that were given to it. This says so if the course that shows needs others.
void warnOfAbsentFiles(Application& app);

struct RepaintedPicture {
  Path fresh;
  Path old;
};
/// A browser cannot see a picture change on the computer, so the user drops it again.
void askToReplacePictures(Application& app, const std::vector<RepaintedPicture>& pictures);

/// Takes out what a browser cannot do, adds what it needs, and moves the keys that it keeps for itself to Alt.
void adaptToBrowser(std::vector<Action>& actions);

}  // namespace chicane
