"""The manual's commands run, and its links lead somewhere."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["CHICANE_BIN"]).resolve()
PAGES = sorted(ROOT.glob("docs/*.md"))
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def commands(page):
    return [re.sub(f"(?m)^{indent}", "", text)
            for indent, language, text in BLOCK.findall(page.read_text(encoding="utf-8")) if language == "sh"]


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    return re.findall(r"\]\(([^)\s]+)", text) + re.findall(r'(?:src|href)="([^"]+)"', text)


def anchors(page):
    """As GitHub makes them from the headings."""
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.+)$", prose(page))}


def help_of(*words):
    return subprocess.run([BIN / "chicane", *words, "--help"], capture_output=True, text=True, check=True).stdout


class Manual(unittest.TestCase):
    def test_each_page_runs_in_a_fresh_copy_of_the_samples(self):
        self.assertTrue(any(map(commands, PAGES)))
        for page in filter(commands, PAGES):
            with self.subTest(page.name), tempfile.TemporaryDirectory() as home:
                folder = shutil.copytree(ROOT / "samples", Path(home) / "samples")
                environment = {"HOME": home, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
                done = subprocess.run(["bash", "-euxo", "pipefail", "-c", "".join(commands(page))], cwd=folder,
                                      env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=300)
                self.assertEqual(done.returncode, 0, done.stderr.decode(errors="replace")[-2000:])

    def test_links_and_pictures_exist(self):
        found = [(page, link) for page in [*ROOT.glob("README*.md"), *PAGES] for link in links(page) if ":" not in link]
        self.assertTrue(found)
        for page, link in found:
            with self.subTest(page.name, link=link):
                file, _, anchor = link.partition("#")
                target = page.parent / file if file else page
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, anchors(target))

    def test_every_command_and_flag_is_described(self):
        page = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
        names = re.findall(r"(?m)^  ([a-z]+)  ", help_of())
        self.assertIn("export", names)
        for name in names:
            with self.subTest(name):
                self.assertIn(f"chicane {name} ", page)
                flags = set(re.findall(r"--(?!no-)[a-z][a-z-]*", help_of(name)))
                self.assertEqual(flags - set(re.findall(r"--[a-z][a-z-]*", page)), set())


if __name__ == "__main__":
    unittest.main()
