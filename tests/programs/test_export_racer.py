"""The example game, run by LÖVE on nothing but the exports."""
import json
import os
import shutil
import unittest

from export_support import CHICANE, ROADS, SAMPLES, ExportTest, data, pixels, run

GRASS = {bytes((114, 185, 66)), bytes((22, 174, 63))}
ROAD = {bytes(colour) for colour in ((133, 149, 158), (149, 168, 179), (255, 255, 255), (228, 236, 252))}

FAIL_AT_ONCE = "function love.errorhandler(why) print(debug.traceback(why)) os.exit(1) end\n"

# Strips the data down to what `render --bare` shows, and leaves the game's own drawing as it is.
BARE_ROAD = """
local course = require("course")
course.scenery = {}
for _, section in ipairs(course.cross_sections) do
  for _, side in ipairs(section.sides) do
    side.shoulder, side.shoulder_end, side.kerbs, side.walls = 0, 0, false, false
  end
end
for _, theme in ipairs(course.themes) do
  theme.fog_amount, theme.ground_a, theme.ground_b = 0, "#72b942", "#72b942"
  theme.road_a, theme.road_b, theme.line_a, theme.line_b = "#85959e", "#85959e", "#ffffff", "#ffffff"
end
function love.load(places)
  for _, s in ipairs(places) do
    local canvas = love.graphics.newCanvas(640, 360)
    canvas:renderTo(function() require("road_view").drawRoad(tonumber(s), 0, 0, {}, 0, 640, 360) end)
    local file = io.open(s .. ".rgba", "wb")
    file:write(canvas:newImageData():getString())
    file:close()
  end
  love.event.quit()
end
"""

# Lets the game's autopilot race in both modes, drawing now and then.
TWO_RACES = """
local Race = require("race")
local new, race = Race.new
function Race.new(...) race = new(...) return race end
require("game")
function love.run()
  love.load({})
  for _ = 1, 2 do
    for frame = 0, 60 * 400 do
      if #race.laps == 2 or race.finished then break end
      love.update(1 / 60)
      if frame % 900 == 0 then love.draw() end
    end
    love.draw()
    print(table.concat(race.laps, " "))
    love.keypressed("tab")
  end
  return function() return 0 end
end
"""

# Both views of a car at each of the places.
VIEWS = """
local Race, Track = require("race"), require("track")
function love.load(places)
  for _, mode in ipairs({"road", "top"}) do
    for _, s in ipairs(places) do
      local race, canvas = Race.new(require(mode .. "_car")), love.graphics.newCanvas(640, 360)
      race.rivals, race.car.s, race.car.x, race.car.y = {}, tonumber(s), Track.place(tonumber(s), 0)
      canvas:renderTo(function() require(mode .. "_view").draw(race, 640, 360) end)
      local file = io.open(mode .. s .. ".rgba", "wb")
      file:write(canvas:newImageData():getString())
      file:close()
    end
  end
  love.event.quit()
end
"""

# Each argument is "s,offset,speed,steer,steps". Prints where either kind of car gets to with the pedal down.
DRIVES = """
local Track = require("track")
function love.load(drives)
  for _, mode in ipairs({"road", "top"}) do
    for _, drive in ipairs(drives) do
      local car, steer, steps = require(mode .. "_car").new()
      car.s, car.offset, car.speed, steer, steps = loadstring("return " .. drive)()
      car.x, car.y = Track.place(car.s, car.offset)
      for _ = 1, steps do car:step({pedal = 1, steer = steer}, 1 / 60, function() end) end
      print(car.offset, car.speed, car.wheels:height())
    end
  end
  love.event.quit()
end
"""

# Starts the game as F9 does, and gives the script that follows its `race` and ways to drive and to report.
SCRIPTED = """
require("game")
local load, race = love.load
local function watch()
  local Race = require("race")
  local new = Race.new
  function Race.new(...) race = new(...) return race end
end
local StageFiles = require("stage_files")
local use = StageFiles.use
function StageFiles.use(name) use(name) watch() end
if not StageFiles.first() then watch() end
local function wait(seconds) for _ = 1, seconds * 60 do love.update(1 / 60) end end
local function report(...)
  love.draw()
  local words = {}
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    words[i] = type(value) == "string" and ("%%q"):format(value) or tostring(value or false)
  end
  print("[" .. table.concat(words, ",") .. "]")
end
function love.load()
  load({})
  %s
  love.event.quit()
end
"""

