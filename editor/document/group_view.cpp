#include "editor/document/group_view.h"

#include "core/course/item_kinds.h"
#include "core/edit/scene/groups.h"

namespace chicane {
namespace {

Cutaway cutawayWith(const OpenCourse& open, bool lockedToo) {
  IdSet groups;
  for (const Group& group : open.course().groups) {
    if (group.hidden || (lockedToo && group.locked)) groups.insert(group.id);
  }
  return {withMembers(open.course(), std::move(groups)), open.view.cutHeight};
}

}  // namespace

const Group* openGroupOf(const OpenCourse& open) { return findById(open.course().groups, open.view.openGroup); }

Id wholeOrPart(const OpenCourse& open, Id item) {
  const Group* const group = groupOf(open.course(), item);
  return group == nullptr || group->id == open.view.openGroup ? item : group->id;
}

Cutaway cutawayOf(const OpenCourse& open) { return cutawayWith(open, false); }

Cutaway outOfReach(const OpenCourse& open) { return cutawayWith(open, true); }

Id intoOpenGroup(const OpenCourse& open, Course& course, Id item) {
  if (findById(course.groups, open.view.openGroup) != nullptr) joinGroup(course, {item}, open.view.openGroup);
  return item;
}

void followSelectionIntoGroup(OpenCourse& open) {
  const IdSet& selection = open.selection();
  if (selection.empty() || selection.contains(open.view.openGroup)) return;
  const Group* const group = groupOf(open.course(), *selection.begin());
  open.view.openGroup = group == nullptr ? 0 : group->id;
}

}  // namespace chicane
