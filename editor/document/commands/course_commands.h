#pragma once

#include "core/course/item_kinds.h"
#include "editor/document/application.h"

// Edits that need more than the course: the selection, the cursor, the clipboard or an answer.

namespace chicane {

/// Asks whether to convert to the other layout, once that has been worked out.
void offerConversion(OpenCourse& open);
/// True if the course has this layout, or has no road to lose. Otherwise it offers to convert.
bool requireLayout(OpenCourse& open, Layout layout);

/// Lets `insert` add rows before the index that it is given, which is just after the selection, and shows them.
void insertRowsAfterSelection(OpenCourse& open, Text label,
                              const std::function<Result<EditOutcome>(Course&, int)>& insert);

void addRow(OpenCourse& open);
void addPiece(OpenCourse& open, PieceKind kind);
void addOwnPiece(OpenCourse& open, const OwnPiece& piece);
void askToKeepAsPiece(OpenCourse& open);
void splitAtCursor(OpenCourse& open);
void shiftRows(OpenCourse& open, int by);
/// After the selected point, half way to the next.
void addPointAfterSelection(OpenCourse& open);
void toggleCheckpoints(OpenCourse& open);
void addSceneryRule(OpenCourse& open, const std::string& kind, const Stretch& stretch);
/// From the first selected row or point to the last; the whole lap if there is none.
Stretch selectedStretch(const OpenCourse& open);
void selectAllInTable(OpenCourse& open);

/// Deletes the items. As in a spreadsheet, the next row is selected in place of deleted ones.
EditOutcome deletion(Course& course, const IdSet& ids);
void deleteSelection(OpenCourse& open);

void chooseCourseToCopyFrom(Application& app);
void chooseImage(Application& app, const std::function<void(Course&, const ImageRef&)>& use);

}  // namespace chicane
