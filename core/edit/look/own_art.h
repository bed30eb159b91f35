#pragma once

#include <vector>

#include "core/base/message.h"
#include "core/course/course.h"

namespace chicane {

/// Themes, surfaces, sprites and kinds of the designer's own, which items refer to by name.
struct OwnArt {
  std::vector<Theme> themes;
  std::vector<OwnSurface> surfaces;
  std::vector<SpriteSheet> sprites;
  std::vector<OwnKind> kinds;
};

/// Those of `owner` that the items of `user` refer to.
OwnArt artUsedBy(const Course& user, const Course& owner);

/// Adds those of which the course has none of its own by that name. Says which take the place of Chicane's, and so
/// change more than what was pasted, and which gave way to something different.
Notes adoptArt(Course& course, const OwnArt& art);

}  // namespace chicane
