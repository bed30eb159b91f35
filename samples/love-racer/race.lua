-- Laps, checkpoints and rivals, for either kind of car.
local course = require("course")
local Track = require("track")

local RIVALS = 7

local Race = {}
Race.__index = Race

function Race.new(Car)
  local race = setmetatable({car = Car.new(), rivals = {}, seconds = 0, lapStart = 0, laps = {}}, Race)
  race.checkpoints = #course.gates - (course.closed and 1 or 2)
  race.nextCheckpoint = 1
  for number = 1, RIVALS do
    race.rivals[number] = {
      kind = "rival-" .. number, s = 9 * number, speed = 0, offset = 0,
      lane = number % 2 == 0 and 0.25 or -0.25, pace = 0.74 + 0.03 * number,
    }
  end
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
  for _, rival in ipairs(self.rivals) do rival.s = Track.onRoad(rival.s + car.s) end
  self.pastHalf = car.s > course.length_m / 2
  self.beganLate = course.closed and car.s > 1
end

-- The car comes from the end of the stage before, and the time runs on.
function Race:continueFrom(before)
  local car, half = self.car, course.segments[1].width / 2
  car.speed, car.offset = before.car.speed, Track.clamp(before.car.offset, -half, half)
  if car.x then car.x, car.y = Track.place(car.s, car.offset) end
  self.lapStart = -before.laps[1]
  self.news, self.newsAt = course.name, 0
end

-- A lap counts only after every checkpoint in order, and, where there are none, only after the middle of the lap.
function Race:cross(gate)
  if gate == self.nextCheckpoint then
    self.nextCheckpoint = gate + 1
    self.news, self.newsAt = "CHECKPOINT", self.seconds
  elseif gate == 0 and self.nextCheckpoint > self.checkpoints and self.pastHalf then
    local time = self.seconds - self.lapStart
    table.insert(self.laps, time)
    if not self.beganLate then self.best = math.min(self.best or time, time) end
    self.beganLate = false
    self.finished = not course.closed
    self.news, self.newsAt = self.finished and "FINISH" or "LAP " .. #self.laps + 1, self.seconds
    self.lapStart, self.nextCheckpoint, self.pastHalf = self.seconds, 1, false
  end
end

-- Rivals keep near the racing line, and nothing can hit them.
local function moveRival(rival, seconds)
  local offset, speed = Track.racing(rival.s)
  rival.speed = math.min(rival.speed + course.handling.acceleration * rival.pace * seconds, speed * rival.pace)
  rival.s = Track.onRoad(rival.s + rival.speed * seconds)
  rival.offset = offset * 0.3 + rival.lane * Track.segmentAt(rival.s).width
end

function Race:step(controls, seconds)
  self.seconds = self.seconds + seconds
  for _, rival in ipairs(self.rivals) do moveRival(rival, seconds) end
  if self.finished then controls = {pedal = 0, steer = 0} end
  self.car:step(controls, seconds, function(gate) self:cross(gate) end)
  if math.abs(self.car.s / course.length_m - 0.5) < 0.1 then self.pastHalf = true end
end

function Race:lapTime() return self.finished and self.best or self.seconds - self.lapStart end

return Race
