"""Each translation file against the phrases in the source, and the script that keeps the two in step."""
import json
import re
import runpy
import string
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPT = ROOT / "scripts/phrases"
PHRASES = runpy.run_path(str(SCRIPT))
SOURCE = PHRASES["find_phrases"]()
TRANSLATIONS = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in ROOT.glob("translations/*.json")}
LAST_LATIN_LETTER = 0x17F  # Up to here, letters come from the Latin font.


def placeholders(pattern):
    """The number and format of each value that a pattern shows, in the values' order."""
    fields = [(name, spec) for _, name, spec, _ in string.Formatter().parse(pattern) if name is not None]
    if len({name == "" for name, _ in fields}) > 1:
        raise ValueError(f"fmt cannot mix numbered and unnumbered placeholders: {pattern}")
    return sorted((int(name or position), spec) for position, (name, spec) in enumerate(fields))


class Files(unittest.TestCase):
    maxDiff = None

    def test_every_phrase_is_translated(self):
        self.assertIn("ja", TRANSLATIONS)
        for code, words in TRANSLATIONS.items():
            missing = {phrase: place for phrase, place in SOURCE.items() if not words.get(phrase, "").strip()}
            self.assertEqual(missing, {}, f"run scripts/phrases translations/{code}.json, and translate these")

    def test_no_phrase_is_unused(self):
        for code, words in TRANSLATIONS.items():
            self.assertEqual(words.keys() - SOURCE.keys(), set(), f"run scripts/phrases translations/{code}.json")

    def test_placeholders_agree(self):
        for code, words in TRANSLATIONS.items():
            for english, other in words.items():
                if other:
                    self.assertEqual(placeholders(other), placeholders(english), f"{code}: {english}")

    def test_the_japanese_font_has_every_letter(self):
        listing = subprocess.check_output(["fc-list", "--format", "%{charset} ", "VL PGothic"], text=True)
        present = set()
        for first, last in re.findall(r"(\w+)(?:-(\w+))?", listing):
            present.update(range(int(first, 16), int(last or first, 16) + 1))
        self.assertIn(ord("あ"), present, "VL PGothic is not installed")
        used = set("".join(TRANSLATIONS["ja"].values()))
        missing = {letter for letter in used if ord(letter) > LAST_LATIN_LETTER and ord(letter) not in present}
        self.assertEqual(missing, set())


class Script(unittest.TestCase):
    def setUp(self):
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "xx.json"

    def update(self):
        return subprocess.run([sys.executable, SCRIPT, self.file], capture_output=True, encoding="utf-8")

    def test_reads_literals_as_the_compiler_does(self):
        source = r'''
            // "A comment"_tr
            /* "Another"_tr */
            auto operator""_tr();
            f('"', 1'000, "Plain", "One"_tr, R"x(a "raw"_tr)" one)x", "http://a", '\'');
            g("Two " // between
              "lines: \"{}\"\n"_tr(name), "90° \\"_tr);
        '''
        found = [phrase for phrase, _ in PHRASES["phrases_in"](source)]
        self.assertEqual(found, ["One", 'Two lines: "{}"\n', "90° \\"])

    def test_keeps_adds_and_drops(self):
        self.file.write_text('{"Save": "保存", "No longer used": "不要"}', encoding="utf-8-sig")
        printed = self.update().stdout
        text = self.file.read_text(encoding="utf-8")
        self.assertEqual(list(json.loads(text)), sorted(SOURCE))
        self.assertIn('  "Save": "保存",', text.splitlines())
        self.assertIn('  "Cancel": "",', text.splitlines())
        self.assertIn('dropped: {"No longer used": "不要"}', printed)
        self.assertRegex(printed, r'\.cpp:\d+: "Cancel"\n')
        self.assertNotIn(': "Save"\n', printed)

    def test_leaves_a_damaged_file_alone(self):
        for text in ('{"Save": "保存",}', "[]"):
            self.file.write_text(text, encoding="utf-8")
            done = self.update()
            self.assertEqual(done.returncode, 1)
            self.assertTrue(done.stderr.startswith(f"{self.file}: "), done.stderr)
            self.assertEqual(self.file.read_text(encoding="utf-8"), text)


if __name__ == "__main__":
    unittest.main()
