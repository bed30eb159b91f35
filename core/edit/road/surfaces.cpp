#include "core/edit/road/surfaces.h"

#include "core/base/strings.h"
#include "core/course/surfaces.h"

namespace chicane {
namespace {

/// How many of each kind use a surface.
struct SurfaceUsers {
  int zones = 0;
  int areas = 0;
  int pieces = 0;
};

/// An area needs a surface, so it may get another than the zones do.
SurfaceUsers replaceSurface(Course& course, const std::string& old, const std::string& inZones,
                            const std::string& inAreas) {
  const auto replace = [wanted = lowerCase(old)](std::string& name, const std::string& with) {
    const bool found = lowerCase(name) == wanted;
    if (found) name = with;
    return found;
  };
  const auto replaceIn = [&](std::vector<Zone>& zones) {
    int users = 0;
    for (Zone& zone : zones) {
      const bool onRoad = replace(zone.surface, inZones);
      const bool onShoulder = replace(zone.shoulderSurface, inZones);
      if (onRoad && inZones.empty()) zone.across.reset();
      if (onRoad || onShoulder) ++users;
    }
    return users;
  };
  SurfaceUsers users{.zones = replaceIn(course.zones.edit())};
  for (Area& area : course.areas.edit()) users.areas += replace(area.surface, inAreas) ? 1 : 0;
  for (OwnPiece& piece : course.pieces) users.pieces += replaceIn(piece.zones) > 0 ? 1 : 0;
  return users;
}

/// A surface without a value of its own takes the next that is free, which the others decide.
void keepValues(Course& course, const Surfaces& before, const std::string& changed) {
  for (OwnSurface& own : course.surfaces) {
    const std::optional<SurfaceId> was = before.find(own.name);
    const Surfaces now(course);
    const std::optional<SurfaceId> is = now.find(own.name);
    if (own.name != changed && was && is && now[*is].value != before[*was].value) own.value = before[*was].value;
  }
}

}  // namespace

void renameSurface(Course& course, std::size_t index, const std::string& name) {
  const Surfaces before(course);
  const std::string old = std::exchange(course.surfaces[index].name, name);
  const std::string& renamed = course.surfaces[index].name;
  replaceSurface(course, old, renamed, renamed);
  keepValues(course, before, renamed);
}

Notes removeSurface(Course& course, std::size_t index) {
  const Surfaces before(course);
  const std::string name = course.surfaces[index].name;
  course.surfaces.erase(course.surfaces.begin() + static_cast<std::ptrdiff_t>(index));
  keepValues(course, before, name);

  const bool builtIn = Surfaces(course).find(name).has_value();
  const SurfaceUsers users = replaceSurface(course, name, builtIn ? name : "", builtIn ? name : Area().surface);
  if (users.zones + users.areas + users.pieces == 0) return {};
  return {"The surface \"{}\" was in use. Zones: {}. Areas: {}. Pieces: {}."_tr(excerpt(name), users.zones, users.areas,
                                                                                users.pieces),
          builtIn ? "They now have Chicane's own surface of that name."_tr
                  : "Zones no longer lay it, and its areas are now dirt."_tr};
}

}  // namespace chicane