# The car reaches 20 m/s at once and goes no faster, so that a distance gives a time.
STEADY = {"model": "arcade", "top_speed": 20, "acceleration": 200, "braking": 20}


def road_edges(picture):
    """For each row that shows ground, the first and last column of road."""
    for y in range(360):
        row = [picture[at:at + 3] for at in range(y * 2560, (y + 1) * 2560, 4)]
        road = [x for x, pixel in enumerate(row) if pixel in ROAD]
        yield (road[0], road[-1]) if road and all(pixel in ROAD or pixel in GRASS for pixel in row) else None


class Racer(ExportTest):
    def play(self, course, script, *arguments, **variables):
        game = self.folder / course.stem
        shutil.copytree(SAMPLES / "love-racer", game, dirs_exist_ok=True)
        is_game = course.name.endswith(".game.json")
        self.write(course, "lua", game / ("stages/{name}.lua" if is_game else "course.lua"))
        self.write(course, "art", game / ("stages/{name}" if is_game else "art"))
        (game / "main.lua").rename(game / "game.lua")
        (game / "main.lua").write_text(FAIL_AT_ONCE + script)
        return run("xvfb-run", "-a", "love", game, *arguments, cwd=self.folder,
                   env={**os.environ, "XDG_DATA_HOME": str(self.folder), **variables}).stdout.decode()

    def reports(self, course, script, **variables):
        lines = self.play(course, SCRIPTED % script, **variables).splitlines()
        return [json.loads(line) for line in lines if line.startswith("[")]

    def straight(self, file="straight", checkpoint_bonus=0, **keys):
        """400 m with a checkpoint half way, and four lanes of 3 m."""
        rows = [{"id": 1, "count": 100},
                {"id": 2, "count": 100, "tag": "checkpoint", "properties": {"time_bonus": checkpoint_bonus}}]
        return self.course(file, **{"version": 2, "closed": False, "profile": {"segment_m": 2}, "handling": STEADY,
                                    "road": {"width": 12, "lanes": 4}, "segments": rows, **keys})

    def test_its_road_edges_are_those_of_the_bare_render(self):
        course, places = SAMPLES / "mountain-pass.course.json", ("205.3", "611", "1040.9", "1502.5", "1890.1")
        self.play(course, BARE_ROAD, *places)
        for s in places:
            run(CHICANE, "render", course, "--view", "road", "--bare", "--at", s, "--size", "640x360", "-o",
                self.folder / "bare.png")
            ours = list(road_edges(pixels(self.folder / "bare.png", "rgba")))
            games = list(road_edges((self.folder / f"{s}.rgba").read_bytes()))
            self.assertGreater(sum(1 for row in ours if row), 100)
            self.assertLessEqual(sum(1 for a, b in zip(ours, games) if bool(a) != bool(b)), 1, s)
            for y, pair in enumerate(zip(ours, games)):
                if all(pair):
                    self.assertClose(*pair, 2, f"row {y} at {s} m")

    def test_it_draws_tunnels_and_sides(self):
        self.play(self.zoned_course(), VIEWS, 30, 150, 520)

        def count(picture, channels, columns=range(640), rows=range(360)):
            """Pixels of a pure hue, in any shade."""
            colours = (self.folder / f"{picture}.rgba").read_bytes()
            return sum(all((colours[(y * 640 + x) * 4 + i] > 60 if lit else colours[(y * 640 + x) * 4 + i] < 30)
                           for i, lit in enumerate(channels)) for y in rows[::4] for x in columns[::4])

        water, rock, lining = (0, 0, 1), (1, 0, 1), (1, 0, 0)
        left, right, top = range(320), range(320, 640), range(40)
        for mode in ("road", "top"):
            self.assertGreater(count(f"{mode}30", water, right), 50, mode)
            self.assertEqual(count(f"{mode}30", water, left), 0, mode)
            self.assertGreater(count(f"{mode}30", rock, left), 300, mode)
            self.assertEqual(count(f"{mode}520", water) + count(f"{mode}520", rock), 0, mode)
        self.assertGreater(count("road150", lining, rows=top), 0.9 * 160 * 10)
        self.assertGreater(count("top150", lining, rows=top), 100)

    def drives(self, course, *drives):
        lines = self.play(course, DRIVES, *(",".join(map(str, drive)) for drive in drives)).splitlines()
        ends = [dict(zip(("offset", "speed", "height"), map(float, line.split()))) for line in lines]
        return ends[:len(drives)], ends[len(drives):]

    def test_both_cars_feel_surfaces_and_walls(self):
        course = self.zoned_course()
        top_speed = data(course)["handling"]["top_speed"]
        for boosted, beside, area, bridge, tunnel, ice, road in self.drives(
                course, (241, 1, top_speed, 0, 20), (241, -4, top_speed, 0, 20), (401, 4, 0.25 * top_speed, 0, 20),
                (381, 4, 0.25 * top_speed, 0, 20), (145, 0, 15, 1, 90), (300, 0, 30, 1, 15), (520, 0, 30, 1, 15)):
            self.assertGreater(boosted["speed"], 1.1 * top_speed)
            self.assertEqual((beside["speed"], area["speed"]), (top_speed, 0.25 * top_speed))
            self.assertGreater(bridge["speed"], 0.3 * top_speed)
            self.assertClose(tunnel["offset"], 6, 0.5)
        # Only the top-down car needs grip to turn on a straight.
        self.assertClose(ice["offset"] / road["offset"], 0.35, 0.02)

    def test_both_cars_jump_and_are_put_back(self):
        def area(surface, south, north):
            return {"surface": surface, "corners": [[2, south], [9, south], [9, north], [2, north]]}

        course = self.zoned_course(zones=[], surfaces=[{"name": "lava", "effect": "hazard"}],
                                   areas=[area("jump", 100, 104), area("lava", 106, 116), area("lava", 206, 216)])
        for flying, burnt in self.drives(course, (98, 4, 40, 0, 24), (198, 4, 40, 0, 24)):
            self.assertTrue(flying["height"] > 1 and flying["speed"] > 40 and abs(flying["offset"] - 4) < 0.01, flying)
            self.assertTrue(burnt["speed"] < 5 and abs(burnt["offset"]) < 2, burnt)

    def test_it_counts_laps_in_both_modes(self):
        for course in [*ROADS, self.zoned_course()]:
            got = data(course)
            quickest = got["length_m"] / got["handling"]["top_speed"]
            modes = [[float(word) for word in line.split()] for line in self.play(course, TWO_RACES).splitlines()]
            self.assertEqual([len(laps) for laps in modes], [2 if got["closed"] else 1] * 2, course)
            for time in modes[0] + modes[1]:
                self.assertTrue(0.9 * quickest < time < 4 * quickest, (course, time, quickest))

    def test_the_clock_gains_a_bonus_and_runs_out(self):
        script = """for _, seconds in ipairs({5, 7, 2, 3}) do
                      wait(seconds) report(race.clock.left, race.news == "TIME UP", race.car.speed)
                    end"""
        # The checkpoint comes after 10 s, and the finish would after 20 s.
        got = self.reports(self.straight(time_limit=11, checkpoint_bonus=4), script, CHICANE_AT_M="0")
        self.assertClose([left for left, _, _ in got], [11 - 5, 11 + 4 - 12, 11 + 4 - 14, 0], 1e-6)
        self.assertEqual([is_up for _, is_up, _ in got], [False, False, False, True])
        self.assertEqual(got[-1][2], 0)

    def test_a_lap_adds_the_courses_bonus(self):
        keys = json.loads((SAMPLES / "figure-eight.course.json").read_text())
        course = self.course(**{**keys, "version": 2, "time_limit": 500, "properties": {"time_bonus": 7}})
        script = "repeat wait(1) until #race.laps == 2 report(race.clock.left + race.seconds, #race.rivals)"
        bonuses = sum(gate["properties"].get("time_bonus", 0) for gate in data(course)["gates"])
        self.assertClose(self.reports(course, script), [[500 + 2 * (bonuses + 7), 7]], 1e-6)

    def test_a_drive_from_the_middle_has_no_clock_and_pulls_up_past_the_finish(self):
        script = """wait(15) report(race.clock ~= nil, race.news, race.car.speed) report(race.car.s)
                    for _, rival in ipairs(race.rivals) do report(rival.s) end"""
        end, [stop], *rivals = self.reports(self.straight(time_limit=3), script, CHICANE_AT_M="250")
        self.assertEqual(end, [False, "FINISH", 0])
        # The finish is just short of the end, and braking takes v² / 2a.
        self.assertClose(stop, 400 + 20 ** 2 / (2 * 20), 3)
        for [behind], [ahead] in zip(rivals, rivals[1:]):
            self.assertGreater(ahead - behind, 4)

    def test_a_game_has_one_clock_and_no_rivals(self):
        game = SAMPLES / "coast-to-coast" / "coast-to-coast.game.json"
        beach = data(game.with_name("beach.course.json"))
        script = """local Stage = require("stage")
                    local finishes = 0
                    for _, object in ipairs(Stage.scenery) do
                      if object.sprite == "finish-gantry" then finishes = finishes + 1 end
                    end
                    report(Stage.title, #race.rivals, finishes, race.clock and race.clock.left)
                    repeat wait(1) until require("stage") ~= Stage or race:isOver()
                    report(race.clock and race.clock.left + race:lapTime())"""
        start, onward = self.reports(game, script)
        self.assertEqual(start, ["Palm beach", 0, 0, beach["time_limit"]])
        self.assertClose(onward, [beach["time_limit"] + beach["properties"]["time_bonus"]], 1e-6)
        self.assertEqual(self.reports(game, script, CHICANE_NAME="mesa", CHICANE_AT_M="0"),
                         [["Sunset mesa", 0, 1, False], [False]])

    def test_traffic_follows_its_rules(self):
        second_half = {"from": {"id": 2, "fraction": 0}, "to": {"id": 2, "fraction": 1}}
        course = self.straight(traffic=[
            {**second_half, "density": 25, "speed": 10, "first_lane": 4, "last_lane": 4, "kinds": [{"kind": "van"}]},
            {**second_half, "density": 10, "speed": 15, "oncoming": True, "first_lane": 1, "last_lane": 1,
             "kinds": [{"kind": "lorry"}]}])
        script = """love.keypressed("space")
                    for _ = 1, 2 do
                      wait(7)
                      for _, car in ipairs(race:otherCars()) do
                        if car.rule then report(car.kind, car.offset, car.s) end
                      end
                    end"""
        got = self.reports(course, script)
        self.assertEqual([car[:2] for car in got], ([["van", 4.5]] * 5 + [["lorry", -4.5]] * 2) * 2)
        for (kind, _, before), (_, _, after) in zip(got[:7], got[7:]):
            self.assertTrue(200 <= before <= 400 and 200 <= after <= 400, (before, after))
            self.assertClose((after - before) % 200, 7 * (10 if kind == "van" else -15) % 200, 1e-6)

    def test_traffic_is_drawn_and_slows_a_car_that_hits_it(self):
        course = self.straight(traffic=[{"density": 2.5, "speed": 5, "first_lane": 3, "last_lane": 3}])
        script = """local function picture(mode)
                      local canvas = love.graphics.newCanvas(640, 360)
                      canvas:renderTo(function() require(mode .. "_view").draw(race, 640, 360) end)
                      return canvas:newImageData():getString()
                    end
                    for _, mode in ipairs({"road", "top"}) do
                      for _, offset in ipairs({1.5, -1.5}) do
                        love.keypressed("r")
                        local car, slowest = race.car, math.huge
                        race.traffic.cars[1].along = 100
                        race:step({pedal = 0, steer = 0}, 1 / 60)
                        car.s, car.offset, car.speed = 80, offset, 20
                        car.x, car.y = require("track").place(car.s, offset)
                        local withTraffic = picture(mode)
                        race.traffic.onRoad = {}
                        local isDrawn = withTraffic ~= picture(mode)
                        for _ = 1, 180 do
                          race:step({pedal = 1, steer = 0}, 1 / 60)
                          slowest = math.min(slowest, car.speed)
                        end
                        report(isDrawn, slowest <= 5, slowest == 20)
                      end
                      love.keypressed("tab")
                    end"""
        same_lane, next_lane = [True, True, False], [True, False, True]
        self.assertEqual(self.reports(course, script), [same_lane, next_lane] * 2)


if __name__ == "__main__":
    unittest.main()
