#pragma once

#include "core/io/export/data/data.h"
#include "core/io/export/even_sections.h"
#include "core/io/export/look.h"

namespace chicane {

// Zones, surfaces, areas and the cross-section as a game reads them. The track must outlive the lists.

/// Where the zone lies, and only what it sets.
Members zoneMembers(const Track& track, const Zone& zone);
/// All but its name and picture.
Members surfaceMembers(const Surface& surface);

/// The plain values that are set. The prefix keeps them apart from the designer's own properties.
Properties prefixedProperties(const Members& members, std::string_view prefix = "chicane_");

Members crossSectionMembers(const Track& track, const EvenSection& even);
Members roadsideMembers(const Track& track, const EvenSection& even, Hand hand);

DataList zoneList(const Track& track);
DataList surfaceList(const Track& track, const Look& look);
DataList areaList(const Track& track);
DataList crossSectionList(const Track& track, std::vector<EvenSection> sections);

/// The stretch of each row that has a name.
std::vector<Anchor> namedRowAnchors(const Track& track);

}  // namespace chicane
