-- A top-down car steers freely. The terrain's cells tell it where it can go, and the ground what it drives on.
local course = require("course")
local Bumps = require("bumps")
local Ground = require("ground")
local Track = require("track")
local Wheels = require("wheels")

local handling = course.handling

local Car = {}
Car.__index = Car

function Car.new()
  local x, y, heading = Track.place(0.5, 0)
  return setmetatable({s = 0.5, offset = 0, x = x, y = y, heading = heading, speed = 0, wheels = Wheels.new()}, Car)
end

function Car:tightestCurvature()
  local grip = handling.grip * self.wheels:grip()
  return math.min(1 / handling.turning_radius, grip / math.max(1, self.speed ^ 2))
end

-- Moving s a little each step keeps the car to its own stretch where the road crosses itself.
function Car:followRoad(margin)
  local x, y, heading = Track.place(self.s, 0)
  local east, north = self.x - x, self.y - y
  local s = self.s + east * math.sin(heading) + north * math.cos(heading)
  self.offset = east * math.cos(heading) - north * math.sin(heading)
  if course.gap_m > 0.1 and s > course.length_m - margin then
    -- This lap does not meet itself in plan, so the car reappears at the start.
    local startHeading
    self.x, self.y, startHeading = Track.place(margin, self.offset)
    self.heading, s = self.heading - heading + startHeading, margin
  end
  self.s = course.gap_m > 0.1 and math.max(0, s) or Track.onRoad(s)
end

function Car:canStandOn(kind)
  return kind == Track.ROAD or kind == Track.SHOULDER or (kind == Track.OFF and Ground.isOpen(self.s, self.offset))
end

function Car:putBack()
  self.offset, self.speed = Track.racing(self.s), 0
  self.x, self.y, self.heading = Track.place(self.s, self.offset)
end

function Car:step(controls, seconds, cross)
  local flew = self.wheels:flying()
  local meetsHazard = self.wheels:touch(Ground.surfaceAt(self.s, self.offset), seconds)
  local landsBadly = flew and not self.wheels:flying() and not self:canStandOn(Track.cell(self.x, self.y))
  if meetsHazard or landsBadly then self:putBack() end
  if controls.pedal < 0 and self.speed <= 0 then
    self.speed = math.max(-handling.reverse_speed, self.speed - handling.acceleration * seconds)
  else
    self.speed = self.wheels:pedal(self.speed, controls.pedal, seconds)
  end
  local ahead = self.speed * seconds
  self.heading = self.heading + controls.steer * self:tightestCurvature() * ahead
  local x, y = self.x + math.sin(self.heading) * ahead, self.y + math.cos(self.heading) * ahead
  local kind, gate = Track.cell(x, y)
  if self:canStandOn(kind) or (self.wheels:flying() and kind ~= Track.WALL) then
    self.x, self.y = x, y
  else
    self.speed = 0
  end
  if gate then cross(gate) end
  self:followRoad(course.terrain.cell + math.abs(ahead))
end

-- The speed from which the car can still brake for every curve ahead.
function Car:safeSpeed()
  local safe = math.huge
  for ahead = 0, self.speed ^ 2 / handling.braking + 4, 2 do
    local grip = handling.grip * Ground.surfaceAt(self.s + ahead, 0).grip
    local corner = grip * 0.85 / math.max(1e-6, math.abs(Track.curvature(self.s + ahead)))
    safe = math.min(safe, math.sqrt(math.max(4, corner) + 1.6 * handling.braking * ahead))
  end
  return safe
end

function Car:autopilot(traffic)
  local reach = 4 + math.abs(self.speed) * 0.25
  local s = self.s + reach
  local beyond = (course.closed and course.gap_m <= 0.1) and 0 or math.max(0, s - course.length_m + 0.01)
  local aim = Bumps.wayPast(self, traffic, Track.racing(s - beyond) * 0.5)
  local x, y, heading = Track.place(s - beyond, aim)
  x, y = x + math.sin(heading) * beyond, y + math.cos(heading) * beyond
  local aside = Track.wrapAngle(math.atan2(x - self.x, y - self.y) - self.heading)
  local steer = 2 * math.sin(aside) / reach / self:tightestCurvature()
  return {pedal = self.speed < self:safeSpeed() and 1 or -1, steer = Track.clamp(steer, -1, 1)}
end

return Car
