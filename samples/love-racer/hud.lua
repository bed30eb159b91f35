-- Times, speed and the minimap, laid out for a window 720 high.
local course = require("course")
local Look = require("look")
local Track = require("track")

local MAP_SIDE = 150
local ACCENT, WHITE, DARK = "#ffd23c", "#ffffff", "#10131c"
local small, large, huge = love.graphics.newFont(15), love.graphics.newFont(32), love.graphics.newFont(64)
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

local function clock(seconds)
  return seconds and string.format("%d'%05.2f", math.floor(seconds / 60), seconds % 60) or "-'--.--"
end

local function write(font, colour, text, x, y, width, align)
  love.graphics.setFont(font)
  Look.paint(DARK, nil, 0, 0.7)
  love.graphics.printf(text, x + 2, y + 2, width, align)
  Look.paint(colour)
  love.graphics.printf(text, x, y, width, align)
end

local function panel(x, y, width, height)
  Look.paint(DARK, nil, 0, 0.55)
  love.graphics.rectangle("fill", x, y, width, height, 10)
end

local function drawTimes(race)
  local figures = {{"LAP", course.closed and tostring(#race.laps + 1) or "1/1", 80},
    {"TIME", clock(race:lapTime()), 160}, {"BEST", clock(race.best), 160}}
  if race.checkpoints > 0 then
    table.insert(figures,
      {"CHECK", (race.finished and race.checkpoints or race.nextCheckpoint - 1) .. "/" .. race.checkpoints, 110})
  end
  panel(20, 20, race.checkpoints > 0 and 520 or 410, 76)
  local x = 36
  for _, figure in ipairs(figures) do
    write(small, ACCENT, figure[1], x, 29, figure[3], "left")
    write(large, WHITE, figure[2], x, 49, figure[3], "left")
    x = x + figure[3]
  end
end

local function drawSpeed(speed, right, bottom)
  local bars = 20
  panel(right - 230, bottom - 116, 210, 96)
  write(huge, WHITE, string.format("%d", math.abs(speed) * 3.6), right - 230, bottom - 116, 140, "right")
  write(small, ACCENT, "km/h", right - 80, bottom - 72, 60, "left")
  for bar = 1, bars do
    local lit = math.abs(speed) / course.handling.top_speed * bars >= bar - 0.5
    Look.paint("#58e070", "#ff4030", (bar / bars) ^ 2, lit and 1 or 0.2)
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
  dot("#ff4030", race.car.s, 6)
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
  if course.next and #course.next == 2 and course.length_m - race.car.s < 4 * course.handling.top_speed then
    write(large, ACCENT, "< " .. course.next[1] .. "      " .. course.next[2] .. " >", 0, 250, width, "center")
  end
  if race.news and (race.finished or race.seconds - race.newsAt < 1.5) then
    write(huge, ACCENT, race.news, 0, 170, width, "center")
  end
  love.graphics.pop()
end

return Hud
