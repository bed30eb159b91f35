#include "editor/document/panels.h"

#include <algorithm>

namespace chicane {
namespace {

bool suitsCourse(Panel panel, const OpenCourse& open) {
  const Games& games = open.course().games;
  const bool isScene = open.course().route.layout() == Layout::none && !open.isGame();
  if (panel == Panel::road) return games.pseudo3d && !isScene;
  if (panel == Panel::topDown) return games.topDown;
  if (panel == Panel::scene) return games.scene || isScene;
  return panel != Panel::timeline || !isScene;
}

}  // namespace

std::string nameOf(Panel panel) {
  constexpr std::array names{"road", "top-down", "scene", "tables", "map", "inspector", "problems", "strips", "stages"};
  return names[static_cast<int>(panel)];
}

bool isShown(Panel panel, const OpenCourse& open, const Settings& settings) {
  if (open.view.extraPreviews.contains(panel)) return true;
  return suitsCourse(panel, open) && std::ranges::count(settings.hiddenPanels, nameOf(panel)) == 0;
}

void setShown(Panel panel, bool shown, OpenCourse& open, Settings& settings) {
  open.view.extraPreviews.erase(panel);
  if (!shown && open.view.maximisedPanel == panel) open.view.maximisedPanel.reset();
  if (!suitsCourse(panel, open)) {
    if (shown) open.view.extraPreviews.insert(panel);
    return;
  }
  std::erase(settings.hiddenPanels, nameOf(panel));
  if (!shown) settings.hiddenPanels.push_back(nameOf(panel));
}

}  // namespace chicane
