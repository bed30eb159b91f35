
#include "core/base/strings.h"
#include "core/course/records/field_text.h"
#include "core/edit/table/rows.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/scene_commands.h"
#include "editor/ui/toolkit/imgui_state.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/grid_frame.h"

namespace chicane::ui {

namespace {

/// Leaves a column alone if any of its commas can only be a decimal one. True if it removed any.
bool removeThousandsCommas(std::vector<std::string>& cells) {
  const auto hasDecimalComma = [](const std::string& cell) {
    return cell.find(',') != std::string::npos && !groupsThousands(cell);
  };
  if (std::ranges::any_of(cells, hasDecimalComma) || std::ranges::none_of(cells, groupsThousands)) return false;
  for (std::string& cell : cells) {
    if (groupsThousands(cell)) cell = decimal(parseTypedNumber(cell).value_or(0), 10);
  }
  return true;
}

}  // namespace

/// The current cell goes to whatever was selected elsewhere.
void Grid::Frame::followSelection() {
  const auto findRow = [&](const auto& matches) {
    int row = 0;
    while (row < model_.rows && !matches(row)) ++row;
    return row;
  };
  const IdSet& selection = session_.current().selection();
  grid_.row_ = std::clamp(grid_.row_, 0, model_.rows - 1);
  if (derived() || selection.empty() || (model_.idAt(grid_.row_) == grid_.current_ && selected(grid_.row_))) return;
  const bool kept = selection.contains(grid_.current_);
  const int row = findRow([&](int each) { return kept ? model_.idAt(each) == grid_.current_ : selected(each); });
  if (row == model_.rows) return;
  grid_.row_ = row;
  grid_.current_ = grid_.anchor_ = model_.idAt(row);
  grid_.reveal_ = true;
}

void Grid::Frame::moveTo(int row, int column, bool extend) {
  grid_.row_ = row = std::clamp(row, 0, model_.rows - 1);
  grid_.column_ = std::clamp(column, 0, static_cast<int>(model_.columns.size()) - 1);
  grid_.current_ = model_.idAt(row);
  grid_.reveal_ = true;
  if (derived()) return session_.current().goTo(model_.derivedDistance(row));
  int from = extend ? 0 : row;
  while (extend && from < model_.rows && model_.idAt(from) != grid_.anchor_) ++from;
  if (from == model_.rows) from = row;
  grid_.anchor_ = model_.idAt(from);
  IdSet ids;
  for (int each = std::min(from, row); each <= std::max(from, row); ++each) ids.insert(model_.idAt(each));
  session_.later([&open = session_.current(), ids, focus = grid_.current_] {
    open.selectAndShow(ids, focus);
    open.lookAt(focus);
  });
}

void Grid::Frame::changeSelected(const FieldVisitor& change) const {
  session_.change(model_.columns[grid_.column_].label, [ids = session_.current().selection(), key = currentKey(),
                                                        change, units = frameContext().units](Course& course) {
    editItems(course, ids, key, [&](const Field& field) { units.use(field, change); });
  });
}

void Grid::Frame::beginEditing(const std::string& typed) {
  if (derived()) return session_.later([&open = session_.current()] { offerConversion(open); });
  if (!selected(grid_.row_)) return;
  model_.read(grid_.row_, currentKey(), [&](const Field& field) {
    if (std::holds_alternative<Choice>(field.value)) return ImGui::OpenPopup("choices");
    if (bool* const* const flag = std::get_if<bool*>(&field.value)) {
      return changeSelected([on = !**flag](const Field& each) { *std::get<bool*>(each.value) = on; });
    }
    beginInlineEdit(editorId_, exactTextOf(field), typed);
  });
}

void Grid::Frame::copyColumn() const {
  std::string text;
  for (int row = 0; row < model_.rows; ++row) {
    if (selected(row)) model_.read(row, currentKey(), [&](const Field& field) { text += exactTextOf(field) + '\n'; });
  }
  if (!text.empty()) session_.app.host.setClipboard(text);
}

/// One column of a spreadsheet fills the current column. False if the clipboard is left to be pasted as rows.
bool Grid::Frame::pasteDownColumn() const {
  const std::string text(trimmed(session_.app.host.clipboard()));
  std::vector<std::string> cells;
  for (const std::string_view line : split(text, '\n')) cells.emplace_back(trimmed(line));
  const bool allNumbers =
      std::ranges::all_of(cells, [](const std::string& cell) { return parseTypedNumber(cell).has_value(); });
  if (text.empty() || currentKey().empty() || !selected(grid_.row_)) return false;
  if (!allNumbers && (model_.reorderable || session_.app.clipboard.clip())) return false;
  if (!allNumbers && !takesWords()) {
    session_.current().showEditError("Nothing was pasted. This column takes one number on each line."_tr);
    return true;
  }
  if (grid_.row_ + std::ssize(cells) > model_.rows) {
    session_.current().showEditError("Nothing was pasted. The {} values do not fit below this cell."_tr(cells.size()));
    return true;
  }
  if (!takesWords() && removeThousandsCommas(cells))
    session_.app.prompts.showNotice("The commas were read as separating thousands."_tr);
  std::vector<Id> ids;
  for (int row = grid_.row_; row < grid_.row_ + std::ssize(cells); ++row) ids.push_back(model_.idAt(row));
  const IdSet& selection = session_.current().selection();
  if (cells.size() == 1) ids.assign(selection.begin(), selection.end());
  session_.apply("Paste"_tr, [ids, cells, key = currentKey(), units = frameContext().units](Course& course) {
    return fillColumn(course, ids, key, cells, units).map([&] { return IdSet(ids.begin(), ids.end()); });
  });
  return true;
}

/// Other letters are shortcuts. Over a selected cell only C is, so that a slip of the hand starts no tool.
bool Grid::Frame::beginsValue(char letter) const {
  if (takesWords() || std::string_view("0123456789+-.,").find(letter) != std::string_view::npos) return true;
  return std::isalpha(static_cast<unsigned char>(letter)) != 0 && std::tolower(letter) != 'c' && !derived() &&
         selected(grid_.row_) && view_.contains(mouse());
}

void Grid::Frame::handleKeys() {
  if (!session_.listens(Panel::tables) || session_.current().play.steered()) return;
  const int page = std::max(1, floorToInt(view_.size().y / rowHeight_) - 2);
  const std::pair<std::string, int> rowMoves[] = {
      {"Up", -1}, {"Down", 1}, {"PageUp", -page}, {"PageDown", page}, {"Home", -model_.rows}, {"End", model_.rows}};
  for (const auto& [key, by] : rowMoves) {
    if (takeKey(key)) moveTo(grid_.row_ + by, grid_.column_, false);
    if (takeKey("Shift+" + key)) moveTo(grid_.row_ + by, grid_.column_, true);
  }
  const int sideways = takeKey("Right") || takeKey("Tab") ? 1 : takeKey("Left") || takeKey("Shift+Tab") ? -1 : 0;
  grid_.column_ = std::clamp(grid_.column_ + sideways, 0, static_cast<int>(model_.columns.size()) - 1);
  grid_.reveal_ |= sideways != 0;
  if (takeKey("Enter") || takeKey("F2")) beginEditing({});
  // Scenery and quads are copied whole, so that they can go into another course.
  if (!model_.reorderable && takeKey(model_.copiesItems ? "Ctrl+Shift+C" : "Ctrl+C")) copyColumn();
  if (frameContext().key == "Ctrl+V" && pasteDownColumn()) takeKey("Ctrl+V");
  const std::string& typed = frameContext().typed;
  if (!typed.empty() && beginsValue(typed[0])) {
    frameContext().key.clear();
    beginEditing(typed);
  }
}

void Grid::Frame::handleTyping() {
  InlineEdit& edit = frameContext().inlineEdit;
  if (edit.owner != editorId_) return;
  const Box box = cellBox(grid_.row_, grid_.column_);
  ImGui::SetCursorScreenPos(im(box.low));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(3), ImGui::GetStyle().FramePadding.y});
  const Typing typing = inlineText(box.size().x);
  ImGui::PopStyleVar();
  if (typing.changed) changeSelected([text = edit.text](const Field& field) { setTyped(field, text); });
  const int down = takeKey("Enter") || takeKey("Down") ? 1 : takeKey("Up") ? -1 : 0;
  const int right = takeKey("Tab") ? 1 : takeKey("Shift+Tab") ? -1 : 0;
  if (!typing.finished && down == 0 && right == 0) return;
  model_.read(grid_.row_, currentKey(), [&](const Field& field) { remarkOnTyped(field, edit.text); });
  if (!typing.finished) clearActiveItem();
  edit = {};
  grid_.column_ = std::clamp(grid_.column_ + right, 0, static_cast<int>(model_.columns.size()) - 1);
  if (down != 0 && session_.current().selection().size() == 1) moveTo(grid_.row_ + down, grid_.column_, false);
}

