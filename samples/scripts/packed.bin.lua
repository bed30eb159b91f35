-- A packed binary, little-endian. Write ">" in place of each "<" for a big-endian machine.
--   header:  "ROAD", u16 segments, u16 objects
--   segment: s16 curve and s16 pitch in 8.8 fixed point, u8 width in quarter metres
--   object:  u16 segment, s16 offset in decimetres, u8 kind
local KINDS = {"tree", "tall-tree", "bush", "rock", "building", "lamp", "sign", "billboard"} -- Any other is 0.

local function round(value) return math.floor(value + 0.5) end

local numberOfKind = {}
for number, kind in ipairs(KINDS) do numberOfKind[kind] = number end

local segments = {}
for i, segment in ipairs(course.segments) do
  segments[i] = string.pack("<i2i2I1", round(segment.curve * 256), round(segment.pitch * 256), round(segment.width * 4))
end

local objects = {}
for _, object in ipairs(course.scenery) do
  if object.by_road then
    objects[#objects + 1] = string.pack("<I2i2I1", object.segment, round(object.offset * 10),
      numberOfKind[object.kind] or 0)
  end
end

return "ROAD" .. string.pack("<I2I2", #segments, #objects) .. table.concat(segments) .. table.concat(objects)
