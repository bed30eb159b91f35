#include "editor/ui/panels/tables/table_models.h"

#include "core/base/strings.h"
#include "core/course/route_items.h"
#include "core/track/scenery.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/record_editor.h"

namespace chicane::ui {
namespace {

GridColumn nameColumn(double width) { return {.label = "Name"_tr, .key = "name", .width = width, .holdsWords = true}; }

/// The rows of one list and then those of another.
template <class First, class Second>
GridModel modelOf(const SharedList<First>& first, const SharedList<Second>& second) {
  const int count = static_cast<int>(first.size());
  return {count + static_cast<int>(second.size()),
          [&, count](int row) { return row < count ? first[row].id : second[row - count].id; },
          [&, count](int row, std::string_view key, const FieldVisitor& visit) {
            const auto visitCopy = [&](auto item) { withField(item, key, visit); };
            row < count ? visitCopy(first[row]) : visitCopy(second[row - count]);
          }};
}

template <class Item>
GridModel layoutModel(const SharedList<Item>& items) {
  static const SharedList<Item> nothing;
  GridModel model = modelOf(items, nothing);
  model.tagAt = [&items](int row) { return items[row].tag; };
  return model;
}

/// A column that is worked out from the stretch of road that belongs to each row.
GridColumn measured(const GridModel& model, const CentreLine& line, Text label, const std::string& unit, Text help,
                    const std::function<std::string(const Anchor&)>& text) {
  return {label, {}, 40, plain(unit), help, [&line, text, idAt = model.idAt](int row) {
            const Anchor* const anchor = line.empty() ? nullptr : line.anchorOf(idAt(row));
            return anchor == nullptr ? std::string() : text(*anchor);
          }};
}

GridColumn distanceColumn(const GridModel& model, const CentreLine& line) {
  return measured(model, line, "At"_tr, unitText(Measure::along), "The distance from the start line."_tr,
                  [](const Anchor& anchor) { return numberText(Measure::along, anchor.begin); });
}

/// With the name of the branch, for a stretch that lies on one.
std::string textOfStretch(const Track& track, const Stretch& stretch) {
  if (stretch.isWholeRoad()) return tr("All"_tr);
  const LaidBranch* const branch = track.findBranch(RouteFinder(track.wholeCourse()).of(stretch));
  const CentreLine& line = branch != nullptr ? branch->track->line() : track.line();
  const double end = line.distanceOf(stretch.to).value_or(0);
  std::string metres = numberText(Measure::along, line.distanceOf(stretch.from).value_or(0));
  if (stretch.from != stretch.to) metres += "–" + numberText(Measure::along, end > 0 ? end : line.length());
  return branch == nullptr ? metres : tr(labelOfBranch(track.wholeCourse(), *branch->stored)) + " " + metres;
}

}  // namespace

GridModel inChosenUnits(GridModel model) {
  for (GridColumn& column : model.columns) {
    for (const int row : {0, model.rows - 1}) {
      model.read(row, column.key, [&](const Field& field) {
        if (field.measure != Measure::none) column.unit = plain(unitText(field.measure));
      });
    }
  }
  model.read = [read = model.read](int row, std::string_view key, const FieldVisitor& visit) {
    read(row, key, [&](const Field& field) { frameContext().units.use(field, visit); });
  };
  return model;
}

GridModel segmentsModel(const Course& course, const CentreLine& line) {
  constexpr double straightRadius = 1e5;
  GridModel model = layoutModel(course.route.rows());
  model.columns = {
      {"Count"_tr, "count", 40, "seg"_tr},
      {"Curve"_tr, "curve", 47, "units"_tr},
      {"Pitch"_tr, "pitch", 47, "units"_tr},
      {"Rise"_tr, "rise", 40, plain("m")},
      {"Easing"_tr, "easing", 75},
      {"Blend"_tr, "blend", 38, "seg"_tr},
      distanceColumn(model, line),
      measured(model, line, "Radius"_tr, unitText(Measure::inPlan), "The radius that the row's curve makes."_tr,
               [&](const Anchor& anchor) {
                 const double radius = 1 / std::abs(course.route.rows()[anchor.index].curve *
                                                    course.profile.bendPerUnit() / course.profile.segmentMetres);
                 return radius < straightRadius ? numberText(Measure::inPlan, radius) : "–";
               }),
      measured(model, line, "Turn"_tr, "°", "How far the road turns over the row. Positive is right."_tr,
               [&](const Anchor& anchor) {
                 return decimal(degrees(line.at(anchor.end).heading - line.at(anchor.begin).heading), 1);
               }),
      measured(model, line, "Height"_tr, unitText(Measure::inUnits), "The road's height at the row's end."_tr,
               [&](const Anchor& anchor) { return numberText(Measure::inUnits, line.at(anchor.end).z, 1); })};
  const SharedList<Row>& rows = course.route.rows();
  if (std::ranges::any_of(rows, [](const Row& row) { return row.leave.has_value(); }))
    model.columns.insert(std::ranges::find(model.columns, "blend", &GridColumn::key) + 1,
                         {"Leave"_tr, "leave", 38, "seg"_tr});
  if (std::ranges::any_of(rows, [](const Row& row) { return !row.name.empty(); }))
    model.columns.insert(model.columns.begin(), nameColumn(84));
  return model;
}

GridModel pointsModel(const Course& course, const CentreLine& line) {
  GridModel model = layoutModel(course.route.points());
  model.columns = {
      {"X"_tr, "x", 56, plain("m")},
      {"Y"_tr, "y", 56, plain("m")},
      {"Height"_tr, "z", 46, plain("m")},
      {"Radius"_tr, "radius", 50, plain("m")},
      {"Transition"_tr, "transition", 50, plain("m")},
      distanceColumn(model, line),
      measured(model, line, "Turn"_tr, "°", "How far the road turns at this corner. Positive is right."_tr,
               [&](const Anchor& anchor) { return decimal(degrees(line.corners()[anchor.index].turn), 0); })};
  return model;
}

GridModel sceneryModel(const Track& track) {
  const Course& course = track.wholeCourse();
  GridModel model = modelOf(course.scenery, course.objects);
  const int rules = static_cast<int>(course.scenery.size());
  const auto kindAt = [&course, rules](int row) {
    return tr(labelOfKind(row < rules ? course.scenery[row].kind : course.objects[row - rules].kind));
  };
  const auto stretchAt = [&course, &track, rules](int row) -> std::string {
    if (row < rules) return textOfStretch(track, course.scenery[row].stretch);
    const Place& at = course.objects[row - rules].at;
    return at.isTied() ? textOfStretch(track, {at, at}) : "–";
  };
  model.columns = {
      {"Kind"_tr, {}, 96, {}, "What stands there. Change it in the inspector."_tr, kindAt},
      {"Stretch"_tr, {}, 78, plain(unitText(Measure::along)), "Where along the lap it stands."_tr, stretchAt},
      {"Side"_tr, "side", 44},
      {"Offset"_tr, "offset", 44, plain("m")},
      {"Spacing"_tr, "spacing", 44, plain("m")},
      {"Jitter"_tr, "jitter", 40, plain("m")},
      {"Scale"_tr, "scale", 40, plain("×")}};
  return model;
}

GridModel raceModel(const Track& track, const Findings& findings) {
  const Course& course = track.wholeCourse();
  GridModel model = modelOf(course.branches, course.traffic);
  const int branches = static_cast<int>(course.branches.size());
  const auto kindAt = [&course, branches](int row) {
    if (row < branches) return tr(branchKindOptions[static_cast<int>(course.branches[row].kind)].label);
    return tr(course.traffic[row - branches].oncoming ? "Oncoming traffic"_tr : "Traffic ahead"_tr);
  };
  const auto stretchAt = [&course, &track, branches](int row) {
    return textOfStretch(track, row < branches ? Stretch{course.branches[row].from, course.branches[row].to}
                                               : course.traffic[row - branches].stretch);
  };
  const auto timeAt = [&findings, idAt = model.idAt](int row) {
    const BranchEstimate* const estimate = findings.estimateOf(idAt(row));
    return estimate == nullptr ? std::string() : tr(savingText(estimate->saves));
  };
  model.columns = {
      {"Kind"_tr, {}, 110, {}, "A branch or a traffic rule. Change it in the inspector."_tr, kindAt},
      nameColumn(76),
      {"Stretch"_tr, {}, 90, plain(unitText(Measure::along)), "Where along the lap it lies."_tr, stretchAt},
      {"Time"_tr, {}, 78, {}, "What the branch does to the autopilot's lap."_tr, timeAt}};
  return model;
}

GridModel zonesModel(const Track& track) {
  const Course& course = track.wholeCourse();
  GridModel model = modelOf(course.zones, course.areas);
  const int zones = static_cast<int>(course.zones.size());
  const auto changesAt = [&course, zones, surfaces = Surfaces(course)](int row) {
    if (row >= zones) return tr("Area: {}"_tr(labelOfSurface(surfaces, course.areas[row - zones].surface)));
    return changesText(course.zones[row], surfaces);
  };
  const auto stretchAt = [&course, &track, zones](int row) {
    return row < zones ? textOfStretch(track, course.zones[row].stretch) : "–";
  };
  model.columns = {
      {"Changes"_tr, {}, 190, {}, "What it does to the road. Change it in the inspector."_tr, changesAt},
      {"Stretch"_tr, {}, 78, plain(unitText(Measure::along)), "Where along the lap it lies."_tr, stretchAt},
      nameColumn(80)};
  return model;
}

}  // namespace chicane::ui
