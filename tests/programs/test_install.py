"""Installed, and then moved, the programs work from another folder and use only what was installed."""
import configparser
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import Editor, Screen

BUILD = Path(os.environ["CHICANE_BIN"]).resolve().parent
PNG = b"\x89PNG"
needs_editor = unittest.skipUnless((BUILD / "bin/chicane-editor").exists(), "the editor is not built")


class Installed(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        subprocess.run(["cmake", "--install", BUILD, "--prefix", folder / "first"], check=True, capture_output=True)
        self.prefix = (folder / "first").rename(folder / "峠 moved")
        self.data = self.prefix / "share/chicane"
        self.showcase = self.data / "samples/showcase.course.json"
        self.home = folder / "home"
        self.home.mkdir()

    def run_program(self, name, *words, **environment):
        done = subprocess.run([self.prefix / "bin" / name, *words], cwd=self.home, capture_output=True, text=True,
                              env={"HOME": self.home, **environment}, timeout=120)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def screen(self):
        screen = Screen()
        self.addCleanup(screen.close)
        return screen

    def test_the_files_are_copies(self):
        for name in ("chicane/docs/command-line.md", "chicane/translations/ja.json",
                     "chicane/samples/love-racer/main.lua", "doc/chicane/copyright"):
            self.assertTrue((self.prefix / "share" / name).is_file(), name)
        self.assertEqual([path for path in self.prefix.rglob("*") if path.is_symlink()], [])

    def test_the_command_checks_renders_and_exports(self):
        self.assertRegex(self.run_program("chicane", "--version"), r"^Chicane \d+\.\d+\.\d+\n$")
        self.assertIn("no problems", self.run_program("chicane", "check", self.showcase))
        self.run_program("chicane", "render", self.showcase, "-o", "views.png")
        self.assertEqual((self.home / "views.png").read_bytes()[:4], PNG)
        self.run_program("chicane", "export", self.showcase, "--format", "json", "-o", "game.json")
        self.assertEqual(json.loads((self.home / "game.json").read_bytes())["name"],
                         json.loads(self.showcase.read_bytes())["name"])

    def test_without_the_player_the_html_export_says_how_to_get_it(self):
        (self.data / "player.html").unlink(missing_ok=True)
        done = subprocess.run([self.prefix / "bin/chicane", "export", self.showcase, "--format", "html", "-o", "-"],
                              capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("./run web", done.stderr)

    @needs_editor
    def test_the_desktop_entry_names_an_icon_and_a_program_that_draws(self):
        entries = configparser.ConfigParser(interpolation=None)
        entries.read(self.prefix / "share/applications/chicane-editor.desktop", encoding="utf-8")
        entry = entries["Desktop Entry"]
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file())
        self.run_program(entry["Exec"].split()[0], self.showcase, "--screenshot", "window.png",
                         DISPLAY=self.screen().display)
        self.assertEqual((self.home / "window.png").read_bytes()[:4], PNG)

    @needs_editor
    def test_the_editor_opens_the_installed_sample(self):
        # A course that cannot be opened makes the editor say which file it read.
        self.showcase.write_text('{"format": "chicane-course", "version": 1, "closed": "maybe"}')
        editor = Editor(self.prefix / "bin/chicane-editor", self.screen(), self.home)
        self.addCleanup(editor.kill)
        editor.click("sample:showcase")
        self.assertIn(str(self.showcase.resolve()), "".join(editor.wait(lambda report: report["notices"])["notices"]))


if __name__ == "__main__":
    unittest.main()
