#pragma once

#include <string>

#include "editor/ui/session.h"
#include "editor/ui/widgets/canvas.h"

namespace chicane::ui {

/// A game's page: a card for each stage, and the links between them.
class StagesPanel {
 public:
  void draw(Session& session, const Box& box);

 private:
  using CardBoxes = std::map<std::string, Box>;

  void useCard(Session& session, const StageEntry& stage, const Box& box);
  void drawNewLink(Session& session, const CardBoxes& cards);

  /// The card that a link is being dragged from.
  std::string linking_;
};

}  // namespace chicane::ui