void Grid::Frame::press(int row, int column) {
  const ImGuiIO& io = ImGui::GetIO();
  grid_.pressedOnCurrent_ = selected(row) && row == grid_.row_ && column == grid_.column_;
  const int kept = column < 0 ? grid_.column_ : column;
  if (io.KeyCtrl && !derived()) {
    IdSet ids = session_.current().selection();
    if (ids.erase(model_.idAt(row)) == 0) ids.insert(grid_.current_ = model_.idAt(row));
    session_.later([&open = session_.current(), ids] { open.selectAndShow(ids, 0); });
    return;
  }
  if (selected(row) && !io.KeyShift) {
    // The selection stays, so that a drag can change or move all of it.
    grid_.row_ = row;
    grid_.column_ = kept;
    grid_.current_ = model_.idAt(row);
  } else {
    moveTo(row, kept, io.KeyShift);
  }
  if (io.MouseClicked[0] && !io.KeyShift) grid_.gesture_ = Gesture::undecided;
}

void Grid::Frame::continueGesture() {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 start = vec(io.MouseClickedPos[0]);
  const Vec2 moved = mouse() - start;
  const bool onNumber = columnAt(start.x) < 0;
  const bool released = !ImGui::IsItemActive();
  if (grid_.gesture_ == Gesture::undecided && glm::length(moved) > px(5)) {
    grid_.gesture_ = onNumber && model_.reorderable                       ? Gesture::reordering
                     : !onNumber && std::abs(moved.x) > std::abs(moved.y) ? Gesture::changing
                                                                          : Gesture::selecting;
    grid_.anchor_ = grid_.current_;
    if (derived() && grid_.gesture_ == Gesture::changing) beginEditing({});
    if (derived()) grid_.gesture_ = Gesture::none;
  }
  if (grid_.gesture_ == Gesture::selecting && rowAt(mouse().y) != grid_.row_)
    moveTo(rowAt(mouse().y), grid_.column_, true);
  if (grid_.gesture_ == Gesture::changing && !released) {
    changeSelected([pixels = moved.x, fine = io.KeyShift](const Field& field) {
      if (field.max > field.min)
        setNumber(field, draggedNumber(field, numberIn(field).value_or(field.min), pixels, fine));
    });
  }
  if (grid_.gesture_ == Gesture::reordering) {
    const int before = std::clamp(rowAt(mouse().y + rowHeight_ / 2), 0, model_.rows);
    const double y = cellBox(before, -1).low.y;
    Canvas().line({view_.low.x, y}, {view_.high.x, y}, ink::accent, 2);
    const double beyond =
        mouse().y - std::clamp(mouse().y, view_.low.y + headHeight_, std::max(view_.high.y, view_.low.y + headHeight_));
    ImGui::SetScrollY(static_cast<float>(ImGui::GetScrollY() + beyond / 4));
    session_.animating |= beyond != 0;
    if (io.MouseReleased[0])
      session_.apply("Move rows"_tr, [ids = session_.current().selection(), before](Course& course) {
        return moveRows(course, ids, before);
      });
  }
  if (!released) return;
  if (grid_.gesture_ == Gesture::undecided && io.MouseReleased[0]) {
    if (grid_.pressedOnCurrent_) {
      beginEditing({});
    } else if (session_.current().selection().size() == 1 || onNumber) {
      moveTo(grid_.row_, grid_.column_, false);
    }
  }
  grid_.gesture_ = Gesture::none;
}

