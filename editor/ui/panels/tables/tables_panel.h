#pragma once

#include "editor/ui/library/library_panel.h"
#include "editor/ui/widgets/grid.h"

namespace chicane::ui {

/// Segments, Points, Scenery, Quads and Zones, each with its line of tools, and the library.
class TablesPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  std::map<ItemTable, Grid> grids_;
  LibraryPanel library_;
};

/// Buttons that choose what a click on the map places.
void objectMenuButton(Session& session, bool labelled);
void areaMenuButton(Session& session, bool labelled);
void structureMenuButton(Session& session, bool labelled);

}  // namespace chicane::ui
