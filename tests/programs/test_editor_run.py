"""Run my game, and export scripts, in the editor's real window."""
import json
import shutil
import unittest

from desktop import Editor, Screen
from export_support import CHICANE, SAMPLES, ExportTest

EDITOR = CHICANE.with_name("chicane-editor")


class RunInEditor(ExportTest):
    def setUp(self):
        super().setUp()
        screen = Screen()
        self.addCleanup(screen.close)
        self.file = shutil.copy(SAMPLES / "pico8-sprint.course.json", self.folder / "sprint.course.json")
        self.editor = Editor(EDITOR, screen, self.folder, str(self.file))
        self.addCleanup(self.editor.kill)

    def wait_for_game(self, words):
        self.editor.wait(lambda report: any(words in line for line in report["game_output"]))

    def test_an_edit_and_one_key_put_the_change_in_the_running_example_game(self):
        editor = self.editor
        editor.key("F9")
        editor.click("Try it with the example game")
        self.wait_for_game("PICO-8 sprint: 118 segments")
        editor.come_to_front()
        editor.click("cell:1:Count")
        editor.type("40")
        editor.key("Return", "Down")
        editor.click("cell:2:Count")
        cursor = editor.report["cursor"]
        editor.key("F9")
        self.wait_for_game(f"PICO-8 sprint: 146 segments, starting at {cursor:.0f} m")
        self.assertEqual(json.loads(self.file.read_text())["segments"][0]["count"], 40)
        editor.come_to_front()
        editor.key("shift+F9")

    def test_the_preview_follows_a_script_and_a_loop_does_not_hold_the_editor(self):
        editor = self.editor
        script = self.folder / "mine.lua"
        script.write_text("while true do end")
        editor.key("ctrl+shift+e")
        editor.click("format:script")
        editor.click("field:Script")
        editor.click("mine.lua")
        editor.click("field:Script")
        editor.click("mine.lua")
        editor.wait(lambda report: "export-error" in report["places"])
        script.write_text("return string.pack('<I2', #course.segments)")
        editor.wait(lambda report: "export-hex" in report["places"])
        editor.click("Export")
        editor.wait(lambda report: not report["exporting"])
        self.assertEqual((self.folder / "sprint-mine").read_bytes(), bytes([118, 0]))


if __name__ == "__main__":
    unittest.main()
