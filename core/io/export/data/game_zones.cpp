#include "core/io/export/data/game_zones.h"

#include <fmt/format.h>

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/course/records/records.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

Member surfaceName(const Track& track, SurfaceId surface) {
  return {"surface", track.surfaces()[surface].name, "The name of one of surfaces."};
}

Member surfaceIndex(SurfaceId surface) {
  return {"surface_index", static_cast<int>(surface), "The same surface as an index into surfaces, from 0."};
}

Member coverMember(Cover cover) { return {"cover", std::string(optionOf(cover).key), "none, tunnel or bridge."}; }

Member beyondMember(Beyond beyond) {
  return {"beyond", std::string(optionOf(beyond).key),
          "ground, water, cliff or drop: what lies past shoulder and wall."};
}

DataList roadsideList(const Track& track, const EvenSection& even) {
  return dataList(std::vector(bothHands.begin(), bothHands.end()),
                  [&track, even](Hand hand) { return roadsideMembers(track, even, hand); });
}

DataList patchList(const Track& track, std::span<const Patch> patches) {
  return dataList(std::vector(patches.begin(), patches.end()), [&track](const Patch& patch) -> Members {
    return {{"left", patch.left, "Metres right of the centre line. The patch ends at the road's edges."},
            {"right", patch.right, "Metres right of the centre line."},
            surfaceName(track, patch.surface),
            surfaceIndex(patch.surface)};
  });
}

/// Without those that have already run into a neighbour or the edge.
DataList laneLineList(const EvenSection& even) {
  const std::vector<double> starts = even.start.laneLines();
  const std::vector<double> ends = even.end.laneLines();
  std::vector<Vec2> lines;
  for (std::size_t i = 0; i < std::min(starts.size(), ends.size()); ++i) {
    const Vec2 line(rounded(starts[i], 6), rounded(ends[i], 6));
    if (glm::abs(line) != Vec2(1) && (lines.empty() || lines.back() != line)) lines.push_back(line);
  }
  return dataList(
      std::move(lines),
      [](Vec2 line) -> Members {
        return {{"at", line.x, "At the start, from -1 at the road's left edge to 1 at its right."},
                {"at_end", line.y, "The same at the end."}};
      },
      Vec2(0));
}

}  // namespace

Members zoneMembers(const Track& track, const Zone& zone) {
  const CentreLine& line = track.line();
  const Span span = line.empty() ? Span{} : line.ruler().spanOf(zone.stretch);
  const bool isWholeLap = span.length() >= track.line().length() - samePlace;
  const auto surface = [&](std::string_view key, const std::string& name) {
    const std::optional<SurfaceId> found = track.surfaces().find(name);
    return memberIf(found.has_value(),
                    {key, found ? track.surfaces()[*found].name : "", "The name of one of surfaces."});
  };
  const Vec2 across = zone.across.value_or(Vec2(0));
  return {
      {"name", zone.name, "The zone's name, or empty."},
      {"from_s", span.from, "Where it begins, in metres along the centre line."},
      {"to_s", span.to > line.length() + 1e-6 ? span.to - line.length() : span.to,
       "Where it ends. Less than from_s if it crosses the start line."},
      {"length_m", span.length(), "Along the centre line."},
      {"ramp", isWholeLap ? 0 : std::min(zone.ramp, span.length() / 2),
       "Metres over which its widths blend in and out."},
      memberIf(zone.width.has_value(), {"width", zone.width.value_or(0), "The road's width in metres."}),
      memberIf(zone.lanes.has_value(), {"lanes", zone.lanes.value_or(0), "How many lanes are painted."}),
      memberIf(static_cast<bool>(zone.cover), coverMember(zone.cover.valueOr(Cover::none))),
      surface("surface", zone.surface),
      memberIf(zone.across.has_value(), {"across", Vec2(std::min(across.x, across.y), std::max(across.x, across.y)),
                                         "The surface lies only between these two offsets."}),
      {"side", std::string(sideOptions[static_cast<int>(zone.side)].key),
       "both, left or right: where shoulder, shoulder_surface, kerbs, walls and beyond apply."},
      memberIf(zone.shoulder.has_value(), {"shoulder", zone.shoulder.value_or(0), "The shoulder's width in metres."}),
      surface("shoulder_surface", zone.shoulderSurface),
      memberIf(zone.kerbs.has_value(), {"kerbs", zone.kerbs.value_or(false), "Kerbs are painted on the shoulder."}),
      memberIf(zone.walls.has_value(), {"walls", zone.walls.value_or(false), "A wall stands beyond the shoulder."}),
      memberIf(static_cast<bool>(zone.beyond), beyondMember(zone.beyond.valueOr(Beyond::ground))),
      propertiesMember(zone.properties)};
}

