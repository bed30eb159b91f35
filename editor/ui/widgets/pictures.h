#pragma once

#include "core/base/files.h"
#include "core/course/course.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/thumbnails.h"

namespace chicane::ui {

// The thumbnails of a course's things, each for a box of about `side` pixels.

Thumbnail pictureOfKind(const Course& course, const std::string& kind, const Theme& theme, double side);
Thumbnail pictureOfImage(const ImageRef& image, double side);
/// Read without keeping it, so a folder of large pictures costs no memory.
Thumbnail pictureOfFile(const Path& file, double side);
/// A bend in the road, with its sky and its trees.
Thumbnail pictureOfTheme(const Course& course, const Theme& theme, double side);

/// From the front and a little above.
Thumbnail pictureOfPrefab(const Course& course, const std::string& name, double side);

/// As large as fits, in the middle of the box.
void drawPicture(const Canvas& canvas, const Box& box, const Thumbnail& picture, double opacity = 1);
/// Over all of the box.
void drawStretched(const Canvas& canvas, const Box& box, const Thumbnail& picture, double opacity = 1);

}  // namespace chicane::ui
