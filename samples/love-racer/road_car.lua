-- A pseudo-3D car is only a distance along the road and an offset from its middle.
local course = require("course")
local Track = require("track")

local handling = course.handling

local Car = {}
Car.__index = Car

function Car.new() return setmetatable({s = 0, offset = 0, speed = 0, steer = 0, turned = 0}, Car) end

-- How fast the curve pushes the car to the left.
function Car:push() return handling.push * self.speed ^ 2 * Track.curvature(self.s) end

function Car:step(controls, seconds, cross)
  local halfWidth = Track.segmentAt(self.s).width / 2
  local edge = halfWidth + course.road.shoulder
  self.speed = Track.pedal(self.speed, controls.pedal, math.abs(self.offset) > halfWidth, seconds)
  self.steer = controls.steer
  local sideways = controls.steer * math.min(handling.side_speed, self.speed) - self:push()
  self.offset = Track.clamp(self.offset + sideways * seconds, -edge, edge)

  local ahead = self.speed * seconds
  for _, gate in ipairs(course.gates) do
    if (gate.s - self.s) % course.length_m < ahead then cross(gate.number) end
  end
  self.turned = self.turned + Track.curvature(self.s) * ahead
  self.s = Track.onRoad(self.s + ahead)
end

function Car:autopilot()
  -- An open course's racing line begins at a standstill, so look a little ahead.
  local offset, speed = Track.racing(self.s + 2 + self.speed * 0.1)
  local steer = ((offset * 0.6 - self.offset) * 2 + self:push()) / handling.side_speed
  return {pedal = self.speed < speed and 1 or -1, steer = Track.clamp(steer, -1, 1)}
end

return Car
