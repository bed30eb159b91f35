-- Finds the exports: one course in course.lua and art/, or a game's stages in stages/NAME.lua and stages/NAME/.
local StageFiles = {}

-- These read the course when they are first required, so another stage needs them afresh.
local READ_THE_COURSE = {"bands", "bumps", "fork_sign", "ground", "hud", "lettering", "look", "race", "rivals",
  "road_car", "road_slice", "road_view", "stage", "top_car", "top_view", "track", "traffic", "wheels"}

local function read(file) return assert(love.filesystem.load(file))() end

-- The name of the game's first stage, or nil if there is no game. Every stage names it.
function StageFiles.first()
  for _, file in ipairs(love.filesystem.getDirectoryItems("stages")) do
    if file:match("%.lua$") then
      local first = read("stages/" .. file).first_stage
      if first and first ~= "" then return first end
    end
  end
end

function StageFiles.has(name) return love.filesystem.getInfo("stages/" .. name .. ".lua") end

-- What the designer called a stage. `name` is that of its file, as in the list `next`.
function StageFiles.titleOf(name)
  local title = StageFiles.has(name) and read("stages/" .. name .. ".lua").name or ""
  return title ~= "" and title or name
end

function StageFiles.hasSingleCourse()
  return love.filesystem.getInfo("course.lua") and love.filesystem.getInfo("art/art.lua")
end

-- From now on, require("course") gives this stage.
function StageFiles.use(name)
  local art = read("stages/" .. name .. "/art.lua")
  art.folder = "stages/" .. name .. "/"
  for _, module in ipairs(READ_THE_COURSE) do package.loaded[module] = nil end
  package.loaded["course"] = read("stages/" .. name .. ".lua")
  package.loaded["art.art"] = art
  StageFiles.inUse = name
end

return StageFiles
