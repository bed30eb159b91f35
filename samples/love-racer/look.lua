-- Theme colours, and the pictures of the `art` export.
local course = require("course")
local art = require("art.art")
local Track = require("track")

local Look = {}
local images, sprites, colours = {}, {}, {}

for _, sprite in ipairs(art.sprites) do sprites[sprite.theme .. " " .. sprite.kind] = sprite end

function Look.image(file)
  images[file] = images[file] or love.graphics.newImage((art.folder or "art/") .. file)
  return images[file]
end

local function rgb(hex)
  local function channel(at) return tonumber(hex:sub(at, at + 1), 16) / 255 end
  colours[hex] = colours[hex] or {channel(2), channel(4), channel(6)}
  return colours[hex]
end

-- Sets the colour to "#rrggbb", moved by `share` towards another.
function Look.paint(hex, towards, share, opacity)
  local a, b, t = rgb(hex), rgb(towards or hex), share or 0
  love.graphics.setColor(Track.mix(a[1], b[1], t), Track.mix(a[2], b[2], t), Track.mix(a[3], b[3], t), opacity or 1)
end

local shades = {}

-- "#rrggbb", moved towards white by a positive amount, or towards black.
function Look.shaded(hex, amount)
  if amount == 0 then return hex end
  local percent = math.floor(amount * 100 + 0.5)
  shades[hex] = shades[hex] or {}
  if not shades[hex][percent] then
    local function channel(i) return Track.mix(rgb(hex)[i], amount > 0 and 1 or 0, math.abs(percent) / 100) * 255 end
    shades[hex][percent] = string.format("#%02x%02x%02x", channel(1), channel(2), channel(3))
  end
  return shades[hex][percent]
end

function Look.theme(segment) return course.themes[segment.theme + 1] end
function Look.isFirstStripe(index) return math.floor(index / course.profile.stripe_segments) % 2 == 0 end

-- The theme colours the surfaces that have no colour of their own: off, shoulder, road and wall.
function Look.surfaceColour(surface, theme, firstStripe)
  if surface.colour then return Look.shaded(surface.colour, firstStripe and 0 or -0.07) end
  if surface.name == "wall" then return theme.wall end
  return theme[(surface.name == "off" and "ground" or surface.name) .. (firstStripe and "_a" or "_b")]
end

-- The themes before and after the nearest change, and how far the one has faded into the other.
function Look.themeBlend(s)
  local fade, steps = 40, 40
  local from, to = Look.theme((Track.segmentAt(s - fade))), Look.theme((Track.segmentAt(s + fade)))
  if from == to then return from, to, 0 end
  local arrived = 0
  for i = 1, steps do
    if Look.theme((Track.segmentAt(s - fade + 2 * fade * i / steps))) == to then arrived = arrived + 1 end
  end
  return from, to, arrived / steps
end

local function frameOf(sprite, motion, seconds)
  for _, range in ipairs(sprite.ranges) do
    if range.name == motion then
      return range.first + math.floor(seconds * range.fps) % math.max(1, range.last - range.first + 1)
    end
  end
  return 0
end

local cutOut = love.graphics.newQuad(0, 0, 1, 1, 1, 1)
local function cut(sprite, frame, direction)
  local sheet = Look.image(sprite.image)
  local width, height = sprite.frame_width, sprite.frame_height
  cutOut:setViewport(frame * width, direction * height, width, height, sheet:getDimensions())
  return sheet
end

-- Draws an object that stands at x, y. `turn` is its heading less the camera's, in radians.
function Look.drawStanding(object, theme, turn, seconds, x, y, pixelsPerMetre)
  if object.role == "marker" then return end
  local sprite = sprites[theme .. " " .. (object.sprite or object.kind)]
  local direction = math.floor(turn / (2 * math.pi) * sprite.directions + 0.5) % sprite.directions
  local sheet = cut(sprite, frameOf(sprite, object.motion, seconds), direction)
  local scale = sprite.height_m * (object.scale or 1) * pixelsPerMetre / sprite.frame_height
  love.graphics.draw(sheet, cutOut, x, y, 0, scale, scale, sprite.anchor_x, sprite.anchor_y)
end

-- Draws an object from above, where one unit is a metre and y grows southward.
function Look.drawFromAbove(object, theme, x, y, heading)
  if object.role == "marker" then return end
  local sprite = sprites[theme .. " " .. (object.sprite or object.kind)]
  local sheet = sprite.top_image == "" and cut(sprite, 0, 0) or Look.image(sprite.top_image)
  if sprite.top_image ~= "" then cutOut:setViewport(0, 0, sheet:getWidth(), sheet:getHeight(),
    sheet:getDimensions()) end
  local _, _, width, height = cutOut:getViewport()
  local scale = sprite.top_width_m * (object.scale or 1) / width
  love.graphics.draw(sheet, cutOut, x, -y, heading, scale, scale, width / 2, height / 2)
end

return Look
