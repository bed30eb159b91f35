"""What the first release wrote still opens, and still gives the same files. See tests/data/README.md."""
import hashlib
import json
import re
import shutil
import tarfile
import unittest
from pathlib import Path

from export_support import CHICANE, ExportTest, run

RELEASE = Path(__file__).resolve().parents[1] / "data/release-1"
SAMPLES = sorted((RELEASE / "samples").glob("*.course.json"))
# By path: SAMPLE/FORMAT/FILE.
DIGESTS = {path: digest for digest, path in map(str.split, (RELEASE / "exports.sha256").read_text().splitlines())}
# The files that hold more than they did: layers of waypoints and the grid, and a gantry that says FINISH.
GROWN = {"tiled": ["out.tmx"],
         "mountain-pass/art": ["out/art.json", "out/art.lua", "out/sprite-classic-finish-gantry-top.png",
                               "out/sprite-classic-finish-gantry.png"]}
C_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|/\*.*?\*/|[{}]|[^\s{},]+', re.DOTALL)


def sample(name):
    return RELEASE / "samples" / f"{name}.course.json"


def flattened(value, path=""):
    """Each plain value by its path. A list also gives its length, since only objects may grow."""
    if isinstance(value, dict):
        yield path, "an object"
        for key, item in value.items():
            yield from flattened(item, f"{path}.{key}")
    elif isinstance(value, list):
        yield path, f"a list of {len(value)}"
        for index, item in enumerate(value):
            yield from flattened(item, f"{path}[{index}]")
    else:
        yield path, repr(value)


def json_values(file):
    return dict(flattened(json.loads(file.read_bytes())))


def lua_values(file):
    lines = run("lua5.4", Path(__file__).with_name("flatten.lua"), file).stdout.decode().splitlines()
    return dict(line.split("\t") for line in lines)


def c_initialiser(text):
    """Braces become lists, and literals stay text."""
    open_lists = [[]]
    for token in C_TOKEN.findall(text):
        if token == "{":
            open_lists.append([])
        elif token == "}":
            closed = open_lists.pop()
            open_lists[-1].append(closed)
        elif not token.startswith("/*"):
            open_lists[-1].append(token)
    return open_lists[0][0]


def c_values(file):
    """Every definition in a header. A struct's values go by its members' names, so it may gain some."""
    text = file.read_text(encoding="utf-8")
    structs = {}
    for body, name in re.findall(r"^typedef struct \{(.*?)\} (\w+);", text, re.M | re.S):
        members = re.findall(r"(\w[\w *]*?)(\w+)((?:\[\d+\])*);", body)
        structs[name] = {member: (kind.strip(), sizes) for kind, member, sizes in members}

    def named(value, kind, dimensions):
        if dimensions:
            return [named(item, kind, dimensions - 1) for item in value]
        if kind not in structs:
            return value
        return {member: named(item, inner, sizes.count("["))
                for (member, (inner, sizes)), item in zip(structs[kind].items(), value, strict=True)}

    constants = re.findall(r"^static const ([\w *]+?) (\w+)((?:\[\w*\])*) =\s(.*?);$", text, re.M | re.S)
    functions = re.findall(r"^(static [\w *]+\([^)]*\)) (\{.*?^\})", text, re.M | re.S)
    assert len(constants) + len(functions) == text.count("\nstatic "), "a definition was not understood"
    return dict(flattened({
        "macros": dict(re.findall(r"^#define (\w+) ?(.*)$", text, re.M)),
        "aliases": {name: kind for kind, name in re.findall(r"^typedef (\w+) (\w+);", text, re.M)},
        "structs": structs,
        "functions": dict(functions),
        "constants": {name: {"type": kind + sizes, "value": named(c_initialiser(value), kind, sizes.count("["))}
                      for kind, name, sizes, value in constants}}))


# The formats that may gain keys, and how to read each.
READERS = {"json": json_values, "lua": lua_values, "c": c_values}


