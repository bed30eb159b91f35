#include "editor/ui/panels/tables_panel.h"

#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/table_models.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

void iconActions(Session& session, std::initializer_list<std::pair<const char*, const char*>> actions) {
  for (const auto& [id, picture] : actions) {
    ImGui::SameLine(0, px(2));
    actionButton(session, id, picture);
  }
}

void pieceMenu(Session& session) {
  ReadyPiece& piece = session.workspace.piece;
  for (const Option& size : pieceSizeOptions) {
    const auto value = static_cast<PieceSize>(&size - pieceSizeOptions);
    if (value != PieceSize::small) ImGui::SameLine(0, px(2));
    if (button(size.label, "The size of the piece."_tr, {.lit = piece.size == value})) piece.size = value;
  }
  if (button("Left"_tr, "The way that the piece turns first."_tr, {.lit = !piece.right})) piece.right = false;
  ImGui::SameLine(0, px(2));
  if (button("Right"_tr, "The way that the piece turns first."_tr, {.lit = piece.right})) piece.right = true;
  ImGui::Separator();
  actionItems(session, "piece-");
  ImGui::Separator();
  ImGui::TextDisabled("%s", tr("Lay over selected rows"_tr).c_str());
  actionItems(session, "lay-");
}

void drawTableTools(Session& session) {
  switch (session.workspace.tableTab) {
    case TableTab::segments:
      actionButton(session, "add-row", icon::add, true);
      ImGui::SameLine();
      menuButton("Piece"_tr, "Ready corners and hills, with a size and a direction."_tr, {.icon = icon::road},
                 [&] { pieceMenu(session); });
      return iconActions(session, {{"duplicate", icon::duplicate},
                                   {"split", icon::split},
                                   {"merge", icon::merge},
                                   {"smooth", icon::smooth},
                                   {"checkpoint", icon::flag},
                                   {"delete", icon::remove}});
    case TableTab::points:
      actionButton(session, "add-point", icon::add, true);
      return iconActions(session, {{"checkpoint", icon::flag}, {"delete", icon::remove}});
    case TableTab::scenery:
      actionButton(session, "add-rule", icon::add, true);
      ImGui::SameLine();
      objectMenuButton(session, true);
      return iconActions(session, {{"add-scenery", icon::smooth},
                                   {"add-chevrons", icon::signs},
                                   {"duplicate", icon::duplicate},
                                   {"delete", icon::remove}});
    case TableTab::quads:
      structureMenuButton(session, true);
      ImGui::SameLine();
      actionButton(session, "tool-quad", icon::square, true);
      return iconActions(session, {{"duplicate", icon::duplicate}, {"break", icon::breakUp}, {"delete", icon::remove}});
  }
}

void drawDerivedNote(Session& session) {
  const Workspace& workspace = session.workspace;
  actionButton(session, "convert", icon::convert, true);
  ImGui::SameLine();
  ImGui::Dummy(im({room(), rowHeight()}));
  const bool current = workspace.analysis.derived().revision == workspace.document.revision();
  Canvas().textIn(lastItemBox(),
                  tr(!current                                      ? "Working it out…"_tr
                     : workspace.course().layout == Layout::points ? "Derived from the points."_tr
                                                                   : "Derived from the table."_tr),
                  ink::dim);
}

Text noteForEmpty(TableTab tab, Tool tool) {
  if (tab == TableTab::points && tool == Tool::pen) return "Click on the map where the corners go."_tr;
  switch (tab) {
    case TableTab::segments: return "Add a row or a piece, or paste rows from a spreadsheet."_tr;
    case TableTab::points: return "Choose Draw points above the map, and click where the corners go."_tr;
    case TableTab::scenery: return "Add a rule to line the road with trees or lamps, or place single objects."_tr;
    case TableTab::quads: break;
  }
  return "Choose a structure or a quad above, and click on the map or in the scene."_tr;
}

GridModel modelFor(TableTab tab, const Course& course, const CentreLine& line) {
  if (tab == TableTab::scenery) return sceneryModel(course, line);
  if (tab == TableTab::quads) return quadsModel(course);
  return tab == TableTab::segments ? segmentsModel(course, line) : pointsModel(course, line);
}

}  // namespace

void objectMenuButton(Session& session, bool labelled) {
  Workspace& workspace = session.workspace;
  const Action& action = actionNamed("tool-object");
  menuButton(action.label, action.help,
             {.icon = icon::tree, .labelled = labelled, .lit = action.isChecked(workspace), .flat = !labelled}, [&] {
               if (const std::optional<std::string> kind = kindItems(workspace.course(), workspace.objectKind)) {
                 workspace.objectKind = *kind;
                 session.perform(action);
               }
             });
}

void structureMenuButton(Session& session, bool labelled) {
  menuButton("Structure"_tr, "A floor, wall, ramp, building, house or tunnel, placed with one click."_tr,
             {.icon = icon::home,
              .labelled = labelled,
              .lit = session.workspace.tool == Tool::placeStructure,
              .flat = !labelled},
             [&] { actionItems(session, "place-"); });
}

void TablesPanel::draw(Session& session, const Box& box) {
  Workspace& workspace = session.workspace;
  panelBar(session, Panel::tables, box, [&] {
    const Tab all[] = {{"Segments"_tr, "The table of count, curve and pitch that a pseudo-3D game reads."_tr},
                       {"Points"_tr, "The corners that the road is laid through."_tr},
                       {"Scenery"_tr, "What stands beside the road."_tr},
                       {"Quads"_tr, "Buildings and other four-cornered tiles of the scene."_tr}};
    workspace.tableTab = static_cast<TableTab>(tabs(all, static_cast<int>(workspace.tableTab)));
  });
  const TableTab tab = workspace.tableTab;
  const bool ofLayout = tab <= TableTab::points;
  const bool derived =
      ofLayout && workspace.hasRoad() && (workspace.course().layout == Layout::table) != (tab == TableTab::segments);
  {
    const Pane tools("table tools", barOf(belowBar(box)), {6, 5}, ink::panel,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    derived ? drawDerivedNote(session) : drawTableTools(session);
  }

  const std::string name = "table" + std::to_string(static_cast<int>(tab));
  const Pane pane(name.c_str(), belowBar(belowBar(box)), {0, 0}, ink::panel, ImGuiWindowFlags_HorizontalScrollbar);
  const DerivedLayout& other = workspace.analysis.derived();
  if (derived) workspace.analysis.wantDerived(workspace.document);
  if (derived && !other.conversion)
    return emptyNote(other.revision == workspace.document.revision() ? other.conversion.error() : Message());
  const CentreLine& line = derived ? *other.line : workspace.line();
  GridModel model = modelFor(tab, derived ? other.conversion->course : workspace.course(), line);
  if (model.rows == 0) return emptyNote(derived ? Message() : noteForEmpty(tab, workspace.tool));
  if (ofLayout && !line.empty()) model.cursorRow = line.anchorAt(line.onRoad(workspace.cursor())).index;
  model.reorderable = tab == TableTab::segments && !derived;
  if (derived) {
    model.stale = other.revision != workspace.document.revision();
    model.derivedDistance = [&](int row) { return line.distanceOf({model.idAt(row)}).value_or(0); };
  }
  grids_[static_cast<int>(tab)].draw(session, model);
}

}  // namespace chicane::ui
