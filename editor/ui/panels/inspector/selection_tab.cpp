#include "core/course/kinds.h"
#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/edit/scene/quads.h"
#include "core/geometry/traffic_lanes.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/item_fields.h"
#include "editor/ui/game/stage_form.h"
#include "editor/ui/library/library_forms.h"
#include "editor/ui/panels/inspector/branch_forms.h"
#include "editor/ui/panels/inspector/inspector_tabs.h"
#include "editor/ui/panels/inspector/scene_forms.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

/// The keys in which the selected items differ from the first. This runs every frame, so of a vast selection it
/// reads the fields of evenly spread items. It compares all their properties, which an edit would replace whole.
template <class Item>
std::set<std::string_view> mixedKeys(const SharedList<Item>& items, const IdSet& ids, Item first) {
  constexpr std::size_t mostRead = 500;
  const Record shown = recordOf(first);
  std::set<std::string_view> keys;
  std::size_t seen = 0;
  for (const Item& item : items) {
    if (!ids.contains(item.id)) continue;
    if constexpr (requires { item.properties; }) {
      if (item.properties != first.properties) keys.insert("properties");
    }
    if (seen++ % (ids.size() / mostRead + 1) != 0) continue;
    Item copy = item;
    const Record other = recordOf(copy);
    for (const Field& field : shown.fields) {
      if (!sameValue(field.value, other.field(field.key).value)) keys.insert(field.key);
    }
  }
  return keys;
}

/// The selected items of one kind. The form shows the first, and changes all.
template <class Item>
struct Selected {
  explicit Selected(const OpenCourse& open) {
    const SharedList<Item>& items = ItemTraits<Item>::of(open.course());
    ids = selectedIn(items, open.selection());
    if (ids.empty()) return;
    first = std::ranges::find_if(items, [&](const Item& item) { return ids.contains(item.id); });
    if (ids.size() > 1) mixed = mixedKeys(items, ids, *first);
  }

  Subject subject() const {
    Subject made = subjectOf(*first, [ids = ids](Course& course, const RecordVisitor& visit) {
      editSelected<Item>(course, ids, [&](Item& item) { visit(recordOf(item)); });
      keepStartAmong(course, ids);
    });
    made.mixed = mixed;
    return made;
  }

  IdSet ids;
  const Item* first = nullptr;
  std::set<std::string_view> mixed;
};

/// For a kind that has no form of its own below.
template <class Item>
void formFor(Session& session, const Selected<Item>& items) {
  editRecord(session, items.subject());
}

void formFor(Session& session, const Selected<Row>& rows) {
  Subject subject = rows.subject();
  subject.unset = {{"blend", rows.first->count - rows.first->leaveCount()},
                   {"width", session.current().course().road.width}};
  editRecord(session, subject);
}

void formFor(Session& session, const Selected<Point>& points) {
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

template <class Item>
const Track& routeOf(const Session& session, const Item& item) {
  return session.current().track().route(RouteFinder(session.current().course()).ofItem(item));
}

/// A place on the road, edited as metres from the start line.
template <class Item, class PlaceIn>
void placeRow(Session& session, const Selected<Item>& items, PlaceIn placeIn, Text label, Text help, double unset) {
  const CentreLine& line = routeOf(session, *items.first).line();
  const auto isElsewhere = [&](const Item& item) {
    return items.ids.contains(item.id) && &routeOf(session, item).line() != &line;
  };
  if (line.empty() ||
      (items.ids.size() > 1 && std::ranges::any_of(ItemTraits<Item>::of(session.current().course()), isElsewhere)))
    return;
  double s = rounded(line.distanceOf(placeIn(*items.first)).value_or(unset), 1);
  const bool mixed = std::ranges::any_of(ItemTraits<Item>::of(session.current().course()), [&](const Item& item) {
    return items.ids.contains(item.id) && placeIn(item) != placeIn(*items.first);
  });
  if (!fieldRow(Field{label.pattern, &s, label, help}.within(0, line.length(), "m", 1).measuring(Measure::along),
                {.mixed = mixed}))
    return;
  session.change(label, [ids = items.ids, placeIn, place = line.placeAt(s)](Course& course) {
    editSelected<Item>(course, ids, [&](Item& item) { placeIn(item) = place; });
  });
}

template <CoversStretch Item>
void stretchEndRows(Session& session, const Selected<Item>& items) {
  const auto from = [](auto& item) -> auto& { return item.stretch.from; };
  const auto to = [](auto& item) -> auto& { return item.stretch.to; };
  placeRow(session, items, from, "From"_tr, "Where it begins, from the start line."_tr, 0);
  placeRow(session, items, to, "To"_tr, "Where it ends, from the start line."_tr,
           routeOf(session, *items.first).line().length());
}

void formFor(Session& session, const Selected<SceneryRule>& rules) {
  Subject subject = rules.subject();
  subject.hidden = {"abreast", "gap"};
  if (rules.first->side == Side::road) subject.hidden = {"avoid_road"};
  editRecord(session, subject);
  stretchEndRows(session, rules);
}

void formFor(Session& session, const Selected<TrafficRule>& rules) {
  Subject subject = rules.subject();
  if (const CentreLine& line = routeOf(session, *rules.first).line(); !line.empty()) {
    const Lanes lanes = lanesOf(*rules.first, trafficLaneCount(line, *rules.first), session.current().course());
    subject.unset = {{"first_lane", lanes.first}, {"last_lane", lanes.last}};
  }
  editRecord(session, subject);
  stretchEndRows(session, rules);
}

void formFor(Session& session, const Selected<Branch>& branches) {
  const auto from = [](auto& branch) -> auto& { return branch.from; };
  const auto to = [](auto& branch) -> auto& { return branch.to; };
  Subject subject = branches.subject();
  subject.unset = {{"width", session.current().course().road.width}};
  if (branches.ids.size() == 1) branchSummary(session, branches.first->id);
  editRecord(session, subject);
  placeRow(session, branches, from, "From"_tr, "Where it begins, from the start line."_tr, 0);
  placeRow(session, branches, to, "To"_tr, "Where it ends, from the start line."_tr, 0);
}

void formFor(Session& session, const Selected<Zone>& zones) {
  const Zone& zone = *zones.first;
  const CentreLine& line = routeOf(session, zone).line();
  Subject subject = zones.subject();
  if (session.current().hasRoad()) {
    const Span span = line.ruler().spanOf(zone.stretch);
    const CrossSection road = line.crossSection(line.at(line.onRoad((span.from + span.to) / 2)));
    const Hand hand = zone.side == Side::right ? Hand::right : Hand::left;
    subject.unset = {{"width", road.width}, {"lanes", road.lanes}, {"shoulder", road.side(hand).shoulder}};
  }
  const auto rows = [&](std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) editField(session, subject, subject.shown.field(key));
  };
  rows({"name", "cover", "surface"});
  if (!zone.surface.empty() || zone.across) rows({"across"});
  rows({"width", "lanes"});
  heading("Beside the road"_tr);
  rows({"side", "beyond", "walls", "kerbs", "shoulder", "shoulder_surface"});
  heading("Stretch"_tr);
  stretchEndRows(session, zones);
  if (zone.width || zone.lanes || zone.shoulder) rows({"ramp"});
  rows({"properties"});
}

