-- A racer that plays a Chicane course from its `lua` and `art` exports. docs/exporting.md says how to run it.
local STEP = 1 / 60

if not (love.filesystem.getInfo("course.lua") and love.filesystem.getInfo("art/art.lua")) then
  local help = "Export a course into this game's folder first:\n\n"
    .. "chicane export showcase.course.json --format lua -o love-racer/course.lua\n"
    .. "chicane export showcase.course.json --format art -o love-racer/art"
  function love.draw() love.graphics.print(help, 40, 40) end
  return
end

love.graphics.setDefaultFilter("linear", "nearest")
local course = require("course")
assert(course.version == 1, "This game reads version 1 of the export.")
assert(course.cross_sections, "This export is from an older Chicane. Export the course again.")
assert(#course.segments > 0, "This course has no road to race on.")

local Hud = require("hud")
local Race = require("race")
local modes = {
  {name = "PSEUDO-3D", car = require("road_car"), view = require("road_view")},
  {name = "TOP-DOWN", car = require("top_car"), view = require("top_view")},
}

local screen = love.graphics.newCanvas(course.profile.screen_width, course.profile.screen_height)
local mode, race
local autopilot = true
local unspent = 0

local function start(number)
  mode = modes[number]
  race = Race.new(mode.car)
end

local function axis(plus, minus)
  return (love.keyboard.isDown(plus) and 1 or 0) - (love.keyboard.isDown(minus) and 1 or 0)
end

function love.load(arguments)
  start(arguments[1] == "top" and 2 or 1)
end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
  if key == "tab" then start(mode == modes[1] and 2 or 1) end
  if key == "r" then race = Race.new(mode.car) end
  if key == "space" then autopilot = not autopilot end
end

function love.update(seconds)
  local keys = {pedal = axis({"up", "w"}, {"down", "s"}), steer = axis({"right", "d"}, {"left", "a"})}
  if keys.pedal ~= 0 or keys.steer ~= 0 then autopilot = false end
  unspent = math.min(unspent + seconds, 0.25)
  while unspent >= STEP do
    race:step(autopilot and race.car:autopilot() or keys, STEP)
    unspent = unspent - STEP
  end
end

function love.draw()
  screen:renderTo(function() mode.view.draw(race, screen:getDimensions()) end)
  local width, height = love.graphics.getDimensions()
  local scale = math.min(width / screen:getWidth(), height / screen:getHeight())
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(screen, width / 2, height / 2, 0, scale, scale, screen:getWidth() / 2, screen:getHeight() / 2)
  Hud.draw(race, mode.name, autopilot)
end
