#include "core/course/records/records.h"

namespace chicane {
namespace {

constexpr Option modelOptions[] = {{"free", "Free"_tr}, {"arcade", "Arcade"_tr}};

/// A file holds all of these numbers, so that it drives and draws the same if a preset ever changes.
Record allWritten(Record record) {
  for (Field& field : record.fields) {
    // A newer key is written only where it is used, or no file could stay at version 1.
    if (field.version == 1) field.presence = Presence::written;
  }
  return record;
}

}  // namespace

Record recordOf(Profile& profile) {
  return allWritten(
      {{{"name", &profile.name},
        Field{"screen_width", &profile.screenWidth, "Screen width"_tr, "The width of your game's screen."_tr}.within(
            16, 3840, "px", 1),
        Field{
            "screen_height", &profile.screenHeight, "Screen height"_tr,
            "The height of your game's screen. The editor changes the screen distance with it, to keep the picture."_tr}
            .within(16, 2160, "px", 1),
        Field{"segment_depth", &profile.segmentDepth, "Segment depth"_tr,
              "One segment's length in your game's depth units."_tr}
            .within(0.01, 1e5, "units"),
        Field{"screen_distance", &profile.screenDistance, "Screen distance"_tr,
              "On screen, x is this times x / depth. Larger zooms in."_tr}
            .within(1, 1e5, "px", 1),
        Field{"vertical_scale", &profile.verticalScale, "Vertical scale"_tr,
              "Multiplies heights on screen, for games that scale x and y differently."_tr}
            .within(0.1, 10, "×", 0.01),
        Field{"camera_height", &profile.cameraHeight, "Camera height"_tr,
              "The camera's height above the road, in game units."_tr}
            .within(0.01, 1e6, "units", 0.5),
        Field{"draw_segments", &profile.drawSegments, "Draw distance"_tr, "How many segments your game draws."_tr}
            .within(2, 2000, "seg", 0.5),
        Field{"stripe_segments", &profile.stripeSegments, "Stripe length"_tr,
              "How many segments share one colour of the stripes."_tr}
            .within(1, 100, "seg", 0.05),
        Field{"segment_m", &profile.segmentMetres, "Segment size"_tr, "One segment's length in metres."_tr}.within(
            0.1, 100, "m", 0.02),
        Field{"unit_m", &profile.unitMetres, "Unit size"_tr, "One sideways or vertical game unit in metres."_tr}.within(
            1e-4, 100, "m", 0.0005),
        {"flat", &profile.flat, "Flat game"_tr, "Ignores pitch and heights, but keeps their values."_tr},
        Field{"ease_at", &profile.easeAt, "Ease at"_tr,
              "Where in each segment an easing is read: 0 at its start, as addRoad does, and 0.5 in its middle."_tr}
            .within(0, 1, "", 0.005)
            .since(2)},
       &profile.unknown});
}

Record recordOf(Handling& handling) {
  return allWritten(
      {{{"model", choice(handling.model, modelOptions), "Model"_tr,
         "Free: the car steers, as in a top-down game. Arcade: it follows the road and moves sideways, as in a pseudo-3D game."_tr},
        Field{"top_speed", &handling.topSpeed, "Top speed"_tr, "Gates are made deep enough for this speed."_tr}.within(
            2, 300, "m/s"),
        Field{"acceleration", &handling.acceleration, "Acceleration"_tr,
              "Speed gained each second at full throttle."_tr}
            .within(0.5, 500, "m/s²"),
        Field{"braking", &handling.braking, "Braking"_tr, "Speed lost each second on the brake."_tr}.within(0.5, 500,
                                                                                                            "m/s²"),
        Field{"coasting", &handling.coasting, "Coasting"_tr, "Speed lost each second with no pedal pressed."_tr}.within(
            0, 100, "m/s²"),
        Field{"shoulder_speed", &handling.shoulderSpeed, "Shoulder speed"_tr,
              "The shoulder slows the car to this speed."_tr}
            .within(1, 300, "m/s"),
        Field{"reverse_speed", &handling.reverseSpeed, "Reverse speed"_tr, "The top speed backwards."_tr}.within(1, 100,
                                                                                                                 "m/s"),
        Field{"grip", &handling.grip, "Grip"_tr,
              "Free handling: the most sideways acceleration that the tyres give."_tr}
            .within(1, 500, "m/s²"),
        Field{"turning_radius", &handling.turningRadius, "Turning radius"_tr,
              "Free handling: the tightest circle at full lock."_tr}
            .within(1, 50, "m"),
        Field{"bounce", &handling.bounce, "Wall bounce"_tr,
              "The share of its speed into a wall with which the car comes off."_tr}
            .within(0, 1, "×", 0.01),
        Field{"side_speed", &handling.sideSpeed, "Sideways speed"_tr,
              "Arcade handling: how fast full steering moves the car across the road."_tr}
            .within(1, 100, "m/s"),
        Field{"push", &handling.push, "Curve push"_tr,
              "Arcade handling: curves move the car outward at this times speed² / radius."_tr}
            .within(0, 5, "s", 0.005)},
       &handling.unknown});
}

Record recordOf(Games& games) {
  return allWritten({{{"pseudo_3d", &games.pseudo3d, "Pseudo-3D"_tr,
                       "Shows the Road view, and the problems that matter to a pseudo-3D game."_tr},
                      {"top_down", &games.topDown, "Top-down"_tr,
                       "Shows the top-down view, and the problems that matter to a top-down game."_tr},
                      {"scene", &games.scene, "Tile scene"_tr,
                       "Shows the scene, and the problems that matter to a tile-scene game."_tr}},
                     &games.unknown});
}

}  // namespace chicane
