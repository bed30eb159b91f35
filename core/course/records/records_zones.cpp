#include "core/course/limits.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

Field zoneNameField(std::string& name) {
  return {"name", &name, "Name"_tr, "What the timeline and the exports call it."_tr};
}

}  // namespace

Record recordOf(Zone& zone) {
  constexpr double halfWidest = limits::maxWidth / 2;
  return {
      {idField(zone.id),
       zoneNameField(zone.name),
       {"from", nested(zone.stretch.from)},
       {"to", nested(zone.stretch.to)},
       {"cover", choice(zone.cover, coverOptions), "Cover"_tr, "A tunnel or a bridge. Both have walls."_tr},
       Field{"width", &zone.width, "Width"_tr, "The road's width. Empty: unchanged."_tr}
           .measuring(Measure::across)
           .within(limits::minWidth, limits::maxWidth, "m"),
       Field{"lanes", &zone.lanes, "Lanes"_tr, "How many lanes are painted. Empty: unchanged."_tr}.within(
           1, limits::lanes, "", 0.05),
       Field{"surface", &zone.surface, "Surface"_tr, "What the road is made of here."_tr}.pickedFrom(Picker::surface),
       Field{"across", &zone.across, "Only a strip"_tr,
             "The surface lies only between these two distances right of the centre line."_tr}
           .measuring(Measure::across)
           .within(-halfWidest, halfWidest, "m"),
       {"side", choice(zone.side, std::span(sideOptions).first(3)), "Side"_tr,
        "The side that gets this shoulder, these kerbs and walls, and what lies beyond."_tr},
       {"beyond", choice(zone.beyond, beyondOptions), "Beyond"_tr, "What lies past the shoulder and its wall."_tr},
       Field{"shoulder", &zone.shoulder, "Shoulder"_tr, "The shoulder's width. Empty: unchanged."_tr}
           .measuring(Measure::across)
           .within(0, limits::shoulder, "m"),
       Field{"shoulder_surface", &zone.shoulderSurface, "Shoulder surface"_tr, "What the shoulder is made of here."_tr}
           .pickedFrom(Picker::surface),
       {"kerbs", &zone.kerbs, "Kerbs"_tr, "Paints rumble strips along the road's edges."_tr},
       {"walls", &zone.walls, "Walls"_tr, "Puts walls beyond the shoulders, which bounce the car back."_tr},
       Field{"ramp", &zone.ramp, "Taper"_tr,
             "The length over which widths blend in at the start and out at the end. At most half the zone."_tr}
           .measuring(Measure::along)
           .within(0, limits::lapLength, "m", 0.5),
       propertiesField(zone.properties)},
      &zone.unknown};
}

Record recordOf(Area& area) {
  return {{idField(area.id), zoneNameField(area.name),
           Field{"surface", &area.surface, "Surface"_tr, "What covers the ground and the road within it."_tr}
               .required()
               .pickedFrom(Picker::surface),
           Field{"corners", &area.corners}.within(-limits::coordinate, limits::coordinate, "m").required(),
           propertiesField(area.properties)},
          &area.unknown};
}

Record recordOf(OwnSurface& surface) {
  return {
      {Field{"name", &surface.name, "Name"_tr, "With the name of one of Chicane's surfaces, it replaces that one."_tr}
           .required(),
       Field{"value", &surface.value, "Value"_tr,
             "Its number in exports. Empty: that of the surface which it replaces, or the next that is free."_tr}
           .within(0, 255, "", 0.1),
       {"colour", &surface.colour, "Colour"_tr, "How it looks where it has no image."_tr},
       {"image", &surface.image, "Image"_tr, "A picture that repeats over it."_tr},
       Field{"speed", &surface.speed, "Speed"_tr, "Multiplies the car's top speed."_tr}.within(0.01, 10, "×", 0.005),
       Field{"grip", &surface.grip, "Grip"_tr, "Multiplies the car's grip."_tr}.within(0.01, 10, "×", 0.005),
       {"effect", choice(surface.effect, effectOptions), "Effect"_tr,
        "A boost speeds the car up, a jump lets it fly over the ground, and a hazard puts it back."_tr}},
      &surface.unknown};
}

}  // namespace chicane
