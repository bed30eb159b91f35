#include <numeric>

#include "editor/ui/toolkit/imgui_state.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/grid_frame.h"

namespace chicane::ui {

Grid::Frame::Frame(Grid& grid, Session& session, const GridModel& model)
    : grid_(grid),
      session_(session),
      model_(model),
      origin_(vec(ImGui::GetCursorScreenPos())),
      view_(windowInterior()),
      rowHeight_(rowHeight()),
      headHeight_(2 * ImGui::GetFontSize() + px(4)),
      editorId_(ImGui::GetID("cell")) {
  std::vector<double> widths{sizeOf(std::string(std::to_string(model.rows).size(), '0')).x + px(model.tagAt ? 21 : 12)};
  for (const GridColumn& column : model.columns)
    widths.push_back(std::max<double>(px(column.width), std::ceil(sizeOf(tr(column.label)).x) + px(6)));
  const double spare = std::max(0.0, view_.size().x - std::reduce(widths.begin(), widths.end()));
  for (double& width : std::span(widths).subspan(1))
    width += std::floor(spare / static_cast<double>(model.columns.size()));
  std::partial_sum(widths.begin(), widths.end(), std::back_inserter(edges_));
  grid_.column_ = std::clamp(grid_.column_, 0, static_cast<int>(model.columns.size()) - 1);
}

Box Grid::Frame::cellBox(int row, int column) const {
  const double top = origin_.y + headHeight_ + row * rowHeight_;
  return {{origin_.x + (column < 0 ? 0 : edges_[column]), top}, {origin_.x + edges_[column + 1], top + rowHeight_}};
}

int Grid::Frame::columnAt(double x) const {
  return static_cast<int>(std::upper_bound(edges_.begin(), edges_.end() - 1, x - origin_.x) - edges_.begin()) - 1;
}

void Grid::Frame::drawRow(int row) const {
  const Canvas canvas;
  const Box number = cellBox(row, -1);
  const Box whole{number.low, {origin_.x + std::max(edges_.back(), view_.size().x), number.high.y}};
  if (selected(row)) {
    canvas.fill(whole, withOpacity(ink::accentFill, 0.45));
  } else if (row % 2 == 1) {
    canvas.fill(whole, rgb(255, 255, 255, 6));
  }
  if (row == model_.cursorRow) canvas.fill({number.low, {number.low.x + px(2), number.high.y}}, ink::white);
  canvas.text({number.high.x - px(4), number.centre().y}, std::to_string(row + 1), ink::dim, {1, 0.5});
  if (const Tag tag = model_.tagAt ? model_.tagAt(row) : Tag::none; tag != Tag::none) {
    canvas.dot({number.low.x + px(9), number.centre().y}, 3.5, tag == Tag::start ? ink::white : ink::warning);
  }
  for (int index = 0; index < std::ssize(model_.columns); ++index) {
    const GridColumn& column = model_.columns[index];
    const Box box = cellBox(row, index);
    std::string words = column.text ? column.text(row) : std::string();
    bool isWords = column.unit.empty();
    if (!column.text)
      model_.read(row, column.key, [&](const Field& field) {
        words = textWithin(field, box.size().x - px(7));
        isWords = field.max <= field.min;
      });
    const Colour colour = model_.stale ? ink::faint : column.text || derived() ? ink::dim : ink::text;
    canvas.textIn({box.low + Vec2(px(isWords ? 6 : 1), 0), box.high - Vec2(px(isWords ? 0 : 4), 0)}, words, colour,
                  isWords ? 0 : 1);
    if (row == grid_.row_ && index == grid_.column_ && selected(row)) {
      canvas.frame(box, session_.focus == Panel::tables ? ink::accent : ink::faint, 1.5, 3);
    }
    if (view_.contains(box.centre()))
      mark("cell:" + std::to_string(row + 1) + ":" + std::string(column.label.pattern), box);
  }
}

void Grid::Frame::drawHead() const {
  const Canvas canvas;
  canvas.fill({view_.low, {view_.high.x, view_.low.y + headHeight_}}, ink::panel);
  canvas.fill({{view_.low.x, view_.low.y + headHeight_ - 1}, {view_.high.x, view_.low.y + headHeight_}}, ink::rule);
  for (int index = 0; index < std::ssize(model_.columns); ++index) {
    const GridColumn& column = model_.columns[index];
    const Box box{{origin_.x + edges_[index], view_.low.y}, {origin_.x + edges_[index + 1], view_.low.y + headHeight_}};
    const double side = column.unit.empty() ? 0 : 1;
    const double x = mix(box.low.x + px(6), box.high.x - px(4), side);
    canvas.text({x, box.low.y + px(2)}, tr(column.label), column.text ? ink::dim : ink::text, {side, 0});
    canvas.text({x, box.high.y - px(2)}, tr(column.unit), ink::faint, {side, 1});
    if (!ImGui::IsWindowHovered() || !box.contains(mouse())) continue;
    Text help = column.help;
    for (const int row : {0, model_.rows - 1})
      model_.read(row, column.key, [&](const Field& field) { help = field.help; });
    showTooltip(column.label, help);
  }
}

void Grid::Frame::scrollToCurrent() const {
  const Box box = cellBox(grid_.row_, grid_.column_);
  const Vec2 before = glm::min(Vec2(0), box.low - view_.low - Vec2(edges_[0], headHeight_));
  const Vec2 past = glm::max(Vec2(0), box.high - view_.high);
  ImGui::SetScrollX(static_cast<float>(ImGui::GetScrollX() + before.x + past.x));
  ImGui::SetScrollY(static_cast<float>(ImGui::GetScrollY() + before.y + past.y));
}

void Grid::Frame::draw() {
  followSelection();
  handleKeys();
  const int first = std::max(0, rowAt(view_.low.y + headHeight_));
  for (int row = first; row <= std::min(model_.rows - 1, rowAt(view_.high.y)); ++row) drawRow(row);
  handleTyping();
  ImGui::SetCursorScreenPos(im(origin_));
  area("cells", {edges_.back(), headHeight_ + model_.rows * rowHeight_},
       ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  handleMouse();
  drawHead();
  handleChoices();
  if (std::exchange(grid_.reveal_, false)) scrollToCurrent();
}

void Grid::draw(Session& session, const GridModel& model) { Frame(*this, session, model).draw(); }

}  // namespace chicane::ui
