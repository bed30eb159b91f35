"""Branches and the race on the command line and in the exports.

The course runs 1,000 m north from the origin. Its branch leaves at 300 m, runs 40 m to the east, and joins at 700 m.
"""
import json
import unittest
from pathlib import Path
from xml.etree import ElementTree

from export_support import CHICANE, SAMPLES, ExportTest, data, export, run, tiled_properties

RACE = Path(__file__).resolve().parents[1] / "data/fixtures/v2-race.course.json"


def reported(command, course, *options):
    return json.loads(run(CHICANE, command, course, "--json", *options).stdout)


class Race(ExportTest):
    def test_json_has_the_branch_with_all_that_stands_on_it(self):
        [branch] = data(RACE)["branches"]
        self.assertEqual([branch[key] for key in ("name", "kind", "from_s", "to_s", "properties")],
                         ["Pits", "pit", 300, 700, {"limit": 20}])
        line = branch["centre_line"]
        self.assertClose([[end["x"], end["y"]] for end in (line[0], line[-1])], [[0, 300], [0, 700]], 0.01)
        self.assertEqual([(gate["number"], round(gate["x"])) for gate in branch["gates"]], [(1, 40)])
        self.assertEqual([each["offset"] for each in branch["offsets"] if each["segment"] == 250], [40])
        coins = [each for each in branch["scenery"] if each["kind"] == "coin"]
        self.assertEqual({(coin["offset"], coin["role"], coin["properties"]["worth"]) for coin in coins},
                         {(-1, "pickup", 10), (1, "pickup", 10)})

    def test_json_has_the_grid_the_traffic_and_the_clock(self):
        got = data(RACE)
        self.assertEqual([(slot["x"], slot["y"]) for slot in got["grid"]],
                         [(x, y) for y in (10, 0) for x in (-4, 0, 4)])
        self.assertEqual([got["traffic"][0][key] for key in ("from_s", "to_s", "oncoming", "vehicles")],
                         [100, 900, True, [{"kind": "van"}]])
        self.assertEqual((got["time_limit"], got["gates"][1]["properties"]), (30, {"time_bonus": 20}))
        self.assertEqual([(each["kind"], each["sprite"]) for each in got["scenery"]],
                         [("gantry", "gantry"), ("checkpoint-gantry", "checkpoint-gantry"),
                          ("gantry", "finish-gantry")])

    def test_the_c_header_compiles(self):
        self.write(RACE, "c", "race.h", "--prefix", "race")
        (self.folder / "game.c").write_text('#include "race.h"\nint main(void) { return 0; }\n')
        run("cc", "-std=c99", "-pedantic-errors", "-fsyntax-only", self.folder / "game.c")

    def test_tiled_gltf_and_svg_carry_the_branch(self):
        tiled = ElementTree.parse(self.write(RACE, "tiled", "race.tmx"))
        layers = {layer.get("name"): layer for layer in tiled.iter("objectgroup")}
        self.assertEqual(len(layers["grid"]), 6)
        self.assertEqual(float(tiled_properties(layers["waypoints"][-1])["chicane_speed"]), 60)
        self.assertEqual(layers["branch 1"][0].get("name"), "Pits")
        names = {node["name"] for node in json.loads(export(RACE, "gltf"))["nodes"]}
        self.assertLessEqual({"branch", "grid-6", "traffic", "clock", "coin"}, names)
        self.assertIn(b'id="branch-1"', export(RACE, "svg"))

    def test_a_format_without_room_says_what_it_leaves_out(self):
        notes = run(CHICANE, "export", RACE, "--format", "pico8", "-o", "-").stderr.decode()
        for part in ("branches", "traffic", "grid", "time limit"):
            self.assertIn(part, notes)

    def test_drive_takes_a_branch_by_name_and_tells_the_time_left(self):
        direct = reported("drive", RACE)
        by_pits = reported("drive", RACE, "--via", "Pits")
        saves = reported("info", RACE)["branches"][0]["saves_s"]
        self.assertAlmostEqual(direct["lap_times_s"][0] - by_pits["lap_times_s"][0], saves, delta=0.3)
        self.assertAlmostEqual(direct["time_left_s"][1], 30 + 20 - direct["lap_times_s"][0], delta=0.01)
        self.assertIn(b"Pits", run(CHICANE, "drive", RACE, "--via", "Nowhere", status=2).stderr)

    def test_the_samples_have_a_whole_race(self):
        kart = data(SAMPLES / "kart-circuit.course.json")
        self.assertEqual(sorted(branch["kind"] for branch in kart["branches"]), ["pit", "route"])
        self.assertIn("pickup", {each["role"] for each in kart["scenery"]})
        coast = SAMPLES / "coast-stage.course.json"
        self.assertTrue(data(coast)["traffic"])
        self.assertGreater(min(reported("drive", coast)["time_left_s"]), 0)


if __name__ == "__main__":
    unittest.main()
