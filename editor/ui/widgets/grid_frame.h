#pragma once

#include "editor/ui/widgets/grid.h"

namespace chicane::ui {

class Grid::Frame {
 public:
  Frame(Grid& grid, Session& session, const GridModel& model);

  // grid.cpp
  void draw();
  // grid_input.cpp
  void followSelection();
  void handleKeys();
  void handleTyping();
  void handleMouse();
  void handleChoices();

 private:
  /// Column -1 holds the rows' numbers.
  Box cellBox(int row, int column) const;
  int rowAt(double y) const { return floorToInt((y - origin_.y - headHeight_) / rowHeight_); }
  int columnAt(double x) const;
  void drawRow(int row) const;
  void drawHead() const;
  void scrollToCurrent() const;

  bool derived() const { return static_cast<bool>(model_.derivedDistance); }
  bool selected(int row) const { return !derived() && session_.current().selection().contains(model_.idAt(row)); }
  std::string_view currentKey() const { return model_.columns[grid_.column_].key; }
  bool takesWords() const { return model_.columns[grid_.column_].holdsWords; }
  void moveTo(int row, int column, bool extend);
  void press(int row, int column);
  void continueGesture();
  void beginEditing(const std::string& typed);
  /// Changes the current column of every selected row.
  void changeSelected(const FieldVisitor& change) const;
  void copyColumn() const;
  bool pasteDownColumn() const;
  bool beginsValue(char letter) const;

  Grid& grid_;
  Session& session_;
  const GridModel& model_;
  /// The top left of the whole table, and the part of it that shows.
  Vec2 origin_;
  Box view_;
  double rowHeight_;
  double headHeight_;
  /// From the origin: the right edge of the numbers, and then of each column.
  std::vector<double> edges_;
  ImGuiID editorId_;
};

}  // namespace chicane::ui
