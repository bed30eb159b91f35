-- Text and panels that can be read on any background.
local Look = require("look")

local Lettering = {
  ACCENT = "#ffd23c", WHITE = "#ffffff", DARK = "#10131c", RED = "#ff4030",
  small = love.graphics.newFont(15), large = love.graphics.newFont(32), huge = love.graphics.newFont(64),
}

-- Writes one line. A title can be of any length, so it shrinks to fit the width.
function Lettering.plain(font, text, x, y, width, align)
  text = text:gsub("\n", " ")
  local scale = math.min(1, width / (font:getWidth(text) + 1))
  local lowered = (1 - scale) * font:getHeight() / 2
  love.graphics.setFont(font)
  love.graphics.printf(text, x, y + lowered, width / scale, align, 0, scale)
end

-- The same, with a shadow.
function Lettering.write(font, colour, text, x, y, width, align)
  Look.paint(Lettering.DARK, nil, 0, 0.7)
  Lettering.plain(font, text, x + 2, y + 2, width, align)
  Look.paint(colour)
  Lettering.plain(font, text, x, y, width, align)
end

function Lettering.panel(x, y, width, height)
  Look.paint(Lettering.DARK, nil, 0, 0.55)
  love.graphics.rectangle("fill", x, y, width, height, 10)
end

return Lettering
