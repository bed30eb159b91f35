-- A top-down car steers freely, and learns what it drives on from the terrain's cells.
local course = require("course")
local Track = require("track")

local handling = course.handling

local Car = {}
Car.__index = Car

function Car.new()
  local x, y, heading = Track.place(0.5, 0)
  return setmetatable({s = 0.5, x = x, y = y, heading = heading, speed = 0}, Car)
end

function Car:tightestCurvature()
  return math.min(1 / handling.turning_radius, handling.grip / math.max(1, self.speed ^ 2))
end

-- Moving s a little each step keeps the car to its own stretch where the road crosses itself.
function Car:followRoad(margin)
  local x, y, heading = Track.place(self.s, 0)
  local east, north = self.x - x, self.y - y
  local s = self.s + east * math.sin(heading) + north * math.cos(heading)
  if course.gap_m > 0.1 and s > course.length_m - margin then
    -- This lap does not meet itself in plan, so the car reappears at the start.
    local startHeading
    self.x, self.y, startHeading = Track.place(margin, east * math.cos(heading) - north * math.sin(heading))
    self.heading, s = self.heading - heading + startHeading, margin
  end
  self.s = course.gap_m > 0.1 and math.max(0, s) or Track.onRoad(s)
end

function Car:step(controls, seconds, cross)
  if controls.pedal < 0 and self.speed <= 0 then
    self.speed = math.max(-handling.reverse_speed, self.speed - handling.acceleration * seconds)
  else
    self.speed = Track.pedal(self.speed, controls.pedal, Track.cell(self.x, self.y) == Track.SHOULDER, seconds)
  end
  local ahead = self.speed * seconds
  self.heading = self.heading + controls.steer * self:tightestCurvature() * ahead
  local x, y = self.x + math.sin(self.heading) * ahead, self.y + math.cos(self.heading) * ahead
  local surface, gate = Track.cell(x, y)
  if surface == Track.ROAD or surface == Track.SHOULDER then
    self.x, self.y = x, y
  else
    self.speed = 0
  end
  if gate then cross(gate) end
  self:followRoad(course.terrain.cell + math.abs(ahead))
end

-- The speed from which the car can still brake for every curve ahead.
function Car:safeSpeed()
  local safe = handling.top_speed
  for ahead = 0, self.speed ^ 2 / handling.braking + 4, 2 do
    local corner = handling.grip * 0.85 / math.max(1e-6, math.abs(Track.curvature(self.s + ahead)))
    safe = math.min(safe, math.sqrt(corner + 1.6 * handling.braking * ahead))
  end
  return safe
end

function Car:autopilot()
  local reach = 4 + math.abs(self.speed) * 0.25
  local s = self.s + reach
  local beyond = (course.closed and course.gap_m <= 0.1) and 0 or math.max(0, s - course.length_m + 0.01)
  local x, y, heading = Track.place(s - beyond, Track.racing(s - beyond) * 0.5)
  x, y = x + math.sin(heading) * beyond, y + math.cos(heading) * beyond
  local aside = Track.wrapAngle(math.atan2(x - self.x, y - self.y) - self.heading)
  local steer = 2 * math.sin(aside) / reach / self:tightestCurvature()
  return {pedal = self.speed < self:safeSpeed() and 1 or -1, steer = Track.clamp(steer, -1, 1)}
end

return Car
