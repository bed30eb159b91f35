-- The top-down view: the car stays put and the terrain turns. It draws in metres, with y growing southward.
local course = require("course")
local Look = require("look")
local Track = require("track")

local METRES_IN_VIEW = 64
local View = {}

local function drawGround(from, to, share, x, y, reach)
  local side = 8
  Look.paint(from.ground_a, to.ground_a, share)
  love.graphics.rectangle("fill", x - reach, -y - reach, 2 * reach, 2 * reach)
  Look.paint(from.ground_b, to.ground_b, share, 0.4)
  for row = math.floor((-y - reach) / side), (-y + reach) / side do
    for column = math.floor((x - reach) / side), (x + reach) / side do
      if (row + column) % 2 == 0 then love.graphics.rectangle("fill", column * side, row * side, side, side) end
    end
  end
end

-- Calls `paint(value)` for each run of cells in view, and fills the run if that says so.
local function drawRuns(x, y, reach, paint)
  local terrain = course.terrain
  local top = math.floor((terrain.north - y - reach) / terrain.cell)
  for row = math.max(0, top), math.min(terrain.height - 1, top + 2 * reach / terrain.cell) do
    local runs, west = terrain.rows[row + 1], terrain.west
    for i = 1, #runs, 2 do
      local length = runs[i + 1] * terrain.cell
      if west < x + reach and west + length > x - reach and paint(runs[i]) then
        love.graphics.rectangle("fill", west, row * terrain.cell - terrain.north, length, terrain.cell)
      end
      west = west + length
    end
  end
end

local function isNear(place, x, y, reach) return math.abs(place.x - x) < reach and math.abs(place.y - y) < reach end

-- Stripes, kerbs and lines follow the centre line. The lowest road comes first, so that bridges lie on top.
local function drawPaint(x, y, reach)
  local line, inView = course.centre_line, {}
  for i = 1, #course.segments do
    if isNear(line[i], x, y, reach) then table.insert(inView, i) end
  end
  table.sort(inView, function(a, b) return line[a].z < line[b].z or (line[a].z == line[b].z and a < b) end)
  local function corner(station, share, metres)
    local offset, heading = share * station.width / 2 + metres, math.rad(station.heading)
    return station.x + math.cos(heading) * offset, -station.y + math.sin(heading) * offset
  end
  for _, i in ipairs(inView) do
    Look.bands(i - 1, function(colour, left, right, leftMetres, rightMetres)
      local x1, y1 = corner(line[i], left, leftMetres)
      local x2, y2 = corner(line[i], right, rightMetres)
      local x3, y3 = corner(line[i + 1], right, rightMetres)
      Look.paint(colour)
      love.graphics.polygon("fill", x1, y1, x2, y2, x3, y3, corner(line[i + 1], left, leftMetres))
    end)
  end
end

function View.draw(race, width, height)
  local car = race.car
  local scale = height / METRES_IN_VIEW
  local reach = math.sqrt((width / 2) ^ 2 + height ^ 2) / scale + course.segment_length_m
  local from, to, share = Look.themeBlend(car.s)
  love.graphics.push()
  love.graphics.translate(width / 2, height * 0.76)
  love.graphics.scale(scale)
  love.graphics.rotate(-car.heading)
  love.graphics.translate(-car.x, car.y)

  drawGround(from, to, share, car.x, car.y, reach)
  Look.paint(from.shoulder_b, to.shoulder_b, share)
  drawRuns(car.x, car.y, reach, function(value) return value ~= Track.OFF end)
  drawPaint(car.x, car.y, reach)
  Look.paint("#f4c820", nil, 0, 0.6)
  drawRuns(car.x, car.y, reach, function(value) return math.floor(value / 4) - 1 == race.nextCheckpoint end)

  love.graphics.setColor(1, 1, 1)
  for _, rival in ipairs(race.rivals) do
    local x, y, heading = Track.place(rival.s, rival.offset)
    Look.drawFromAbove(rival, Track.segmentAt(rival.s).theme, x, y, heading)
  end
  Look.drawFromAbove({kind = "car"}, Track.segmentAt(car.s).theme, car.x, car.y, car.heading)
  for _, object in ipairs(course.scenery) do
    if isNear(object, car.x, car.y, reach) then
      Look.drawFromAbove(object, object.theme, object.x, object.y, math.rad(object.heading))
    end
  end
  love.graphics.pop()
end

return View
