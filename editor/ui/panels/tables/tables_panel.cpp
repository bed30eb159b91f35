#include "editor/ui/panels/tables/tables_panel.h"

#include "editor/document/commands/zone_commands.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/road_menu.h"
#include "editor/ui/panels/tables/quads_table.h"
#include "editor/ui/panels/tables/table_models.h"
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
  ReadyPiece& piece = session.current().view.piece;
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
  ownPieceItems(session, true);
  actionItem(session, "keep-piece");
  ImGui::Separator();
  submenu("Lay over selected rows"_tr, [&] { actionItems(session, "lay-"); });
}

void drawTableTools(Session& session) {
  switch (session.current().view.tableTab) {
    case ItemTable::segments:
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
    case ItemTable::points:
      actionButton(session, "add-point", icon::add, true);
      return iconActions(session, {{"checkpoint", icon::flag}, {"delete", icon::remove}});
    case ItemTable::scenery:
      actionButton(session, "add-rule", icon::add, true);
      ImGui::SameLine();
      objectMenuButton(session, true);
      return iconActions(session, {{"add-scenery", icon::smooth},
                                   {"add-chevrons", icon::signs},
                                   {"duplicate", icon::duplicate},
                                   {"delete", icon::remove}});
    case ItemTable::quads:
      structureMenuButton(session, true);
      ImGui::SameLine();
      actionButton(session, "tool-quad", icon::square, true);
      return iconActions(session, {{"group", icon::group},
                                   {"repeat", icon::repeat},
                                   {"duplicate", icon::duplicate},
                                   {"break", icon::breakUp},
                                   {"delete", icon::remove}});
    case ItemTable::race:
      actionButton(session, "tool-branch", icon::branch, true);
      ImGui::SameLine();
      menuButton("Traffic"_tr, "Adds traffic along the whole road."_tr,
                 {.icon = icon::car, .enabled = session.current().hasRoad()}, [&] { trafficItems(session); });
      return iconActions(session, {{"delete", icon::remove}});
    case ItemTable::zones:
      menuButton("Zone"_tr, "Changes the selected stretch, or the part of the road that the cursor is on."_tr,
                 {.icon = icon::add, .enabled = session.current().hasRoad()}, [&] { zoneItems(session); });
      ImGui::SameLine();
      areaMenuButton(session, true);
      return iconActions(session, {{"duplicate", icon::duplicate}, {"on-top", icon::onTop}, {"delete", icon::remove}});
  }
}

void drawDerivedNote(Session& session) {
  const OpenCourse& open = session.current();
  actionButton(session, "convert", icon::convert, true);
  ImGui::SameLine();
  ImGui::Dummy(im({room(), rowHeight()}));
  const bool current = open.analysis.derived().revision == open.document.revision();
  Canvas().textIn(lastItemBox(),
                  tr(!current                         ? "Working it out…"_tr
                     : open.course().route.isPoints() ? "Derived from the points."_tr
                                                      : "Derived from the table."_tr),
                  ink::dim);
}

Text noteForEmpty(ItemTable tab, Tool tool) {
  if (tab == ItemTable::points && tool == Tool::pen) return "Click on the map where the corners go."_tr;
  switch (tab) {
    case ItemTable::segments: return "Add a row or a piece, or paste rows from a spreadsheet."_tr;
    case ItemTable::points: return "Choose Draw points above the map, and click where the corners go."_tr;
    case ItemTable::scenery: return "Add a rule to line the road with trees or lamps, or place single objects."_tr;
    case ItemTable::zones: return "Right-click the road, or drag on the Zones lane of the timeline."_tr;
    case ItemTable::race: return "Draw a branch on the map, or add traffic."_tr;
    case ItemTable::quads: break;
  }
  return "Choose a structure or a quad above, and click on the map or in the scene."_tr;
}

/// `course` and `line` may be those of the derived layout.
GridModel modelFor(ItemTable tab, const OpenCourse& open, const Course& course, const CentreLine& line) {
  if (tab == ItemTable::scenery) return sceneryModel(open.track());
  if (tab == ItemTable::zones) return zonesModel(open.track());
  if (tab == ItemTable::race) return raceModel(open.track(), open.analysis.findings());
  if (tab == ItemTable::quads) return quadsModel(course, open.view.openGroup);
  return tab == ItemTable::segments ? segmentsModel(course, line) : pointsModel(course, line);
}

}  // namespace

void objectMenuButton(Session& session, bool labelled) {
  OpenCourse& open = session.current();
  const Action& action = actionNamed("tool-object");
  menuButton(action.label, action.help,
             {.icon = icon::tree, .labelled = labelled, .lit = action.isChecked(session.app), .flat = !labelled}, [&] {
               if (const std::optional<std::string> kind = kindItems(open.course(), open.view.objectKind)) {
                 open.view.objectKind = *kind;
                 session.perform(action);
               }
             });
}