/// The form shows the kind's properties among the object's own, and the object keeps only those that differ.
Subject withPropertiesOfKind(const Course& shown, const Selected<SceneryObject>& objects) {
  SceneryObject first = *objects.first;
  first.properties = propertiesOfObject(shown, first.kind, first.properties);
  Subject subject = subjectOf(first, [ids = objects.ids](Course& course, const RecordVisitor& visit) {
    editSelected<SceneryObject>(course, ids, [&](SceneryObject& object) {
      const Properties usual = propertiesOfObject(course, object.kind, {});
      object.properties = propertiesOfObject(course, object.kind, object.properties);
      visit(recordOf(object));
      std::erase_if(object.properties,
                    [&](const Property& property) { return std::ranges::count(usual, property) > 0; });
    });
  });
  subject.mixed = objects.mixed;
  return subject;
}

void formFor(Session& session, const Selected<SceneryObject>& objects) {
  const bool byRoad = objects.first->at.id != 0;
  Subject subject = withPropertiesOfKind(session.current().course(), objects);
  subject.hidden = byRoad ? std::vector<std::string_view>{"x", "y", "z"} : std::vector<std::string_view>{"offset"};
  if (byRoad)
    placeRow(session, objects, std::mem_fn(&SceneryObject::at), "At"_tr, "The distance from the start line."_tr, 0);
  editRecord(session, subject);
}

void formFor(Session& session, const Selected<Structure>& structures) {
  Subject subject = structures.subject();
  subject.targets = [ids = structures.ids](Course& course, const RecordVisitor& visit) {
    editSelected<Structure>(course, ids, [&](Structure& structure) {
      const int storeys = structure.storeys;
      visit(recordOf(structure));
      if (structure.storeys != storeys) setStoreys(structure, structure.storeys);
    });
  };
  structureForm(session, subject, *structures.first);
}

void formFor(Session& session, const Selected<Quad>& quads) {
  quadForm(session, quads.subject(), quads.ids.size() == 1 ? quads.first : nullptr);
}

void formFor(Session& session, const Selected<Group>& groups) { groupForm(session, groups.subject(), *groups.first); }

/// Returns how many of the kind are selected.
template <class Item>
std::size_t formIfSelected(Session& session, ItemTraits<Item> kind) {
  const Selected<Item> selected(session.current());
  if (selected.first == nullptr) return 0;
  ImGui::PushID(selected.first->id);
  const std::size_t count = selected.ids.size();
  heading(count == 1 ? kind.one(numberInTable(session.current().course(), selected.first->id)) : kind.many(count));
  formFor(session, selected);
  ImGui::PopID();
  return count;
}

}  // namespace

void selectionTab(Session& session) {
  const OpenCourse& open = session.current();
  if (open.selection().empty() && open.view.libraryItem) return libraryForm(session, *open.view.libraryItem);
  if (open.isGame()) return stageForm(session);
  openGroupNote(session);
  if (open.selection().empty()) {
    return emptyNote("Click a row, a point, a zone, an object or a quad to edit it here."_tr);
  }
  // Searching the other lists would take long in a large course.
  std::size_t shown = 0;
  forEachItemKind([&](auto kind) {
    if (shown < open.selection().size()) shown += formIfSelected(session, kind);
  });
  branchPointsForm(session);
}

}  // namespace chicane::ui
