#include "core/course/limits.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

constexpr Option offCourseOptions[] = {{"stops", "Stops the car"_tr}, {"slows", "Slows the car"_tr}};

Field widthField(std::optional<double>& width) {
  return Field{"width", &width, "Width"_tr, "The road's width here. Empty: the course's usual width."_tr}
      .measuring(Measure::across)
      .within(limits::minWidth, limits::maxWidth, "m");
}

Field radiusField(double& radius) {
  return Field{"radius", &radius, "Radius"_tr, "The radius of the corner at this point. Smaller is tighter."_tr}
      .measuring(Measure::inPlan)
      .within(0, limits::radius, "m", 0.5)
      .written();
}

Field transitionField(double& transition) {
  return Field{"transition", &transition, "Transition"_tr,
               "The length over which the curve builds up before the corner, and lets go after it."_tr}
      .measuring(Measure::along)
      .within(0, limits::lapLength, "m", 0.5);
}

}  // namespace

Record recordOf(Row& row) {
  return {
      {idField(row.id),
       Field{"name", &row.name, "Name"_tr, "What you call this part of the road."_tr}.since(2),
       Field{"count", &row.count, "Count"_tr, "How many segments this row lasts."_tr}
           .within(1, limits::segments, "seg", 0.25)
           .required(),
       Field{"curve", &row.curve, "Curve"_tr,
             "Added to the road's sideways step at each segment, in game units. Positive turns right."_tr}
           .within(-limits::bend, limits::bend, "", 0.02),
       Field{"pitch", &row.pitch, "Pitch"_tr,
             "Added to the road's upward step at each segment, in game units. Positive bends up."_tr}
           .within(-limits::bend, limits::bend, "", 0.01),
       Field{"rise", &row.rise, "Rise"_tr,
             "How much higher the row ends. The road beyond keeps its grade, whatever the count."_tr}
           .measuring(Measure::inUnits)
           .within(-limits::rise, limits::rise, "m", 0.1)
           .since(2),
       {"easing", choice(row.easing, easingOptions), "Easing"_tr,
        "How curve, pitch and width move from the previous row's values to this row's."_tr},
       Field{"blend", &row.blend, "Blend"_tr, "How many segments the easing takes. Empty: the whole row."_tr}.within(
           0, limits::segments, "seg", 0.25),
       Field{"leave", &row.leave, "Leave"_tr,
             "Over this many last segments the curve returns to 0. Empty: it lasts into the next row."_tr}
           .within(0, limits::segments, "seg", 0.25)
           .since(2),
       widthField(row.width),
       {"tag", choice(row.tag, std::span(tagOptions).first(2)), "Gate"_tr,
        "A checkpoint at the row's first segment. A lap counts only after all of them."_tr},
       propertiesField(row.properties)},
      &row.unknown};
}

Record recordOf(Point& point) {
  return {{idField(point.id),
           eastField(point.x).required(),
           northField(point.y).required(),
           heightField(point.z),
           radiusField(point.radius),
           transitionField(point.transition),
           widthField(point.width),
           {"tag", choice(point.tag, tagOptions), "Gate"_tr,
            "Puts the start line or a checkpoint at the middle of this corner."_tr},
           propertiesField(point.properties)},
          &point.unknown};
}

Record recordOf(BranchPoint& point) {
  return {{idField(point.id),
           eastField(point.x),
           northField(point.y),
           {"at", nested(point.at)},
           Field{"offset", &point.offset, "Offset"_tr,
                 "The distance right of the main road's centre line. Negative is left."_tr}
               .measuring(Measure::across)
               .within(-limits::coordinate, limits::coordinate, "m", 0.5),
           Field{"z", &point.z, "Height"_tr, "Metres above the origin. Empty: as high as the main road."_tr}
               .measuring(Measure::inUnits)
               .within(-limits::coordinate, limits::coordinate, "m"),
           radiusField(point.radius),
           transitionField(point.transition),
           widthField(point.width),
           propertiesField(point.properties)},
          &point.unknown};
}

Record recordOf(Branch& branch) {
  return {{idField(branch.id),
           {"name", &branch.name, "Name"_tr, "What the timeline and the exports call it."_tr},
           {"kind", choice(branch.kind, branchKindOptions), "Kind"_tr,
            "Rivals choose among the ways, and keep out of a pit lane."_tr},
           Field{"from", nested(branch.from)}.required(),
           Field{"to", nested(branch.to)}.required(),
           widthField(branch.width),
           Field{"points", listOf(branch.points)}.within(0, limits::branchPoints),
           propertiesField(branch.properties)},
          &branch.unknown};
}

Record recordOf(StartPose& start) {
  return {
      {eastField(start.x), northField(start.y), heightField(start.z), headingField(start.heading),
       Field{"grade", &start.grade, "Grade"_tr, "Metres climbed for each metre driven, at the start line."_tr}.within(
           -limits::startGrade, limits::startGrade, "m/m", 0.001)},
      &start.unknown};
}

Record recordOf(Road& road) {
  return {{Field{"width", &road.width, "Width"_tr, "The road's width, where a row or point has none of its own."_tr}
               .measuring(Measure::inUnits)
               .within(limits::minWidth, limits::maxWidth, "m")
               .written(),
           Field{"shoulder", &road.shoulder, "Shoulder"_tr, "The strip on each side that slows a car."_tr}
               .measuring(Measure::across)
               .within(0, limits::shoulder, "m")
               .written(),
           Field{"lanes", &road.lanes, "Lanes"_tr, "How many lanes are painted on the road."_tr}.within(
               1, limits::lanes, "", 0.05),
           {"kerbs", &road.kerbs, "Kerbs"_tr, "Paints rumble strips along the road's edges."_tr},
           {"walls", &road.walls, "Walls"_tr, "Puts walls beyond the shoulders, which bounce the car back."_tr},
           Field{"off_course", choice(road.offCourse, offCourseOptions), "Off course"_tr,
                 "What the ground beyond the shoulders does to the car."_tr}
               .since(2)},
          &road.unknown};
}

}  // namespace chicane
