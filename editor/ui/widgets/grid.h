#pragma once

#include "editor/document/item_fields.h"
#include "editor/ui/session.h"

namespace chicane::ui {

struct GridColumn {
  Text label;
  /// Of the field that it edits; empty for a column that is worked out.
  std::string_view key;
  /// At least, at 100 %.
  double width = 46;
  Message unit{};
  /// For a column that is worked out.
  Text help{};
  std::function<std::string(int row)> text{};
  /// Not numbers.
  bool holdsWords = false;
};

struct GridModel {
  int rows = 0;
  std::function<Id(int row)> idAt;
  /// Visits a copy of the row's field, if it has one with this key.
  std::function<void(int row, std::string_view key, const FieldVisitor&)> read;
  std::vector<GridColumn> columns;
  /// The row's gate, if it has one.
  std::function<Tag(int row)> tagAt{};
  /// The row is a group, with an arrow at the left of its first cell.
  std::function<bool(int row)> opens{};
  /// The row that the cursor is in.
  int cursorRow = -1;
  bool reorderable = false;
  /// Ctrl+C copies the selected items, and not the current column.
  bool copiesItems = false;
  /// Not the course's own layout: editing offers to convert, and a click only moves the cursor.
  std::function<double(int row)> derivedDistance{};
  bool stale = false;
};

/// A table that handles like a spreadsheet. It draws only the rows in view.
class Grid {
 public:
  void draw(Session& session, const GridModel& model);

 private:
  enum class Gesture : std::uint8_t { none, undecided, selecting, changing, reordering };
  /// One frame's drawing and input.
  class Frame;

  Id current_ = 0;
  Id anchor_ = 0;
  int row_ = 0;
  int column_ = 0;
  Gesture gesture_ = Gesture::none;
  bool pressedOnCurrent_ = false;
  bool reveal_ = false;
};

}  // namespace chicane::ui
