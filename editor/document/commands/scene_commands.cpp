#include "editor/document/commands/scene_commands.h"

#include "core/course/item_kinds.h"
#include "core/course/records/records.h"
#include "core/edit/scene/groups.h"
#include "editor/document/game/whole_game.h"
#include "editor/document/panels.h"

namespace chicane {

Message usualNameFor(const OpenCourse& open) {
  for (const Group& group : open.course().groups) {
    if (open.selection().contains(group.id) && !group.name.empty()) return Message::verbatim(group.name);
  }
  for (const Structure& structure : open.course().structures) {
    if (!open.selection().contains(structure.id)) continue;
    return structure.name.empty() ? Message(structureOptions[static_cast<int>(structure.kind)].label)
                                  : Message::verbatim(structure.name);
  }
  return "Group {}"_tr(open.course().groups.size() + 1);
}

void groupSelection(OpenCourse& open, const std::string& name) {
  const IdSet ids = open.selection();
  if (open.apply("Group"_tr, [&](Course& course) { return groupItems(course, ids, name); }))
    open.view.tableTab = ItemTable::quads;
}

void keepSelectionAsPrefab(OpenCourse& open, const std::string& name) {
  const IdSet ids = open.selection();
  if (!open.apply("Keep as a prefab"_tr, [&](Course& course) { return keepAsPrefab(course, ids, name); })) return;
  open.view.showsLibrary = true;
  open.view.shelf = Shelf::prefabs;
  open.prompts.showNotice("It is in the library. Drag it into a view for a linked copy."_tr);
}

void repeatSelection(OpenCourse& open, const std::string& name) {
  const IdSet ids = open.selection();
  open.apply("Repeat"_tr, [&](Course& course) { return repeatItems(course, ids, open.view.repetition, name); });
}

void toggleGroupOpen(OpenCourse& open, Id group) {
  const bool wasOpen = open.view.openGroup == group;
  Id chosen = group;
  const auto chooseFirstOf = [&](const auto& items) {
    const auto first = std::ranges::find_if(items, [&](const auto& item) { return item.group == group; });
    if (!wasOpen && chosen == group && first != items.end()) chosen = first->id;
  };
  chooseFirstOf(open.course().structures);
  chooseFirstOf(open.course().quads);
  chooseFirstOf(open.course().objects);
  open.view.openGroup = 0;
  open.selectAndShow({chosen}, group, Camera::stays);
}

void removePrefabFromGame(Application& app, const std::string& name) {
  const Edit here = [&](Course& course) {
    removePrefab(course, name);
    return Notes{"Its copies stay, as groups that follow no prefab."_tr};
  };
  applyToWholeGame(app, "Remove"_tr, here,
                   [&](Course& course, const std::shared_ptr<const Game>& /*game*/) -> Result<Notes> {
                     removePrefab(course, name);
                     return Notes();
                   });
}

void walkFrom(OpenCourse& open, Vec2 place) {
  open.play.walk({place, standingHeight(open.track(), place, open.view.cutHeight)}, 0);
  if (!open.course().games.scene) open.view.extraPreviews.insert(Panel::scene);
  open.followPlayer();
}

void goToProblem(Application& app, const Problem& problem) {
  OpenCourse& open = app.current();
  open.selectAndShow({problem.id}, problem.id);
  open.goTo(problem.place());
  if (!problem.viewpoint) return;
  app.settings.asWolf = true;
  open.view.orbit.reset();
  if (!open.hasRoad()) open.play.standAt(problem.viewpoint->position, problem.viewpoint->heading);
}

}  // namespace chicane
