#include "core/course/limits.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

constexpr Option cameraOptions[] = {{"chase", "Chase"_tr}, {"article", "Fixed angle"_tr}, {"orbit", "Orbit"_tr}};

constexpr Option wallOptions[] = {
    {"front", "Front"_tr}, {"right", "Right"_tr}, {"back", "Rear"_tr}, {"left", "Left"_tr}};

Field nameField(std::string& name) {
  return {"name", &name, "Name"_tr, "A name to know it by in the table and in exports."_tr};
}

Field repeatField(double& repeat) {
  return Field{"repeat", &repeat, "Image every"_tr,
               "The size of one copy of the image. 0 stretches it over the whole quad."_tr}
      .measuring(Measure::sceneSize)
      .within(0, 1000, "m", 0.05);
}

Field sizeField(std::string_view key, double& size, Text label, Text help) {
  return Field{key, &size, label, help}
      .measuring(Measure::sceneSize)
      .within(limits::minStructureSize, limits::maxStructureSize, "m")
      .written();
}

}  // namespace

Record recordOf(Quad& quad) {
  return {{idField(quad.id),
           nameField(quad.name),
           Field{"corners", &quad.corners, "Four corners"_tr,
                 "x, y and z of the image's bottom left, bottom right, top right and top left."_tr}
               .measuring(Measure::sceneEast)
               .within(-limits::coordinate, limits::coordinate, "m", 0.05)
               .required(),
           Field{"centre_shift", &quad.centreShift, "Centre shift"_tr,
                 "Moves the centre by which the quad is sorted, to mend its draw order."_tr}
               .measuring(Measure::sceneEast)
               .within(-limits::coordinate, limits::coordinate, "m", 0.05),
           {"image", &quad.image, "Image"_tr, "The quad's picture. With none it shows its colour."_tr},
           {"colour", &quad.colour, "Colour"_tr, "The quad's colour where it has no image."_tr},
           repeatField(quad.repeat),
           Field{"opacity", &quad.opacity, "Opacity"_tr, "0 is invisible and 1 is solid."_tr}.within(0, 1, "×", 0.005),
           {"floor", &quad.floor, "Floor"_tr, "Drawn first, under everything, and never sorted. For level ground."_tr},
           {"solid", &quad.solid, "Solid"_tr, "Blocks the walker and the car."_tr},
           {"one_sided", &quad.oneSided, "One-sided"_tr,
            "Not drawn from behind, as suits the walls of a closed building."_tr},
           Field{"blink", &quad.blink, "Blink"_tr, "The time for one blink. 0 shows the quad all the time."_tr}.within(
               0, 60, "s", 0.02),
           Field{"sway", &quad.sway, "Sway"_tr, "How far the top edge waves."_tr}
               .measuring(Measure::sceneSize)
               .within(0, 100, "m", 0.01),
           propertiesField(quad.properties),
           Field{"part_across", &quad.partAcross}.within(0, 1).since(2),
           Field{"part_up", &quad.partUp}.within(0, 1).since(2),
           groupField(quad.group)},
          &quad.unknown};
}

Record recordOf(Structure& structure) {
  return {
      {idField(structure.id),
       Field{"kind", choice(structure.kind, structureOptions), "Kind"_tr, "The shape that its quads make."_tr}
           .required(),
       nameField(structure.name),
       eastField(structure.x).measuring(Measure::sceneEast).written(),
       northField(structure.y).measuring(Measure::sceneNorth).written(),
       Field{"z", &structure.z, "Base"_tr, "The height at which it stands."_tr}
           .measuring(Measure::sceneUp)
           .within(-limits::coordinate, limits::coordinate, "m"),
       sizeField("width", structure.width, "Width"_tr, "Its size from left to right."_tr),
       sizeField("depth", structure.depth, "Depth"_tr, "Its size along its heading. A ramp rises that way."_tr),
       sizeField("height", structure.height, "Height"_tr, "Its size from the base to the top."_tr),
       headingField(structure.heading),
       {"side_image", &structure.sideImage, "Wall image"_tr, "The picture on its walls."_tr},
       {"side_colour", &structure.sideColour, "Wall colour"_tr, "The colour of walls that have no image."_tr},
       {"top_image", &structure.topImage, "Top image"_tr, "The picture on its roof or its floor."_tr},
       {"top_colour", &structure.topColour, "Top colour"_tr, "The colour of a roof or floor that has no image."_tr},
       repeatField(structure.repeat),
       propertiesField(structure.properties),
       Field{"openings", listOf(structure.openings), "Openings"_tr,
             "Doors and windows. A building that has any is hollow."_tr}
           .within(0, 100)
           .since(2),
       Field{"storeys", &structure.storeys, "Storeys"_tr,
             "How many floors it has. Stairs lead up along its left wall."_tr}
           .within(1, 20, "", 0.03)
           .since(2),
       Field{"floor_image", &structure.floorImage, "Floor image"_tr, "The picture on its floors and stairs."_tr}.since(
           2),
       Field{"mirrored", &structure.mirrored, "Mirrored"_tr, "Swaps its left and right."_tr}.since(2),
       groupField(structure.group)},
      &structure.unknown};
}

