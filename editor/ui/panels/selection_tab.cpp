#include "core/edit/quads.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/item_fields.h"
#include "editor/ui/panels/inspector_tabs.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

/// The keys of the numbers, choices and texts in which the selected items differ from the first. This runs every frame,
/// so of a vast selection it reads evenly spread items.
template <class Item>
std::set<std::string_view> mixedKeys(const std::vector<Item>& items, const IdSet& ids, Item first) {
  constexpr std::size_t mostRead = 100;
  const Record shown = recordOf(first);
  std::set<std::string_view> keys;
  std::size_t seen = 0;
  for (const Item& item : items) {
    if (!ids.contains(item.id) || seen++ % (ids.size() / mostRead + 1) != 0) continue;
    Item copy = item;
    const Record other = recordOf(copy);
    for (const Field& field : shown.fields) {
      if (exactTextOf(field) != exactTextOf(other.field(field.key))) keys.insert(field.key);
    }
  }
  return keys;
}

/// The selected items of one list. The form shows the first, and changes all.
template <class Item>
struct Selected {
  Selected(const OpenCourse& open, std::vector<Item> Course::*member)
      : ids(selectedIn(open.course().*member, open.selection())), list(member) {
    const std::vector<Item>& items = open.course().*member;
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return ids.contains(item.id); });
    number = static_cast<int>(found - items.begin()) + 1;
    if (found != items.end()) first = &*found;
    if (first != nullptr && ids.size() > 1) mixed = mixedKeys(items, ids, *first);
  }

  Subject subject() const {
    Subject made = subjectOf(*first, [ids = ids, list = list](Course& course, const RecordVisitor& visit) {
      for (Item& item : course.*list) {
        if (ids.contains(item.id)) visit(recordOf(item));
      }
      // Visits nothing, but keeps the start unique.
      if constexpr (std::is_same_v<Item, Point>) editItems(course, ids, {}, {});
    });
    made.mixed = mixed;
    return made;
  }
  void head(const Message& one, const Phrase<1>& many) const { heading(ids.size() == 1 ? one : many(ids.size())); }

  IdSet ids;
  std::vector<Item> Course::*list;
  const Item* first = nullptr;
  int number = 0;
  std::set<std::string_view> mixed;
};

void rowsForm(Session& session, const Selected<Row>& rows) {
  rows.head("Row {}"_tr(rows.number), "{} rows"_tr);
  Subject subject = rows.subject();
  subject.unset = {{"blend", rows.first->count}, {"width", session.current().course().road.width}};
  editRecord(session, subject);
}

void pointsForm(Session& session, const Selected<Point>& points) {
  points.head("Point {}"_tr(points.number), "{} points"_tr);
  Subject subject = points.subject();
  subject.unset = {{"width", session.current().course().road.width}};
  for (const std::string_view key :
       {"radius", "curvature", "transition", "z", "tag", "width", "x", "y", "properties"}) {
    if (points.ids.size() > 1 && (key == "x" || key == "y")) continue;
    if (key != "curvature") {
      editField(session, subject, subject.shown.field(key));
      continue;
    }
    Point shown = *points.first;
    withField(shown, key, [&](const Field& field) { fieldRow(field, {.mixed = points.mixed.contains("radius")}); });
    if (shown.radius == points.first->radius) continue;
    session.change("Curvature"_tr, [ids = points.ids, radius = shown.radius](Course& course) {
      editItems(course, ids, "radius", [&](const Field& field) { *std::get<double*>(field.value) = radius; });
    });
  }
}

/// A place on the road, edited as metres from the start line.
template <class Item>
void placeRow(Session& session, const Selected<Item>& items, Place Item::*member, Text label, Text help, double unset) {
  const CentreLine& line = session.current().line();
  if (line.empty()) return;
  double s = rounded(line.distanceOf(items.first->*member).value_or(unset), 1);
  if (!fieldRow(Field{label.pattern, &s, label, help}.within(0, line.length(), "m", 1))) return;
  session.change(label, [ids = items.ids, list = items.list, member, place = line.placeAt(s)](Course& course) {
    for (Item& item : course.*list) {
      if (ids.contains(item.id)) item.*member = place;
    }
  });
}

