"""The `chicane` command's contract: its keys, exit statuses and outputs."""
import json
import math
import subprocess
import unittest

from export_support import CHICANE, ROADS, TOWN, ExportTest, export, pixels, rows, run

COMMANDS = ["info", "check", "import", "convert", "close", "render", "drive", "export"]
POINTS = [{"x": 0, "y": 150, "tag": "start"}, {"x": 0, "y": 300, "radius": 40}, {"x": 200, "y": 300, "radius": 40},
          {"x": 200, "y": 150, "tag": "checkpoint"}, {"x": 200, "y": 0, "radius": 40}, {"x": 0, "y": 0, "radius": 40}]
LENGTH = 1000 - 8 * 40 + 2 * math.pi * 40
# 100 m north, and then 100 m of an arc of radius 100 m.
ROWS = [{"count": 50}, {"count": 50, "curve": 2}]
GRASS = {(114, 185, 66), (22, 174, 63)}


def report(*words, status=0):
    return json.loads(run(CHICANE, *words, "--json", status=status).stdout)


class CommandTest(ExportTest):
    def setUp(self):
        super().setUp()
        self.lap = self.course("lap", points=POINTS)
        self.table = self.course("table", segments=ROWS)

    def test_help_and_version(self):
        self.assertRegex(run(CHICANE, "--version").stdout.decode(), r"^Chicane \d+\.\d+\.\d+\n$")
        overview = run(CHICANE, "--help").stdout.decode()
        for command in COMMANDS:
            self.assertRegex(overview, rf"\n +{command} ")
            self.assertRegex(run(CHICANE, command, "--help").stdout.decode(), rf"Example:\s+chicane {command} ")

    def test_info_of_points(self):
        info = report("info", self.lap)
        expected = {"length_m": LENGTH, "closed": True, "layout": "points", "points": 6, "segments": round(LENGTH / 2),
                    "checkpoints": 1, "gap_m": 0}
        self.assertClose({key: info[key] for key in expected}, expected, 1e-3)
        terrain = info["terrain"]
        self.assertEqual(terrain["cell"], 0.5)
        # Road and shoulder reach 8 m from the centre line.
        margins = (-terrain["west"], terrain["north"] - 300, terrain["west"] + terrain["width"] / 2 - 200,
                   terrain["height"] / 2 - terrain["north"])
        self.assertTrue(all(8 <= margin < 50 for margin in margins), margins)

    def test_info_of_a_table(self):
        info = report("info", self.table)
        expected = {"length_m": 200, "layout": "segments", "rows": 2, "segments": 100, "checkpoints": 0,
                    "gap_m": math.hypot(100 - 100 * math.cos(1), 100 + 100 * math.sin(1))}
        self.assertClose({key: info[key] for key in expected}, expected, 1e-3)
        self.assertRegex(run(CHICANE, "info", self.table).stdout.decode(), r"length_m +200")

    def test_check_fails_on_errors_only(self):
        self.assertEqual({each["severity"] for each in report("check", self.lap)["problems"]}, {"hint"})
        self.assertEqual(report("check", TOWN), {"problems": []})
        self.assertIn(("lap-gap", "warning"),
                      [(each["code"], each["severity"]) for each in report("check", self.table)["problems"]])
        tight = self.course("tight", points=[POINTS[0], {"x": 0, "y": 300, "radius": 2}, *POINTS[2:]])
        problem = report("check", tight, status=1)["problems"][0]
        self.assertEqual((problem["code"], problem["severity"]), ("corner-too-tight", "error"))
        self.assertAlmostEqual(problem["at_m"], 150, delta=3)
        self.assertIn(problem["message"], run(CHICANE, "check", tight, status=1).stdout.decode())

    def test_drive(self):
        driven = report("drive", self.lap, "--laps", 2)
        self.assertEqual((driven["finished"], len(driven["lap_times_s"]), driven["off_road_steps"]), (True, 2, 0))
        self.assertLess(driven["lap_times_s"][1], driven["lap_times_s"][0], "the first lap is from a standstill")
        wall = {"corners": [[-30, 220, 0], [30, 220, 0], [30, 220, 5], [-30, 220, 5]], "solid": True}
        blocked = report("drive", self.course("blocked", points=POINTS, quads=[wall]), status=1)
        self.assertEqual((blocked["finished"], blocked["lap_times_s"]), (False, []))

    def test_convert_close_and_import(self):
        out = self.folder / "out.course.json"
        for source, layout in (self.lap, "segments"), (out, "points"):
            run(CHICANE, "convert", source, "--to", layout, "-o", out)
            info = report("info", out)
            self.assertEqual((info["layout"], info["checkpoints"], info["closed"]), (layout, 1, True))
            self.assertAlmostEqual(info["length_m"], LENGTH, delta=3)
        run(CHICANE, "close", self.table, "-o", out)
        self.assertLess(report("info", out)["gap_m"], 0.05)
        (self.folder / "rows.csv").write_text("count,curve,pitch\n50,0,0\n50,2,0\n")
        self.assertEqual(json.loads(self.imported(self.folder / "rows.csv").read_text())["segments"], ROWS)

    def test_csv_columns(self):
        for form, header, count in (("table-csv", "count,curve,pitch,easing,blend", 2),
                                    ("segments-csv", "index,curve,pitch", 100),
                                    ("centreline-csv", "s,x,y,z,heading,width", 101)):
            found = rows(export(self.table, form))
            self.assertEqual((",".join(found[0]), len(found)), (header, count))

    def test_standard_output_gets_the_file_and_nothing_else(self):
        for name, words in (("a.csv", ["export", self.lap, "--format", "centreline-csv"]),
                            ("b.png", ["export", self.lap, "--format", "terrain-png"]),
                            ("c.png", ["render", self.lap, "--view", "map"]),
                            ("d.course.json", ["close", self.table]),
                            ("e.course.json", ["convert", self.lap, "--to", "segments"])):
            run(CHICANE, *words, "-o", self.folder / name)
            self.assertEqual(run(CHICANE, *words, "-o", "-", cwd=self.folder).stdout,
                             (self.folder / name).read_bytes(), name)
        self.assertFalse((self.folder / "-").exists())

    def test_an_export_makes_its_folder(self):
        for name in "map.tmx", "new/maps/map.tmx":
            run(CHICANE, "export", self.lap, "--format", "tiled", "-o", name, cwd=self.folder)
            self.assertTrue((self.folder / name).with_name("map-tiles.png").is_file(), name)

    def test_every_view_has_the_size_asked_for(self):
        picture = self.folder / "view.png"
        for course in ROADS[0], TOWN:
            for view in "road", "top", "scene", "map", "all":
                run(CHICANE, "render", course, "--view", view, "--size", "161x91", "-o", picture)
                self.assertEqual(run("identify", "-format", "%wx%h", picture).stdout, b"161x91")

    def test_bare_has_the_classic_colours_whatever_the_theme(self):
        def bare(course):
            run(CHICANE, "render", course, "--view", "road", "--at", 10, "--bare", "-o", self.folder / "bare.png")
            values = pixels(self.folder / "bare.png", "rgb")
            return list(zip(values[::3], values[1::3], values[2::3]))
        straight = [{"count": 300}]
        picture = bare(self.course("plain", segments=straight))
        self.assertEqual(len(picture), 640 * 360)
        self.assertEqual({picture[y * 640 + x] for y in range(195, 260) for x in (0, 639)}, GRASS)
        self.assertFalse(GRASS & {picture[y * 640 + 300] for y in range(200, 360)})
        dressed = self.course("dressed", segments=straight, theme="city", scenery=[{"kind": "tree"}])
        self.assertTrue(picture == bare(dressed))

    def test_status_2_says_why_and_touches_no_output(self):
        bad = self.course("bad", segments=[{"count": 5}, {"count": "many"}])
        torn = self.folder / "torn.course.json"
        torn.write_text('{\n"format": "chicane-course",\n<<<<<<< HEAD\n')
        (self.folder / "bad.csv").write_text("count,curve,pitch\n10,1,0\n10,left,0\n")
        missing = self.folder / "missing.course.json"
        writers = [["convert", "--to", "points"], ["close"], ["render"], ["export", "--format", "json"]]
        cases = [([*words, file], [file.name, cause]) for words in writers
                 for file, cause in ((bad, "count"), (torn, "3"), (missing, "No such file"))]
        cases += [(["import", self.folder / "bad.csv"], ["bad.csv", "left"]),
                  (["convert", self.lap, "--to", "spline"], ["--to"]),
                  (["convert", TOWN, "--to", "points"], [TOWN.name]),
                  (["export", self.lap, "--format", "dxf"], ["--format"]),
                  (["export", self.lap, "--format", "json", "--cell", "-1"], ["--cell"]),
                  (["render", self.lap, "--view", "side"], ["--view"]),
                  (["render", self.lap, "--at", "nan"], ["--at"])]
        cases += [(["render", self.lap, "--size", size], ["--size"])
                  for size in ("0x0", "640", "99999x99999", "64.5x64")]
        kept, fresh = self.folder / "kept", self.folder / "fresh"
        kept.write_text("mine")
        before = set(self.folder.iterdir())
        for words, parts in cases:
            for output in kept, fresh:
                done = run(CHICANE, *words, "-o", output, status=2)
                self.assertEqual(done.stdout, b"", words)
                for part in parts:
                    self.assertIn(part, done.stderr.decode(), words)
        self.assertEqual((kept.read_text(), set(self.folder.iterdir())), ("mine", before))

        for words in ([], ["fly"], ["info"], ["close", self.table], ["drive", self.lap, "--laps", 0], ["drive", TOWN],
                      *([command, bad, "--json"] for command in ("info", "check", "drive"))):
            done = run(CHICANE, *words, status=2)
            self.assertEqual((done.stdout, bool(done.stderr)), (b"", True), words)

    def test_a_picture_or_an_export_never_replaces_the_course(self):
        text = self.lap.read_text()
        for words in ["render"], ["export", "--format", "json"]:
            run(CHICANE, *words, self.lap, "-o", self.lap, status=2)
        self.assertEqual(self.lap.read_text(), text)

    def test_a_full_standard_output_is_a_failure(self):
        for words in (["info", self.lap], ["info", self.lap, "--json"], ["check", self.lap], ["drive", self.lap],
                      ["export", self.lap, "--format", "json", "-o", "-"]):
            with open("/dev/full", "wb") as full:
                done = subprocess.run([CHICANE, *words], stdout=full, stderr=subprocess.PIPE)
            self.assertEqual((done.returncode, done.stderr), (2, b"Standard output cannot be written.\n"), words)


if __name__ == "__main__":
    unittest.main()
