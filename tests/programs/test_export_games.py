"""The PICO-8, HSP and WOLF RPG Editor exports, read by their published rules and imported again."""
import csv
import io
import itertools
import json
import math
import re
import unittest

from export_support import (AWKWARD, CHICANE, OWN, ROADS, SAMPLES, TOWN, ExportTest, data, export, lay_out, pixels,
                            rows, run)

SPRINT = SAMPLES / "pico8-sprint.course.json"

PICO8_READER = r"""
dofile(arg[1])
if type(road) == "string" then
  local rows = {}
  for ct, tu, pi in road:gmatch("([^,;]+),([^,;]+),([^,;]+)") do rows[#rows + 1] = {ct = ct + 0, tu = tu, pi = pi} end
  road = rows
end
for _, row in ipairs(road) do for _ = 1, row.ct do print(row.tu, row.pi) end end
"""


def bends(exported):
    return [[segment["curve"], segment["pitch"]] for segment in exported["segments"]]


def pico8_tokens(code):
    """By PICO-8's manual: commas, closing brackets, comments and a literal's sign are free."""
    words = re.findall(r'"(?:\\.|[^"\\])*"|--.*|-?[\w.]+|\S', code)
    return sum(1 for word in words if not word.startswith("--") and word not in ",]}")


class Pico8(ExportTest):
    def test_lua_and_the_importer_get_the_segments(self):
        (self.folder / "reader.lua").write_text(PICO8_READER)
        cases = [(course, "--packed") for course in ROADS]
        cases += [(course, "--no-packed")
                  for course in (SPRINT, SAMPLES / "article-table.course.json", self.awkward_course())]
        for course, option in cases:
            file = self.write(course, "pico8", "road.lua", option)
            lines = run("lua5.4", self.folder / "reader.lua", file).stdout.splitlines()
            self.assertClose([[float(word) for word in line.split()] for line in lines], bends(data(course)), 1e-6)
            back = self.imported(file, "--profile", data(course)["profile"]["name"])
            self.assertClose(bends(data(back)), bends(data(course)), 1e-6)
            code = file.read_text(encoding="ascii")
            self.assertIn(f" {pico8_tokens(code)} tokens", code)

    def test_marks_hold_checkpoints_and_properties(self):
        file = self.write(self.awkward_course(), "pico8", "road.lua", "--prefix", "s1_")
        script = ("m = s1_road_marks[1] "
                  "io.write(m.seg, ' ', m.len, ' ', m.checkpoint, ' ', m.props.bonus, ' ', s1_road_props[%s])")
        without_kanji = AWKWARD.replace("峠", "?")
        shown = run("lua5.4", "-e", "dofile('road.lua') " + script % json.dumps(without_kanji), cwd=file.parent).stdout
        self.assertEqual(shown.decode(), f"30 30 1 2.5 {without_kanji}")


class Hsp(ExportTest):
    def expand(self, source):
        """As the article's program does."""
        code = [line for line in source.decode("ascii").splitlines() if not line.startswith(";")]
        self.assertEqual(code[0], f"dim segm, {len(code) - 1}, 3")
        segments = []
        for index, line in enumerate(code[1:]):
            row = re.fullmatch(rf"set_array segm, {index}, (\d+), (-?\d+), (-?\d+)", line)
            count, curve, pitch = map(int, row.groups())
            segments += [[curve * 0.01, pitch * 0.01]] * count
        return segments

    def test_the_articles_table_gives_the_articles_lines(self):
        lines = export(SAMPLES / "article-table.course.json", "hsp").decode().splitlines()
        self.assertIn("dim segm, 12, 3", lines)
        self.assertIn("set_array segm, 6, 30, -400, 0", lines)

    def test_rounding_errors_do_not_add_up_and_the_note_is_true(self):
        for course in [*ROADS, self.awkward_course()]:
            done = run(CHICANE, "export", course, "--format", "hsp", "-o", "-")
            got, exact, profile = self.expand(done.stdout), bends(data(course)), data(course)["profile"]
            for column in (0, 1):
                sums = (list(itertools.accumulate(each[column] for each in side)) for side in (got, exact))
                self.assertClose(*sums, 0.005001)
            moved = max(map(math.dist, *(lay_out([each[0] for each in side], profile) for side in (got, exact))))
            told = re.search(rb"up to ([\d.]+) m in plan", done.stderr)
            self.assertClose(float(told[1]) if told else 0, moved, 0.001)
            back = self.imported(self.write(course, "hsp", "road.hsp"), "--profile", profile["name"])
            self.assertClose(bends(data(back)), got, 1e-6)


