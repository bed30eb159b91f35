#pragma once

#include "editor/ui/widgets/grid.h"

namespace chicane::ui {

/// Segments, Points, Scenery and Quads, each with its line of tools.
class TablesPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  std::array<Grid, 4> grids_;
};

/// Buttons that choose what a click on the map places.
void objectMenuButton(Session& session, bool labelled);
void structureMenuButton(Session& session, bool labelled);

}  // namespace chicane::ui
