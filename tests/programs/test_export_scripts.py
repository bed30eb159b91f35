"""Export scripts: what they give, what stops them, and the examples."""
import struct
import subprocess
import unittest

from export_support import AWKWARD, CHICANE, SAMPLES, ExportTest, data, export, run

SPRINT = SAMPLES / "pico8-sprint.course.json"
EXAMPLES = SAMPLES / "scripts"


def expanded(rows):
    return [(curve, pitch) for count, curve, pitch in rows for _ in range(count)]


class Scripts(ExportTest):
    def script(self, source):
        path = self.folder / "mine.lua"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return path

    def command(self, source):
        return [CHICANE, "export", SPRINT, "--format", "script", "--script", self.script(source),
                "-o", self.folder / "out"]

    def refusal(self, source):
        error = run(*self.command(source), status=2).stderr.decode()
        self.assertFalse((self.folder / "out").exists())
        return error

    def assertSumsFollow(self, segments, scale):
        """The rounding errors do not add up."""
        exact = data(SPRINT)["segments"]
        self.assertEqual(len(segments), len(exact))
        for index, key in enumerate(("curve", "pitch")):
            error = 0
            for got, wanted in zip(segments, exact):
                error += got[index] - wanted[key] * scale
                self.assertLessEqual(abs(error), 0.501)

    def test_it_gets_the_lua_export_and_returns_bytes(self):
        script = self.script('\ufeffreturn #course.segments .. " " .. prefix .. "\\0\\255"\r\n')
        self.assertEqual(export(SPRINT, "script", "--script", script, "--prefix", "a_"), b"118 a_\0\xff")

    def test_a_table_is_a_folder(self):
        done = run(*self.command('print("made", 2) return {["a.txt"] = "A", ["絵/b.bin"] = "B"}'))
        self.assertEqual((self.folder / "out/a.txt").read_text(), "A")
        self.assertEqual((self.folder / "out/絵/b.bin").read_text(), "B")
        self.assertIn("mine.lua: made 2", done.stderr.decode())

    def test_keys_come_in_order_and_random_numbers_repeat(self):
        script = self.script('local keys = {} for key in pairs(course.road) do keys[#keys + 1] = key end '
                             'return table.concat(keys, " ") .. " " .. math.random(1 << 40)')
        first = export(SPRINT, "script", "--script", script)
        self.assertEqual(first.decode().split()[:-1], sorted(data(SPRINT)["road"]))
        self.assertEqual(export(SPRINT, "script", "--script", script), first)

    def test_an_error_names_the_line(self):
        for source in ("\n\nreturn 1 +* 2", "\n\nreturn course.no.such", "\n\nerror({})", "\n\nerror('why', 0)",
                       "\n\nlocal text = ('%d'):format(0.5)"):
            with self.subTest(source):
                self.assertIn("mine.lua:3: ", self.refusal(source))
        for source in ("return 5", "", "return {'no name'}", "return {a = 1}", "return {}"):
            with self.subTest(source):
                self.assertIn("must return", self.refusal(source))

    def test_it_reaches_no_file_or_program(self):
        other = self.folder / "other.lua"
        other.write_text("return 'read'")
        for source in (f"return io.open('{other}'):read('a')", f"os.remove('{other}')", f"return dofile('{other}')",
                       f"return loadfile('{other}')()", "return require('other')", "return package.path",
                       "return load('return 1')()", "debug.sethook()"):
            with self.subTest(source):
                self.assertIn("reaches no file", self.refusal(source))
        self.assertTrue(other.exists())
        compiled = run("lua5.4", "-e", "io.write(string.dump(function() return 'x' end))").stdout
        self.assertIn("binary chunk", self.refusal(compiled))

    def test_it_names_no_file_outside_its_folder(self):
        for name in ("../x", "a/../../x", f"{self.folder}/x", "..\\\\x", "C:x", ".git/x", "", "a//x", "x\\0y"):
            with self.subTest(name):
                self.assertIn("must stay within", self.refusal(f'return {{["{name}"] = "", fine = ""}}'))
        (self.folder / "out").mkdir()
        (self.folder / "out/link").symlink_to(self.folder)
        run(*self.command('return {["link/x"] = ""}'), status=2)
        self.assertFalse((self.folder / "x").exists())

    def test_it_is_stopped_at_the_limit_of_memory(self):
        for source in ("local all = {} while true do all[#all + 1] = ('x'):rep(1 << 20) .. #all end",
                       "return ('x'):rep(1 << 30)",
                       "local all, big = {}, ('x'):rep(1 << 26) for i = 1, 99 do all['f' .. i] = big end return all"):
            with self.subTest(source):
                self.assertIn("limit of 256 MB", self.refusal(source))

    def test_it_is_stopped_at_the_limit_of_time(self):
        loops = {"catches": "\nwhile true do pcall(function() while true do end end) end",
                 "matches": "return ('a'):rep(60):match(('a*'):rep(40) .. 'b')"}
        started = {}
        for name, source in loops.items():
            (self.folder / f"{name}.lua").write_text(source)
            command = [CHICANE, "export", SPRINT, "--format", "script", "--script", self.folder / f"{name}.lua"]
            started[name] = subprocess.Popen([*command, "-o", "-"], stderr=subprocess.PIPE, text=True)
        errors = {name: process.communicate(timeout=300)[1] for name, process in started.items()}
        self.assertIn("catches.lua:2: The script was stopped at its limit of 5 seconds", errors["catches"])
        self.assertIn("limit of 5 seconds", errors["matches"])
        self.assertEqual([process.returncode for process in started.values()], [2, 2])

    def test_a_remembered_script_moves_with_its_course(self):
        (self.folder / "first").mkdir()
        course = self.course("first/lap", segments=[{"count": 7}])
        script = self.script("return tostring(#course.segments)").rename(self.folder / "first/count.lua")
        self.write(course, "script", "first/lap.txt", "--script", script, "--remember")
        moved = (self.folder / "first").rename(self.folder / "second")
        (moved / "lap.txt").unlink()
        run(CHICANE, "export", moved / "lap.course.json", "--approve")
        self.assertEqual((moved / "lap.txt").read_text(), "7")

    def test_the_6502_tables_assemble(self):
        source = self.write(SPRINT, "script", "road.s", "--script", EXAMPLES / "tables-6502.s.lua")
        run("cl65", "-t", "none", "-o", self.folder / "road.bin", source)
        raw = (self.folder / "road.bin").read_bytes()
        rows = len(raw) // 3
        values = struct.unpack(f"{rows}B{2 * rows}b", raw)
        self.assertSumsFollow(expanded(zip(values[:rows], values[rows:2 * rows], values[2 * rows:])), 16)

    def test_the_68000_tables_assemble(self):
        source = self.write(SPRINT, "script", "road.s", "--script", EXAMPLES / "tables-68000.s.lua")
        run("m68k-linux-gnu-as", "--mri", "-o", self.folder / "road.o", source)
        run("m68k-linux-gnu-objcopy", "-O", "binary", self.folder / "road.o", self.folder / "road.bin")
        words = [word for word, in struct.iter_unpack(">h", (self.folder / "road.bin").read_bytes())]
        end = 3 * words[::3].index(-1)
        self.assertSumsFollow(expanded(zip(words[:end:3], words[1:end:3], words[2:end:3])), 256)
        self.assertEqual(words[end:end + 4], [-1, 38, 76, -1])

    def test_the_packed_binary_has_the_layout_that_it_states(self):
        raw = export(SPRINT, "script", "--script", EXAMPLES / "packed.bin.lua")
        magic, segments, objects = struct.unpack_from("<4sHH", raw)
        self.assertEqual((magic, segments, objects), (b"ROAD", 118, len(data(SPRINT)["scenery"])))
        self.assertEqual(len(raw), 8 + 5 * (segments + objects))
        self.assertEqual(struct.unpack_from("<hhB", raw, 8 + 5 * 12), (64, 0, 48))

    def test_gdscript_keeps_a_name_as_text(self):
        text = export(self.awkward_course(), "script", "--script", EXAMPLES / "course.gd.lua").decode()
        escaped = "".join(f"\\u{ord(letter):04x}" if letter in '"\\\n' else letter for letter in AWKWARD)
        self.assertIn(f'const NAME = "{escaped}"\n', text)
        self.assertIn("Vector3(0.000, 0.000, -2.000)", text)


if __name__ == "__main__":
    unittest.main()
