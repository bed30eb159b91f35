-- Tables for the 6502, in the syntax of ca65. Each row is a run of equal segments, and each value has a table of its
-- own, so that one index register reads them all:  lda road_curve,x
local SCALE = 16 -- A byte holds a curve or a pitch times this.

-- Each rounding error goes into the next segment, or the road would drift.
local function rounder(name)
  local carry = 0
  return function(value)
    local whole = math.floor(value * SCALE + carry + 0.5)
    carry = value * SCALE + carry - whole
    assert(whole >= -128 and whole <= 127, ("a %s of %g does not fit a byte; lower SCALE"):format(name, value))
    return whole
  end
end

local roundCurve, roundPitch = rounder("curve"), rounder("pitch")
local rows = {}
for _, segment in ipairs(course.segments) do
  local curve, pitch, last = roundCurve(segment.curve), roundPitch(segment.pitch), rows[#rows]
  if last and last.curve == curve and last.pitch == pitch and last.count < 255 then
    last.count = last.count + 1
  else
    rows[#rows + 1] = {count = 1, curve = curve, pitch = pitch}
  end
end
if #rows > 256 then print(#rows .. " rows are more than one index register reaches.") end

local name = prefix .. "road"
local lines = {("%s_rows = %d"):format(name, #rows), ("%s_scale = %d"):format(name, SCALE)}
for _, key in ipairs{"count", "curve", "pitch"} do
  lines[#lines + 1] = ("\n%s_%s:"):format(name, key)
  for first = 1, #rows, 12 do
    local bytes = {}
    for i = first, math.min(first + 11, #rows) do bytes[#bytes + 1] = ("$%02x"):format(rows[i][key] & 0xff) end
    lines[#lines + 1] = "  .byte " .. table.concat(bytes, ", ")
  end
end
return table.concat(lines, "\n") .. "\n"
