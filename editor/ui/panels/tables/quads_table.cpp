#include "editor/ui/panels/tables/quads_table.h"

#include <variant>

#include "core/base/overloaded.h"
#include "core/course/records/records.h"
#include "core/geometry/structures.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/icons.h"

namespace chicane::ui {
namespace {

using SceneRow = std::variant<const Group*, const Structure*, const Quad*, const SceneryObject*>;

template <class Item>
void addMemberRows(std::vector<SceneRow>& rows, const SharedList<Item>& items, Id group) {
  for (const Item& item : items) {
    if (item.group == group) rows.emplace_back(&item);
  }
}

std::vector<SceneRow> sceneRowsOf(const Course& course, Id openGroup) {
  std::vector<SceneRow> rows;
  for (const Group& group : course.groups) {
    rows.emplace_back(&group);
    if (group.id != openGroup) continue;
    addMemberRows(rows, course.structures, group.id);
    addMemberRows(rows, course.quads, group.id);
    addMemberRows(rows, course.objects, group.id);
  }
  addMemberRows(rows, course.structures, 0);
  addMemberRows(rows, course.quads, 0);
  return rows;
}

/// A part of a broken structure shows what it was, in the user's language.
Message kindOfQuad(const Quad& quad) {
  const auto part = std::ranges::find(structurePartNames(), quad.name, &Text::pattern);
  return part != structurePartNames().end() ? *part : "Quad"_tr;
}

std::string kindText(const SceneRow& row, Id openGroup) {
  const auto indented = [](Id group, const Message& kind) { return (group != 0 ? "      " : "") + tr(kind); };
  return std::visit(
      Overloaded{[&](const Group* group) {
                   return fmt::format("{} {}{}{}", group->id == openGroup ? icon::down : icon::right,
                                      group->hidden ? icon::hide : "", group->locked ? icon::lock : "",
                                      tr(group->isLinked() ? "Prefab"_tr : "Group"_tr));
                 },
                 [&](const Structure* structure) {
                   return indented(structure->group, structureOptions[static_cast<int>(structure->kind)].label);
                 },
                 [&](const Quad* quad) { return indented(quad->group, kindOfQuad(*quad)); },
                 [&](const SceneryObject* object) { return indented(object->group, labelOfKind(object->kind)); }},
      row);
}

}  // namespace

GridModel quadsModel(const Course& course, Id openGroup) {
  const auto rows = std::make_shared<const std::vector<SceneRow>>(sceneRowsOf(course, openGroup));
  GridModel model{static_cast<int>(rows->size())};
  model.idAt = [rows](int row) { return std::visit([](const auto* item) { return item->id; }, (*rows)[row]); };
  model.read = [rows](int row, std::string_view key, const FieldVisitor& visit) {
    const auto visitCopy = [&](const auto* item) {
      auto copy = *item;
      withField(copy, key, visit);
    };
    if (row >= 0) std::visit(visitCopy, (*rows)[row]);
  };
  model.opens = [rows](int row) { return std::holds_alternative<const Group*>((*rows)[row]); };
  model.columns = {{"Kind"_tr,
                    {},
                    88,
                    {},
                    "A quad, a structure that is made of several, or a group, which its arrow opens."_tr,
                    [rows, openGroup](int row) { return kindText((*rows)[row], openGroup); }},
                   {.label = "Name"_tr, .key = "name", .width = 62, .holdsWords = true},
                   {"X"_tr, "x", 40, plain("m")},
                   {"Y"_tr, "y", 40, plain("m")},
                   {"Z"_tr, "z", 30, plain("m")},
                   {"Floor"_tr, "floor", 34},
                   {"Solid"_tr, "solid", 34}};
  return model;
}

}  // namespace chicane::ui
