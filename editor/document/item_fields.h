#pragma once

#include "core/course/records/records.h"
#include "editor/document/game_units.h"

// Reaches one field of an item by its key, so that a table or the inspector can edit any selection.

namespace chicane {

using FieldVisitor = std::function<void(const Field&)>;

/// Does nothing if the item has no such field.
template <class Item>
void withField(Item& item, std::string_view key, const FieldVisitor& visit) {
  for (const Field& field : recordOf(item).fields) {
    if (field.key == key) visit(field);
  }
}
/// A point also has "curvature", which is stored as its radius.
void withField(Point& point, std::string_view key, const FieldVisitor& visit);
/// A quad also has the "x", "y" and "z" of its centre, which move all of it.
void withField(Quad& quad, std::string_view key, const FieldVisitor& visit);

/// Only a linked copy has a place of its own.
void withField(Group& group, std::string_view key, const FieldVisitor& visit);

/// Visits that field of each of the items. A point that becomes the start is the only one.
void editItems(Course& course, const IdSet& ids, std::string_view key, const FieldVisitor& visit);

/// Sets that field of each item from the cell at the same index. A single cell goes to all of them.
Result<> fillColumn(Course& course, std::span<const Id> ids, std::string_view key, std::span<const std::string> cells,
                    const GameUnits& units = {});

}  // namespace chicane
