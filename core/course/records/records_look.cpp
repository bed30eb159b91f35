#include "core/course/limits.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

constexpr Option laneLineOptions[] = {{"dashed", "Dashed"_tr}, {"solid", "Unbroken"_tr}, {"none", "None"_tr}};
constexpr Option edgeLineOptions[] = {
    {"staggered", "Staggered"_tr}, {"dashed", "Dashed"_tr}, {"solid", "Unbroken"_tr}, {"none", "None"_tr}};
constexpr int maxFrames = 256;

Field colourField(std::string_view key, Colour& colour, Text label, Text help) {
  return Field{key, &colour, label, help}.written();
}

Field kindField(std::string& kind) {
  return Field{"kind", &kind, "Kind"_tr, "What stands here. The theme or your own sprite gives its picture."_tr}
      .required()
      .pickedFrom(Picker::objectKind);
}

Field scaleField(double& scale) {
  return Field{"scale", &scale, "Scale"_tr, "Multiplies the picture's size."_tr}.within(0.05, 20, "×", 0.01);
}

}  // namespace

Record recordOf(BackdropLayer& layer) {
  return {
      {Field{"image", &layer.image, "Image"_tr, "Repeats sideways and stands on the horizon."_tr}.required().pickedFrom(
           Picker::backdrop),
       Field{"rate", &layer.rate, "Scroll rate"_tr, "How fast this layer moves in curves and on hills."_tr}
           .within(0, 10, "×", 0.005)
           .written()},
      &layer.unknown};
}

Record recordOf(Theme& theme) {
  constexpr Text first = "The colour of the first of two stripes."_tr;
  constexpr Text second = "The colour of the second of two stripes."_tr;
  return {{Field{"name", &theme.name}.required(),
           Field{"art", choice(theme.art, artOptions), "Scenery art"_tr,
                 "Which pictures trees, buildings and signs get."_tr}
               .written(),
           colourField("sky_top", theme.skyTop, "Sky, top"_tr, "The sky's colour overhead."_tr),
           colourField("sky_low", theme.skyLow, "Sky, low"_tr, "The sky's colour at the horizon."_tr),
           colourField("fog", theme.fog, "Fog"_tr, "The colour that far things fade to."_tr),
           Field{"fog_amount", &theme.fogAmount, "Fog amount"_tr, "How much fog there is at the draw distance."_tr}
               .within(0, 1, "×", 0.005)
               .written(),
           colourField("ground_a", theme.groundA, "Ground A"_tr, first),
           colourField("ground_b", theme.groundB, "Ground B"_tr, second),
           colourField("shoulder_a", theme.shoulderA, "Shoulder A"_tr, first),
           colourField("shoulder_b", theme.shoulderB, "Shoulder B"_tr, second),
           colourField("road_a", theme.roadA, "Road A"_tr, first),
           colourField("road_b", theme.roadB, "Road B"_tr, second),
           colourField("line_a", theme.lineA, "Line A"_tr, first),
           colourField("line_b", theme.lineB, "Line B"_tr, second),
           colourField("kerb_a", theme.kerbA, "Kerb A"_tr, first),
           colourField("kerb_b", theme.kerbB, "Kerb B"_tr, second),
           colourField("wall", theme.wall, "Wall"_tr, "The colour of walls and bridges."_tr),
           Field{"water", &theme.water, "Water"_tr,
                 "The colour of the sea and of rivers. Unset: as suits the scenery art."_tr}
               .since(2),
           Field{"rock", &theme.rock, "Rock"_tr, "The colour of cliffs and drops. Unset: as suits the scenery art."_tr}
               .since(2),
           Field{"tunnel", &theme.tunnel, "Tunnel"_tr,
                 "The colour of a tunnel's lining. Unset: as suits the scenery art."_tr}
               .since(2),
           Field{"lane_lines", choice(theme.laneLines, laneLineOptions), "Lane lines"_tr,
                 "How the lines between lanes are painted."_tr}
               .since(2),
           Field{"edge_lines", choice(theme.edgeLines, edgeLineOptions), "Edge lines"_tr,
                 "How the lines along the road's edges are painted."_tr}
               .since(2),
           Field{"line_width", &theme.lineWidth, "Line width"_tr, "As a share of the road's width."_tr}
               .within(0, 10, "%", 0.02)
               .since(2),
           Field{"kerb_width", &theme.kerbWidth, "Kerb width"_tr, "How far kerbs reach from the road's edge."_tr}
               .within(0, 5, "m", 0.01)
               .since(2),
           {"move_as_one", &theme.moveAsOne, "Move as one"_tr,
            "Scrolls all backdrop layers as one picture, at the nearest layer's rate."_tr},
           Field{"layers", listOf(theme.layers), "Backdrop layers"_tr, "The pictures behind the road, far to near."_tr}
               .within(0, 8)},
          &theme.unknown};
}

Record recordOf(ThemeChange& change) {
  return {{{"at", nested(change.at)}, Field{"theme", &change.theme}.required()}, &change.unknown};
}

