"""Each folder includes only those above it in docs/architecture.md."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = re.findall(r"(?m)^\| `((?:core|editor)/\w+|player)` \|", (ROOT / "docs/architecture.md").read_text())


def rank_of(path):
    return next(rank for rank, layer in enumerate(LAYERS) if path.startswith(layer + "/"))


class Layers(unittest.TestCase):
    def test_no_include_points_to_a_later_folder(self):
        sources = [path for layer in LAYERS for path in (ROOT / layer).rglob("*") if path.suffix in (".h", ".cpp")]
        self.assertGreater(len(sources), 100)
        for source in sources:
            name = source.relative_to(ROOT).as_posix()
            for included in re.findall(r'#include "((?:core|editor|player)/[^"]+)"', source.read_text()):
                self.assertLessEqual(rank_of(included), rank_of(name), f"{name} includes {included}")


if __name__ == "__main__":
    unittest.main()
