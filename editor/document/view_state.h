#pragma once

#include "core/course/item_kinds.h"
#include "core/drive/run.h"
#include "core/edit/road/zones.h"
#include "core/edit/scene/groups.h"
#include "core/edit/table/pieces.h"
#include "core/render/shot.h"
#include "editor/document/tools/map_camera.h"

namespace chicane {

enum class Tool : std::uint8_t {
  select,
  pen,
  sketch,
  placeObject,
  placeStructure,
  placeQuad,
  area,
  branch,
  cutOpening
};
enum class Panel : std::uint8_t { road, topDown, scene, tables, map, inspector, problems, timeline, stages };

enum class InspectorTab : std::uint8_t { selection, course, game, look, scene };

inline bool placesItems(Tool tool) {
  return tool == Tool::placeObject || tool == Tool::placeStructure || tool == Tool::placeQuad ||
         tool == Tool::cutOpening;
}

/// The area that the next click adds a corner to.
struct AreaDraft {
  /// Until there are three.
  std::vector<Vec2> corners;
  Id id = 0;
};

/// The branch that is being drawn.
struct BranchDraft {
  /// Along the main road, once that has been clicked.
  std::optional<double> from;
  std::vector<Vec2> places;
};

enum class Shelf : std::uint8_t { sprites, textures, surfaces, themes, pieces, prefabs };

/// One thumbnail of the library.
struct LibraryItem {
  Shelf shelf = Shelf::sprites;
  /// A kind, an image's source, or a name.
  std::string name;
  /// For a sprite that serves in one theme only.
  std::string theme{};
  bool operator==(const LibraryItem&) const = default;
};

enum class FindingsTab : std::uint8_t { problems, corners, race };

/// How one open course is looked at and worked on. None of it is saved, and undo leaves it alone.
struct ViewState {
  Tool tool = Tool::select;
  std::string objectKind = "tree";
  StructureKind structureKind = StructureKind::house;
  OpeningKind openingKind = OpeningKind::door;
  Repetition repetition;
  /// Clicks and the table reach its members, and new items join it.
  Id openGroup = 0;
  /// The views leave out what lies above it.
  std::optional<double> cutHeight;
  std::string areaSurface = "dirt";
  AreaDraft areaDraft;
  BranchDraft branchDraft;
  ReadyPiece piece;
  /// The road that an open menu, or a drag on the timeline, is about.
  std::optional<RoadTarget> pointedRoad;
  MapCamera map;
  /// The map shows the whole course again, once it knows its size.
  bool refitMap = true;
  /// The map shows the whole course, and has not been moved since.
  bool mapFollows = false;
  std::optional<Orbit> orbit;
  /// The orbit camera comes back when the drive or the walk ends.
  std::optional<Orbit> orbitBeforePlay;
  /// Where the mouse is, while it is over the map.
  std::optional<Vec2> pointerOnMap;
  double topDownZoom = 1;
  /// Drives blinking, swaying and sprites' motions.
  double animationSeconds = 0;
  ItemTable tableTab = ItemTable::points;
  InspectorTab inspectorTab = InspectorTab::course;
  FindingsTab findingsTab = FindingsTab::problems;
  std::optional<Panel> maximisedPanel;
  /// Previews that are wanted, though the course is not for their kind of game.
  std::set<Panel> extraPreviews;

  /// The library shows in place of the tables.
  bool showsLibrary = false;
  Shelf shelf = Shelf::sprites;
  /// What the inspector shows while nothing in the course is selected.
  std::optional<LibraryItem> libraryItem;
  /// On a game's page, the card that was clicked.
  std::string selectedStage;
  /// What testers drove on this course.
  std::vector<RunLeg> runs;
};

}  // namespace chicane
