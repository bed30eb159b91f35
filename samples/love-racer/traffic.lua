-- The cars of the course's `traffic` rules. Each keeps to its lane, and drives its rule's stretch over and over.
local course = require("course")
local Ground = require("ground")
local Track = require("track")

local MOST_CARS = 500
-- In metres. No car appears closer to the player than this.
local CLEARANCE = 70
-- In metres a second.
local SIDE_SPEED = 3

local Traffic = {}
Traffic.__index = Traffic

-- Each car gets an equal part of the stretch, so that none stands on another.
local function deal(rule, cars)
  local dice = love.math.newRandomGenerator(rule.seed)
  local count = math.floor(rule.length_m / 1000 * rule.density + 0.5)
  count = math.min(count, MOST_CARS - #cars)
  for number = 1, count do
    table.insert(cars, {
      rule = rule,
      kind = rule.vehicles[dice:random(#rule.vehicles)].kind,
      lane = dice:random(rule.first_lane, rule.last_lane),
      along = (number - Track.mix(0.15, 0.85, dice:random())) / count * rule.length_m,
      velocity = rule.oncoming and -rule.speed or rule.speed,
      oncoming = rule.oncoming,
      hidden = true,
    })
  end
end

-- `cars` has them all, and `onRoad` those that can be seen and hit.
function Traffic.new()
  local traffic = setmetatable({cars = {}, onRoad = {}}, Traffic)
  for _, rule in ipairs(course.traffic) do deal(rule, traffic.cars) end
  return traffic
end

-- The road may have more or fewer lanes here than where the rule begins.
local function middleOfLane(car)
  local lanes = math.max(2, Ground.sectionAt(car.s).lanes)
  local lanesToLeft = math.floor((car.lane - 0.5) / car.rule.lanes * lanes)
  local share = (lanesToLeft + 0.5) / lanes
  return (share - 0.5) * Track.segmentAt(car.s).width
end

local function goesRound(rule) return course.closed and rule.length_m > course.length_m - 0.01 end

local function drive(car, player, seconds)
  local rule = car.rule
  local along = car.along + car.velocity * seconds
  local leavesStretch = along < 0 or along >= rule.length_m
  if leavesStretch and not goesRound(rule) then car.hidden = true end
  car.along = along % rule.length_m
  car.s = Track.wrap(rule.from_s + car.along)
  if car.hidden then
    car.offset = middleOfLane(car)
    car.hidden = math.abs(Track.gap(player.s, car.s)) < CLEARANCE
  else
    local reach = SIDE_SPEED * seconds
    car.offset = car.offset + Track.clamp(middleOfLane(car) - car.offset, -reach, reach)
  end
end

function Traffic:step(player, seconds)
  self.onRoad = {}
  for _, car in ipairs(self.cars) do
    drive(car, player, seconds)
    if not car.hidden then table.insert(self.onRoad, car) end
  end
end

return Traffic