class Wolf(ExportTest):
    def test_the_layout_and_the_corner_order(self):
        floor = {"name": "床", "corners": [[0, -2, 1], [4, -2, 1], [4, 0, 1], [0, 0, 1]], "properties": {"tile": 7}}
        text = export(self.course(quads=[floor]), "wolf-csv", "--encoding", "cp932", "--no-y-south").decode("cp932")
        self.assertEqual(text, '"x","y","z","x1","y1","z1","x2","y2","z2","x3","y3","z3","x4","y4","z4","tile",\r\n'
                               "200,-100,100,0,-200,100,400,-200,100,0,0,100,400,0,100,7,<<!--DATANAME--!>>床,\r\n")

    def test_the_town_comes_back_and_then_stays_the_same(self):
        file = self.write(TOWN, "wolf-csv", "town.csv", "--quad-settings")
        told = run(CHICANE, "import", file, "-o", self.folder / "back.course.json")
        self.assertNotIn(b"twisted", told.stdout + told.stderr)
        back = self.folder / "back.course.json"
        # Groups come back as a property.
        self.assertClose(*([{**quad, "group": "", "properties": {}} for quad in data(side)["quads"]]
                           for side in (back, TOWN)), 0.005001)
        self.assertEqual(export(back, "wolf-csv", "--quad-settings"), file.read_bytes())
        self.assertEqual([row["z"] for row in rows(file.read_bytes()) if row["face"] == "Stairs"], ["150"])

    def test_what_is_left_out_is_told(self):
        told = run(CHICANE, "export", TOWN, "--format", "wolf-csv", "-o", self.folder / "town.csv")
        for flag in b"--quad-settings", b"--bake":
            self.assertIn(flag, told.stdout + told.stderr)

    def test_pictures_keep_their_names_and_are_baked_to_fit(self):
        run("convert", "-size", "4x8", "xc:red", "xc:blue", "+append", self.folder / "壁.png")
        wall = {"corners": [[0, 0, 0], [6, 0, 0], [6, 0, 2], [0, 0, 2]], "image": "壁.png", "repeat": 2}
        course = self.course(quads=[wall])
        self.assertEqual(rows(export(course, "wolf-csv"))[0]["image"], "壁.png")
        back = self.imported(self.write(course, "wolf-csv", "plain.csv"))
        self.assertEqual(json.loads(back.read_text())["quads"][0]["image"], "../壁.png")

        named = rows(self.write(course, "wolf-csv", "scene.csv", "--bake").read_bytes())[0]["image"]
        baked = pixels(self.folder / "scene-pictures" / named, "rgb")
        self.assertEqual(baked, (b"\xff\0\0" * 4 + b"\0\0\xff" * 4) * 3 * 8)

    def test_a_cell_holds_its_text_as_the_game_shows_it(self):
        own = {"sign": "one\ntwo", "bonus": "+5 s"}
        course = self.course(quads=[{"corners": [[0, 0, 0], [6, 0, 0], [6, 0, 2], [0, 0, 2]], "properties": own}])
        guarded = run(CHICANE, "export", course, "--format", "wolf-csv", "-o", "-")
        self.assertIn(b"--no-formula-guard", guarded.stderr)
        self.assertEqual(rows(guarded.stdout)[0]["bonus"], "'+5 s")
        bare = rows(export(course, "wolf-csv", "--no-formula-guard"))[0]
        self.assertEqual((bare["sign"], bare["bonus"]), ("one\r\ntwo", "+5 s"))

    def test_a_spreadsheet_keeps_its_layout(self):
        source = ('"画像","x1","y1","z1","x2","y2","z2","x3","y3","z3","x4","y4","z4","点滅",\r\n'
                  '"a.png",0,0,0,100,0,0,0,100,0,100,100,0,3,<<!--DATANAME--!>>床<<COMMA>>1,\r\n').encode("cp932")
        (self.folder / "sheet.csv").write_bytes(source)
        back = self.imported(self.folder / "sheet.csv", "--encoding", "cp932")
        self.assertEqual(export(back, "wolf-csv", "--encoding", "cp932"), source)

    def test_road_quads_follow_and_text_stays_text(self):
        course = self.awkward_course()
        file = self.write(course, "wolf-csv", "scene.csv", "--road-quads")
        table = list(csv.reader(io.StringIO(file.read_bytes().decode(), newline="")))
        self.assertEqual({len(row) for row in table[1:]}, {15 + len(OWN) + 2})
        self.assertIn("'=1+1", table[1])
        quads = data(self.imported(file))["quads"]
        self.assertEqual((quads[0]["name"], quads[0]["properties"][AWKWARD]), (AWKWARD, AWKWARD))
        self.assertEqual((quads[1]["name"], quads[1]["corners"][:2]), ("road", [[-6, 0, 0], [6, 0, 0]]))


if __name__ == "__main__":
    unittest.main()
