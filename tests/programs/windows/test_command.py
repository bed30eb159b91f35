"""chicane.exe under Wine, against the build for Linux."""
import re
import shutil
import subprocess
import unittest

from export_support import CHICANE, SAMPLES, TOWN, ExportTest, run
from wine import BUILD, chicane, windows_path

COURSES = sorted(SAMPLES.glob("*.course.json"))
GAME = SAMPLES / "coast-to-coast/coast-to-coast.game.json"
ENDINGS = {"json": "json", "c": "h", "lua": "lua", "javascript-racer": "js", "pico8": "p8", "hsp": "hsp",
           "tiled": "tmx", "gltf": "gltf", "svg": "svg", "wolf-csv": "csv", "table-csv": "csv",
           "segments-csv": "csv", "centreline-csv": "csv"}


class Command(ExportTest):
    def assert_same_exports(self, inputs, name, *options):
        """For those of the inputs that the format can hold."""
        words = (*options, "-o", self.folder / "linux" / name)
        held = [each for each in inputs
                if subprocess.run([CHICANE, "export", each, *words], capture_output=True).returncode == 0]
        chicane("export", *held, *options, "-o", self.folder / "windows" / name)
        files = [path for path in (self.folder / "linux").rglob("*") if path.is_file() and path.suffix != ".png"]
        self.assertTrue(files)
        different = [path.name for path in files if path.read_bytes() !=
                     (self.folder / "windows" / path.relative_to(self.folder / "linux")).read_bytes()]
        shutil.rmtree(self.folder / "linux")
        self.assertEqual(different, [])

    def test_every_text_export_of_every_sample_is_the_same_as_on_linux(self):
        for form, ending in ENDINGS.items():
            with self.subTest(form):
                self.assert_same_exports([*COURSES, GAME], "{name}." + ending, "--format", form)
        for script in SAMPLES.glob("scripts/*.lua"):
            with self.subTest(script.name):
                self.assert_same_exports([*COURSES, GAME], "{name}", "--format", "script", "--script", script)

    def test_cp932_goes_out_and_comes_in_as_on_linux(self):
        self.assert_same_exports([TOWN], "町.csv", "--format", "wolf-csv", "--encoding", "cp932")
        words = ("import", self.folder / "windows/町.csv", "--encoding", "cp932", "-o", "-")
        self.assertEqual(chicane(*words).stdout, run(CHICANE, *words).stdout)

    def test_names_in_any_script_pass_through_arguments_wildcards_and_output(self):
        folder = self.folder / "峠 🏁" / ("長" * 80) / ("a" * 200)
        folder.mkdir(parents=True)
        shutil.copy(COURSES[0], folder / "𠮷.course.json")
        shutil.copy(COURSES[0], folder.parents[1] / "é🏁.course.json")
        self.assertIn("𠮷.course.json: ", chicane("check", windows_path(folder / "𠮷.course.json")).stdout.decode())
        self.assertIn("é🏁.course.json: ", chicane("check", "*.course.json", cwd=folder.parents[1]).stdout.decode())

    def test_a_picture_stays_whole_on_standard_output(self):
        words = ("export", COURSES[0], "--format", "terrain-png", "-o", "-")
        self.assertEqual(chicane(*words).stdout, run(CHICANE, *words).stdout)

    def test_a_course_that_windows_saves_names_its_pictures_with_slashes(self):
        for name in ("old/a.course.json", "new/a.course.json"):
            (self.folder / name).parent.mkdir()
        (self.folder / "old/a.course.json").write_text(
            r'{"format": "chicane-course", "version": 1, "closed": false, "segments": [{"count": 50}],'
            r'"reference": {"image": "絵\\map.png"}}')
        chicane("convert", r"old\a.course.json", "--to", "points", "-o", r"new\a.course.json", cwd=self.folder)
        self.assertIn('"../old/絵/map.png"', (self.folder / "new/a.course.json").read_text())

    def test_a_script_is_stopped_within_a_pattern_match(self):
        script = self.folder / "slow.lua"
        script.write_text("return tostring(('a'):rep(5000):find(('a-'):rep(30) .. 'b'))")
        done = chicane("export", COURSES[0], "--format", "script", "--script", script, "-o", "-", status=2)
        self.assertIn(b"limit of 5 seconds", done.stderr)

    def test_the_programs_need_only_system_libraries_and_the_editor_no_console(self):
        system = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "shell32", "user32"}
        for name, subsystem in (("chicane", "CUI"), ("chicane-editor", "GUI")):
            headers = run("x86_64-w64-mingw32-objdump", "-p", BUILD / f"bin/{name}.exe").stdout.decode()
            self.assertLessEqual({found.lower() for found in re.findall(r"DLL Name: (\S+)\.dll", headers)}, system)
            self.assertIn(f"(Windows {subsystem})", headers)


if __name__ == "__main__":
    unittest.main()
