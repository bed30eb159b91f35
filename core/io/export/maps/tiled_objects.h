#pragma once

#include "core/io/export/data/game_terrain.h"
#include "core/io/export/xml.h"

namespace chicane {

/// A property of the designer's that has the name of one of Chicane's gets "own_" in front.
void addTiledProperties(XmlElement owner, Properties all, const Properties& own = {});

/// Cross-sections, zones, surfaces, areas, rows and themes. A course of version 1 keeps the map that it always had.
bool hasExtraTiledLayers(const Course& course);

/// For the map: the designer's own surfaces, and what off-course ground does if it does not stop the car.
Properties tiledGroundProperties(const Track& track);

/// Adds the object layers, on which a pixel is a cell. Returns the next free id.
int addTiledObjects(XmlElement map, const Track& track, const GameTerrain& terrain);

}  // namespace chicane
