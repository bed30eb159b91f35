#pragma once

#include "core/base/files.h"
#include "core/course/course.h"

namespace chicane {

/// Turns each quad's property "image" into its image, where it names one of Chicane's, or a file beside the table or in
/// a folder there. Says which it did not find.
Notes findQuadPictures(Course& course, const Path& table);

}  // namespace chicane
