-- What is painted along each segment, for both views. A band has a `colour`, and the offsets of its two edges at the
-- segment's `near` and `far` end.
local course = require("course")
local Ground = require("ground")
local Look = require("look")
local Stage = require("stage")
local Track = require("track")

local CHEQUERS = 12
local AREA_REACH = 80
local Bands = {}

local function addLines(band, section, share, theme, first, half)
  local colour, width = first and theme.line_a or theme.line_b, theme.line_width / 50 * half
  local edge = (theme.edge_lines == "solid" or (first and theme.edge_lines ~= "none")) and half
    or theme.edge_lines == "staggered" and half - width
  if edge then
    band(colour, -edge, width - edge)
    band(colour, edge - width, edge)
  end
  if theme.lane_lines == "none" or (theme.lane_lines == "dashed" and not first) then return end
  for _, line in ipairs(section.lines) do
    local middle = Track.mix(line.at, line.at_end, share) * half
    band(colour, math.max(-half, middle - width / 2), math.min(half, middle + width / 2))
  end
end

-- A segment's bands at one of its two boundaries, from the bottom up, and the offsets at which its shoulders end.
local function across(index, boundary)
  local segment = Track.segment(index)
  local station = course.centre_line[Track.clamp(boundary + 1, 1, #course.centre_line)]
  local section, theme, first = Ground.sectionOf(segment), Look.theme(segment), Look.isFirstStripe(index)
  local share, half = Ground.shareOf(section, station.s), station.width / 2
  local bands, ends = {}, {}
  local function band(colour, from, to) table.insert(bands, {colour = colour, from, to}) end
  local function colourOf(part) return Look.surfaceColour(Ground.surfaceOf(part), theme, first) end

  for hand, sign in ipairs(Ground.SIGNS) do
    local side = section.sides[hand]
    ends[hand] = sign * (half + Track.mix(side.shoulder, side.shoulder_end, share))
    if side.walls then band(theme.wall, ends[hand], ends[hand] + sign * Ground.WALL_THICKNESS) end
    band(colourOf(side), sign * half, ends[hand])
    if side.kerbs then band(first and theme.kerb_a or theme.kerb_b, sign * half, sign * (half + theme.kerb_width)) end
  end
  band(colourOf(section), -half, half)
  if Stage.isChequered(index) then
    for square = 0, CHEQUERS - 1 do
      band(square % 2 == 0 and "#f4f4f4" or "#20222a", Track.mix(-half, half, square / CHEQUERS),
        Track.mix(-half, half, (square + 1) / CHEQUERS))
    end
  elseif Ground.surfaceOf(section) == Ground.ROAD then
    addLines(band, section, share, theme, first, half)
  end
  for _, patch in ipairs(section.patches) do
    band(colourOf(patch), Track.clamp(patch.left, -half, half), Track.clamp(patch.right, -half, half))
  end
  return bands, ends
end

local function remembered(make)
  local made = {}
  return function(index)
    made[index] = made[index] or make(index)
    return made[index]
  end
end

-- The list also has `shoulders`: where the left and the right one end, as a band does.
Bands.ofRoad = remembered(function(index)
  local near, nearEnds = across(index, index)
  local far, farEnds = across(index, index + 1)
  local bands = {shoulders = {near = nearEnds, far = farEnds}}
  for i, band in ipairs(near) do bands[i] = {colour = band.colour, near = band, far = far[i]} end
  return bands
end)

local function crossingsAt(area, s)
  local x, y, heading = Track.place(s, 0)
  local offsets = Ground.crossings(area, x, y, math.cos(heading), -math.sin(heading))
  for i, offset in ipairs(offsets) do offsets[i] = Track.clamp(offset, -AREA_REACH, AREA_REACH) end
  return offsets
end

-- The areas beside and on a segment, cut into bands for the pseudo-3D view.
Bands.ofAreas = remembered(function(index)
  local segment, bands = course.segments[index + 1], {}
  if not segment or Ground.sectionOf(segment).cover == "bridge" then return bands end
  for _, area in ipairs(course.areas) do
    local colour = Look.surfaceColour(Ground.surfaceOf(area), Look.theme(segment), Look.isFirstStripe(index))
    local near = crossingsAt(area, course.centre_line[index + 1].s)
    local far = crossingsAt(area, course.centre_line[index + 2].s - 0.001)
    if #far ~= #near then far = near end
    for i = 1, #near - 1, 2 do
      table.insert(bands, {colour = colour, near = {near[i], near[i + 1]}, far = {far[i], far[i + 1]}})
    end
  end
  return bands
end)

return Bands