Record recordOf(WallOpening& opening) {
  const auto length = [](Field field, double least) {
    return std::move(field).measuring(Measure::sceneSize).within(least, limits::maxStructureSize, "m", 0.02);
  };
  return {
      {Field{"wall", choice(opening.wall, wallOptions), "In the wall"_tr, "The wall that it is cut in."_tr}.written(),
       length({"along", &opening.along, "Along"_tr, "How far its middle lies to the right of the wall's."_tr},
              -limits::maxStructureSize),
       length({"bottom", &opening.bottom, "Lower edge"_tr,
               "Above the structure's base. At a floor's height, it is a door."_tr},
              0),
       length({"width", &opening.width, "Width"_tr, "Its size from left to right."_tr}, limits::minStructureSize),
       length({"height", &opening.height, "Height"_tr, "Its size from the base to the top."_tr},
              limits::minStructureSize)},
      &opening.unknown};
}

Record recordOf(Group& group) {
  return {
      {idField(group.id),
       nameField(group.name),
       {"prefab", &group.prefab},
       eastField(group.x).measuring(Measure::sceneEast),
       northField(group.y).measuring(Measure::sceneNorth),
       Field{"z", &group.z, "Base"_tr, "The height at which it stands."_tr}
           .measuring(Measure::sceneUp)
           .within(-limits::coordinate, limits::coordinate, "m"),
       headingField(group.heading),
       {"mirrored", &group.mirrored, "Mirrored"_tr, "Swaps its left and right."_tr},
       {"hidden", &group.hidden, "Hidden"_tr,
        "Out of the way while you edit. It still shows in a walk, and is exported."_tr},
       {"locked", &group.locked, "Locked"_tr, "Clicks in the views pass it by, and it cannot be moved or deleted."_tr}},
      &group.unknown};
}

Record recordOf(Prefab& prefab) {
  constexpr int most = 10'000;
  return {
      {Field{"name", &prefab.name}.required(), Field{"structures", listOf(prefab.structures)}.within(0, most),
       Field{"quads", listOf(prefab.quads)}.within(0, most), Field{"objects", listOf(prefab.objects)}.within(0, most)},
      &prefab.unknown};
}

Record recordOf(QuadColumn& column) {
  return {{Field{"name", &column.name}.required(), {"holds", &column.holds}}, &column.unknown};
}

Record recordOf(SceneSettings& scene) {
  return {
      {{"camera", choice(scene.camera, cameraOptions), "Camera"_tr,
        "Chase follows behind. Fixed angle looks one way, and the walker moves in eight directions. Orbit turns freely: drag with the right button."_tr},
       Field{"camera_pitch", &scene.cameraPitch, "Camera pitch"_tr, "How steeply the fixed camera looks down."_tr}
           .within(0, 75, "°", 0.2)
           .since(2),
       Field{"camera_distance", &scene.cameraDistance, "Camera distance"_tr,
             "How far the fixed camera is from the walker or the car."_tr}
           .measuring(Measure::sceneSize)
           .within(2, 1000, "m", 0.2)
           .since(2),
       Field{"camera_heading", &scene.cameraHeading, "Camera heading"_tr,
             "The way that the fixed camera looks during a walk, clockwise from north."_tr}
           .within(-360, 360, "°", 1)
           .since(2),
       Field{"field_of_view", &scene.fieldOfView, "Field of view"_tr,
             "The angle across the screen, for the chase and orbit cameras."_tr}
           .within(10, 140, "°", 0.2),
       Field{"droop", &scene.droop, "Droop"_tr,
             "Lowers the screen's sides: 0 not at all, 1 until lines are straight, 3 like a small planet."_tr}
           .within(0, 5, "×", 0.01),
       {"parallel", &scene.parallel, "Parallel"_tr, "Draws without perspective, like a quarter view."_tr},
       Field{"tile_size", &scene.tileSize, "Tile size"_tr, "The side of one ground tile. A block is 3 by 3 tiles."_tr}
           .measuring(Measure::sceneSize)
           .within(0.25, 500, "m"),
       Field{"blocks", &scene.blocks, "Blocks"_tr,
             "Ground blocks along each side, around the viewer. WOLF RPG Editor manages 3."_tr}
           .within(0, 31),
       {"ground_image", &scene.groundImage, "Ground image"_tr,
        "The picture on each ground tile. With none, the theme's."_tr},
       Field{
           "quad_budget", &scene.quadBudget, "Quad budget"_tr,
           "Only this many of the nearest quads are drawn, ground aside. 0: no limit. WOLF RPG Editor manages about 40."_tr}
           .within(0, 1e6, "", 0.5),
       Field{"draw_distance", &scene.drawDistance, "Draw distance"_tr, "Nothing farther away is drawn."_tr}
           .measuring(Measure::sceneSize)
           .within(5, 2000, "m", 1),
       Field{"fade", &scene.fade, "Fade"_tr, "The share of the draw distance over which far things fade out."_tr}
           .within(0, 1, "×", 0.005)},
      &scene.unknown};
}

}  // namespace chicane
