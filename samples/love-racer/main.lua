-- A racer that plays a Chicane course, or a whole game, from its `lua` and `art` exports. docs/exporting.md says how to
-- run it.
local StageFiles = require("stage_files")

local STEP = 1 / 60
local MODES = {{name = "PSEUDO-3D", prefix = "road"}, {name = "TOP-DOWN", prefix = "top"}}
local NEEDED_PARTS = {"themes", "segments", "centre_line", "gates", "racing_line", "cross_sections", "surfaces"}

local firstStage = StageFiles.first()
if not (firstStage or StageFiles.hasSingleCourse()) then
  local help = "Export a course into this game's folder first:\n\n"
    .. "chicane export showcase.course.json --format lua -o love-racer/course.lua\n"
    .. "chicane export showcase.course.json --format art -o love-racer/art"
  function love.draw() love.graphics.print(help, 40, 40) end
  return
end

love.graphics.setDefaultFilter("linear", "nearest")

local mode, course, screen, race
local autopilot = true
local unspent = 0

local function enter(stage)
  if stage then StageFiles.use(stage) end
  course = require("course")
  assert(course.version == 1, "This game reads version 1 of the export.")
  assert(course.cross_sections, "This export is from an older Chicane. Export the course again.")
  assert(course.length_m > 0, "This course has no road to race on.")
  for _, part in ipairs(NEEDED_PARTS) do
    assert(#course[part] > 0, "This export lacks the part " .. part .. ". Export the course with all its parts.")
  end
  screen = love.graphics.newCanvas(course.profile.screen_width, course.profile.screen_height)
  race = require("race").new(require(mode.prefix .. "_car"))
end

local function start(number)
  mode = MODES[number]
  enter(firstStage)
end

local function followNext()
  local Stage = require("stage")
  if not Stage.leadsOn or #race.laps == 0 then return end
  local before = race
  enter(Stage.ways[Stage.wayOf(before.car)])
  race:continueFrom(before)
end

local function axis(plus, minus)
  return (love.keyboard.isDown(plus) and 1 or 0) - (love.keyboard.isDown(minus) and 1 or 0)
end

-- The editor's "Run my game" says which stage is being edited, and where its cursor is.
local function goToCursor()
  local stage, metres = os.getenv("CHICANE_NAME"), tonumber(os.getenv("CHICANE_AT_M"))
  if not metres then return end
  if firstStage and StageFiles.has(stage) then enter(stage) end
  race:startAt(metres)
  print(("%s: %d segments, starting at %.0f m"):format(course.name, #course.segments, race.car.s))
  io.stdout:flush()
end

function love.load(arguments)
  start(arguments[1] == "top" and 2 or 1)
  goToCursor()
end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
  if key == "tab" then start(mode == MODES[1] and 2 or 1) end
  if key == "r" then enter(firstStage) end
  if key == "space" then autopilot = not autopilot end
end

function love.update(seconds)
  local keys = {pedal = axis({"up", "w"}, {"down", "s"}), steer = axis({"right", "d"}, {"left", "a"})}
  if keys.pedal ~= 0 or keys.steer ~= 0 then autopilot = false end
  unspent = math.min(unspent + seconds, 0.25)
  while unspent >= STEP do
    race:step(autopilot and race:autopilot() or keys, STEP)
    followNext()
    unspent = unspent - STEP
  end
end

function love.draw()
  screen:renderTo(function() require(mode.prefix .. "_view").draw(race, screen:getDimensions()) end)
  local width, height = love.graphics.getDimensions()
  local scale = math.min(width / screen:getWidth(), height / screen:getHeight())
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(screen, width / 2, height / 2, 0, scale, scale, screen:getWidth() / 2, screen:getHeight() / 2)
  require("hud").draw(race, mode.name, autopilot)
end
