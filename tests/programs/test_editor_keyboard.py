"""The editor's real window with an input method, a changed keyboard map and keys that repeat."""
import json
import subprocess
import unittest

from desktop import Editor, Screen
from export_support import CHICANE, ExportTest

ROWS = [{"count": 40}, {"count": 60, "curve": 2}, {"count": 40, "tag": "checkpoint"}]


class KeyboardTest(ExportTest):
    def start(self, *keyboard_options):
        screen = Screen()
        self.addCleanup(screen.close)
        for option in keyboard_options:
            subprocess.run(["setxkbmap", "-display", screen.display, "-option", option], check=True)
        self.path = self.course(segments=ROWS)
        editor = Editor(CHICANE.with_name("chicane-editor"), screen, self.folder, str(self.path))
        self.addCleanup(editor.kill)
        return editor

    def saved_counts(self, editor):
        editor.key("ctrl+s")
        editor.wait(lambda report: not report["title"].startswith("*"))
        return [row["count"] for row in json.loads(self.path.read_text())["segments"]]

    def test_keys_that_an_input_method_keeps_do_not_reach_the_editor(self):
        # Xlib's own input method keeps these keys as a Japanese one keeps those that edit and confirm a word.
        (self.folder / ".XCompose").write_text('<F9> <BackSpace> <Return> : "7"\n')
        editor = self.start()
        editor.click("cell:1:Count")
        editor.type("12")
        editor.send(1, "key", "F9", "BackSpace", "Return")
        editor.type("3")
        editor.key("Return")
        self.assertEqual(self.saved_counts(editor), [1273, 60, 40])

    def test_caps_lock_as_ctrl_is_held_and_let_go(self):
        caps_lock = 66
        editor = self.start("ctrl:nocaps")
        editor.click("cell:1:Count")
        editor.send(2, "key", caps_lock)
        # With Ctrl, a click adds to the selection.
        editor.click("cell:2:Count")
        editor.send(1, "keydown", caps_lock)
        editor.click("cell:3:Count")
        editor.send(1, "keyup", caps_lock)
        editor.key("Delete")
        self.assertEqual(self.saved_counts(editor), [40])

    def test_a_held_key_acts_once(self):
        editor = self.start()
        repeated = editor.report["events"] + 5
        editor.xdotool("keydown", "Insert")
        editor.wait(lambda report: report["events"] >= repeated)
        editor.send(1, "keyup", "Insert")
        self.assertEqual(len(self.saved_counts(editor)), len(ROWS) + 1)


if __name__ == "__main__":
    unittest.main()
