-- The top-down view: the car stays put and the terrain turns. It draws in metres, with y growing southward.
local course = require("course")
local Bands = require("bands")
local Ground = require("ground")
local Look = require("look")
local Stage = require("stage")
local Track = require("track")

local METRES_IN_VIEW = 64
local BEYOND = {
  water = {colour = "water", shade = 0, width = 60},
  cliff = {colour = "rock", shade = 0, width = 12},
  drop = {colour = "rock", shade = -0.5, width = 20},
}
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

-- Their indices. The lowest road comes first, so that one which crosses it lies on top.
local function segmentsInView(x, y, reach)
  local line, inView = course.centre_line, {}
  for index = 0, #course.segments - 1 do
    if isNear(line[index + 1], x, y, reach) then table.insert(inView, index) end
  end
  table.sort(inView, function(a, b)
    local low, high = line[a + 1].z, line[b + 1].z
    return low < high or (low == high and a < b)
  end)
  return inView
end

-- Fills a segment between two offsets at its near end and two at its far end.
local function fillAlong(index, near, far)
  local function corner(station, offset)
    local heading = math.rad(station.heading)
    return station.x + math.cos(heading) * offset, -station.y + math.sin(heading) * offset
  end
  local from, to = course.centre_line[index + 1], course.centre_line[index + 2]
  local x1, y1 = corner(from, near[1])
  local x2, y2 = corner(from, near[2])
  local x3, y3 = corner(to, far[2])
  love.graphics.polygon("fill", x1, y1, x2, y2, x3, y3, corner(to, far[1]))
end

local function coverOf(index) return Ground.sectionOf(course.segments[index + 1]).cover end

local function drawBeyond(index)
  local segment, shoulders = course.segments[index + 1], Bands.ofRoad(index).shoulders
  local theme, stripe = Look.theme(segment), Look.isFirstStripe(index) and 0 or 0.05
  for hand, side in ipairs(Ground.sectionOf(segment).sides) do
    local beyond = BEYOND[side.beyond]
    if beyond then
      local near, far, outward = shoulders.near[hand], shoulders.far[hand], Ground.SIGNS[hand] * beyond.width
      Look.paint(Look.shaded(theme[beyond.colour], beyond.shade + stripe))
      fillAlong(index, {near, near + outward}, {far, far + outward})
    end
  end
end

local function drawRoad(inView, bridges)
  for _, index in ipairs(inView) do
    if (coverOf(index) == "bridge") == bridges then
      for _, band in ipairs(Bands.ofRoad(index)) do
        Look.paint(band.colour)
        fillAlong(index, band.near, band.far)
      end
    end
  end
end

-- In rows as high as the terrain's cells.
local function drawAreas(theme, y, reach)
  local cell = course.terrain.cell
  for _, area in ipairs(course.areas) do
    Look.paint(Look.surfaceColour(Ground.surfaceOf(area), theme, true))
    for row = math.floor((y - reach) / cell), (y + reach) / cell do
      local crossings = Ground.crossings(area, 0, (row + 0.5) * cell, 1, 0)
      for i = 1, #crossings - 1, 2 do
        love.graphics.rectangle("fill", crossings[i], -(row + 1) * cell, crossings[i + 1] - crossings[i], cell)
      end
    end
  end
end

-- A roof turns faint over the car.
local function drawRoofs(inView, car)
  for _, index in ipairs(inView) do
    if coverOf(index) == "tunnel" then
      local station, shoulders = course.centre_line[index + 1], Bands.ofRoad(index).shoulders
      local distance = math.sqrt((station.x - car.x) ^ 2 + (station.y - car.y) ^ 2)
      Look.paint(Look.theme(course.segments[index + 1]).tunnel, nil, 0, Track.clamp(distance / 45, 0.3, 0.95))
      fillAlong(index, shoulders.near, shoulders.far)
    end
  end
end

local function drawOtherCar(car)
  if Track.isPastEnd(car.s) then return end
  local x, y, heading = Track.place(car.s, car.offset)
  if car.oncoming then heading = heading + math.pi end
  Look.drawFromAbove(car, Track.segmentAt(car.s).theme, x, y, heading)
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
  local inView = segmentsInView(car.x, car.y, reach + BEYOND.water.width)
  for _, index in ipairs(inView) do drawBeyond(index) end
  Look.paint(from.shoulder_b, to.shoulder_b, share)
  drawRuns(car.x, car.y, reach, function(value) return value ~= Track.OFF end)
  drawRoad(inView, false)
  drawAreas(from, car.y, reach)
  drawRoad(inView, true)
  Look.paint("#f4c820", nil, 0, 0.6)
  drawRuns(car.x, car.y, reach, function(value) return math.floor(value / 4) - 1 == race.nextCheckpoint end)

  love.graphics.setColor(1, 1, 1)
  for _, other in ipairs(race:otherCars()) do drawOtherCar(other) end
  local own = {kind = "car", scale = 1 + car.wheels:height() / 4}
  Look.drawFromAbove(own, Track.segmentAt(car.s).theme, car.x, car.y, car.heading)
  drawRoofs(inView, car)
  love.graphics.setColor(1, 1, 1)
  for _, object in ipairs(Stage.scenery) do
    if isNear(object, car.x, car.y, reach) then
      Look.drawFromAbove(object, object.theme, object.x, object.y, math.rad(object.heading))
    end
  end
  love.graphics.pop()
end

return View
