#pragma once

#include "core/course/course.h"
#include "core/course/game.h"
#include "core/course/records/field.h"

// The table of fields of each record, in the order in which a file lists them.

namespace chicane {

inline constexpr Option easingOptions[] = {{"none", "None"_tr},
                                           {"linear", "Linear"_tr},
                                           {"ease-in", "Ease in"_tr},
                                           {"ease-out", "Ease out"_tr},
                                           {"ease-in-out", "Ease in-out"_tr}};
inline constexpr Option tagOptions[] = {{"none", "None"_tr}, {"checkpoint", "Checkpoint"_tr}, {"start", "Start"_tr}};
inline constexpr Option structureOptions[] = {{"floor", "Floor"_tr},        {"wall", "Wall"_tr},
                                              {"ramp", "Ramp"_tr},          {"box", "Box building"_tr},
                                              {"house", "Gabled house"_tr}, {"tunnel", "Tunnel"_tr}};

/// Chicane has one theme of each name.
inline constexpr Option artOptions[] = {
    {"classic", "Classic"_tr}, {"coast", "Coast"_tr}, {"desert", "Desert"_tr}, {"city", "City"_tr}};
inline constexpr Option sideOptions[] = {
    {"both", "Both"_tr}, {"left", "Left"_tr}, {"right", "Right"_tr}, {"road", "On the road"_tr}};
inline constexpr Option branchKindOptions[] = {{"route", "Another way"_tr}, {"pit", "Pit lane"_tr}};
inline constexpr Option roleOptions[] = {
    {"", "As usual"_tr},     {"scenery", "Scenery"_tr}, {"solid", "Solid obstacle"_tr},
    {"pickup", "Pickup"_tr}, {"hazard", "Hazard"_tr},   {"marker", "Marker"_tr}};
inline constexpr Option coverOptions[] = {
    {"", "Unchanged"_tr}, {"none", "Open air"_tr}, {"tunnel", "Tunnel"_tr}, {"bridge", "Bridge"_tr}};
inline constexpr Option beyondOptions[] = {
    {"", "Unchanged"_tr}, {"ground", "Ground"_tr}, {"water", "Water"_tr}, {"cliff", "Cliff"_tr}, {"drop", "Drop"_tr}};
inline constexpr Option effectOptions[] = {
    {"none", "None"_tr}, {"boost", "Boost"_tr}, {"jump", "Jump"_tr}, {"hazard", "Hazard"_tr}};

constexpr const Option& optionOf(Cover cover) { return coverOptions[static_cast<int>(cover) + 1]; }
constexpr const Option& optionOf(Beyond beyond) { return beyondOptions[static_cast<int>(beyond) + 1]; }

Record recordOf(Course& course);
Record recordOf(Game& game);
Record recordOf(StageEntry& stage);
Record recordOf(Dismissal& dismissal);
Record recordOf(Place& place);

Record recordOf(Row& row);
Record recordOf(Point& point);
Record recordOf(StartPose& start);
Record recordOf(Road& road);

Record recordOf(Zone& zone);
Record recordOf(Area& area);
Record recordOf(OwnSurface& surface);
Record recordOf(OwnPiece& piece);
Record recordOf(Branch& branch);
Record recordOf(BranchPoint& point);

Record recordOf(OwnKind& kind);
Record recordOf(StartingGrid& grid);
Record recordOf(TrafficKind& kind);
Record recordOf(TrafficRule& rule);
Record recordOf(Profile& profile);
Record recordOf(Handling& handling);
Record recordOf(Games& games);

Record recordOf(Theme& theme);
Record recordOf(BackdropLayer& layer);
Record recordOf(ThemeChange& change);
Record recordOf(SpriteSheet& sheet);
Record recordOf(OwnTexture& texture);
Record recordOf(FrameRange& range);
Record recordOf(SceneryRule& rule);
Record recordOf(SceneryObject& object);
Record recordOf(ReferenceImage& reference);

Record recordOf(Quad& quad);
Record recordOf(Structure& structure);
Record recordOf(WallOpening& opening);
Record recordOf(Group& group);
Record recordOf(Prefab& prefab);
Record recordOf(QuadColumn& column);
Record recordOf(SceneSettings& scene);

Record recordOf(Conventions& conventions);
Record recordOf(ExportOptions& options);
Record recordOf(ExportTarget& target);
Record recordOf(MapFrame& frame);
Record recordOf(RunSettings& run);

// Fields that several records share.
Field idField(Id& id);
Field groupField(Id& group);
Field propertiesField(Properties& properties);
Field eastField(double& x);
Field northField(double& y);
Field heightField(double& z);
Field headingField(double& heading);

}  // namespace chicane
