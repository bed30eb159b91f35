-- What lies across the road: its cross-sections, and the surfaces that zones and areas lay.
local course = require("course")
local Track = require("track")

-- Chicane's own surfaces come first, in a fixed order.
local Ground = {OFF = course.surfaces[1], SHOULDER = course.surfaces[2], ROAD = course.surfaces[3],
  WALL = course.surfaces[4]}
-- A section's `sides` are the left, then the right. Offsets count to the right.
Ground.SIGNS = {-1, 1}
Ground.WALL_THICKNESS = 1

function Ground.surfaceOf(part) return course.surfaces[part.surface_index + 1] end
function Ground.sectionOf(segment) return course.cross_sections[segment.cross_section + 1] end

function Ground.sectionAt(s)
  s = Track.onRoad(s)
  local sections, index = course.cross_sections, Track.segmentAt(s).cross_section + 1
  while index > 1 and s < sections[index].s do index = index - 1 end
  while index < #sections and s >= sections[index + 1].s do index = index + 1 end
  return sections[index]
end

-- How far s lies through a section, from 0 to 1. Widths change evenly along it.
function Ground.shareOf(section, s) return Track.clamp((s - section.s) / section.length, 0, 1) end

function Ground.sideAt(s, offset) return Ground.sectionAt(s).sides[offset < 0 and 1 or 2] end

-- From the centre line to the road's edge, and to the end of the shoulder on the side of `offset`.
function Ground.edgesAt(s, offset)
  local section, side = Ground.sectionAt(s), Ground.sideAt(s, offset)
  local share = Ground.shareOf(section, Track.onRoad(s))
  local half = Track.mix(section.width, section.width_end, share) / 2
  return half, half + Track.mix(side.shoulder, side.shoulder_end, share)
end

-- Where the line through x, y in the direction east, north crosses an area's outline, as distances along that line,
-- in order. The area lies between the first and the second, the third and the fourth, and so on.
function Ground.crossings(area, x, y, east, north)
  local found, from = {}, area.corners[#area.corners]
  local function aside(corner) return (corner[2] - y) * east - (corner[1] - x) * north end
  local function along(corner) return (corner[1] - x) * east + (corner[2] - y) * north end
  for _, to in ipairs(area.corners) do
    if (aside(from) > 0) ~= (aside(to) > 0) then
      table.insert(found, Track.mix(along(from), along(to), aside(from) / (aside(from) - aside(to))))
    end
    from = to
  end
  table.sort(found)
  return found
end

local function areaAt(x, y)
  for i = #course.areas, 1, -1 do
    local inside = false
    for _, distance in ipairs(Ground.crossings(course.areas[i], x, y, 1, 0)) do
      if distance > 0 then inside = not inside end
    end
    if inside then return course.areas[i] end
  end
end

-- Areas lie over the road but under bridges, and patches over the road's own surface.
function Ground.surfaceAt(s, offset)
  local section = Ground.sectionAt(s)
  local area = section.cover ~= "bridge" and areaAt(Track.place(s, offset))
  if area then return Ground.surfaceOf(area) end
  local side, roadEdge, shoulderEdge = Ground.sideAt(s, offset), Ground.edgesAt(s, offset)
  if math.abs(offset) > shoulderEdge then
    return side.walls and math.abs(offset) <= shoulderEdge + Ground.WALL_THICKNESS and Ground.WALL or Ground.OFF
  end
  if math.abs(offset) > roadEdge then return Ground.surfaceOf(side) end
  local top = section
  for _, patch in ipairs(section.patches) do
    if offset >= patch.left and offset <= patch.right then top = patch end
  end
  return Ground.surfaceOf(top)
end

-- Whether a car may drive on off-course ground there.
function Ground.isOpen(s, offset)
  local side = Ground.sideAt(s, offset)
  return course.road.off_course == "slows" and side.beyond == "ground" and not side.walls
end

return Ground