Members surfaceMembers(const Surface& surface) {
  return {{"value", surface.value, "Its value in the surface-png export."},
          memberIf(surface.colour.has_value(),
                   {"colour", surface.colour.value_or(Colour{}), "Left out where the theme gives the colour."}),
          {"speed", surface.speed, "Multiplies the car's top speed."},
          {"grip", surface.grip, "Multiplies the car's grip."},
          {"effect", std::string(effectOptions[static_cast<int>(surface.effect)].key), "none, boost, jump or hazard."}};
}

Properties prefixedProperties(const Members& members, std::string_view prefix) {
  Properties properties;
  for (const Member& member : members) {
    if (member.state == MemberState::unset || member.key == "name") continue;
    const auto add = [&](Property::Value value, std::string_view ending = "") {
      properties.push_back({fmt::format("{}{}{}", prefix, member.key, ending), std::move(value)});
    };
    std::visit(Overloaded{[&](double number) { add(rounded(number, 6)); },
                          [&](int whole) { add(static_cast<double>(whole)); }, [&](bool flag) { add(flag); },
                          [&](const std::string& text) { add(text); }, [&](Colour colour) { add(hexColour(colour)); },
                          [&](Vec2 offsets) {
                            add(offsets.x, "_left");
                            add(offsets.y, "_right");
                          },
                          [](const auto& /*list*/) {}},
               member.value);
  }
  return properties;
}

Members crossSectionMembers(const Track& track, const EvenSection& even) {
  const CrossSection& start = even.start;
  return {{"s", even.span.from, "Where it begins, in metres along the centre line."},
          {"length", even.span.length(), "In metres. It ends where the next begins."},
          {"width", start.width, "The road's width at the start, in metres."},
          {"width_end", even.end.width, "The same at the end. Between the two it changes evenly."},
          {"lanes", start.lanes, "How many lanes there are, or will be after a taper."},
          coverMember(start.cover),
          surfaceName(track, start.surface),
          surfaceIndex(start.surface),
          {"sides", roadsideList(track, even), "The left side, then the right."},
          {"lines", laneLineList(even), "The lines between lanes, from the left."},
          {"patches", patchList(track, start.patches), "Strips of other surfaces. Later ones lie on top."}};
}

Members roadsideMembers(const Track& track, const EvenSection& even, Hand hand) {
  const Roadside& side = even.start.side(hand);
  return {{"shoulder", side.shoulder, "The shoulder's width at the start, in metres."},
          {"shoulder_end", even.end.side(hand).shoulder, "The same at the end."},
          surfaceName(track, side.surface),
          surfaceIndex(side.surface),
          {"kerbs", side.kerbs, "Kerbs are painted on the shoulder."},
          {"walls", side.walls, "A wall stands beyond the shoulder. Always true in tunnels and on bridges."},
          beyondMember(side.beyond),
          {"open", side.opening == Opening::mouth, "The edge lies on another route's road, and has no line."}};
}

DataList zoneList(const Track& track) {
  return dataList(track.course().zones.items(), [&track](const Zone& zone) { return zoneMembers(track, zone); });
}

DataList surfaceList(const Track& track, const Look& look) {
  const std::span<const Surface> all = track.surfaces().all();
  return dataList(std::vector(all.begin(), all.end()), [look](const Surface& surface) {
    Members members = surfaceMembers(surface);
    members.insert(members.begin(), {"name", surface.name, "Chicane's ten come first, in a fixed order."});
    members.push_back({"image", look.fileOf(surface.image), "A file of the art export, or empty."});
    return members;
  });
}

DataList areaList(const Track& track) {
  return dataList(track.course().areas.items(), [&track](const Area& area) -> Members {
    const SurfaceId surface = track.surfaces().find(area.surface).value_or(SurfaceId::off);
    return {{"name", area.name, "The area's name, or empty."},
            surfaceName(track, surface),
            surfaceIndex(surface),
            {"corners", area.corners, "x and y of each corner. It is filled by the even-odd rule."},
            propertiesMember(area.properties)};
  });
}

DataList crossSectionList(const Track& track, std::vector<EvenSection> sections) {
  return dataList(std::move(sections), [&track](const EvenSection& even) { return crossSectionMembers(track, even); });
}

std::vector<Anchor> namedRowAnchors(const Track& track) {
  std::vector<Anchor> named;
  const Route& route = track.course().route;
  if (track.line().empty() || !route.isTable()) return named;
  std::ranges::copy_if(track.line().anchors(), std::back_inserter(named),
                       [&](const Anchor& anchor) { return !route.rows()[anchor.index].name.empty(); });
  return named;
}

}  // namespace chicane
