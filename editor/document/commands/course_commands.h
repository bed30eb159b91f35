#pragma once

#include "editor/document/workspace.h"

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
bool offerConversion(Workspace& workspace);
/// True if the course has this layout, or has no road to lose. Otherwise it offers to convert.
bool requireLayout(Workspace& workspace, Layout layout);

void addRow(Workspace& workspace);
void addPiece(Workspace& workspace, PieceKind kind);
void splitAtCursor(Workspace& workspace);
void shiftRows(Workspace& workspace, int by);
/// After the selected point, half way to the next.
void addPointAfterSelection(Workspace& workspace);
void toggleCheckpoints(Workspace& workspace);
/// Over the selected rows or points, or else the whole lap.
void addSceneryRule(Workspace& workspace);
/// From the first selected row or point to the last; the whole lap if there is none.
std::pair<Place, Place> selectedStretch(const Workspace& workspace);
void selectAllInTable(Workspace& workspace);
void deleteSelection(Workspace& workspace);

/// False if they cannot be written as cells.
bool copyRows(Workspace& workspace);
void pasteRows(Workspace& workspace);

void chooseProfile(Workspace& workspace, const Profile& profile);
void chooseCourseToCopyFrom(Workspace& workspace);
void chooseImage(Workspace& workspace, const std::function<void(Course&, const ImageRef&)>& use);

}  // namespace chicane
