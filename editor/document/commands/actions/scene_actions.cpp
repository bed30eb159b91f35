#include "core/course/item_kinds.h"
#include "core/edit/scene/groups.h"
#include "core/edit/scene/quads.h"
#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/scene_commands.h"
#include "editor/document/group_view.h"

namespace chicane {
namespace {

bool selectsGroups(const OpenCourse& open) { return anySelected(open.course().groups, open.selection()); }

bool selectsSceneItems(const OpenCourse& open) {
  bool any = selectsGroups(open);
  forEachMemberKind([&](auto kind) { any = any || anySelected(kind.of(open.course()), open.selection()); });
  return any;
}

/// Groups do not nest.
bool canGroup(const OpenCourse& open) {
  return selectsSceneItems(open) && (openGroupOf(open) == nullptr || selectsGroups(open));
}

bool anySelectedGroup(const OpenCourse& open, const std::function<bool(const Group&)>& test) {
  return std::ranges::any_of(open.course().groups,
                             [&](const Group& group) { return open.selection().contains(group.id) && test(group); });
}

Action askingForName(std::string id, Text label, Text title, Text help, std::string_view keys,
                     void (*use)(OpenCourse&, const std::string&)) {
  const auto ask = [=](OpenCourse& open) {
    open.prompts.askForName(
        {title, help, usualNameFor(open), [&open, use](const std::string& name) { use(open, name); }});
  };
  return {std::move(id), label, help, keys, ask, canGroup};
}

Action groupSwitch(std::string id, Text label, Text help, bool Group::*flag) {
  const auto isOn = [flag](const OpenCourse& open) { return anySelectedGroup(open, std::mem_fn(flag)); };
  const auto toggle = [=](OpenCourse& open) {
    open.apply(label, [&, on = !isOn(open)](Course& course) {
      editSelected<Group>(course, open.selection(), [&](Group& group) { group.*flag = on; });
    });
  };
  return {std::move(id), label, help, "", toggle, selectsGroups, isOn};
}

Action cutting(std::string id, Text label, OpeningKind kind) {
  return {
      std::move(id),
      label,
      "Click a wall to cut it there. A building that has an opening is hollow."_tr,
      "",
      [kind](OpenCourse& open) {
        open.view.tool = Tool::cutOpening;
        open.view.openingKind = kind;
      },
      {},
      [kind](const OpenCourse& open) { return open.view.tool == Tool::cutOpening && open.view.openingKind == kind; }};
}

void openOrClose(OpenCourse& open) {
  const Group* const group = openGroupOf(open);
  toggleGroupOpen(open, group != nullptr ? group->id : *selectedIn(open.course().groups, open.selection()).begin());
}

}  // namespace

void addGroupActions(ActionList& list) {
  list.group(
      Menu::edit,
      {askingForName("group", "Group…"_tr, "Group"_tr,
                     "Quads, structures and objects in a group are picked and moved as one."_tr, "Ctrl+G",
                     groupSelection),
       {"ungroup", "Ungroup"_tr, "The members become single items again."_tr, "Ctrl+Shift+G",
        [](OpenCourse& open) {
          open.apply("Ungroup"_tr, [&](Course& course) { return ungroupItems(course, open.selection()); });
        },
        selectsGroups},
       {"open-group", "Edit the members"_tr,
        "Opens the group, or closes it. A double click opens it too, and Esc closes it."_tr, "", openOrClose,
        [](const OpenCourse& open) { return openGroupOf(open) != nullptr || selectsGroups(open); },
        [](const OpenCourse& open) { return openGroupOf(open) != nullptr; }},
       askingForName("keep-prefab", "Keep as a prefab…"_tr, "Keep as a prefab"_tr,
                     "It goes into the library. Its copies are linked: a change to one changes all."_tr, "",
                     keepSelectionAsPrefab),
       {"repeat", "Repeat…"_tr, "Adds linked copies along a line or along the road."_tr, "Ctrl+R",
        [](OpenCourse& open) { open.prompts.dialog = Dialog::repeat; }, canGroup},
       {"unlink", "Unlink from the prefab"_tr, "The copy keeps its members, and can then be changed by itself."_tr, "",
        [](OpenCourse& open) {
          open.apply("Unlink from the prefab"_tr, [&](Course& course) { unlinkCopies(course, open.selection()); });
        },
        [](const OpenCourse& open) { return anySelectedGroup(open, &Group::isLinked); }},
       groupSwitch("hide-group", "Hidden"_tr,
                   "Out of the way while you edit. It still shows in a walk, and is exported."_tr, &Group::hidden),
       groupSwitch("lock-group", "Locked"_tr, "Clicks in the views pass it by, and it cannot be moved or deleted."_tr,
                   &Group::locked)},
      "Groups and prefabs"_tr);
}

void addOpeningActions(ActionList& list) {
  list.group(
      Menu::insert,
      {cutting("cut-door", "Door"_tr, OpeningKind::door), cutting("cut-window", "Window"_tr, OpeningKind::window)}, {},
      false);
}

}  // namespace chicane