def without_later_layers(tmx):
    """A Tiled map's bytes, less the layers that it has gained and the counters of ids that they move."""
    text = re.sub(rb' *<objectgroup [^>]*name="(waypoints|grid)".*?</objectgroup>\n', b"", tmx, flags=re.S)
    return re.sub(rb' next(layer|object)id="\d+"', b"", text)


class Release(ExportTest):
    def assertSameAsReleased(self, folder, changed=()):
        written = {str(path.relative_to(self.folder)): hashlib.sha256(path.read_bytes()).hexdigest()
                   for path in (self.folder / folder).rglob("*") if path.is_file()}
        released = {path: digest for path, digest in DIGESTS.items() if path.startswith(f"{folder}/")}
        self.assertTrue(released)
        self.assertEqual(sorted({path for path, _ in written.items() ^ released.items()}),
                         [f"{folder}/{file}" for file in changed])

    def test_courses_open_and_are_written_again_with_the_same_bytes(self):
        self.assertEqual(len(SAMPLES), 6)
        for course in SAMPLES:
            with self.subTest(course.name):
                # Remembering an export is the one way to have any course saved, and adds only that key.
                copy = Path(shutil.copy(course, self.folder))
                self.write(copy, "json", "game.json", "--remember")
                saved, keys_removed = re.subn(rb',\n  "exports": \[\n.*\n  \]', b"", copy.read_bytes())
                self.assertEqual(keys_removed, 1)
                self.assertEqual(saved, course.read_bytes())

    def test_pictures_are_the_same(self):
        for course in SAMPLES:
            folder = f"{course.name.split('.')[0]}/render"
            with self.subTest(folder):
                (self.folder / folder).mkdir(parents=True)
                for metres in (0, 300, 560):
                    run(CHICANE, "render", course, "--at", metres, "-o", self.folder / folder / f"at-{metres}.png")
                # The release's top-down view left out the ground image, which only the town has.
                corrected = ["at-0.png", "at-300.png", "at-560.png"] if folder == "town/render" else []
                self.assertSameAsReleased(folder, corrected)

    def test_exports_of_a_fixed_layout_have_the_same_bytes(self):
        # The name that was asked for is out.ENDING, or the folder out. Other files are written beside it.
        outputs = {tuple(path.split("/")[:3]) for path in DIGESTS if re.search(r"/out[./]", path)}
        self.assertEqual(len({form for _, form, _ in outputs}), 14)
        for name, form, file in sorted(outputs):
            if form in READERS:
                continue
            with self.subTest(sample=name, format=form):
                (self.folder / name / form).mkdir(parents=True)
                self.write(sample(name), form, f"{name}/{form}/{file}")
                self.assertSameAsReleased(f"{name}/{form}", GROWN.get(form) or GROWN.get(f"{name}/{form}", ()))

    def test_tiled_maps_only_gain_layers(self):
        with tarfile.open(RELEASE / "exports.tar.xz") as archive:
            archive.extractall(self.folder / "released")
        files = sorted(self.folder.glob("released/*/tiled/out.tmx"))
        self.assertEqual(len(files), 5)
        for file in files:
            with self.subTest(file.parents[1].name):
                written = self.write(sample(file.parents[1].name), "tiled", file.name)
                self.assertEqual(without_later_layers(written.read_bytes()), without_later_layers(file.read_bytes()))

    def test_exports_that_may_gain_keys_keep_every_released_value(self):
        with tarfile.open(RELEASE / "exports.tar.xz") as archive:
            archive.extractall(self.folder / "released")
        for form, values in READERS.items():
            files = sorted(self.folder.glob(f"released/*/{form}/out.*"))
            self.assertEqual(len(files), len(SAMPLES))
            for file in files:
                name = file.parents[1].name
                with self.subTest(sample=name, format=form):
                    released = values(file)
                    self.assertGreater(len(released), 1000)
                    written = values(self.write(sample(name), form, file.name))
                    changes = [f"{path} was {value} and is {written.get(path, 'gone')}"
                               for path, value in released.items() if written.get(path) != value]
                    self.assertEqual(changes[:10], [], f"{len(changes)} values differ")


if __name__ == "__main__":
    unittest.main()
