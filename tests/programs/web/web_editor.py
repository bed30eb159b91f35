"""The editor in a Browser. Each step waits until it has been drawn."""
import json


class WebEditor:
    def __init__(self, browser, site):
        self.browser = browser
        self.site = site
        self.load()

    def load(self):
        self.browser.open(self.site.address + "?test-report")
        self.settle()

    @property
    def report(self):
        return json.loads(self.browser.value("chicane.output.report"))

    def wait(self, condition):
        try:
            self.browser.wait(lambda: condition(self.report))
        except AssertionError as error:
            raise AssertionError(f"it shows {self.report['notices']} and {list(self.report['places'])}") from error
        return self.report

    def settle(self):
        self.browser.wait("chicane.events.length === 0")
        self.wait(lambda report: report["settled"])

    def click(self, name, across=0.5, down=0.5):
        left, top, right, bottom = self.wait(lambda report: name in report["places"])["places"][name]
        scale = self.browser.value("chicane.canvas.width / innerWidth")
        self.browser.click_at((left + (right - left) * across) / scale, (top + (bottom - top) * down) / scale)
        self.settle()

    def key(self, *chords, **more):
        for chord in chords:
            self.browser.press(chord, **more)
            self.settle()

    def type(self, text):
        for letter in text:
            self.browser.press(letter)
        self.settle()

    def command(self, words):
        self.key("Control+k")
        self.type(words)
        self.key("Enter")

    def wait_for_title(self, start):
        self.wait(lambda report: report["title"].startswith(start))
        self.settle()

    def wait_for_notice(self, words):
        self.wait(lambda report: words in " ".join(report["notices"]))

    def export(self, form):
        self.key("Control+Shift+e")
        self.click("format:" + form)
        self.wait(lambda report: "export-preview" in report["places"])
        self.click("Export")
