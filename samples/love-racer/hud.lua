-- Times, the countdown, speed and the minimap, laid out for a window 720 high.
local course = require("course")
local ForkSign = require("fork_sign")
local Lettering = require("lettering")
local Look = require("look")
local Stage = require("stage")
local Track = require("track")

local MAP_SIDE = 150
local HURRY_SECONDS = 5
local ACCENT, WHITE, RED = Lettering.ACCENT, Lettering.WHITE, Lettering.RED
local small, large, huge = Lettering.small, Lettering.large, Lettering.huge
local write, panel = Lettering.write, Lettering.panel
local Hud = {}

local terrain = course.terrain
local mapScale = MAP_SIDE / (math.max(terrain.width, terrain.height) * terrain.cell)
local function onMap(s)
  local x, y = Track.place(s, 0)
  return (x - terrain.west - terrain.width * terrain.cell / 2) * mapScale,
    (terrain.north - y - terrain.height * terrain.cell / 2) * mapScale
end

local outline = {}
for i = 0, 299 do outline[2 * i + 1], outline[2 * i + 2] = onMap(course.length_m * i / 299.001) end

local function asTime(seconds)
  return seconds and string.format("%d'%05.2f", math.floor(seconds / 60), seconds % 60) or "-'--.--"
end

local function figuresOf(race)
  local figures = {}
  local function add(label, text, width) table.insert(figures, {label = label, text = text, width = width}) end
  if course.closed then add("LAP", tostring(#race.laps + 1), 80) else add("STAGE", Stage.title, 240) end
  add("TIME", asTime(race:lapTime()), 160)
  if course.closed then add("BEST", asTime(race.best), 160) end
  if race.checkpoints > 0 then
    local passed = race.finished and race.checkpoints or race.nextCheckpoint - 1
    add("CHECK", passed .. "/" .. race.checkpoints, 110)
  end
  return figures
end

local function drawTimes(race)
  panel(20, 20, race.checkpoints > 0 and 520 or 410, 76)
  local x = 36
  for _, figure in ipairs(figuresOf(race)) do
    write(small, ACCENT, figure.label, x, 29, figure.width, "left")
    write(large, WHITE, figure.text, x, 49, figure.width - 16, "left")
    x = x + figure.width
  end
end

local function drawCountdown(clock, middle)
  -- In a narrow window it keeps clear of the times.
  local left = math.max(550, middle - 70)
  local colour = clock.left <= HURRY_SECONDS and RED or WHITE
  panel(left, 20, 140, 96)
  write(small, ACCENT, "TIME LEFT", left, 29, 140, "center")
  write(huge, colour, tostring(math.ceil(clock.left)), left, 42, 140, "center")
end

local function drawSpeed(speed, right, bottom)
  local bars = 20
  panel(right - 230, bottom - 116, 210, 96)
  write(huge, WHITE, string.format("%d", math.abs(speed) * 3.6), right - 230, bottom - 116, 140, "right")
  write(small, ACCENT, "km/h", right - 80, bottom - 72, 60, "left")
  for bar = 1, bars do
    local lit = math.abs(speed) / course.handling.top_speed * bars >= bar - 0.5
    Look.paint("#58e070", RED, (bar / bars) ^ 2, lit and 1 or 0.2)
    love.graphics.rectangle("fill", right - 223 + bar * 9, bottom - 42, 7, 11)
  end
end

local function drawMap(race, right)
  local function dot(colour, s, radius)
    local x, y = onMap(s)
    Look.paint(colour)
    love.graphics.circle("fill", x, y, radius)
  end
  panel(right - MAP_SIDE - 50, 20, MAP_SIDE + 30, MAP_SIDE + 30)
  love.graphics.push()
  love.graphics.translate(right - MAP_SIDE / 2 - 35, MAP_SIDE / 2 + 35)
  love.graphics.setLineWidth(3)
  love.graphics.setLineJoin("bevel")
  Look.paint(WHITE)
  love.graphics.line(outline)
  for _, gate in ipairs(course.gates) do dot(ACCENT, gate.s, 4) end
  for _, rival in ipairs(race.rivals) do dot("#58b0ff", rival.s, 3) end
  dot(RED, race.car.s, 6)
  love.graphics.pop()
end

function Hud.draw(race, modeName, autopilot)
  local scale = love.graphics.getHeight() / 720
  local width = love.graphics.getWidth() / scale
  love.graphics.push()
  love.graphics.scale(scale)
  drawTimes(race)
  drawSpeed(race.car.speed, width, 720)
  drawMap(race, width)
  panel(20, 640, 420, 60)
  write(small, ACCENT, modeName .. (autopilot and "  ·  AUTOPILOT" or ""), 36, 650, 400, "left")
  write(small, WHITE, "Arrows drive  ·  Tab view  ·  Space auto  ·  R restart", 36, 672, 400, "left")
  if race.clock then drawCountdown(race.clock, width / 2) end
  if not race:isOver() then ForkSign.draw(race.car, width / 2) end
  if race.news and (race:isOver() or race.seconds - race.newsAt < 1.5) then
    write(huge, ACCENT, race.news, 0, 125, width, "center")
  end
  love.graphics.pop()
end

return Hud
