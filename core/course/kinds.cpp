#include "core/course/kinds.h"

namespace chicane {
namespace {

const OwnKind* findOwnKind(const Course& course, std::string_view name) {
  const auto found = std::ranges::find(course.kinds, name, &OwnKind::name);
  return found == course.kinds.end() ? nullptr : &*found;
}

}  // namespace

Behaviour behaviourOf(const Course& course, std::string_view kind) {
  const ObjectKind usual = objectKindNamed(kind);
  const OwnKind* const own = findOwnKind(course, kind);
  if (own == nullptr) return {usual.role, usual.size};
  return {own->role.valueOr(usual.role), own->size.value_or(usual.size)};
}

Properties propertiesOfObject(const Course& course, std::string_view kind, const Properties& own) {
  const OwnKind* const described = findOwnKind(course, kind);
  if (described == nullptr) return own;
  Properties all = described->properties;
  for (const Property& property : own) {
    const auto usual = std::ranges::find(all, property.name, &Property::name);
    if (usual == all.end()) {
      all.push_back(property);
    } else {
      *usual = property;
    }
  }
  return all;
}

bool belongsOnRoad(const Course& course, std::string_view kind) {
  const Role role = behaviourOf(course, kind).role;
  const bool isRoadside = std::ranges::count(sceneryKinds, kind, &ObjectKind::name) > 0;
  return objectKindNamed(kind).spansRoad || (role != Role::scenery && !(role == Role::solid && isRoadside));
}

std::vector<std::string> kindsOf(const TrafficRule& rule) {
  std::vector<std::string> names;
  names.reserve(rule.kinds.size());
  for (const TrafficKind& each : rule.kinds) names.push_back(each.kind);
  if (!names.empty()) return names;
  for (const ObjectKind& kind : trafficKinds) names.emplace_back(kind.name);
  return names;
}

}  // namespace chicane
