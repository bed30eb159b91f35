#pragma once

#include <string>

#include "core/edit/edit.h"

namespace chicane {

/// Stores the rows in the course as a piece, with the zones, scenery and changes of theme that lie on them, but
/// without their checkpoints. It replaces a piece of the same name.
[[nodiscard]] Result<Notes> keepAsPiece(Course& course, const IdSet& rows, const std::string& name);

/// Inserts the piece's rows before the row at `index`, with all that stands on them, and selects them.
[[nodiscard]] Result<EditOutcome> insertOwnPiece(Course& course, int index, const OwnPiece& piece);

/// The piece as an open road, with its owner's profile, road and surfaces. Items that nothing refers to may lack an id.
Course courseOfPiece(const OwnPiece& piece, const Course& owner);

/// Gives the piece this table's rows, and all that stands on them.
void fillPiece(OwnPiece& piece, const Course& table);

}  // namespace chicane
