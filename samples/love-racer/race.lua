-- One course's race, for either kind of car: laps, checkpoints, the clock and the other cars.
local course = require("course")
local Bumps = require("bumps")
local Clock = require("clock")
local Rivals = require("rivals")
local Stage = require("stage")
local Track = require("track")
local Traffic = require("traffic")

local Race = {}
Race.__index = Race

function Race.new(Car)
  local race = setmetatable({car = Car.new(), traffic = Traffic.new(), seconds = 0, lapStart = 0, laps = {}}, Race)
  race.checkpoints = #course.gates - (course.closed and 1 or 2)
  race.nextCheckpoint = 1
  -- A game of open stages is a drive against the clock.
  race.rivals = Stage.isInGame and not course.closed and {} or Rivals.new()
  if Stage.isFirst and course.time_limit > 0 then race.clock = Clock.new(course.time_limit) end
  return race
end

-- The checkpoints behind that place count as passed.
function Race:startAt(s)
  local car = self.car
  car.s = math.max(car.s, Track.onRoad(s))
  if car.x then car.x, car.y, car.heading = Track.place(car.s, 0) end
  for _, gate in ipairs(course.gates) do
    if gate.number > 0 and gate.s < car.s then self.nextCheckpoint = gate.number + 1 end
  end
  for _, rival in ipairs(self.rivals) do rival.s = Track.wrap(rival.s + car.s) end
  self.pastHalf = car.s > course.length_m / 2
  local isPastLine = car.s > 1
  self.beganLate = course.closed and isPastLine
  -- The time limit is meant for the whole way.
  if isPastLine then self.clock = nil end
end

function Race:announce(news) self.news, self.newsAt = news, self.seconds end

-- The car comes from the end of the stage before, and the time runs on.
function Race:continueFrom(before)
  local car, half = self.car, course.segments[1].width / 2
  car.speed, car.offset = before.car.speed, Track.clamp(before.car.offset, -half, half)
  if car.x then car.x, car.y = Track.place(car.s, car.offset) end
  self.lapStart = -before.laps[1]
  self.clock = before.clock
  self:announce(Stage.title)
end

function Race:isOver() return self.finished or self.timeUp end

function Race:passCheckpoint(number)
  self.nextCheckpoint = number + 1
  -- The start is the first of the gates.
  if self.clock then self.clock:addBonus(course.gates[number + 1].properties) end
  self:announce("CHECKPOINT")
end

function Race:completeLap()
  local time = self.seconds - self.lapStart
  table.insert(self.laps, time)
  if not self.beganLate then self.best = math.min(self.best or time, time) end
  self.beganLate = false
  self.finished = not course.closed
  local goesOn = course.closed or Stage.leadsOn
  if self.clock and goesOn then self.clock:addBonus(course.properties) end
  self:announce(self.finished and "FINISH" or "LAP " .. #self.laps + 1)
  self.lapStart, self.nextCheckpoint, self.pastHalf = self.seconds, 1, false
end

-- A lap counts only after every checkpoint in order, and, where there are none, only after the middle of the lap.
function Race:cross(gate)
  if self:isOver() then return end
  if gate == self.nextCheckpoint then
    self:passCheckpoint(gate)
  elseif gate == 0 and self.nextCheckpoint > self.checkpoints and self.pastHalf then
    self:completeLap()
  end
end

function Race:countDown(seconds)
  self.clock:tick(seconds)
  if not self.clock:hasRunOut() then return end
  self.timeUp = true
  self.stoppedAt = self.seconds
  self:announce("TIME UP")
end

function Race:autopilot() return self.car:autopilot(self.traffic.onRoad) end

-- The pedal is let go at a standstill, where the brake would reverse a top-down car.
function Race:pullUp() return {pedal = self.car.speed > 0 and -1 or 0, steer = self:autopilot().steer} end

function Race:step(controls, seconds)
  self.seconds = self.seconds + seconds
  if self.clock and not self:isOver() then self:countDown(seconds) end
  if self:isOver() then controls = self:pullUp() end
  Rivals.move(self.rivals, seconds)
  self.traffic:step(self.car, seconds)
  self.car:step(controls, seconds, function(gate) self:cross(gate) end)
  Bumps.step(self.car, self.traffic.onRoad, seconds)
  if math.abs(self.car.s / course.length_m - 0.5) < 0.1 then self.pastHalf = true end
end

function Race:otherCars()
  local cars = {unpack(self.rivals)}
  for _, car in ipairs(self.traffic.onRoad) do table.insert(cars, car) end
  return cars
end

function Race:lapTime()
  if self.finished then return self.best end
  return (self.stoppedAt or self.seconds) - self.lapStart
end

return Race
