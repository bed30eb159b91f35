#pragma once

/// What a course may hold. docs/file-format.md states these for users.
namespace chicane::limits {

inline constexpr double lapLength = 500'000;
inline constexpr int segments = 500'000;
inline constexpr int rows = 250'000;
inline constexpr int points = 20'000;
inline constexpr int quads = 200'000;
inline constexpr int structures = 10'000;
inline constexpr int groups = 10'000;
inline constexpr int prefabs = 1'000;
inline constexpr int sceneryRules = 1'000;
inline constexpr int objects = 200'000;
inline constexpr int zones = 1'000;
inline constexpr int areas = 1'000;
inline constexpr int areaCorners = 1'000;
inline constexpr int ownSurfaces = 32;
inline constexpr int stages = 1'000;
inline constexpr int ownPieces = 200;
inline constexpr int branches = 32;
inline constexpr int branchPoints = 500;
inline constexpr int kinds = 1'000;
inline constexpr int trafficRules = 100;
/// A test drive leaves out any more.
inline constexpr int trafficCars = 500;
inline constexpr int checkpoints = 62;
inline constexpr int id = 1'000'000'000;
/// Of the objects that an export lists one by one, those of rules included.
inline constexpr int exportedObjects = 1'000'000;
/// Wide enough for map coordinates such as UTM.
inline constexpr double coordinate = 1e7;
inline constexpr double radius = 1e7;
inline constexpr double minWidth = 1;
inline constexpr double maxWidth = 100;
/// Of a row's curve or pitch, in game units.
inline constexpr double bend = 100'000;
inline constexpr double rise = 100'000;
inline constexpr double shoulder = 50;
inline constexpr int lanes = 16;
inline constexpr double startGrade = 100;
inline constexpr double objectOffset = 500;
inline constexpr double minStructureSize = 0.05;
inline constexpr double maxStructureSize = 10'000;
inline constexpr int imageSide = 8192;
inline constexpr int nesting = 32;

}  // namespace chicane::limits
