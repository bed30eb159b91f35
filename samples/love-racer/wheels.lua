-- How either kind of car feels the surface under it. The export names each effect; how strong it is, is the game's own.
local course = require("course")
local Ground = require("ground")

local handling = course.handling
local BOOST_SECONDS, BOOST_FACTOR = 1.2, 1.35
local JUMP_SECONDS, JUMP_METRES = 0.8, 1.5

local Wheels = {}
Wheels.__index = Wheels

function Wheels.new() return setmetatable({surface = Ground.ROAD, boost = 0, flight = 0}, Wheels) end

function Wheels:flying() return self.flight > 0 end
function Wheels:height() return JUMP_METRES * math.sin(math.pi * self.flight / JUMP_SECONDS) end
function Wheels:grip() return math.max(0.05, self.surface.grip) end

-- Returns true when the car meets a hazard. A car that was put back on one may drive off it.
function Wheels:touch(surface, seconds)
  self.boost, self.flight = math.max(0, self.boost - seconds), math.max(0, self.flight - seconds)
  if self:flying() then return false end
  local meetsHazard = surface.effect == "hazard" and self.surface.effect ~= "hazard"
  if surface.effect == "boost" then self.boost = BOOST_SECONDS end
  if surface.effect == "jump" and self.surface.effect ~= "jump" then self.flight = JUMP_SECONDS end
  self.surface = surface
  return meetsHazard
end

-- The speed after one step with the pedal at -1 (brake), 0 or 1.
function Wheels:pedal(speed, pedal, seconds)
  if self:flying() then return speed end
  local rough = self.surface == Ground.SHOULDER or self.surface == Ground.OFF or self.surface == Ground.WALL
  local limit = (rough and handling.shoulder_speed or handling.top_speed) * self.surface.speed
  local acceleration = handling.acceleration
  if self.boost > 0 then limit, acceleration = limit * BOOST_FACTOR, acceleration * 3 end
  if speed > limit then return math.max(limit, speed - handling.braking * seconds) end
  if pedal > 0 then return math.min(limit, speed + acceleration * seconds) end
  return math.max(0, speed - (pedal < 0 and handling.braking or handling.coasting) * seconds)
end

return Wheels
