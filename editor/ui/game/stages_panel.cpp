#include "editor/ui/game/stages_panel.h"

#include "core/edit/game/stage_links.h"
#include "editor/document/game/stage_layout.h"
#include "editor/document/game/whole_game.h"
#include "editor/ui/game/stage_card.h"
#include "editor/ui/game/stage_form.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/toolkit/imgui_state.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

/// Where a link leaves its card: at a fork, the left way is the upper.
Vec2 outletOf(const Box& card, std::size_t way, std::size_t ways) {
  return {card.high.x, card.centre().y + (ways == 2 ? (way == 0 ? -px(14) : px(14)) : 0)};
}

Vec2 inletOf(const Box& card) { return {card.low.x, card.centre().y}; }

void drawLink(const Canvas& canvas, Vec2 from, Vec2 to, Colour colour, double thickness) {
  const Vec2 pull(std::max<double>(px(24), std::abs(to.x - from.x) / 2), 0);
  canvas.list().AddBezierCubic(im(from), im(from + pull), im(to - pull), im(to - Vec2(px(6), 0)), packed(colour),
                               px(thickness));
  canvas.arrow(to - Vec2(px(6), 0), {1, 0}, 6, colour);
}

bool takes(const WayThrough& way, const std::string& from, const std::string& to) {
  const std::array link{from, to};
  return !std::ranges::search(way.stages, link).empty();
}

void drawLinks(const OpenCourse& game, const std::map<std::string, Box>& cards) {
  const Canvas canvas;
  const std::optional<WaysThrough>& ways = game.board.ways();
  for (const StageEntry& stage : game.game()->stages) {
    for (std::size_t way = 0; way < stage.next.size(); ++way) {
      const std::string& next = stage.next[way];
      const bool isQuickest = ways && takes(ways->quickest, stage.path, next);
      const bool isSlowest = ways && takes(ways->slowest, stage.path, next);
      const Vec2 from = outletOf(cards.at(stage.path), way, stage.next.size());
      drawLink(canvas, from, inletOf(cards.at(next)),
               isQuickest  ? ink::good
               : isSlowest ? ink::warning
                           : ink::faint,
               2);
      if (stage.next.size() == 2)
        canvas.text(from + Vec2(px(4), way == 0 ? px(1) : -px(1)), tr(way == 0 ? "L"_tr : "R"_tr), ink::dim,
                    {0, way == 0 ? 0 : 1});
    }
  }
}

Message wayText(const OpenCourse& game, Phrase<2> sentence, const WayThrough& way) {
  std::string names;
  for (const std::string& path : way.stages) names += (names.empty() ? "" : " → ") + tr(labelOfStage(game, path));
  return sentence(lapTime(way.seconds), names);
}

void drawWays(const OpenCourse& game, const Box& box) {
  const Pane pane("ways", box, {0, 0}, ink::panel, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const Canvas canvas;
  const auto line = [&](int index, const Message& words, Colour colour) {
    const Vec2 low = box.low + Vec2(px(12), px(3) + index * rowHeight());
    canvas.textIn({low, {box.high.x - px(10), low.y + rowHeight()}}, tr(words), colour);
  };
  const std::optional<WaysThrough>& ways = game.board.ways();
  if (ways && ways->quickest.stages.size() > 1) {
    const bool isOneWay = ways->quickest.stages == ways->slowest.stages;
    line(0, wayText(game, isOneWay ? "From start to finish {}: {}"_tr : "Quickest {}: {}"_tr, ways->quickest),
         ink::good);
    if (!isOneWay) line(1, wayText(game, "Slowest {}: {}"_tr, ways->slowest), ink::warning);
    if (isOneWay) line(1, "Later stages are timed from a flying start, and a way includes its forks."_tr, ink::dim);
    mark("ways", box);
  } else if (!ways && game.board.isReading()) {
    line(0, "Working it out…"_tr, ink::dim);
  } else {
    line(0, "Drag from one card to another to link them. A second link makes a fork."_tr, ink::dim);
    line(1, "Double-click a card to edit its course."_tr, ink::dim);
  }
}

}  // namespace

