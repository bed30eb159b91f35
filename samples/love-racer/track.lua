-- Questions about the exported course. Its indices count from 0 and Lua's from 1, hence each "+ 1".
local course = require("course")

local Track = {OFF = 0, SHOULDER = 1, ROAD = 2, WALL = 3}
-- Radians of turn for each unit of curve, and change of grade for each unit of pitch.
Track.bendPerUnit = course.profile.unit_m / course.profile.segment_m

function Track.clamp(value, low, high) return math.max(low, math.min(high, value)) end
function Track.mix(from, to, share) return from + (to - from) * share end
function Track.wrapAngle(angle) return (angle + math.pi) % (2 * math.pi) - math.pi end

function Track.onRoad(s)
  return course.closed and s % course.length_m or Track.clamp(s, 0, course.length_m)
end

-- Unlike onRoad, this lets a car run on past the finish of an open course.
function Track.wrap(s) return course.closed and s % course.length_m or s end

-- How far one place lies ahead of another. On a lap, that is by the shorter way round.
function Track.gap(from, to)
  local half = course.length_m / 2
  return Track.wrap(to - from + half) - half
end

-- Of a list that is evenly spaced along the road with both ends: the items around s, and the share between them.
local function around(list, s)
  local at = Track.onRoad(s) / course.length_m * (#list - 1)
  local index = math.min(math.floor(at), #list - 2)
  return list[index + 1], list[index + 2], at - index, index
end

function Track.segmentAt(s)
  local index = select(4, around(course.centre_line, s))
  return course.segments[index + 1], index
end

-- x, y, heading in radians and width, `offset` metres right of the centre line.
function Track.place(s, offset)
  local a, b, share = around(course.centre_line, s)
  local heading = math.rad(a.heading) + Track.wrapAngle(math.rad(b.heading - a.heading)) * share
  return Track.mix(a.x, b.x, share) + math.cos(heading) * offset,
    Track.mix(a.y, b.y, share) - math.sin(heading) * offset,
    heading, Track.mix(a.width, b.width, share)
end

-- Past either end of an open course the road runs straight on, and looks as it did at that end.
function Track.segment(index) return course.segments[Track.clamp(index + 1, 1, #course.segments)] end
function Track.isPastEnd(s) return not course.closed and s > course.length_m end

function Track.curvature(s)
  if Track.isPastEnd(s) then return 0 end
  return Track.segmentAt(s).curve * Track.bendPerUnit / course.segment_length_m
end

-- The racing line's offset and speed.
function Track.racing(s)
  local a, b, share = around(course.racing_line, s)
  return Track.mix(a.offset, b.offset, share), Track.mix(a.speed, b.speed, share)
end

-- The terrain's kind at a place, and its gate: nil for none, 0 for the start or finish, n for checkpoint n.
function Track.cell(x, y)
  local terrain = course.terrain
  local column = math.floor((x - terrain.west) / terrain.cell)
  local runs = terrain.rows[math.floor((terrain.north - y) / terrain.cell) + 1]
  if not runs or column < 0 then return Track.OFF end
  for i = 1, #runs, 2 do
    if column < runs[i + 1] then return runs[i] % 4, runs[i] >= 4 and math.floor(runs[i] / 4) - 1 or nil end
    column = column - runs[i + 1]
  end
  return Track.OFF
end

return Track
