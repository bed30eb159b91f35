-- The pseudo-3D view. "Drawing the road" in docs/json-export.md explains the sums.
local course = require("course")
local drawSlice = require("road_slice")
local Look = require("look")
local Stage = require("stage")
local Track = require("track")

local profile = course.profile
local NEAREST_DEPTH = 0.05
local View = {}

local sceneryOf = {}
for _, object in ipairs(Stage.scenery) do
  if object.by_road then
    sceneryOf[object.segment] = sceneryOf[object.segment] or {}
    table.insert(sceneryOf[object.segment], object)
  end
end

local function bySegment(cars)
  local carsOf = {}
  for _, car in ipairs(cars) do
    local index = math.floor(car.s / course.segment_length_m)
    carsOf[index] = carsOf[index] or {}
    table.insert(carsOf[index], car)
  end
  return carsOf
end

-- How far an object is turned from the road's direction, in radians.
local function turnOf(object)
  if object.heading then return math.rad(object.heading) - select(3, Track.place(object.s, 0)) end
  return object.oncoming and math.pi or 0
end

-- The segment boundaries ahead of a camera at s. x and y are in game units, and depth is in segments.
local function boundariesFrom(s)
  local first = math.floor(s / course.segment_length_m)
  local t = s / course.segment_length_m - first
  local boundaries, x, y, dx, dy = {}, 0, 0, 0, 0
  for k = 0, profile.draw_segments + 1 do
    local index = course.closed and (first + k) % #course.segments or first + k
    local segment = course.segments[index + 1] or {curve = 0, pitch = 0}
    if k == 0 then
      dx, dy = -t * segment.curve, -t * segment.pitch
      x, y = -t * dx, -t * dy
    end
    boundaries[k + 1] = {x = x, y = y, depth = k - t, index = index}
    x, y = x + dx, y + dy
    dx, dy = dx + segment.curve, dy + segment.pitch
  end
  return boundaries
end

local function between(near, far, depth)
  local t = Track.clamp(depth - near.depth, 0, 1)
  return {x = Track.mix(near.x, far.x, t), y = Track.mix(near.y, far.y, t), depth = near.depth + t, share = t}
end

local function lensOf(height)
  return profile.screen_distance / profile.segment_depth * height / profile.screen_height
end

local function drawBackdrop(theme, opacity, turned, grade, width, height)
  local horizon, bands = height / 2 + 2, 24
  for band = 0, bands - 1 do
    Look.paint(theme.sky_top, theme.sky_low, ((band + 1) / bands) ^ 2, opacity)
    local depth = band + 1 < bands and horizon / bands or height
    love.graphics.rectangle("fill", 0, horizon * band / bands, width, depth)
  end
  love.graphics.setColor(1, 1, 1, opacity)
  local scale = height / 360
  for _, layer in ipairs(theme.layers) do
    if layer.image ~= "" then
      local image = Look.image(layer.image)
      -- Clamping repeats the bottom row, which fills the screen where the road falls away.
      image:setWrap("repeat", "clamp")
      local foot = horizon + 60 * layer.rate * math.tanh(8 * grade) * scale
      local view = love.graphics.newQuad(turned * 1000 * layer.rate, 0, width / scale, image:getHeight() + 360,
        image:getDimensions())
      love.graphics.draw(image, view, 0, foot - image:getHeight() * scale, 0, scale)
    end
  end
end

-- Draws from far to near, so that a crest hides what lies behind it. The camera is `behind` segments short of the
-- place at s and offset. Each of `cars` has a kind, s and offset.
function View.drawRoad(s, offset, behind, cars, seconds, width, height)
  local boundaries = boundariesFrom(s - behind * course.segment_length_m)
  local under = math.floor(behind - boundaries[1].depth) + 1
  local focus = behind > 0 and between(boundaries[under], boundaries[under + 1], behind) or {x = 0, y = 0}
  local function project(place)
    local zoom = lensOf(height) / place.depth
    return {x = width / 2 + (place.x - focus.x - offset / profile.unit_m) * zoom,
      y = height / 2 + (profile.camera_height + focus.y - place.y) * zoom * profile.vertical_scale,
      pixelsPerMetre = zoom / profile.unit_m, share = place.share, depth = place.depth}
  end
  local fog = Look.theme((Track.segmentAt(s))).fog
  local carsOf = bySegment(cars)

  for k = #boundaries - 1, 1, -1 do
    local from, to = boundaries[k], boundaries[k + 1]
    local near, far = between(from, to, NEAREST_DEPTH), between(from, to, profile.draw_segments)
    if far.depth > near.depth then
      drawSlice(project(near), project(far), from.index, fog, width)

      local standing = {unpack(sceneryOf[from.index] or {})}
      for _, car in ipairs(carsOf[from.index] or {}) do table.insert(standing, car) end
      table.sort(standing, function(a, b) return a.s > b.s end)
      for _, object in ipairs(standing) do
        local depth = from.depth + object.s / course.segment_length_m - from.index
        -- A car that has been passed would fill the screen.
        if depth > (object.heading and NEAREST_DEPTH or behind * 0.8) then
          local foot = project(between(from, to, depth))
          love.graphics.setColor(1, 1, 1, Track.clamp((1 - depth / profile.draw_segments) * 5, 0, 1))
          Look.drawStanding(object, object.theme or Track.segmentAt(object.s).theme, turnOf(object), seconds,
            foot.x + object.offset * foot.pixelsPerMetre, foot.y - (object.lift or 0) * foot.pixelsPerMetre,
            foot.pixelsPerMetre)
        end
      end
    end
  end
end

function View.draw(race, width, height)
  local car = race.car
  local from, to, share = Look.themeBlend(car.s)
  local grade = course.centre_line[select(2, Track.segmentAt(car.s)) + 1].grade
  drawBackdrop(from, 1, car.turned, grade, width, height)
  if share > 0 then drawBackdrop(to, share, car.turned, grade, width, height) end

  local motion = car.steer > 0.3 and "right" or car.steer < -0.3 and "left" or "straight"
  local own = {kind = "car", s = car.s, offset = car.offset, lift = car.wheels:height(), motion = motion}
  local cars = {own, unpack(race:otherCars())}
  -- From this far back, the car stands just above the bottom of the screen.
  local behind = profile.camera_height * profile.vertical_scale * lensOf(height) / (0.44 * height)
  View.drawRoad(car.s, car.offset, math.min(behind, profile.draw_segments / 2), cars, race.seconds, width, height)
end

return View
