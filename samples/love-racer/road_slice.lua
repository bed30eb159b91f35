-- Draws one segment of the pseudo-3D view: the ground, the road, and what stands along it. `near` and `far` are its two
-- ends on the screen. Each has the `x` and `y` of the road's middle, `pixelsPerMetre`, and its `share` of the segment.
local course = require("course")
local Bands = require("bands")
local Ground = require("ground")
local Look = require("look")
local Track = require("track")

local profile = course.profile
-- In metres. A tunnel has to be higher than the camera.
local TUNNEL_HEIGHT = math.max(6, 1.6 * profile.camera_height * profile.unit_m)
local WALL_HEIGHT, CLIFF_HEIGHT = 0.9, 14
local DROP_DEPTH, VALLEY_DEPTH, RIVER_DEPTH = 14, 8, 1.5
local LAMP_SPACING = 12

local Slice = {}
Slice.__index = Slice

local function sectionOf(index)
  return Ground.sectionOf(Track.segment(course.closed and index % #course.segments or index))
end

-- How far the ground on one side lies below the road.
local function depthOf(section, hand)
  local beyond = section.sides[hand].beyond
  if beyond == "drop" then return DROP_DEPTH end
  if section.cover ~= "bridge" then return 0 end
  return beyond == "water" and RIVER_DEPTH or VALLEY_DEPTH
end

local function point(edge, offset, height)
  return edge.x + offset * edge.pixelsPerMetre, edge.y - height * edge.pixelsPerMetre * profile.vertical_scale
end

function Slice:paint(colour, shade) Look.paint(Look.shaded(colour, shade or 0), self.fog, self.haze) end

-- An offset that changes along the segment, at the slice's two ends.
function Slice:offsets(band, which)
  return Track.mix(band.near[which], band.far[which], self.near.share),
    Track.mix(band.near[which], band.far[which], self.far.share)
end

-- A face along the road from one line to another. Each line is its near and far offset, and its near and far height.
function Slice:face(from, to)
  local x1, y1 = point(self.near, from[1], from[3])
  local x2, y2 = point(self.near, to[1], to[3])
  local x3, y3 = point(self.far, to[2], to[4])
  love.graphics.polygon("fill", x1, y1, x2, y2, x3, y3, point(self.far, from[2], from[4]))
end

-- The line that runs `outward` metres past a shoulder, at a height.
function Slice:beside(hand, outward, height, farHeight)
  local near, far = self:offsets(self.bands.shoulders, hand)
  outward = outward * Ground.SIGNS[hand]
  return {near + outward, far + outward, height, farHeight or height}
end

-- Fills from the line between two places on the screen to its left or right side.
function Slice:fillOutward(hand, x1, y1, x2, y2)
  local side = hand == 1 and math.min(0, x1, x2) or math.max(self.width, x1, x2)
  love.graphics.polygon("fill", x1, y1, x2, y2, side, y2, side, y1)
end

function Slice:drawGround(hand)
  local depth, beyond = depthOf(self.section, hand), self.section.sides[hand].beyond
  local x1, y1 = point(self.near, 0, -depth)
  local x2, y2 = point(self.far, 0, -depth)
  if beyond == "water" then
    self:paint(self.theme.water, self.first and 0 or 0.07)
  else
    self:paint(self.first and self.theme.ground_a or self.theme.ground_b, depth > 0 and -0.3 or 0)
  end
  if y2 < y1 then self:fillOutward(hand, x1, y1, x2, y2) end
  if depth == 0 then return end

  local depthAhead = depthOf(sectionOf(self.index + 1), hand)
  if depthAhead < depth then
    self:paint(self.theme.rock, -0.3)
    self:fillOutward(hand, x2, y2, point(self.far, 0, -depthAhead))
  end
  local onBridge = self.section.cover == "bridge"
  local outward = self.section.sides[hand].walls and Ground.WALL_THICKNESS or 0
  self:paint(onBridge and self.theme.wall or self.theme.rock, self.first and -0.3 or -0.36)
  self:face(self:beside(hand, outward, 0), self:beside(hand, outward, onBridge and -1.5 or -depth))
end

function Slice:drawBands(bands)
  for _, band in ipairs(bands) do
    local nearFrom, farFrom = self:offsets(band, 1)
    local nearTo, farTo = self:offsets(band, 2)
    self:paint(band.colour, self.section.cover == "tunnel" and -0.35 or 0)
    self:face({nearFrom, farFrom, 0, 0}, {nearTo, farTo, 0, 0})
  end
end

local function cliffHeight(boundary)
  return CLIFF_HEIGHT * (0.7 + 0.6 * love.math.noise(boundary * course.segment_length_m / 23))
end

function Slice:drawCliff(hand)
  local foot = self:beside(hand, Ground.WALL_THICKNESS, 0)
  local top = self:beside(hand, 5, cliffHeight(self.index), cliffHeight(self.index + 1))
  self:paint(self.theme.rock, -0.25 * love.math.noise(self.index * 0.37, hand + 0.5))
  self:face(foot, top)
  local x, y = point(self.near, foot[1], 0)
  self:fillOutward(hand, x, y, point(self.near, top[1], top[3]))
end

function Slice:drawWall(hand)
  local top = self:beside(hand, 0, WALL_HEIGHT)
  self:paint(self.theme.wall, self.first and -0.15 or -0.25)
  self:face(self:beside(hand, 0, 0), top)
  self:paint(self.theme.wall)
  self:face(top, self:beside(hand, Ground.WALL_THICKNESS, WALL_HEIGHT))
end

function Slice:drawRail(hand)
  local foot, top = self:beside(hand, 0.3, 0), self:beside(hand, 0.3, WALL_HEIGHT)
  self:paint(self.theme.wall, -0.3)
  local x, y = point(self.far, top[2], WALL_HEIGHT)
  local thickness = 0.15 * self.far.pixelsPerMetre
  love.graphics.rectangle("fill", x - thickness / 2, y, thickness, select(2, point(self.far, foot[2], 0)) - y)
  self:paint(self.theme.wall)
  self:face(self:beside(hand, 0.3, WALL_HEIGHT - 0.18), top)
end

-- A hill with the tunnel's mouth cut out of it.
function Slice:drawPortal()
  local left, right = self:beside(1, 0, 0)[1], self:beside(2, 0, 0)[1]
  local function surround(outward, footOutward, height)
    local function quad(...)
      local places, corners = {...}, {}
      for i = 1, #places, 2 do corners[i], corners[i + 1] = point(self.near, places[i], places[i + 1]) end
      love.graphics.polygon("fill", corners)
    end
    quad(left, 0, left, TUNNEL_HEIGHT, left - outward, height, left - footOutward, 0)
    quad(right, 0, right, TUNNEL_HEIGHT, right + outward, height, right + footOutward, 0)
    quad(left, TUNNEL_HEIGHT, right, TUNNEL_HEIGHT, right + outward, height, left - outward, height)
  end
  self:paint(self.theme.rock)
  surround(8, 40, TUNNEL_HEIGHT + 10)
  self:paint(self.theme.wall)
  surround(1.2, 1.2, TUNNEL_HEIGHT + 1.2)
end

function Slice:drawTunnel()
  local stripe = self.first and 0 or -0.08
  self:paint(self.theme.tunnel, stripe - 0.1)
  for hand = 1, 2 do self:face(self:beside(hand, 0, 0), self:beside(hand, 0, TUNNEL_HEIGHT)) end
  self:paint(self.theme.tunnel, stripe - 0.45)
  self:face(self:beside(1, 0, TUNNEL_HEIGHT), self:beside(2, 0, TUNNEL_HEIGHT))
  if self.index % math.max(2, math.floor(LAMP_SPACING / course.segment_length_m)) == 0 then
    Look.paint(self.theme.lamp)
    for hand = 1, 2 do self:face(self:beside(hand, -2, TUNNEL_HEIGHT), self:beside(hand, -2.6, TUNNEL_HEIGHT)) end
  end
  if self.near.share == 0 and sectionOf(self.index - 1).cover ~= "tunnel" then self:drawPortal() end
end

function Slice:drawSides()
  if self.section.cover == "tunnel" then return self:drawTunnel() end
  for hand, side in ipairs(self.section.sides) do
    if side.beyond == "cliff" then self:drawCliff(hand) end
    if self.section.cover == "bridge" then
      self:drawRail(hand)
    elseif side.walls then
      self:drawWall(hand)
    end
  end
end

return function(near, far, index, fog, width)
  local section = sectionOf(index)
  local theme = Look.theme(Track.segment(index))
  local slice = setmetatable({near = near, far = far, index = index, fog = fog, width = width, theme = theme,
    section = section, bands = Bands.ofRoad(index), first = Look.isFirstStripe(index),
    haze = theme.fog_amount * (far.depth / profile.draw_segments) ^ 1.3}, Slice)
  for hand = 1, 2 do slice:drawGround(hand) end
  if far.y < near.y then
    slice:drawBands(slice.bands)
    slice:drawBands(Bands.ofAreas(index))
  end
  slice:drawSides()
end
