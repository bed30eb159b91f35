"""The example game, run by LÖVE on nothing but the exports."""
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
course.scenery, course.road.shoulder, course.road.kerbs, course.road.walls = {}, 0, false, false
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


def road_edges(picture):
    """For each row that shows ground, the first and last column of road."""
    for y in range(360):
        row = [picture[at:at + 3] for at in range(y * 2560, (y + 1) * 2560, 4)]
        road = [x for x, pixel in enumerate(row) if pixel in ROAD]
        yield (road[0], road[-1]) if road and all(pixel in ROAD or pixel in GRASS for pixel in row) else None


class Racer(ExportTest):
    def play(self, course, script, *arguments):
        game = self.folder / course.stem
        shutil.copytree(SAMPLES / "love-racer", game)
        self.write(course, "lua", game / "course.lua")
        self.write(course, "art", game / "art")
        (game / "main.lua").rename(game / "game.lua")
        (game / "main.lua").write_text(FAIL_AT_ONCE + script)
        return run("xvfb-run", "-a", "love", game, *arguments, cwd=self.folder,
                   env={**os.environ, "XDG_DATA_HOME": str(self.folder)}).stdout.decode()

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

    def test_it_counts_laps_in_both_modes(self):
        for course in ROADS:
            got = data(course)
            quickest = got["length_m"] / got["handling"]["top_speed"]
            modes = [[float(word) for word in line.split()] for line in self.play(course, TWO_RACES).splitlines()]
            self.assertEqual([len(laps) for laps in modes], [2 if got["closed"] else 1] * 2, course)
            for time in modes[0] + modes[1]:
                self.assertTrue(0.9 * quickest < time < 4 * quickest, (course, time, quickest))


if __name__ == "__main__":
    unittest.main()