Record recordOf(FrameRange& range) {
  return {
      {Field{"name", &range.name, "Name"_tr,
             "Objects play a motion by this name. The walker plays \"walk\" and \"stand\"."_tr}
           .required(),
       Field{"first", &range.first, "First frame"_tr, "The motion's first column, counted from 0."_tr}
           .within(0, maxFrames - 1)
           .written(),
       Field{"last", &range.last, "Last frame"_tr, "The motion's last column."_tr}.within(0, maxFrames - 1).written(),
       Field{"fps", &range.framesPerSecond, "Speed"_tr, "Frames shown each second."_tr}.within(0, 120, "fps")},
      &range.unknown};
}

Record recordOf(SpriteSheet& sheet) {
  return {
      {kindField(sheet.kind),
       {"theme", &sheet.theme, "Only in theme"_tr, "A theme's name. Empty: this picture serves in every theme."_tr},
       Field{"image", &sheet.image, "Image"_tr, "A row for each direction and a column for each frame."_tr}.required(),
       {"top_image", &sheet.topImage, "From above"_tr,
        "The picture in the top-down view, facing up. Empty: the first frame."_tr},
       Field{"height", &sheet.height, "Height"_tr, "How tall one frame stands."_tr}
           .within(0.05, 200, "m", 0.05)
           .written(),
       Field{"anchor_x", &sheet.anchorX, "Anchor, across"_tr,
             "The spot that stands on the ground: 0 is a frame's left edge and 1 its right."_tr}
           .within(0, 1, "", 0.002)
           .since(2),
       Field{"anchor_y", &sheet.anchorY, "Anchor, down"_tr,
             "The spot that stands on the ground: 0 is a frame's top edge and 1 its bottom."_tr}
           .within(0, 1, "", 0.002)
           .since(2),
       Field{"directions", &sheet.directions, "Directions"_tr,
             "Rows in the sheet: seen from behind first, then turning clockwise."_tr}
           .within(1, 32),
       Field{"frames", &sheet.frames, "Frames"_tr, "Columns in the sheet."_tr}.within(1, maxFrames),
       Field{"ranges", listOf(sheet.ranges), "Motions"_tr, "Named ranges of frames."_tr}.within(0, 64)},
      &sheet.unknown};
}

Record recordOf(OwnTexture& texture) { return {{Field{"image", &texture.image}.required()}, &texture.unknown}; }

Record recordOf(SceneryRule& rule) {
  return {
      {idField(rule.id),
       kindField(rule.kind),
       {"from", nested(rule.stretch.from)},
       {"to", nested(rule.stretch.to)},
       {"side", choice(rule.side, sideOptions), "Side"_tr,
        "Which side of the road, as the driver sees it, or the road itself."_tr},
       Field{"offset", &rule.offset, "Offset"_tr,
             "The distance beyond the shoulder. On the road, that right of the centre line."_tr}
           .measuring(Measure::across)
           .within(-50, 200, "m")
           .written(),
       Field{"spacing", &rule.spacing, "Spacing"_tr, "The distance between objects along the road."_tr}
           .measuring(Measure::along)
           .within(1, 1e5, "m")
           .written(),
       Field{"abreast", &rule.abreast, "Abreast"_tr, "How many stand in each row across the road."_tr}
           .within(1, 32, "", 0.05)
           .since(2),
       Field{"gap", &rule.gap, "Gap"_tr, "From one to the next within a row."_tr}
           .measuring(Measure::across)
           .within(0.1, 50, "m", 0.05)
           .since(2),
       Field{"jitter", &rule.jitter, "Jitter"_tr, "The most that an object strays along the road and away from it."_tr}
           .within(0, 200, "m"),
       Field{"seed", &rule.seed, "Seed"_tr, "Another number scatters the objects another way."_tr}.within(0, 1e9),
       scaleField(rule.scale),
       {"avoid_road", &rule.avoidRoad, "Keep off roads"_tr,
        "Leaves out objects that would stand on any part of the road."_tr},
       Field{"skip", &rule.skip}.within(0, 1e9)},
      &rule.unknown};
}

Record recordOf(SceneryObject& object) {
  return {{idField(object.id),
           kindField(object.kind),
           {"at", nested(object.at)},
           Field{"offset", &object.offset, "Offset"_tr, "The distance right of the centre line. Negative is left."_tr}
               .measuring(Measure::across)
               .within(-limits::objectOffset, limits::objectOffset, "m"),
           eastField(object.x),
           northField(object.y),
           heightField(object.z),
           headingField(object.heading),
           scaleField(object.scale),
           {"motion", &object.motion, "Motion"_tr, "The name of the sprite's frame range to play."_tr},
           propertiesField(object.properties),
           groupField(object.group)},
          &object.unknown};
}

Record recordOf(ReferenceImage& reference) {
  return {
      {{"image", &reference.image, "Image"_tr, "A map or a sketch to trace over. It is shown only in the editor."_tr},
       eastField(reference.x),
       northField(reference.y),
       Field{"width", &reference.width, "Width"_tr, "How many metres the picture spans from left to right."_tr}.within(
           1, limits::coordinate, "m", 2),
       Field{"opacity", &reference.opacity, "Opacity"_tr, "0 is invisible and 1 is solid."_tr}.within(0, 1, "×",
                                                                                                      0.005)},
      &reference.unknown};
}

}  // namespace chicane
