"""The editor's real window under Xvfb, worked with real key and mouse events."""
import csv
import json
import os
import time
import unittest

from desktop import PATIENCE, Editor, Screen
from export_support import CHICANE, ExportTest, run

EDITOR = CHICANE.with_name("chicane-editor")
ROWS = [{"count": 40}, {"count": 60, "curve": 2}, {"count": 40, "tag": "checkpoint"}]
# 200 m wide, which gives the map's scale.
POINTS = [{"x": x, "y": y, "radius": 30} for x, y in ((0, 0), (0, 150), (200, 150), (200, 0))]


def read(path):
    return json.loads(path.read_text())


class EditorTest(ExportTest):
    @classmethod
    def setUpClass(cls):
        cls.screen = Screen()
        cls.addClassCleanup(cls.screen.close)

    def start(self, *arguments):
        editor = Editor(EDITOR, self.screen, self.folder, *map(str, arguments))
        self.addCleanup(editor.kill)
        return editor

    def run_once(self, *arguments, status=0, display=True):
        environment = {"HOME": self.folder, "PATH": os.environ["PATH"], "LANGUAGE": "en"}
        if display:
            environment["DISPLAY"] = self.screen.display
        return run(EDITOR, *arguments, status=status, env=environment).stderr.decode()

    def saved(self, editor, path):
        editor.key("ctrl+s")
        editor.wait(lambda report: not report["title"].startswith("*"))
        return read(path)

    def test_a_row_is_edited_undone_saved_and_exported(self):
        path = self.course(segments=ROWS)
        editor = self.start(path)
        for cell, text in ("cell:2:Curve", "-3.5"), ("cell:1:Count", "77"):
            editor.click(cell)
            editor.type(text)
            editor.key("Return")
        self.assertTrue(editor.report["title"].startswith("*made.course.json"))
        editor.key("ctrl+z")
        self.assertEqual(self.saved(editor, path)["segments"], [ROWS[0], {"count": 60, "curve": -3.5}, ROWS[2]])

        editor.key("ctrl+shift+e")
        editor.click("format:segments-csv")
        editor.key("Return")
        editor.wait(lambda report: any(notice.startswith("Exported") for notice in report["notices"]))
        with open(self.folder / "made-segments.csv", newline="") as exported:
            curves = [float(row["curve"]) for row in csv.DictReader(exported)]
        self.assertEqual(curves, [0] * 40 + [-3.5] * 60 + [0] * 40)

        self.saved(editor, path)
        editor.xdotool("keydown", "ctrl+q", "keyup", "ctrl+q")
        self.assertEqual(editor.process.wait(PATIENCE), 0)
        self.assertEqual(list(self.folder.rglob("*.unsaved")), [])

    def test_a_point_is_dragged_and_the_course_driven(self):
        path = self.course(points=POINTS)
        editor = self.start(path)
        metres = 200 / (editor.place("point:3")[0] - editor.place("point:2")[0])
        editor.drag("point:3", 40, 20)
        editor.drag("point:1", -30, 0)
        editor.key("ctrl+z")
        expected = [*POINTS[:2], {**POINTS[2], "x": 200 + 40 * metres, "y": 150 - 20 * metres}, POINTS[3]]
        self.assertClose(self.saved(editor, path)["points"], expected, metres)

        editor.key("shift+F5")
        self.assertEqual(editor.wait(lambda report: report["playing"])["cursor"], 0)
        editor.xdotool("keydown", "Up")
        try:
            editor.wait(lambda report: 3 < report["cursor"] < 100)
        finally:
            editor.xdotool("keyup", "Up")
        editor.key("Escape")
        self.assertFalse(editor.report["playing"])
        self.assertFalse(editor.report["title"].startswith("*"))

    def test_no_quick_press_or_click_is_lost(self):
        path = self.course(segments=ROWS)
        editor = self.start(path)
        editor.key(*["Insert"] * 20)
        self.assertEqual(len(self.saved(editor, path)["segments"]), 23)

        # Each Enter ends a cell and moves down one row.
        editor.key("ctrl+4")
        editor.click("cell:1:Count")
        digits = [row % 9 + 1 for row in range(20)]
        editor.key(*[key for digit in digits for key in (str(digit), "Return")])
        self.assertEqual([row["count"] for row in self.saved(editor, path)["segments"]], digits + [20] * 3)

        editor.move("undo")
        editor.send(40, "click", "--repeat", 20, "--delay", 1, 1)
        self.assertEqual([row["count"] for row in self.saved(editor, path)["segments"]], [40, 60, 40] + [20] * 20)

    def test_no_doubled_letter_is_lost(self):
        path = self.course(segments=ROWS)
        editor = self.start(path)
        editor.click("cell:1:Count")
        editor.type("0" * 30 + "77")
        editor.key("Return")
        self.assertEqual(self.saved(editor, path)["segments"][0], {"count": 77})

    def test_work_comes_back_after_a_kill(self):
        path = self.course(segments=ROWS)
        editor = self.start(path)
        editor.key("Insert")
        editor.wait(lambda _: list(self.folder.rglob("*.unsaved")))
        editor.kill()
        self.assertEqual(read(path)["segments"], ROWS)

        editor = self.start()
        editor.place("dialog:Recover unsaved work?")
        editor.click("Recover")
        self.assertTrue(editor.report["title"].startswith("*made.course.json"))
        self.assertEqual(self.saved(editor, path)["segments"], ROWS + [{"count": 20}])

    def test_an_idle_window_draws_no_frames(self):
        editor = self.start(self.course(points=POINTS))
        editor.click("point:2")

        # Each frame writes the report. The last ones come when a tooltip is due.
        def still_for(seconds):
            return time.time() - editor.report_file.stat().st_mtime > seconds
        editor.wait(lambda _: still_for(2))
        written = editor.report_file.stat().st_mtime_ns
        editor.move("point:3")
        self.assertGreater(editor.report_file.stat().st_mtime_ns, written)

    def test_screenshot_shows_the_window(self):
        picture = self.folder / "window.png"
        self.run_once(self.course(points=POINTS), "--screenshot", picture)
        width, height, colours = map(int, run("identify", "-format", "%w %h %k", picture).stdout.split())
        self.assertEqual((width, height), (1280, 720))
        self.assertGreater(colours, 200)

    def test_failures_end_with_status_2(self):
        picture = self.folder / "window.png"
        self.assertIn("window cannot be opened", self.run_once(status=2, display=False))
        self.assertIn("--unknown", self.run_once("--unknown", status=2))
        bad = self.course("bad", segments=[{"count": "many"}])
        for file, cause in (bad, "count"), (self.folder / "missing.course.json", "No such file"):
            message = self.run_once(file, "--screenshot", picture, status=2)
            self.assertIn(file.name, message)
            self.assertIn(cause, message)
        self.assertFalse(picture.exists())


if __name__ == "__main__":
    unittest.main()
