-- The countdown. One clock lasts a whole drive, so each stage hands it on to the next.
local Clock = {}
Clock.__index = Clock

function Clock.new(seconds) return setmetatable({left = seconds}, Clock) end

function Clock:tick(seconds) self.left = math.max(0, self.left - seconds) end
function Clock:hasRunOut() return self.left <= 0 end

-- `properties` are a checkpoint's or a course's. They are the designer's own, so the bonus may not be a number.
function Clock:addBonus(properties)
  if type(properties.time_bonus) == "number" then self.left = self.left + properties.time_bonus end
end

return Clock
