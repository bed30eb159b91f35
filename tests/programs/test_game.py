"""The command line and the example racer on a whole game."""
import json
import os
import shutil
import unittest

import jsonschema
from export_support import CHICANE, SAMPLES, ExportTest, run

STAGES = ["beach", "pines", "dunes", "ridge", "harbour", "mesa"]

# The autopilot's line is moved to one side, and each stage that the car comes to is printed.
FOLLOW_NEXT = """
function love.errorhandler(why) print(debug.traceback(why)) os.exit(1) end
require("game")
function love.run()
  love.load({})
  local side, stage = tonumber(arg[2])
  for _ = 1, 60 * 100 do
    local course = require("course")
    if course.stage ~= stage then
      stage = course.stage
      for _, node in ipairs(course.racing_line) do node.offset = 4 * side end
      love.draw()
      print(stage)
    end
    love.update(1 / 60)
  end
  return function() return 0 end
end
"""


class Game(ExportTest):
    def setUp(self):
        super().setUp()
        self.root = shutil.copytree(SAMPLES / "coast-to-coast", self.folder / "game")
        self.game = self.root / "coast-to-coast.game.json"

    def chicane(self, *words, status=0):
        return run(CHICANE, *words, status=status, cwd=self.folder, env={"HOME": self.folder})

    def answer(self, *words):
        return json.loads(self.chicane(*words, "--json").stdout)

    def change_game(self, **keys):
        self.game.write_text(json.dumps(json.loads(self.game.read_text()) | keys))

    def test_the_sample_has_six_stages_without_problems_and_fits_the_schemas(self):
        self.assertEqual([course["stage"] for course in self.answer("info", self.game)["courses"]], STAGES)
        self.assertEqual(self.answer("check", self.game), {"problems": []})
        jsonschema.validate(json.loads(self.game.read_text()), json.loads(self.chicane("schema", "game").stdout))
        jsonschema.validate(json.loads((self.root / "mesa.course.json").read_text()),
                            json.loads(self.chicane("schema", "course").stdout))

    def test_the_autopilot_finishes_each_way_in_time(self):
        for named, way in (((), ["pines", "ridge"]), (["harbour"], ["pines", "harbour"]),
                           (["dunes"], ["dunes", "harbour"]), (["dunes", "mesa"], ["dunes", "mesa"])):
            drive = self.answer("drive", self.game, *(word for name in named for word in ("--stage", name)))
            self.assertEqual((drive["finished"], drive["stages"], drive["off_road_steps"]), (True, ["beach", *way], 0))
            self.assertAlmostEqual(drive["time_s"], drive["estimate_s"], delta=0.3)
            self.assertGreater(min(drive["time_left_s"]), 0)
        self.assertIn(b"no stage has that name", self.chicane("drive", self.game, "--stage", "x", status=2).stderr)

    def test_a_change_to_the_game_reaches_every_remembered_export(self):
        self.chicane("export", self.game, "--format", "json", "--cell", 4, "-o", "out/{name}.json", "--remember")
        self.assertEqual(json.loads(self.game.read_text())["exports"][0]["path"], "../out/{name}.json")
        self.change_game(profile={"camera_height": 150})
        self.chicane("export", self.game)
        exports = {name: json.loads((self.folder / "out" / f"{name}.json").read_text()) for name in STAGES}
        self.assertEqual({export["profile"]["camera_height"] for export in exports.values()}, {150})
        self.assertEqual(exports["dunes"]["next"], ["harbour", "mesa"])
        self.assertEqual((exports["mesa"]["next"], exports["mesa"]["first_stage"]), ([], "beach"))

    def test_info_gives_the_grid_of_the_frame(self):
        frame = {"west": -50, "north": 300, "width": 100, "height": 340, "cell": 1}
        course = self.course(version=2, segments=[{"count": 100}], closed=False, frame=frame)
        self.assertEqual(self.answer("info", course)["terrain"], frame)

    def test_remembering_an_export_tells_of_the_keys_that_it_renames(self):
        course = self.course(segments=[{"count": 100}], grid="mine")
        told = self.chicane("export", course, "--format", "c", "--numbers", "small", "-o", "a.h", "--remember")
        self.assertIn("grid → own_grid", (told.stdout + told.stderr).decode())
        self.assertEqual(json.loads(course.read_text())["own_grid"], "mine")

    def test_the_c_header_names_the_next_stages(self):
        self.chicane("export", self.root / "beach.course.json", "--format", "c", "--cell", 4, "-o", "beach.h")
        (self.folder / "main.c").write_text('#include <stdint.h>\n#include <stdio.h>\n#include "beach.h"\n'
                                            'int main(void) { printf("%d %s", COURSE_NEXT_COUNT, course_next[1]); }')
        run("cc", "-std=c99", "main.c", cwd=self.folder)
        self.assertEqual(run(self.folder / "a.out").stdout, b"2 dunes")

    def test_nothing_is_exported_with_defaults(self):
        for damage in (lambda: self.game.write_text("{"), self.game.unlink):
            damage()
            for target in (self.root / "beach.course.json", self.game):
                for words in (["check"], ["info"], ["drive"], ["export", "--format", "json", "-o", "{name}.json"]):
                    self.assertIn(b"coast-to-coast.game.json", self.chicane(*words, target, status=2).stderr)
        self.assertEqual(list(self.folder.glob("*.json")), [])

    def test_an_export_replaces_neither_the_game_nor_another_stages_file(self):
        self.chicane("export", self.root / "beach.course.json", "--format", "json", "-o", self.game, status=2)
        self.change_game(exports=[{"format": "svg", "path": "map.svg"}])
        self.assertIn(b"{name}", self.chicane("export", self.game, "--approve", status=2).stderr)
        self.assertFalse((self.root / "map.svg").exists())

    def test_the_example_game_follows_next_by_the_side_of_the_road(self):
        racer = shutil.copytree(SAMPLES / "love-racer", self.folder / "racer")
        self.chicane("export", self.game, "--format", "lua", "-o", "racer/stages/{name}.lua")
        self.chicane("export", self.game, "--format", "art", "-o", "racer/stages/{name}")
        (racer / "main.lua").rename(racer / "game.lua")
        (racer / "main.lua").write_text(FOLLOW_NEXT)
        for side, way in ((-1, ["beach", "pines", "ridge"]), (1, ["beach", "dunes", "mesa"])):
            played = run("xvfb-run", "-a", "love", racer, side, env={**os.environ, "XDG_DATA_HOME": str(self.folder)})
            self.assertEqual(played.stdout.decode().split(), way)


if __name__ == "__main__":
    unittest.main()
