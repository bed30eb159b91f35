-- Tables for the 68000, in Motorola's syntax. Each record is a row of words, and a -1 ends its list.
local SCALE = 256 -- Curves and pitches are 8.8 fixed point.

local lines = {}
local function words(...)
  local values = {...}
  for _, value in ipairs(values) do assert(value >= -32768 and value <= 32767, value .. " does not fit a word") end
  lines[#lines + 1] = "\tdc.w\t" .. table.concat(values, ",")
end
local function label(name, comment) lines[#lines + 1] = ("* %s\n%s%s:"):format(comment, prefix, name) end
local function round(value) return math.floor(value + 0.5) end

-- Rounding the running sums keeps the errors from adding up.
local runs, curves, pitches = {}, 0, 0
for _, segment in ipairs(course.segments) do
  local curve = round(curves + segment.curve * SCALE) - round(curves)
  local pitch = round(pitches + segment.pitch * SCALE) - round(pitches)
  curves, pitches = curves + segment.curve * SCALE, pitches + segment.pitch * SCALE
  local last = runs[#runs]
  if last and last.curve == curve and last.pitch == pitch then
    last.count = last.count + 1
  else
    runs[#runs + 1] = {count = 1, curve = curve, pitch = pitch}
  end
end

label("road", "count, curve, pitch")
for _, run in ipairs(runs) do words(run.count, run.curve, run.pitch) end
words(-1)

label("checkpoints", "segment")
for _, gate in ipairs(course.gates) do
  if gate.kind == "checkpoint" then words(gate.segment) end
end
words(-1)

return table.concat(lines, "\n") .. "\n"
