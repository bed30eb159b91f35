-- Rivals keep near the racing line, and nothing can hit them.
local course = require("course")
local Track = require("track")

local COUNT = 7
local Rivals = {}

-- The quickest starts in front, so that they do not run into one another.
function Rivals.new()
  local rivals = {}
  for number = 1, COUNT do
    rivals[number] = {
      kind = "rival-" .. number, s = 9 * number, speed = 0, offset = 0,
      lane = number % 2 == 0 and 0.25 or -0.25, pace = 0.74 + 0.03 * number,
    }
  end
  return rivals
end

function Rivals.move(rivals, seconds)
  for _, rival in ipairs(rivals) do
    local offset, speed = Track.racing(rival.s)
    rival.speed = math.min(rival.speed + course.handling.acceleration * rival.pace * seconds, speed * rival.pace)
    rival.s = Track.wrap(rival.s + rival.speed * seconds)
    rival.offset = offset * 0.3 + rival.lane * Track.segmentAt(rival.s).width
  end
end

return Rivals
