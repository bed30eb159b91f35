#include <algorithm>

#include "core/course/item_kinds.h"
#include "core/edit/look/scenery.h"
#include "core/edit/look/themes.h"
#include "core/edit/scene/groups.h"
#include "core/edit/scene/quads.h"
#include "core/geometry/structures.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/library_commands.h"
#include "editor/document/commands/zone_commands.h"
#include "editor/document/group_view.h"

namespace chicane {
namespace {

Vec3 groundOf(const OpenCourse& open, const DropSpot& spot) {
  if (spot.ground || !spot.road) return spot.ground.value_or(Vec3(0));
  const Station station = open.track().route(spot.road->route).line().at(spot.road->s);
  return {station.beside(spot.road->offset), station.z};
}

void placeSprite(OpenCourse& open, const std::string& kind, const DropSpot& spot) {
  const Vec3 ground = groundOf(open, spot);
  const bool done = open.apply("Place"_tr, [&](Course& course) {
    if (!spot.isByRoad || !spot.road)
      return IdSet{intoOpenGroup(open, course, addObject(course, kind, ground, ground.z))};
    const RoadPlace& road = *spot.road;
    course.objects.edit().push_back(
        {.kind = kind,
         .at = open.track().route(road.route).line().placeAt(road.s),
         .offset = rounded(std::clamp(road.offset, -limits::objectOffset, limits::objectOffset), 2)});
    return assignIds(course);
  });
  if (done) open.view.objectKind = kind;
}

/// Found by which of the structure's images the face there would show.
ImageRef Structure::*imageOfFaceAt(Structure structure, Vec3 place) {
  structure.sideImage = {"side"};
  structure.topImage = {"top"};
  structure.floorImage = {"floor"};
  const auto distanceTo = [&](const Quad& face) {
    const Vec3 away = place - centreOf(face.corners);
    // Of two faces in one plane, the nearer wins.
    return std::abs(glm::dot(away, glm::normalize(normalOf(face.corners)))) + glm::length(away) / 100;
  };
  const std::vector<Quad> faces = quadsOf(structure);
  const auto face = std::ranges::min_element(faces, {}, distanceTo);
  if (face == faces.end() || face->image == structure.sideImage) return &Structure::sideImage;
  return face->image == structure.topImage ? &Structure::topImage : &Structure::floorImage;
}

void placePrefab(OpenCourse& open, const std::string& name, const DropSpot& spot) {
  const Vec3 ground = groundOf(open, spot);
  open.apply("Place"_tr, [&](Course& course) {
    return placeCopy(course, name, {glm::round(Vec2(ground) * 2.0) / 2.0, ground.z});
  });
  open.view.inspectorTab = InspectorTab::selection;
}

void placeTexture(OpenCourse& open, const ImageRef& image, const DropSpot& spot) {
  const Vec3 ground = groundOf(open, spot);
  open.apply("Place"_tr, [&](Course& course) {
    if (Structure* const structure = editById<Structure>(course, spot.surface)) {
      structure->*imageOfFaceAt(*structure, ground) = image;
      return spot.surface;
    }
    const Id quad = findById(course.quads, spot.surface) != nullptr
                        ? spot.surface
                        : intoOpenGroup(open, course, addQuad(course, ground));
    editById<Quad>(course, quad)->image = image;
    return quad;
  });
}

void placeSurface(OpenCourse& open, const std::string& surface, const DropSpot& spot) {
  constexpr double halfSide = 10;
  if (spot.road) {
    const CentreLine& line = open.track().route(spot.road->route).line();
    if (line.crossSection(line.at(spot.road->s)).beyondShoulder(spot.road->offset) <= 0) {
      pointAtRoad(open, *spot.road);
      addZoneOfSurface(open, surface);
      return open.view.pointedRoad.reset();
    }
  }
  const Box box = Box::around(glm::round(Vec2(groundOf(open, spot))), halfSide);
  open.apply("Place"_tr, [&](Course& course) {
    course.areas.edit().push_back(
        {.surface = surface, .corners = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}});
    return assignIds(course);
  });
}

double mainDistanceOf(const OpenCourse& open, const DropSpot& spot) {
  return spot.road ? open.track().route(spot.road->route).mainDistance(spot.road->s) : open.cursor();
}

void placeTheme(OpenCourse& open, const std::string& theme, double s) {
  open.apply("Theme"_tr, [&](Course& course) {
    Notes notes;
    if (!open.hasRoad()) course.theme = theme;
    for (const ThemeSpan& each : themeSpans(open.course(), open.line().ruler())) {
      if (s >= each.span.from && s < each.span.to + samePlace) notes = setThemeOver(course, each.span, theme);
    }
    return notes;
  });
}

void placePiece(OpenCourse& open, const std::string& name, double s) {
  if (open.course().route.isTable() && open.hasRoad()) open.document.select({open.line().anchorAt(s).id});
  const std::vector<OwnPiece>& own = open.course().pieces;
  if (const auto piece = std::ranges::find(own, name, &OwnPiece::name); piece != own.end())
    return addOwnPiece(open, OwnPiece(*piece));
  if (const std::optional<std::uint8_t> ready = findOption(pieceOptions, name))
    addPiece(open, static_cast<PieceKind>(*ready));
}

}  // namespace

void placeFromLibrary(OpenCourse& open, const LibraryItem& item, const DropSpot& spot) {
  const bool needsPlace = item.shelf != Shelf::themes && item.shelf != Shelf::pieces;
  if (needsPlace && !spot.road && !spot.ground) return open.prompts.showNotice("Drop it on the ground."_tr);
  switch (item.shelf) {
    case Shelf::sprites: return placeSprite(open, item.name, spot);
    case Shelf::textures: return placeTexture(open, {item.name}, spot);
    case Shelf::surfaces: return placeSurface(open, item.name, spot);
    case Shelf::themes: return placeTheme(open, item.name, mainDistanceOf(open, spot));
    case Shelf::prefabs: return placePrefab(open, item.name, spot);
    case Shelf::pieces: return placePiece(open, item.name, mainDistanceOf(open, spot));
  }
}

}  // namespace chicane
