"""A whole game in the editor's real window."""
import json
import shutil
import time
import unittest

from desktop import PATIENCE, Editor, Screen
from export_support import CHICANE, SAMPLES, ExportTest

EDITOR = CHICANE.with_name("chicane-editor")


class GameInEditor(ExportTest):
    def setUp(self):
        super().setUp()
        self.screen = Screen()
        self.addCleanup(self.screen.close)
        self.root = shutil.copytree(SAMPLES / "coast-to-coast", self.folder / "game")
        self.game = self.root / "coast-to-coast.game.json"

    def start(self, *arguments):
        editor = Editor(EDITOR, self.screen, self.folder, *map(str, arguments))
        self.addCleanup(editor.kill)
        return editor

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_killing_it_with_three_tabs_and_the_game_unsaved_loses_none_of_them(self):
        editor = self.start(self.game)
        editor.click("field:Camera height")
        editor.type("150")
        editor.key("Return")
        counts = {"beach": 701, "pines": 702, "dunes": 703}
        for stage, count in counts.items():
            editor.click(f"stage:{stage}")
            editor.click("Open")
            editor.click("cell:1:Count")
            editor.type(str(count))
            editor.key("Return", "ctrl+j")
        self.wait_for(lambda: all(f'"count": {count}'.encode() in
                                  b"".join(copy.read_bytes() for copy in self.folder.rglob("*.unsaved"))
                                  for count in counts.values()))
        editor.kill()

        editor = self.start()
        editor.click("Recover all")
        editor.key("ctrl+alt+s")
        self.assertEqual(json.loads(self.game.read_text())["profile"]["camera_height"], 150)
        for stage, count in counts.items():
            saved = json.loads((self.root / f"{stage}.course.json").read_text())
            self.assertEqual(saved["segments"][0]["count"], count)

    def test_one_export_is_for_every_stage_and_follows_the_game(self):
        editor = self.start(self.game)
        editor.key("ctrl+shift+e")
        editor.click("format:segments-csv")
        editor.click("Export")
        self.wait_for(lambda: len(list(self.root.glob("*-segments.csv"))) == 6)
        self.assertIn(",-", (self.root / "mesa-segments.csv").read_text())

        editor.key("ctrl+j")
        editor.click("field:Flat game")
        editor.key("ctrl+e")
        self.wait_for(lambda: all(float(line.split(",")[2]) == 0
                                  for line in (self.root / "mesa-segments.csv").read_text().splitlines()[1:]))


if __name__ == "__main__":
    unittest.main()
