#include "core/course/limits.h"
#include "core/course/records/records.h"

namespace chicane {

Record recordOf(OwnKind& kind) {
  return {
      {Field{"name", &kind.name, "Kind"_tr, "The kind of object that this describes."_tr}.required().pickedFrom(
           Picker::objectKind),
       Field{
           "role", choice(kind.role, roleOptions), "Role"_tr,
           "A solid one stops a car, a pickup is collected, and a hazard spins it. A marker is only a place for your game."_tr},
       Field{"size", &kind.size, "Size"_tr, "How wide it is where a car meets it."_tr}.within(0.05, 100, "m", 0.02),
       {"properties", &kind.properties, "Properties"_tr,
        "Each object of this kind has these values, unless you give it others."_tr}},
      &kind.unknown};
}

Record recordOf(StartingGrid& grid) {
  return {
      {Field{"slots", &grid.slots, "Slots"_tr, "How many cars the grid has room for."_tr}.within(1, 100, "", 0.05),
       Field{"columns", &grid.columns, "Columns"_tr, "How many cars stand side by side."_tr}.within(1, 16, "", 0.05),
       Field{"spacing", &grid.spacing, "Spacing"_tr, "From one row of the grid to the next."_tr}
           .measuring(Measure::along)
           .within(1, 100, "m")},
      &grid.unknown};
}

Record recordOf(TrafficKind& kind) {
  return {
      {Field{"kind", &kind.kind, "Kind"_tr, "One of Chicane's cars, or a sprite of your own."_tr}.required().pickedFrom(
          Picker::trafficKind)},
      &kind.unknown};
}

Record recordOf(TrafficRule& rule) {
  return {{idField(rule.id),
           {"from", nested(rule.stretch.from)},
           {"to", nested(rule.stretch.to)},
           Field{"density", &rule.density, "Density"_tr, "Cars for each kilometre."_tr}
               .within(0, 200, "/km", 0.1)
               .written(),
           Field{"speed", &rule.speed, "Speed"_tr, "How fast they drive."_tr}.within(1, 100, "m/s", 0.1).written(),
           {"oncoming", &rule.oncoming, "Oncoming"_tr, "They drive the other way."_tr},
           Field{"first_lane", &rule.firstLane, "First lane"_tr, "The leftmost lane that they use, counted from 1."_tr}
               .within(1, limits::lanes, "", 0.05),
           Field{"last_lane", &rule.lastLane, "Last lane"_tr, "The rightmost lane that they use."_tr}.within(
               1, limits::lanes, "", 0.05),
           Field{"seed", &rule.seed, "Seed"_tr, "Another number deals the cars another way."_tr}.within(0, 1e9),
           Field{"kinds", listOf(rule.kinds), "Vehicles"_tr,
                 "The cars to choose from. With none, saloons, vans and lorries."_tr}
               .within(0, 64),
           propertiesField(rule.properties)},
          &rule.unknown};
}

}  // namespace chicane
