-- What happens when the player's car meets the traffic, and how the autopilot avoids that.
local Ground = require("ground")
local Track = require("track")

-- In metres.
local CAR_LENGTH, CAR_WIDTH = 4, 1.8
local PASSING_ROOM = CAR_WIDTH + 0.7
-- In metres a second.
local KNOCK_SPEED = 12
local LOOK_AHEAD_SECONDS = 1
local Bumps = {}

local function bump(player, car, seconds)
  -- The player drops back from a car in front, and an oncoming one stops them dead.
  if Track.gap(player.s, car.s) > 0 then player.speed = math.min(player.speed, 0.8 * math.max(0, car.velocity)) end
  -- The other car gives way, so that nobody gets stuck.
  local away = car.offset < player.offset and -1 or 1
  car.offset = car.offset + away * KNOCK_SPEED * seconds
end

function Bumps.step(player, cars, seconds)
  if player.wheels:flying() then return end
  for _, car in ipairs(cars) do
    local isLevel = math.abs(Track.gap(player.s, car.s)) < CAR_LENGTH
    local isInLine = math.abs(car.offset - player.offset) < CAR_WIDTH
    if isLevel and isInLine then bump(player, car, seconds) end
  end
end

local function isClear(player, cars, offset)
  for _, car in ipairs(cars) do
    local gap = Track.gap(player.s, car.s)
    local closingSpeed = math.max(0, player.speed - car.velocity)
    local isNear = gap > -CAR_LENGTH and gap < 2 * CAR_LENGTH + closingSpeed * LOOK_AHEAD_SECONDS
    if isNear and math.abs(car.offset - offset) < PASSING_ROOM then return false end
  end
  return true
end

-- The offset to steer for: the wanted one, or else the clear one that is nearest to the player.
function Bumps.wayPast(player, cars, wanted)
  if isClear(player, cars, wanted) and isClear(player, cars, (wanted + player.offset) / 2) then return wanted end
  local edge = Ground.edgesAt(player.s, 0) - CAR_WIDTH / 2
  for distance = 0, 2 * edge, 0.5 do
    for _, sign in ipairs(Ground.SIGNS) do
      local offset = player.offset + sign * distance
      if math.abs(offset) <= edge and isClear(player, cars, offset) then return offset end
    end
  end
  return wanted
end

return Bumps
