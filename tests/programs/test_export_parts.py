"""Only the parts that a game needs, in numbers that small machines hold."""
import json
import re
import unittest

import jsonschema
from export_support import CHICANE, ROADS, SAMPLES, TOWN, ExportTest, data, run

SPRINT = SAMPLES / "pico8-sprint.course.json"
KART = SAMPLES / "kart-circuit.course.json"


class Parts(ExportTest):
    def program(self, body):
        path = self.folder / "main.c"
        path.write_text(f'#include "course.h"\n{body}\n')
        return path

    def test_the_other_lists_are_empty(self):
        whole, some = data(KART), data(KART, "--parts", "Segments, gates")
        jsonschema.validate(some, json.loads(run(CHICANE, "schema", "export").stdout))
        self.assertEqual(list(some), list(whole))
        for key, value in whole.items():
            if key == "terrain":
                self.assertEqual(some[key]["rows"], [])
            else:
                is_unwanted = isinstance(value, list) and key not in ("segments", "gates")
                self.assertEqual(some[key], [] if is_unwanted else value)

    def test_every_list_is_a_part_and_builds_by_itself(self):
        whole = data(KART)
        for key in [key for key, value in whole.items() if isinstance(value, list)] + ["terrain", "sine"]:
            with self.subTest(key):
                header = self.write(KART, "c", "course.h", "--parts", key, "--numbers", "small")
                arrays = set(re.findall(r" course_(?!all_)(\w+)\[\] =", header.read_text()))
                self.assertEqual(arrays, {"terrain_runs", "terrain_rows"} if key == "terrain" else {key})
                run("gcc", "-std=c99", "-Wall", "-Werror", "-fsyntax-only", self.program(""))

    def test_an_unknown_part_is_refused_with_the_list(self):
        error = run(CHICANE, "export", KART, "--format", "lua", "--parts", "segmnets", "-o", "-", status=2).stderr
        self.assertRegex(error.decode(), '"segmnets".*segments, centre_line')

    def test_the_segments_fit_a_game_boy_and_a_6502_in_1_kb(self):
        self.write(SPRINT, "c", "course.h", "--parts", "segments", "--numbers", "small")
        source = self.program("int main(void) { return course_segments[COURSE_SEGMENTS_COUNT - 1].curve; }")
        run("sdcc", "-msm83", "-c", source, cwd=self.folder)
        areas = re.findall(r"^A \S+ size (\w+)", (self.folder / "main.rel").read_text(), re.M)
        self.assertIn(sum(int(size, 16) for size in areas), range(3 * 118, 1000))
        run("cl65", "-t", "nes", "-c", source)
        sizes = re.findall(r": +(\d+)$", run("od65", "-S", self.folder / "main.o").stdout.decode(), re.M)
        self.assertIn(sum(map(int, sizes)), range(3 * 118, 1000))

    def test_cc65_takes_the_terrain_and_its_function(self):
        for numbers in ("fixed", "small"):
            with self.subTest(numbers):
                self.write(KART, "c", "course.h", "--numbers", numbers, "--parts", "terrain,gates,areas", "--cell", 4)
                run("cl65", "-t", "nes", "-c", self.program("int main(void) { return course_terrain_at(3, 4); }"))

    def test_small_numbers_over_their_scales_are_the_values(self):
        source = self.program("""#include <stdio.h>
            int main(void) {
              for (int i = 0; i < COURSE_SEGMENTS_COUNT; ++i)
                printf("%.9f %.9f %.9f\\n", 1.0 * course_segments[i].curve / COURSE_SEGMENTS_CURVE_SCALE,
                       1.0 * course_segments[i].pitch / COURSE_SEGMENTS_PITCH_SCALE,
                       1.0 * course_centre_line[i].x / COURSE_CENTRE_LINE_X_SCALE);
            }""")
        for course in [*ROADS, KART, TOWN]:
            with self.subTest(course.name):
                self.write(course, "c", "course.h", "--numbers", "small")
                # C++ refuses a value that its type cannot hold.
                run("g++", "-x", "c++", "-Wall", "-Werror", "-o", self.folder / "main", source)
                lines = [list(map(float, line.split())) for line in run(self.folder / "main").stdout.splitlines()]
                exact = data(course)
                self.assertEqual(len(lines), len(exact["segments"]))
                drift = [0, 0]
                for (curve, pitch, x), segment, place in zip(lines, exact["segments"], exact["centre_line"]):
                    drift = [drift[0] + curve - segment["curve"], drift[1] + pitch - segment["pitch"]]
                    self.assertClose(drift, [0, 0], 5e-4)
                    self.assertAlmostEqual(x, place["x"], delta=1 / 32)

    def test_a_prefix_may_hold_the_course_name(self):
        for file, start in ("stage-1", b"stage_1_"), ("1", b"course1_"), ("森", b"e6a3ae_"):
            course = self.course(file, segments=[{"count": 10}])
            told = run(CHICANE, "export", course, "--format", "c", "--prefix", "{name}_", "-o", "-")
            self.assertIn(b" " + start + b"course_segments", told.stdout)


if __name__ == "__main__":
    unittest.main()
