-- The course's place in the game: whether it comes first, and where it leads.
local course = require("course")
local StageFiles = require("stage_files")

local Stage = {}

-- A stage that was exported by itself still names the others, but is played alone.
Stage.isInGame = StageFiles.inUse ~= nil
Stage.isFirst = not Stage.isInGame or course.stage == course.first_stage
Stage.ways = Stage.isInGame and course.next or {}
Stage.leadsOn = #Stage.ways > 0
Stage.title = course.name ~= "" and course.name or course.stage

-- Which of the ways a car takes. At a fork, its side of the road chooses.
function Stage.wayOf(car) return car.offset > 0 and #Stage.ways or 1 end

-- Open stages join into one road, which has only one start and one finish.
local function standsAtJoin(object)
  if course.closed or object.kind ~= "gantry" or not object.by_road then return false end
  if object.sprite == "finish-gantry" then return Stage.leadsOn end
  return not Stage.isFirst and object.s < 10
end

Stage.scenery = {}
for _, object in ipairs(course.scenery) do
  if not standsAtJoin(object) then table.insert(Stage.scenery, object) end
end

-- Whether the segment is painted as a start or finish line.
function Stage.isChequered(index)
  if course.closed then return index == 0 end
  if index == 0 then return Stage.isFirst end
  return index == #course.segments - 1 and not Stage.leadsOn
end

return Stage
