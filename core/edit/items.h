#pragma once

#include "core/course/course.h"
#include "core/edit/edit.h"
#include "core/geometry/centre_line.h"

// Edits of whatever is selected: rows, points, scenery, quads and structures. A group stands for its members, and one
// that is locked stays as it is.

namespace chicane {

/// A change of place, size and direction in plan: scaled and turned about `pivot`, then shifted.
struct Motion {
  Vec2 pivot{0};
  double scale = 1;
  double turn = 0;
  Vec3 shift{0};

  Vec2 of(Vec2 place) const { return pivot + rotated(place - pivot, turn) * scale + Vec2(shift); }
};

/// Moves points, single objects, quads and structures. An object beside the road is tied to it anew.
void moveItems(Course& course, const IdSet& chosen, const Motion& motion);
/// Makes an object that was tied to the road stand by itself at `place`, as high and as turned as it was there.
void untie(SceneryObject& object, const Station& road, Vec2 place);

/// Holds the items that `moveItems` moves.
Box boundsOfItems(const Course& course, const IdSet& chosen);

/// What stood on road that goes, goes with it.
Notes deleteItems(Course& course, const IdSet& chosen);
/// Returns the copies' ids. Copies with a place of their own lie beside their originals. Copies of rows go after
/// the last of them, with all that stands on them but without their checkpoints.
[[nodiscard]] Result<EditOutcome> duplicateItems(Course& course, const IdSet& ids);

/// Copies items of `source`, which is another value than `course`, but for rows and points. Returns the copies' ids, in
/// which a group stands for its members.
IdSet addCopies(Course& course, const Course& source, const IdSet& chosen);

/// Inserts a point before the one at `index`, at a height and width that suit the road there, and selects it.
EditOutcome insertPoint(Course& course, int index, Vec2 place);
/// The index before which a point at this place bends the course least.
int bestInsertionIndex(const Course& course, Vec2 place);

/// Keeps the start unique: any other point that was the start loses its tag.
void keepOneStart(Course& course, Id start);

/// The same for the first of these items that is a start, if one is.
void keepStartAmong(Course& course, const IdSet& ids);

}  // namespace chicane
