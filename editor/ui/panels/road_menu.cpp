#include "editor/ui/panels/road_menu.h"

#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/race_commands.h"
#include "editor/document/commands/zone_commands.h"
#include "editor/ui/widgets/choice_lists.h"

namespace chicane::ui {
namespace {

void actionsUnder(Session& session, Text submenu) {
  for (const Action& action : allActions()) {
    if (action.submenu.pattern == submenu.pattern) actionItem(session, action);
  }
}

/// `use` runs once the panel is drawn.
void useChosen(Session& session, const std::optional<std::string>& name, void (*use)(OpenCourse&, const std::string&)) {
  if (name) session.later([&open = session.current(), use, name = *name] { use(open, name); });
}

}  // namespace

void zoneItems(Session& session) {
  for (const Text side : {leftSideMenu, rightSideMenu}) submenu(side, [&] { actionsUnder(session, side); });
  submenu("Surface"_tr, [&] { surfaceZoneItems(session); });
  actionsUnder(session, zoneMenu);
}

void surfaceZoneItems(Session& session) {
  useChosen(session, surfaceItems(session.current().track().surfaces(), {}, true), addZoneOfSurface);
}

void ruleItems(Session& session) { useChosen(session, kindItems(session.current().course(), {}), addRuleOfKind); }

void themeSpanItems(Session& session) { useChosen(session, themeItems(session.current().course(), {}), useTheme); }

void onRoadItems(Session& session) {
  const auto offer = [&](Text label, RoadPattern pattern) {
    submenu(label, [&] {
      if (const std::optional<std::string> kind = kindItems(session.current().course(), {}, KindList::forRoad))
        session.later([&open = session.current(), kind = *kind, pattern] { layOnRoad(open, kind, pattern); });
    });
  };
  offer("Row across the road"_tr, RoadPattern::row);
  offer("Trail along the road"_tr, RoadPattern::trail);
}

void trafficItems(Session& session) {
  actionItem(session, "add-traffic");
  actionItem(session, "add-oncoming");
}

void roadItems(Session& session) {
  zoneItems(session);
  ImGui::Separator();
  submenu("Line with scenery"_tr, [&] { ruleItems(session); });
  onRoadItems(session);
  submenu("Traffic"_tr, [&] { trafficItems(session); });
  submenu("Theme"_tr, [&] { themeSpanItems(session); });
}

void roadMenu(Session& session, const std::optional<RoadPlace>& clicked) {
  if (clicked) {
    pointAtRoad(session.current(), *clicked);
    ImGui::OpenPopup("road menu");
  }
  if (!ImGui::BeginPopup("road menu")) return;
  if (session.current().hasRoad()) roadItems(session);
  ImGui::EndPopup();
}

void ownPieceItems(Session& session, bool removable) {
  const std::vector<OwnPiece>& pieces = session.current().course().pieces;
  if (pieces.empty()) return;
  ImGui::Separator();
  for (int i = 0; i < std::ssize(pieces); ++i) {
    ImGui::PushID(i);
    if (removable) {
      if (iconButton(icon::close, "Remove this piece"_tr, "Rows that were made from it stay."_tr))
        session.apply("Remove this piece"_tr, [i](Course& course) { course.pieces.erase(course.pieces.begin() + i); });
      ImGui::SameLine(0, 0);
    }
    if (listItem(plain(pieces[i].name), false))
      session.later([&open = session.current(), piece = pieces[i]] { addOwnPiece(open, piece); });
    ImGui::PopID();
  }
}

}  // namespace chicane::ui