void rulesForm(Session& session, const Selected<SceneryRule>& rules) {
  rules.head("Scenery rule {}"_tr(rules.number), "{} scenery rules"_tr);
  const Subject subject = rules.subject();
  editRecord(session, subject);
  placeRow(session, rules, &SceneryRule::from, "From"_tr, "Where the rule begins, in metres from the start line."_tr,
           0);
  placeRow(session, rules, &SceneryRule::to, "To"_tr, "Where the rule ends, in metres from the start line."_tr,
           session.current().line().length());
}

void objectsForm(Session& session, const Selected<SceneryObject>& objects) {
  objects.head("Single object"_tr, "{} objects"_tr);
  const bool byRoad = objects.first->at.id != 0;
  Subject subject = objects.subject();
  subject.hidden = byRoad ? std::vector<std::string_view>{"x", "y", "z"} : std::vector<std::string_view>{"offset"};
  if (byRoad) placeRow(session, objects, &SceneryObject::at, "At"_tr, "Metres from the start line."_tr, 0);
  editRecord(session, subject);
}

void structuresForm(Session& session, const Selected<Structure>& structures) {
  structures.head(structureOptions[static_cast<int>(structures.first->kind)].label, "{} structures"_tr);
  const Subject subject = structures.subject();
  for (const std::string_view key : {"side_image", "top_image", "width", "depth", "height", "heading", "x", "y", "z",
                                     "side_colour", "top_colour", "repeat", "kind", "name", "properties"}) {
    editField(session, subject, subject.shown.field(key));
  }
  actionButton(session, "break", icon::breakUp, true);
}

void quadsForm(Session& session, const Selected<Quad>& quads) {
  quads.head("Quad {}"_tr(quads.number), "{} quads"_tr);
  Subject subject = quads.subject();
  subject.hidden = {"corners", "centre_shift"};
  editRecord(session, subject);
  if (quads.ids.size() > 1) return;
  menuButton("Extrude an edge"_tr, "Adds a quad that carries on from one edge. Ctrl+drag on an edge does it freely."_tr,
             {.icon = icon::add}, [&] {
               constexpr Text edges[] = {"Bottom"_tr, "Right"_tr, "Top"_tr, "Left"_tr};
               for (int edge = 0; edge < 4; ++edge) {
                 if (!listItem(edges[edge], false)) continue;
                 session.apply("Extrude an edge"_tr,
                               [id = quads.first->id, edge, reach = usualExtrusion(*quads.first, edge)](
                                   Course& course) { return extrudeEdge(course, id, edge, reach); });
               }
             });
  for (const std::string_view key : subject.hidden) editField(session, subject, subject.shown.field(key));
}

template <class Item>
void formIfSelected(Session& session, std::vector<Item> Course::*list, void (*form)(Session&, const Selected<Item>&)) {
  const Selected<Item> selected(session.current(), list);
  if (selected.first == nullptr) return;
  ImGui::PushID(selected.first->id);
  form(session, selected);
  ImGui::PopID();
}

}  // namespace

void selectionTab(Session& session) {
  if (session.current().selection().empty()) {
    return emptyNote("Click a row, a point, an object or a quad to edit it here."_tr);
  }
  formIfSelected(session, &Course::rows, rowsForm);
  formIfSelected(session, &Course::points, pointsForm);
  formIfSelected(session, &Course::scenery, rulesForm);
  formIfSelected(session, &Course::objects, objectsForm);
  formIfSelected(session, &Course::structures, structuresForm);
  formIfSelected(session, &Course::quads, quadsForm);
}

}  // namespace chicane::ui
