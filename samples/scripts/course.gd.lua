-- GDScript for Godot 4, where y is up and north is -z. Use it as:  const Course = preload("res://lap.gd")
local lines = {"extends RefCounted"}
local function add(pattern, ...) lines[#lines + 1] = pattern:format(...) end

-- A name may hold quotes and line breaks, which must not end the string.
local function quoted(text)
  return '"' .. text:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
end
local function place(item) return ("Vector3(%.3f, %.3f, %.3f)"):format(item.x, item.z, -item.y) end

local function list(name, items, describe)
  add("\nconst %s = [", name)
  for _, item in ipairs(items) do add("\t%s,", describe(item)) end
  add("]")
end

add("\nconst NAME = %s", quoted(course.name))
add("const CLOSED = %s", course.closed)
add("const LENGTH = %.3f", course.length_m)
list("CENTRE_LINE", course.centre_line, place)
list("CURVES", course.segments, function(segment) return ("%.6f"):format(segment.curve) end)
list("GATES", course.gates, function(gate)
  return ('{"kind": %s, "position": %s, "width": %.2f}'):format(quoted(gate.kind), place(gate), gate.width)
end)
list("SCENERY", course.scenery, function(object)
  return ('{"kind": %s, "position": %s}'):format(quoted(object.kind), place(object))
end)

return table.concat(lines, "\n") .. "\n"
