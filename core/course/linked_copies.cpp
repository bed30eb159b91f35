#include "core/course/linked_copies.h"

#include <map>

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/pose.h"

namespace chicane {
namespace {

template <class Item, class Owner>
auto& itemsOf(Owner& prefab) {
  if constexpr (std::same_as<Item, Structure>) {
    return prefab.structures;
  } else if constexpr (std::same_as<Item, Quad>) {
    return prefab.quads;
  } else {
    return prefab.objects;
  }
}

/// Each linked copy's members, in the course's coordinates and with their ids.
std::map<Id, Prefab> membersOfCopies(const Course& course) {
  std::map<Id, Prefab> members;
  for (const Group& group : course.groups) {
    if (group.isLinked()) members[group.id];
  }
  forEachMemberKind([&]<class Item>(ItemTraits<Item> kind) {
    for (const Item& item : kind.of(course)) {
      if (const auto copy = members.find(item.group); copy != members.end())
        itemsOf<Item>(copy->second).push_back(item);
    }
  });
  return members;
}

template <class Item>
Item memberOf(const Group& copy, const Item& ofPrefab, Id id) {
  Item item = posed(ofPrefab, Pose::of(copy));
  item.id = id;
  item.group = copy.id;
  return item;
}

bool matchesPrefab(const Prefab& members, const Group& copy, const Prefab* prefab) {
  const Prefab none;
  bool matches = true;
  forEachMemberKind([&]<class Item>(ItemTraits<Item>) {
    const auto isSame = [&](const Item& member, const Item& ofPrefab) {
      return member == memberOf(copy, ofPrefab, member.id);
    };
    matches = matches &&
              std::ranges::equal(itemsOf<Item>(members), itemsOf<Item>(prefab != nullptr ? *prefab : none), isSame);
  });
  return matches;
}

/// Members keep their ids in order, so that a selection outlives the change.
void refill(Course& course, const IdSet& copies, const std::map<Id, Prefab>& members) {
  if (copies.empty()) return;
  forEachMemberKind([&]<class Item>(ItemTraits<Item> kind) {
    std::vector<Item>& items = kind.edit(course);
    std::erase_if(items, [&](const Item& item) { return copies.contains(item.group); });
    for (const Group& copy : course.groups) {
      const Prefab* const prefab = copies.contains(copy.id) ? findPrefab(course, copy.prefab) : nullptr;
      // Past the limit, the course is refused anyway.
      if (prefab == nullptr || items.size() > limits::quads) continue;
      const std::vector<Item>& old = itemsOf<Item>(members.at(copy.id));
      const std::vector<Item>& wanted = itemsOf<Item>(*prefab);
      for (std::size_t i = 0; i < wanted.size(); ++i)
        items.push_back(memberOf(copy, wanted[i], i < old.size() ? old[i].id : 0));
    }
  });
  assignIds(course);
}

/// What has not changed keeps the prefab's own numbers, which turning there and back would round.
void takeMembers(Prefab& prefab, const Prefab& members, const Group& copy) {
  const Pose back = Pose::of(copy).inverse();
  forEachMemberKind([&]<class Item>(ItemTraits<Item>) {
    const std::vector<Item> old = std::exchange(itemsOf<Item>(prefab), {});
    std::size_t next = 0;
    for (const Item& member : itemsOf<Item>(members)) {
      // A deletion moves the later ones up.
      const auto same = std::find_if(old.begin() + next, old.end(),
                                     [&](const Item& each) { return memberOf(copy, each, member.id) == member; });
      if (same != old.end()) next = same - old.begin() + 1;
      Item& item = itemsOf<Item>(prefab).emplace_back(same != old.end() ? *same : posed(member, back));
      item.id = item.group = 0;
    }
  });
}

bool isEmpty(const Prefab& members) {
  return members.structures.empty() && members.quads.empty() && members.objects.empty();
}

void dropLooseEnds(Course& course) {
  IdSet groups;
  for (const Group& group : course.groups) groups.insert(group.id);
  IdSet used;
  forEachMemberKind([&]<class Item>(ItemTraits<Item> kind) {
    for (std::size_t i = 0; i < kind.of(course).size(); ++i) {
      const Id group = kind.of(course)[i].group;
      if (group == 0) continue;
      used.insert(group);
      if (!groups.contains(group)) kind.edit(course)[i].group = 0;
    }
  });
  const auto isUnused = [&](const Group& group) { return !group.isLinked() && !used.contains(group.id); };
  if (std::ranges::any_of(course.groups, isUnused)) std::erase_if(course.groups.edit(), isUnused);
}

}  // namespace

const Prefab* findPrefab(const Course& course, std::string_view name) {
  const auto found = std::ranges::find(course.prefabs, name, &Prefab::name);
  return found == course.prefabs.end() ? nullptr : &*found;
}

void fillLinkedCopies(Course& course) {
  if (course.groups.empty()) return;
  const std::map<Id, Prefab> members = membersOfCopies(course);
  IdSet stale;
  for (const Group& group : course.groups) {
    if (group.isLinked() && !matchesPrefab(members.at(group.id), group, findPrefab(course, group.prefab)))
      stale.insert(group.id);
  }
  refill(course, stale, members);
}

Course withEmptyCopies(Course course) {
  IdSet copies;
  for (const Group& group : course.groups) {
    if (group.isLinked()) copies.insert(group.id);
  }
  if (copies.empty()) return course;
  forEachMemberKind([&](auto kind) {
    std::erase_if(kind.edit(course), [&](const auto& item) { return copies.contains(item.group); });
  });
  return course;
}

Prefab prefabOfGroup(const Course& course, const Group& group) {
  Prefab members;
  forEachMemberKind([&]<class Item>(ItemTraits<Item> kind) {
    std::ranges::copy_if(kind.of(course), std::back_inserter(itemsOf<Item>(members)),
                         [&](const Item& item) { return item.group == group.id; });
  });
  Prefab prefab;
  takeMembers(prefab, members, group);
  return prefab;
}

void settleGroups(Course& course, const Course& before) {
  if (course.groups.empty() && before.groups.empty()) return;
  dropLooseEnds(course);
  const std::map<Id, Prefab> members = membersOfCopies(course);
  const std::map<Id, Prefab> membersBefore = membersOfCopies(before);
  IdSet emptied;
  for (const Group& copy : course.groups) {
    const auto prefab = std::ranges::find(course.prefabs, copy.prefab, &Prefab::name);
    const auto old = membersBefore.find(copy.id);
    if (!copy.isLinked() || prefab == course.prefabs.end() || old == membersBefore.end() ||
        old->second == members.at(copy.id))
      continue;
    // Where the copy or its prefab has changed, it is the members that follow.
    const Prefab* const oldPrefab = findPrefab(before, copy.prefab);
    if (oldPrefab == nullptr || *oldPrefab != *prefab || copy != *findById(before.groups, copy.id)) continue;
    if (isEmpty(members.at(copy.id))) {
      emptied.insert(copy.id);
    } else {
      takeMembers(*prefab, members.at(copy.id), copy);
    }
  }
  if (!emptied.empty())
    std::erase_if(course.groups.edit(), [&](const Group& group) { return emptied.contains(group.id); });
  fillLinkedCopies(course);
}

}  // namespace chicane
