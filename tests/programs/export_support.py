"""What the tests of the exports share. The `json` export is checked against geometry, and the others against it."""
import csv
import functools
import io
import json
import math
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
ROADS = [SAMPLES / f"{name}.course.json"
         for name in ("showcase", "article-table", "mountain-pass", "figure-eight", "pico8-sprint")]
TOWN = SAMPLES / "town.course.json"
CHICANE = Path(os.environ["CHICANE_BIN"]).resolve() / "chicane"
AWKWARD = '峠 "A" */ ]] <b> =1+1\nnext, ??/ & \\'
OWN = {"bonus": 2.5, "end": True, AWKWARD: AWKWARD, "formula": "=1+1"}


def run(*command, status=0, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, timeout=300, **options)
    if done.returncode != status:
        raise AssertionError(f"{command} ended with {done.returncode}: {(done.stdout + done.stderr)[-2000:]}")
    return done


def export(course, form, *options):
    return run(CHICANE, "export", course, "--format", form, "-o", "-", *options).stdout


@functools.cache
def data(course, *options):
    return json.loads(export(course, "json", *options))


def rows(text):
    return list(csv.DictReader(io.StringIO(text.decode(), newline="")))


def cells(terrain):
    return b"".join(bytes([value]) * count for row in terrain["rows"] for value, count in zip(row[::2], row[1::2]))


def pixels(png, channels="gray"):
    return run("convert", png, "-depth", "8", f"{channels}:-").stdout


def tiled_properties(element):
    kinds = {"int": int, "float": float, "bool": lambda text: text == "true", "string": str}
    return {each.get("name"): kinds[each.get("type", "string")](each.get("value", each.text))
            for each in element.findall("properties/*")}


def lay_out(curves, profile):
    """The end of each segment's arc, from the origin heading north."""
    x = y = heading = 0
    for curve in curves:
        turn = curve * profile["unit_m"] / profile["segment_m"]
        chord = profile["segment_m"] * (math.sin(turn / 2) / (turn / 2) if turn else 1)
        x, y = x + chord * math.sin(heading + turn / 2), y + chord * math.cos(heading + turn / 2)
        heading += turn
        yield x, y


class ExportTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def course(self, file="made", **keys):
        path = self.folder / f"{file}.course.json"
        path.write_text(json.dumps({"format": "chicane-course", "version": 1, **keys}))
        return path

    def awkward_course(self):
        """Text that would break out of each language, in every place where a designer can type."""
        return self.course(
            "awkward", name=AWKWARD, properties=OWN, theme=AWKWARD, themes=[{"name": AWKWARD}],
            segments=[{"count": 30}, {"count": 30, "curve": 2, "tag": "checkpoint", "properties": OWN}],
            objects=[{"kind": AWKWARD, "x": -20, "y": 10, "motion": AWKWARD, "properties": OWN}],
            quads=[{"name": AWKWARD, "corners": [[10, 0, 0], [14, 0, 0], [14, 0, 3], [10, 0, 3]], "properties": OWN}])

    def zoned_course(self, **keys):
        """A straight of 600 m that runs north from the origin, so that x is the offset and y the distance."""
        def between(start, end, **zone):
            return {"from": {"id": 1, "fraction": start / 500}, "to": {"id": 1, "fraction": end / 500}, **zone}

        return self.course("zoned", **{
            "version": 2, "closed": False, "profile": {"segment_m": 2}, "theme": "mine",
            "road": {"width": 12, "shoulder": 2, "lanes": 4},
            "themes": [{"name": "mine", "water": "#0000ff", "rock": "#ff00ff", "tunnel": "#ff0000", "fog_amount": 0,
                        "wall": "#00ffff", "lane_lines": "solid", "line_width": 1.5, "kerb_width": 1.25}],
            "segments": [{"id": 1, "count": 250}, {"id": 2, "count": 50, "name": AWKWARD}],
            "zones": [between(20, 100, name=AWKWARD, side="right", beyond="water", walls=True, properties=OWN),
                      between(20, 100, side="left", beyond="cliff"),
                      between(120, 220, cover="tunnel", width=8, lanes=2),
                      between(240, 260, surface="boost", across=[3, -1]),
                      between(280, 340, surface="ice", shoulder=5, shoulder_surface="sand", side="left", ramp=10),
                      between(360, 400, cover="bridge"),
                      between(420, 480, side="right", beyond="drop", kerbs=False)],
            "surfaces": [{"name": AWKWARD, "value": 20, "colour": "#202030", "speed": 0.25, "grip": 0.5}],
            "areas": [{"name": AWKWARD, "surface": AWKWARD, "corners": [[2, 380], [30, 380], [30, 410], [2, 410]],
                       "properties": OWN}],
            **keys})

    def write(self, course, form, name, *options):
        run(CHICANE, "export", course, "--format", form, "-o", self.folder / name, *options)
        return self.folder / name

    def imported(self, file, *options):
        path = Path(tempfile.mkdtemp(dir=self.folder)) / "back.course.json"
        run(CHICANE, "import", file, "-o", path, *options)
        return path

    def assertClose(self, got, expected, tolerance, where="value"):
        """Compares numbers within the tolerance, through lists and objects."""
        if isinstance(expected, dict):
            self.assertEqual(set(got), set(expected), where)
            for key in expected:
                self.assertClose(got[key], expected[key], tolerance, f"{where}.{key}")
        elif isinstance(expected, (list, tuple)):
            self.assertEqual(len(got), len(expected), where)
            for index, pair in enumerate(zip(got, expected)):
                self.assertClose(*pair, tolerance, f"{where}[{index}]")
        elif isinstance(expected, str):
            self.assertEqual(got, expected, where)
        else:
            self.assertAlmostEqual(got, expected, delta=tolerance, msg=where)
