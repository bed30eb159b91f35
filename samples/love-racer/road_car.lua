-- A pseudo-3D car is only a distance along the road and an offset from its middle.
local course = require("course")
local Bumps = require("bumps")
local Ground = require("ground")
local Track = require("track")
local Wheels = require("wheels")

local handling = course.handling

local Car = {}
Car.__index = Car

function Car.new()
  return setmetatable({s = 0, offset = 0, speed = 0, steer = 0, turned = 0, wheels = Wheels.new()}, Car)
end

-- How fast the curve pushes the car to the left.
function Car:push()
  return handling.push * self.speed ^ 2 * Track.curvature(self.s) / self.wheels:grip()
end

-- The car may pass the shoulder only for an area, or for ground that is open.
function Car:keepOnCourse()
  local surface = Ground.surfaceAt(self.s, self.offset)
  if surface == Ground.WALL or (surface == Ground.OFF and not Ground.isOpen(self.s, self.offset)) then
    local edge = select(2, Ground.edgesAt(self.s, self.offset))
    self.offset = Track.clamp(self.offset, -edge, edge)
  end
end

function Car:step(controls, seconds, cross)
  if self.wheels:touch(Ground.surfaceAt(self.s, self.offset), seconds) then
    self.offset, self.speed = Track.racing(self.s), 0
  end
  self.speed = self.wheels:pedal(self.speed, controls.pedal, seconds)
  self.steer = controls.steer
  local sideways = controls.steer * math.min(handling.side_speed, self.speed) - self:push()
  self.offset = self.offset + sideways * seconds
  self:keepOnCourse()

  local ahead = self.speed * seconds
  for _, gate in ipairs(course.gates) do
    if (gate.s - self.s) % course.length_m < ahead then cross(gate.number) end
  end
  self.turned = self.turned + Track.curvature(self.s) * ahead
  self.s = Track.wrap(self.s + ahead)
end

function Car:autopilot(traffic)
  -- An open course's racing line begins at a standstill, so look a little ahead.
  local offset, speed = Track.racing(self.s + 2 + self.speed * 0.1)
  local aim = Bumps.wayPast(self, traffic, offset * 0.6)
  local steer = ((aim - self.offset) * 5 + self:push()) / handling.side_speed
  return {pedal = self.speed < speed and 1 or -1, steer = Track.clamp(steer, -1, 1)}
end

return Car