void areaMenuButton(Session& session, bool labelled) {
  OpenCourse& open = session.current();
  const Action& action = actionNamed("tool-area");
  const ButtonLook look{.icon = icon::area,
                        .labelled = labelled,
                        .lit = action.isChecked(session.app),
                        .flat = !labelled,
                        .enabled = action.isEnabled(session.app)};
  menuButton(action.label, action.help, look, [&] {
    if (const std::optional<std::string> surface = surfaceItems(open.track().surfaces(), open.view.areaSurface))
      takeAreaTool(open, *surface);
  });
}

void structureMenuButton(Session& session, bool labelled) {
  menuButton("Structure"_tr, "A floor, wall, ramp, building, house or tunnel, placed with one click."_tr,
             {.icon = icon::home,
              .labelled = labelled,
              .lit = session.current().view.tool == Tool::placeStructure,
              .flat = !labelled},
             [&] {
               actionItems(session, "place-");
               ImGui::Separator();
               actionItems(session, "cut-");
             });
}

void TablesPanel::draw(Session& session, const Box& box) {
  OpenCourse& open = session.current();
  panelBar(session, Panel::tables, box, [&] {
    const Tab library{"Library"_tr,
                      "Sprites, textures, surfaces, themes, pieces and prefabs. Drag one into a view to place it."_tr};
    if (open.isGame()) return static_cast<void>(tabs(std::span(&library, 1), 0));
    const Tab all[] = {{"Segments"_tr, "The table of count, curve and pitch that a pseudo-3D game reads."_tr},
                       {"Points"_tr, "The corners that the road is laid through."_tr},
                       {"Scenery"_tr, "What stands beside the road."_tr},
                       {"Quads"_tr, "Buildings, groups and the other four-cornered faces of the scene."_tr},
                       {"Zones"_tr, "Where the road and the ground change. Later ones win."_tr},
                       {open.course().branches.empty() ? "Traffic"_tr : "Ways"_tr, "Branches and traffic."_tr}};
    // Some appear only when the course has a use for them.
    std::vector<ItemTable> tables{ItemTable::segments, ItemTable::points, ItemTable::scenery, ItemTable::quads};
    if (open.course().route.layout() == Layout::none && open.view.tableTab > ItemTable::points)
      tables = {ItemTable::scenery, ItemTable::quads};
    for (const ItemTable table : {ItemTable::zones, ItemTable::race}) {
      if (open.view.tableTab == table || !itemsInTable(open.course(), table).empty()) tables.push_back(table);
    }
    std::vector<Tab> shown;
    shown.reserve(tables.size() + 1);
    for (const ItemTable table : tables) shown.push_back(all[static_cast<int>(table)]);
    shown.push_back(library);
    const auto last = static_cast<int>(tables.size());
    const int chosen =
        tabs(shown, open.view.showsLibrary
                        ? last
                        : static_cast<int>(std::ranges::find(tables, open.view.tableTab) - tables.begin()));
    open.view.showsLibrary = chosen == last;
    if (chosen != last) open.view.tableTab = tables[chosen];
  });
  if (open.view.showsLibrary || open.isGame()) return library_.draw(session, belowBar(box));
  const ItemTable tab = open.view.tableTab;
  const bool ofLayout = tab <= ItemTable::points;
  const bool derived = ofLayout && open.hasRoad() && (open.course().route.isTable()) != (tab == ItemTable::segments);
  {
    const Pane tools("table tools", barOf(belowBar(box)), {6, 5}, ink::panel,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    derived ? drawDerivedNote(session) : drawTableTools(session);
  }

  const std::string name = "table" + std::to_string(static_cast<int>(tab));
  const Pane pane(name.c_str(), belowBar(belowBar(box)), {0, 0}, ink::panel, ImGuiWindowFlags_HorizontalScrollbar);
  const DerivedLayout& other = open.analysis.derived();
  if (derived) open.analysis.wantDerived(open.document);
  if (derived && !other.conversion)
    return emptyNote(other.revision == open.document.revision() ? other.conversion.error() : Message());
  const CentreLine& line = derived ? *other.line : open.line();
  GridModel model = modelFor(tab, open, derived ? other.conversion->course : open.course(), line);
  if (model.rows == 0) return emptyNote(derived ? Message() : noteForEmpty(tab, open.view.tool));
  model = inChosenUnits(std::move(model));
  model.copiesItems = tab == ItemTable::scenery || tab == ItemTable::quads;
  if (ofLayout && !line.empty()) model.cursorRow = line.anchorAt(line.onRoad(open.cursor())).index;
  model.reorderable = tab == ItemTable::segments && !derived;
  if (derived) {
    model.stale = other.revision != open.document.revision();
    model.derivedDistance = [&](int row) { return line.distanceOf({model.idAt(row)}).value_or(0); };
  }
  grids_[tab].draw(session, model);
}

}  // namespace chicane::ui