void Grid::Frame::handleMouse() {
  const int row = rowAt(mouse().y);
  const bool onRow = ImGui::IsItemHovered() && mouse().y > view_.low.y + headHeight_ && row >= 0 && row < model_.rows;
  if (onRow) {
    session_.hint =
        derived() ? "This form is derived. Double-click a cell to make it the one that you edit."_tr
        : columnAt(mouse().x) < 0 && model_.reorderable
            ? "Drag to move the rows. Shift and Ctrl select several."_tr
            : "Click and type, or drag sideways. Shift and Ctrl select several rows, which then change together."_tr;
  }
  const bool onArrow = onRow && model_.opens && model_.opens(row) && columnAt(mouse().x) == 0 &&
                       mouse().x < cellBox(row, 0).low.x + px(22);
  if (onArrow && ImGui::IsMouseClicked(0))
    return session_.later([&open = session_.current(), group = model_.idAt(row)] { toggleGroupOpen(open, group); });
  if (onRow && (ImGui::IsMouseClicked(0) || ImGui::IsMouseClicked(1))) press(row, columnAt(mouse().x));
  if (onRow && derived() && ImGui::IsMouseDoubleClicked(0)) beginEditing({});
  if (onRow && !derived() && ImGui::IsMouseReleased(1)) ImGui::OpenPopup("row menu");
  if (grid_.gesture_ != Gesture::none) continueGesture();
}

void Grid::Frame::handleChoices() {
  if (ImGui::IsPopupOpen("choices"))
    ImGui::SetNextWindowPos(im(cellBox(grid_.row_ + 1, grid_.column_).low), ImGuiCond_Appearing);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(8)});
  if (ImGui::BeginPopup("choices")) {
    model_.read(grid_.row_, currentKey(), [&](const Field& field) {
      const auto* const choice = std::get_if<Choice>(&field.value);
      if (choice == nullptr) return;
      const int step = takeKey("Down") ? 1 : takeKey("Up") ? -1 : 0;
      if (takeKey("Enter")) ImGui::CloseCurrentPopup();
      *choice->index = wrapped(*choice->index + step, static_cast<int>(choice->options.size()));
      if (!choiceItems(*choice) && step == 0) return;
      changeSelected([index = *choice->index, options = choice->options.data()](const Field& each) {
        const auto* const same = std::get_if<Choice>(&each.value);
        if (same != nullptr && same->options.data() == options && index < same->options.size()) *same->index = index;
      });
    });
    ImGui::EndPopup();
  }
  if (ImGui::BeginPopup("row menu")) {
    for (const char* const id :
         {"cut", "copy", "paste", "duplicate", "split", "merge", "smooth", "checkpoint", "break", "group", "ungroup",
          "keep-prefab", "repeat", "hide-group", "lock-group", "add-rule", "keep-piece", "on-top", "delete"}) {
      if (actionNamed(id).isEnabled(session_.app)) actionItem(session_, id);
    }
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar();
}

}  // namespace chicane::ui
