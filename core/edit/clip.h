#pragma once

#include "core/edit/edit.h"

namespace chicane {

/// What was copied: a small course of its own, with the themes, surfaces and sprites that its items use. So it is
/// stored, checked and read as any course is.
using Clip = Course;

/// The rows, with the objects, branches, parts of stretches and themes that lie on them. What covers the whole lap
/// stays.
Clip copyRows(const Course& course, const IdSet& ids);

/// Inserts a clip's rows before the row at `index`, with all that stands on them, and selects them.
[[nodiscard]] Result<EditOutcome> pasteRows(Course& course, const Clip& clip, int index);

/// The objects, quads and structures among these items, each standing by itself where it was, and the scenery rules,
/// without their stretches.
Clip copyThings(const Course& course, const IdSet& chosen);

/// Adds a clip's things with their middle at `place`, or where they were, and its rules over `stretch`. It selects
/// them.
[[nodiscard]] Result<EditOutcome> pasteThings(Course& course, const Clip& clip, std::optional<Vec2> place,
                                              const Stretch& stretch = {});

}  // namespace chicane