void StagesPanel::useCard(Session& session, const StageEntry& stage, const Box& box) {
  ViewState& view = session.current().view;
  ImGui::PushID(stage.path.c_str());
  ImGui::SetCursorScreenPos(im(box.low));
  area("card", box.size(), ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  mark("stage:" + stageName(stage.path), box);
  if (ImGui::IsItemHovered()) {
    session.hint = "Double-click to edit the course, drag to another card to link them, right-click for more."_tr;
    if (ImGui::IsMouseDoubleClicked(0)) openStage(session, stage.path);
    if (ImGui::IsMouseReleased(1)) ImGui::OpenPopup("menu");
  }
  if (ImGui::IsItemActivated()) {
    view.selectedStage = stage.path;
    view.libraryItem.reset();
    view.inspectorTab = InspectorTab::selection;
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, px(5))) linking_ = stage.path;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(8)});
  if (ImGui::BeginPopup("menu")) {
    stageItems(session, stage);
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar();
  ImGui::PopID();
}

void StagesPanel::drawNewLink(Session& session, const CardBoxes& cards) {
  if (!cards.contains(linking_) || takeKey("Esc")) {
    if (!linking_.empty()) clearActiveItem();
    return linking_.clear();
  }
  const auto target = std::ranges::find_if(
      cards, [&](const auto& card) { return card.first != linking_ && card.second.contains(mouse()); });
  const Canvas canvas;
  drawLink(canvas, outletOf(cards.at(linking_), 0, 1), target != cards.end() ? inletOf(target->second) : mouse(),
           ink::accent, 2.5);
  if (target != cards.end()) canvas.frame(target->second, ink::accent, 2, 6);

  // Past the panel's edge, the page comes along.
  const Box view = windowInterior();
  const Vec2 beyond = mouse() - glm::clamp(mouse(), view.low, view.high);
  ImGui::SetScrollX(static_cast<float>(ImGui::GetScrollX() + beyond.x / 4));
  ImGui::SetScrollY(static_cast<float>(ImGui::GetScrollY() + beyond.y / 4));
  session.animating |= beyond != Vec2(0);
  if (ImGui::IsMouseDown(0)) return;
  if (target != cards.end())
    session.apply("Link stages"_tr,
                  gameEdit([from = linking_, to = target->first](Game& game) { return linkStages(game, from, to); }));
  linking_.clear();
}

void StagesPanel::draw(Session& session, const Box& box) {
  OpenCourse& game = session.current();
  {
    const Pane bar("stages bar", barOf(box), {6, 3}, ink::raised,
                   ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    actionButton(session, "new-stage", icon::add, true);
    ImGui::SameLine();
    actionButton(session, "add-stage", icon::folder, true);
    ImGui::SameLine();
    actionButton(session, "export-game", icon::download,
                 room() > buttonWidth(actionNamed("export-game").label, {.icon = icon::download}));
  }
  const double waysTop = box.high.y - 2 * rowHeight() - px(6);
  drawWays(game, {{box.low.x, waysTop}, box.high});

  const Box page{belowBar(box).low, {box.high.x, waysTop}};
  const Pane pane("stages", page, {0, 0}, ink::canvas, ImGuiWindowFlags_HorizontalScrollbar);
  const std::vector<StageEntry>& stages = game.game()->stages;
  if (stages.empty()) return emptyNote("Add a new stage, or a course that you have."_tr);

  const Vec2 pitch = stageCardSize() + Vec2(px(52), px(12));
  const Vec2 origin = vec(ImGui::GetCursorScreenPos()) + Vec2(px(14), px(12));
  const std::vector<Vec2> places =
      arrangeStages(*game.game(), std::max(1, floorToInt((page.size().x + px(24)) / pitch.x)));
  CardBoxes cards;
  Box whole;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    const Vec2 low = glm::round(origin + places[i] * pitch);
    whole.add(cards[stages[i].path] = {low, low + stageCardSize()});
  }
  drawLinks(game, cards);
  game.board.inView.clear();
  for (const StageEntry& stage : stages) {
    const Box& card = cards.at(stage.path);
    if (!card.touches(page) && stage.path != linking_) continue;
    game.board.inView.insert(stage.path);
    drawStageCard(session, stage, card);
    useCard(session, stage, card);
  }
  ImGui::SetCursorScreenPos(im(whole.high));
  ImGui::Dummy({px(14), px(12)});
  drawNewLink(session, cards);
}

}  // namespace chicane::ui
