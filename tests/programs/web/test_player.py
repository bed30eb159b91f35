"""The html export, played in Chromium."""
import json
import unittest

from browser import Browser
from export_support import AWKWARD, CHICANE, SAMPLES, TOWN, ExportTest, run

HOSTILE = AWKWARD + "</script><!-- {{PACKED}} <img src=x>"


class Player(ExportTest):
    def setUp(self):
        super().setUp()
        self.browser = Browser()
        self.addCleanup(self.browser.close)

    def play(self, source):
        page = self.folder / "game.html"
        run(CHICANE, "export", source, "--format", "html", "-o", page)
        self.browser.open(page.as_uri())
        return page

    def text_of(self, name):
        return self.browser.value(f"document.getElementById('{name}').innerText")

    def click(self, name):
        self.browser.click_at(*self.browser.middle_of(name))

    def forked_game(self):
        run("convert", "-size", "8x8", "xc:magenta", self.folder / "sign.png")
        for name in ("first", "west", "east"):
            (self.folder / f"{name}.course.json").write_text(json.dumps({
                "format": "chicane-course", "version": 2, "name": name.title(), "game": "g.game.json", "closed": False,
                "segments": [{"count": 60}], "scenery": [{"kind": "sign", "spacing": 20}]}))
        (self.folder / "g.game.json").write_text(json.dumps({
            "format": "chicane-game", "version": 1, "name": HOSTILE, "handling": {"model": "arcade"},
            "sprites": [{"kind": "sign", "image": "sign.png"}],
            "courses": [{"path": "first.course.json", "next": ["west.course.json", "east.course.json"]},
                        {"path": "west.course.json"}, {"path": "east.course.json"}]}))
        return self.folder / "g.game.json"

    def drive_by_the_right_way(self):
        """As a player would, by the car's place across the road, which is only read."""
        browser = self.browser
        browser.hold("ArrowUp")
        steering = False

        def steer():
            nonlocal steering
            state = browser.value("chicane.dashboard")
            wanted = "fork" in state and state["offset"] < 2.5
            if wanted != steering:
                browser.hold("ArrowRight", wanted)
            steering = wanted
            return browser.value("chicane.phase") == "result"
        browser.wait(steer)
        browser.hold("ArrowUp", False)

    def test_keys_drive_a_game_through_its_fork_to_the_finish_and_the_best_run_is_kept(self):
        browser = self.browser
        page = self.play(self.forked_game())
        self.assertLess(page.stat().st_size, 2_000_000)
        self.assertEqual(browser.value("document.getElementById('heading').textContent"), HOSTILE)
        browser.wait("""document.getElementById('picture').getContext('2d').getImageData(0, 0, 640, 360).data
            .some((red, at, all) => at % 4 === 0 && red > 240 && all[at + 1] < 20 && all[at + 2] > 240)""")
        browser.press("Enter")
        self.drive_by_the_right_way()
        self.assertEqual(self.text_of("heading"), "Finish")
        time = self.text_of("outcome").split()[0]

        self.click("saveRun")
        file = browser.wait(lambda: next(browser.downloads.glob("*.json"), None))
        saved = json.loads(browser.take_download(file.name))
        self.assertEqual([leg["stage"] for leg in saved["legs"]], ["first", "", "east"])
        self.assertTrue(saved["finished"])
        self.assertEqual((browser.errors(), browser.requests()), ([], [page.as_uri()]))
        browser.open(page.as_uri())
        self.assertEqual(self.text_of("best"), "Best time " + time)

    def test_a_game_can_be_a_page_for_each_stage(self):
        run(CHICANE, "export", self.forked_game(), "--format", "html", "--no-whole-game",
            "-o", self.folder / "{name}.html")
        self.assertEqual({page.stem for page in self.folder.glob("*.html")}, {"first", "west", "east"})

    def test_the_autopilot_laps_as_it_does_natively(self):
        for course in SAMPLES.glob("*.course.json"):
            if course != TOWN:
                self.play(course)
                native = json.loads(run(CHICANE, "drive", course, "--laps", 2, "--json").stdout)["lap_times_s"]
                laps = self.browser.value("chicane.game.ask({what: 'autopilot-laps', laps: 2})")
                self.assertEqual(len(laps), len(native))
                for lap, expected in zip(laps, native):
                    self.assertAlmostEqual(lap, expected, delta=0.001, msg=course.name)

    def test_a_phone_gets_whole_pixels_and_buttons_that_drive(self):
        browser = self.browser
        for width, height in ((390, 844), (844, 390)):
            browser.resize(width, height, scale=3, phone=True)
            self.play(SAMPLES / "showcase.course.json")
            self.click("go")
            x, y = browser.middle_of("throttle")
            browser.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            browser.wait("chicane.phase === 'racing' && chicane.dashboard.pace > 0.1")
            browser.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            shown, drawn = browser.value("(c => [c.getBoundingClientRect().width * 3, c.width])(picture)")
            self.assertAlmostEqual(shown / drawn, round(shown / drawn), delta=0.001)
            self.assertGreater(shown / 3, 0.74 * min(width, height * 16 / 9))

    def test_a_gamepad_starts_and_drives_and_hiding_the_page_pauses(self):
        browser = self.browser
        browser.before_each_page("window.pad = {axes: [0], buttons: []}; navigator.getGamepads = () => [null, pad]")
        self.play(SAMPLES / "kart-circuit.course.json")
        browser.value("pad.buttons[0] = {value: 1}")
        browser.wait("chicane.phase === 'racing' && chicane.dashboard.pace > 0.1")
        browser.wait("chicane.sound.volume.gain.value > 0.01 || chicane.sound.context.state !== 'running'")
        browser.press("m")
        self.assertTrue(browser.value("chicane.isMuted"))
        browser.value("Object.defineProperty(document, 'hidden', {value: true});"
                      "document.dispatchEvent(new Event('visibilitychange'))")
        self.assertEqual(self.text_of("heading"), "Paused")

    def test_a_scene_is_walked_in_japanese_in_a_frame_that_is_refused_storage(self):
        page = self.play(TOWN)
        self.click("language")
        self.assertEqual(self.text_of("go"), "スタート")
        (self.folder / "host.html").write_text(
            f"<iframe sandbox='allow-scripts' src='{page.name}' width=900 height=600></iframe>"
            "<script>onmessage = ({data}) => { window.chicane = data; }</script>")
        page.write_text(page.read_text().replace("</body>", """<script>setInterval(() => {
            if (window.chicane && chicane.phase === 'title') chicane.go();
            if (window.chicane) parent.postMessage([chicane.phase, chicane.memory.lasts], '*');
          }, 100)</script></body>"""))
        self.browser.open((self.folder / "host.html").as_uri())
        self.assertEqual(self.browser.value("chicane"), ["racing", False])


if __name__ == "__main__":
    unittest.main()
