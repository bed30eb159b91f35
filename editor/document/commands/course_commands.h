#pragma once

#include "editor/document/application.h"

// Edits that need more than the course: the selection, the cursor, the clipboard or an answer.

namespace chicane {

template <class Item>
IdSet selectedIn(const std::vector<Item>& items, const IdSet& selection) {
  IdSet ids;
  for (const Item& item : items) {
    if (selection.contains(item.id)) ids.insert(item.id);
  }
  return ids;
}

template <class Item>
bool anySelected(const std::vector<Item>& items, const IdSet& selection) {
  return std::ranges::any_of(items, [&](const Item& item) { return selection.contains(item.id); });
}

/// Asks whether to convert to the other layout, once that has been worked out. True if it is done waiting.
bool offerConversion(OpenCourse& open);
/// True if the course has this layout, or has no road to lose. Otherwise it offers to convert.
bool requireLayout(OpenCourse& open, Layout layout);

void addRow(OpenCourse& open);
void addPiece(OpenCourse& open, PieceKind kind);
void splitAtCursor(OpenCourse& open);
void shiftRows(OpenCourse& open, int by);
/// After the selected point, half way to the next.
void addPointAfterSelection(OpenCourse& open);
void toggleCheckpoints(OpenCourse& open);
/// Over the selected rows or points, or else the whole lap.
void addSceneryRule(OpenCourse& open);
/// From the first selected row or point to the last; the whole lap if there is none.
std::pair<Place, Place> selectedStretch(const OpenCourse& open);
void selectAllInTable(OpenCourse& open);
void deleteSelection(OpenCourse& open);

/// False if they cannot be written as cells.
bool copyRows(Application& app);
void pasteRows(Application& app);

void chooseProfile(OpenCourse& open, const Profile& profile);
void chooseCourseToCopyFrom(Application& app);
void chooseImage(Application& app, const std::function<void(Course&, const ImageRef&)>& use);

}  // namespace chicane
