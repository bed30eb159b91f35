#pragma once

#include "editor/document/open_course.h"
#include "editor/document/storage/settings.h"

namespace chicane {

/// What the settings and the actions call it.
std::string nameOf(Panel panel);

/// A panel shows unless it has been hidden, and a preview only for the course's kinds of game or on request.
bool isShown(Panel panel, const OpenCourse& open, const Settings& settings);
void setShown(Panel panel, bool shown, OpenCourse& open, Settings& settings);

}  // namespace chicane
