"""The installer and the editor, under Wine and a window manager."""
import json
import shutil
import time
import unittest
import zipfile

from desktop import PATIENCE
from export_support import CHICANE, SAMPLES, export, run
from wine import BUILD, Desktop, WineEditor


class OnDesktop(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)

    def start(self, program, *arguments):
        editor = WineEditor(self.desktop, program, *arguments)
        self.addCleanup(editor.kill)
        return editor

    def test_the_portable_editor_edits_drives_saves_and_exports_in_a_japanese_folder(self):
        folder = self.desktop.drive / "ゲーム 🏁"
        with zipfile.ZipFile(next(BUILD.glob("*.zip"))) as archive:
            archive.extractall(folder)
        program = next(folder.glob("*/bin/chicane-editor.exe"))
        shutil.copy(SAMPLES / "pico8-sprint.course.json", folder / "峠.course.json")
        editor = self.start(program, r"C:\ゲーム 🏁\峠.course.json")
        left, top, width, height = editor.box()
        self.assertTrue(left >= 0 and top > 0 and left + width <= 1366 and top + height <= 768, editor.box())

        editor.click("cell:1:Count")
        editor.type("40")
        editor.key("Return")
        editor.xdotool("key", "F5", "keydown", "Up")
        editor.wait(lambda report: report["playing"] and report["cursor"] > 30)
        editor.xdotool("keyup", "Up")
        editor.key("Escape", "ctrl+s")
        self.assertEqual(json.loads((folder / "峠.course.json").read_bytes())["segments"][0]["count"], 40)

        editor.key("ctrl+shift+e")
        editor.click("format:json")
        editor.wait(lambda report: "export-preview" in report["places"])
        editor.click("Export")
        editor.wait(lambda report: not report["exporting"])
        exported = (folder / "峠.json").read_bytes()
        editor.key("ctrl+s")
        (folder / "峠.json").unlink()
        run(CHICANE, "export", folder / "峠.course.json", "--approve", env={"HOME": self.desktop.folder.name})
        self.assertEqual(exported, (folder / "峠.json").read_bytes())

        editor.xdotool("key", "ctrl+shift+s")
        editor.answer_file_dialog("Save the course", "copy")
        editor.wait(lambda report: report["title"].startswith("copy.course.json"))
        self.assertTrue((folder / "copy.course.json").exists())

        editor.xdotool("windowsize", "--sync", editor.window, 1000, 600, "windowmove", "--sync", editor.window, 150, 90)
        editor.come_to_front()
        editor.key("shift")
        left_at = editor.box()
        editor.xdotool("key", "ctrl+q")
        self.assertEqual(editor.process.wait(PATIENCE), 0)
        self.assertTrue((self.desktop.user / "AppData/Roaming/Chicane/settings.json").exists())
        self.assertEqual(self.start(program).box(), left_at)

    def test_a_game_on_a_network_share_remembers_and_repeats_its_export(self):
        # This is how Wine reaches a share.
        share = self.desktop.drive.parent / "dosdevices/unc/server/共有"
        shutil.copytree(SAMPLES / "coast-to-coast", share / "game")
        program, game = BUILD / "bin/chicane.exe", r"\\server\共有\game\coast-to-coast.game.json"
        self.desktop.run(program, "export", game, "--format", "html", "-o", r"\\server\共有\play.html", "--remember")
        self.assertEqual(json.loads((share / "game/coast-to-coast.game.json").read_bytes())["exports"][0]["path"],
                         "../play.html")
        (share / "play.html").unlink()
        self.desktop.run(program, "export", game)
        self.assertEqual((share / "play.html").read_bytes(), export(share / "game/coast-to-coast.game.json", "html"))

    def test_the_installer_installs_and_the_uninstaller_leaves_the_users_files(self):
        self.desktop.run(next(BUILD.glob("*-setup.exe")), "/S")
        home = self.desktop.user / "AppData/Local/Programs/Chicane"
        entry = self.desktop.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Chicane.lnk"
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Chicane"
        self.assertTrue(entry.exists())
        self.assertIn("uninstall.exe", self.desktop.run("reg", "query", key))
        for name in ("chicane/docs/tutorial.md", "chicane/player.html", "doc/chicane/licences/libimgui-dev.txt"):
            self.assertTrue((home / "share" / name).is_file(), name)
        sample = home / "share/chicane/samples/showcase.course.json"
        self.assertIn("no problems", self.desktop.run(home / "bin/chicane.exe", "check", sample))
        picture = home / "share/chicane/samples/mine.png"
        self.desktop.run(home / "bin/chicane-editor.exe", sample, "--screenshot", picture)

        # The uninstaller hands its work to a copy of itself.
        self.desktop.run(home / "uninstall.exe", "/S")
        deadline = time.monotonic() + PATIENCE
        while entry.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
        self.assertEqual([path for path in home.rglob("*") if path.is_file()], [picture])
        self.assertFalse(entry.exists())


if __name__ == "__main__":
    unittest.main()
