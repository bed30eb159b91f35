"""Each guide, followed in an installed editor under a window manager, up to the game that runs."""
import json
import os
import re
import subprocess
import unittest
from xml.etree import ElementTree

import guides
from browser import Browser
from desktop import Editor, Screen
from export_support import CHICANE, SAMPLES, ExportTest, pixels, rows, run

DOCS = SAMPLES.parent / "docs"
ICE, BOOST = 6, 8


class Guides(ExportTest):
    def follow(self, guide, page):
        prefix = self.folder / "installed"
        run("cmake", "--install", CHICANE.parents[1], "--prefix", prefix)
        screen = Screen(1300, 780)
        self.addCleanup(screen.close)
        manager = subprocess.Popen(["openbox", "--startup", "echo ready"],
                                   env={**os.environ, "DISPLAY": screen.display},
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.enterContext(manager)
        self.addCleanup(manager.kill)
        # A window that it took over later would move.
        self.assertIn("ready\n", manager.stdout)
        editor = Editor(prefix / "bin/chicane-editor", screen, self.folder)
        self.addCleanup(editor.kill)
        editor.find_origin()
        text = (DOCS / page).read_text()
        guide(editor, self.folder, lambda picture: self.assertIn(f"images/{picture}", text))
        return editor

    def play(self, page):
        browser = Browser()
        self.addCleanup(browser.close)
        browser.open(page.as_uri())
        return browser

    def finish_by_autopilot(self, browser, stage):
        browser.press("Enter")
        browser.value(f"""chicane.game.ask({{what: 'start', stage: {stage}, rivals: 0, laps: 1, autopilot: true}});
            for (let step = 0; step < 2000 && !chicane.dashboard.result; ++step)
              chicane.dashboard = chicane.game.ask({{what: 'advance', seconds: 0.2, steer: 0, throttle: 0, brake: 0}});
            chicane.showResult()""")
        self.assertEqual(browser.value("document.getElementById('heading').textContent"), "Finish")

    def test_the_forked_game_runs_and_can_be_finished_in_time_by_either_way(self):
        editor = self.follow(guides.pseudo_3d, "guide-road.md")
        editor.wait(lambda report: any("Stage 1" in line for line in report["game_output"]))
        editor.come_to_front()
        editor.key("shift+F9")

        first = json.loads((self.folder / "sunrun/stage-1.json").read_text())
        self.assertEqual(first["next"], ["desert", "city"])
        self.assertIn("tunnel", {section["cover"] for section in first["cross_sections"]})
        self.assertIn("water", {side["beyond"] for section in first["cross_sections"] for side in section["sides"]})
        self.assertEqual(len(first["traffic"]), 1)
        for stage in first["next"]:
            drive = run(CHICANE, "drive", self.folder / "sunrun/sunrun.game.json", "--stage", stage, "--json")
            self.assertGreater(min(json.loads(drive.stdout)["time_left_s"]), 0)
        self.finish_by_autopilot(self.play(self.folder / "sunrun/sunrun.html"), -1)

    def test_the_cup_has_its_maps_and_goes_from_race_to_race(self):
        self.follow(guides.kart_cup, "guide-kart.md")
        cup = self.folder / "cup"
        for stage in ("stage-1", "stage-2"):
            self.assertEqual(len(pixels(cup / f"{stage}-ground.png")), 1024 * 1024)
            self.assertEqual(ElementTree.parse(cup / f"{stage}.tmx").getroot().get("width"), "128")
        self.assertLessEqual({ICE, BOOST}, set(pixels(cup / "stage-1-surface.png")))
        [shortcut] = json.loads(run(CHICANE, "info", cup / "stage-1.course.json", "--json").stdout)["branches"]
        self.assertGreater(shortcut["saves_s"], 0)

        browser = self.play(cup / "cup.html")
        self.finish_by_autopilot(browser, 0)
        self.assertEqual(browser.value("document.getElementById('go').textContent"), "Next race: Stage 2")
        browser.press("Enter")
        browser.wait("chicane.phase === 'racing' && chicane.stage.title === 'Stage 2'")
        self.assertRegex(browser.value("chicane.dashboard.place"), r"Place \d of 4")

    def test_the_town_has_four_houses_with_doors_and_three_trees(self):
        self.follow(guides.wolf_town, "guide-town.md")
        [house] = json.loads((self.folder / "town.course.json").read_text())["prefabs"]
        self.assertEqual(len(house["structures"][0]["openings"]), 1)
        table = rows((self.folder / "town-wolf.csv").read_bytes())
        self.assertEqual(len({row["group"] for row in table} - {""}), 4)
        self.assertEqual(sum(row["billboard"] == "1" for row in table), 3)
        for row in table:
            self.assertTrue((self.folder / "town-wolf-pictures" / row["image"]).is_file(), row["image"])
        browser = self.play(self.folder / "town.html")
        browser.press("Enter")
        browser.wait("chicane.phase === 'racing'")
        self.assertEqual(browser.errors(), [])

    def test_what_a_guide_says_to_press_is_in_the_editor_in_its_language(self):
        japanese = json.loads((SAMPLES.parent / "translations/ja.json").read_text())
        for pattern, labels in (("guide-????.md", japanese.keys()), ("guide-*.ja.md", japanese.values())):
            pages = list(DOCS.glob(pattern))
            self.assertEqual(len(pages), 3)
            for page in pages:
                named = {label for bold in re.findall(r"\*\*(.+?)\*\*", page.read_text())
                         for label in bold.split(" > ")}
                keys = {label for label in named if re.fullmatch(r"((Ctrl|Alt|Shift)\+)*([A-Z]|F\d|Esc)", label)}
                self.assertEqual(named - keys - set(labels), set(), page.name)


if __name__ == "__main__":
    unittest.main()
