-- The two boards that name the ways at a fork. The one on the car's side of the road is lit.
local course = require("course")
local Lettering = require("lettering")
local Look = require("look")
local Stage = require("stage")
local StageFiles = require("stage_files")

local TOP, WIDTH, HEIGHT, GAP, ARROW_ROOM = 215, 360, 68, 16, 56
local WARNING_SECONDS = 5
local ForkSign = {}

local titles = {}
for way, name in ipairs(Stage.ways) do titles[way] = StageFiles.titleOf(name) end

-- `side` is -1 for the left board and 1 for the right.
local function drawBoard(title, side, isLit, middle)
  local centre = middle + side * (WIDTH + GAP) / 2
  local left = centre - WIDTH / 2
  Look.paint(isLit and Lettering.ACCENT or Lettering.DARK)
  love.graphics.rectangle("fill", left, TOP, WIDTH, HEIGHT, 10)

  Look.paint(isLit and Lettering.DARK or Lettering.WHITE)
  local tip, level = centre + side * (WIDTH / 2 - 16), TOP + HEIGHT / 2
  local base = tip - side * 26
  love.graphics.polygon("fill", tip, level, base, level - 18, base, level + 18)
  Lettering.plain(Lettering.large, title, left + ARROW_ROOM, TOP + 15, WIDTH - 2 * ARROW_ROOM, "center")
end

function ForkSign.draw(car, middle)
  local isNear = course.length_m - car.s < WARNING_SECONDS * course.handling.top_speed
  if #titles ~= 2 or not isNear then return end
  drawBoard(titles[1], -1, Stage.wayOf(car) == 1, middle)
  drawBoard(titles[2], 1, Stage.wayOf(car) == 2, middle)
end

return ForkSign
