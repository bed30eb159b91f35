"""The editor in Chromium, from a plain host."""
import io
import json
import os
import shutil
import unittest
import zipfile
from pathlib import Path

from browser import Browser, Site
from export_support import CHICANE, SAMPLES, TOWN, ExportTest, export, run
from web_editor import WebEditor

SITE = Path(os.environ["CHICANE_SITE"])
SPRINT = SAMPLES / "pico8-sprint.course.json"
# As in Firefox and Safari.
NO_PICKERS = """for (const name of ['showOpenFilePicker', 'showSaveFilePicker', 'showDirectoryPicker'])
                  delete window[name];
                delete DataTransferItem.prototype.getAsFileSystemHandle;"""
# No test can work the real picker. This one gives a real handle, of a file in the browser's private folder.
PRIVATE_PICKER = """window.ownFile = async () =>
                      (await navigator.storage.getDirectory()).getFileHandle('own.course.json', {create: true});
                    window.showSaveFilePicker = ownFile;"""


class InBrowser(ExportTest):
    def start(self, script=NO_PICKERS, **options):
        site = Site(SITE)
        self.addCleanup(site.close)
        self.browser = Browser(**options)
        self.addCleanup(self.browser.close)
        self.browser.before_each_page(script)
        self.editor = WebEditor(self.browser, site)
        return self.editor

    def open(self, file):
        self.browser.drop(file)
        self.editor.wait_for_title(file.name)

    def saved(self, name, chord="Control+s"):
        self.editor.key(chord)
        return json.loads(self.browser.take_download(name))

    def test_a_circuit_is_drawn_driven_found_again_after_a_reload_and_exported(self):
        editor, browser = self.start(), self.browser
        editor.click("Circuit from points")
        for place in ((0.3, 0.8), (0.3, 0.3), (0.7, 0.3), (0.7, 0.8)):
            editor.click("map", *place)
        editor.key("Escape")
        start = editor.report["cursor"]
        browser.press("F5")
        browser.hold("ArrowUp")
        editor.wait(lambda report: report["playing"] and abs(report["cursor"] - start) > 10)
        browser.hold("ArrowUp", False)
        editor.key("Escape")

        editor.load()
        self.assertEqual([each["type"] for each in browser.seen("Page.javascriptDialogOpening")], ["beforeunload"])
        editor.click("Recover")
        editor.key("Control+s")
        course = self.saved("untitled.course.json", "Enter")
        self.assertEqual(len(course["points"]), 4)
        (self.folder / "untitled.course.json").write_text(json.dumps(course))
        editor.export("gltf")
        self.assertEqual(browser.take_download("untitled.gltf"), export(self.folder / "untitled.course.json", "gltf"))
        editor.export("html")
        self.assertEqual(browser.take_download("untitled.html")[:15], b"<!DOCTYPE html>")
        self.assertEqual(browser.errors(), [])

    def test_less_than_5_mb_come_before_the_first_picture(self):
        self.start(language="ja")
        fetched = self.browser.value(
            "performance.getEntriesByType('resource').map((each) => [each.name, each.transferSize])")
        first = [size for name, size in fetched if not name.endswith(("more.zip", "pictures.zip"))]
        self.assertTrue(1_000_000 < sum(first) < 5_000_000, fetched)

    def test_a_game_comes_as_a_zip_or_a_folder_and_goes_back_as_a_zip(self):
        game = SAMPLES / "coast-to-coast"
        for dropped in (shutil.make_archive(self.folder / "ゲーム", "zip", game), game):
            editor = self.start()
            self.browser.drop(dropped)
            editor.wait_for_title("coast-to-coast.game.json")
        editor.key("Control+s")
        with zipfile.ZipFile(io.BytesIO(self.browser.take_download("coast-to-coast.zip"))) as archive:
            self.assertEqual({name: json.loads(archive.read(name)) for name in archive.namelist()},
                             {file.name: json.loads(file.read_bytes()) for file in game.iterdir()})

    def test_a_remembered_page_of_the_whole_game_has_the_unsaved_work_of_the_stage_that_shows(self):
        editor = self.start()
        self.browser.drop(SAMPLES / "coast-to-coast")
        editor.wait_for_title("coast-to-coast.game.json")
        editor.command("kept in this")
        editor.type("coast-to-coast/coast-to-coast/pines.course.json")
        editor.key("Enter")
        editor.click("field:Name")
        editor.key("Control+a")
        editor.type("Unsaved woods")
        editor.key("Enter")
        editor.export("html")
        self.assertTrue(b"Unsaved woods" in self.browser.take_download("coast-to-coast.html"))

    def test_the_picker_opens_and_several_files_in_cp932_export_as_a_zip(self):
        editor, browser = self.start(), self.browser
        town = shutil.copy(TOWN, self.folder)
        run(CHICANE, "export", town, "--format", "wolf-csv", "--encoding", "cp932", "--bake", "--remember",
            "-o", self.folder / "out/町.csv", env={"HOME": self.folder})
        browser.call("Page.setInterceptFileChooserDialog", enabled=True)
        editor.click("Open…")
        picker = browser.wait(lambda: browser.seen("Page.fileChooserOpened"))[0]
        browser.call("DOM.setFileInputFiles", files=[str(town)], backendNodeId=picker["backendNodeId"])
        editor.wait_for_title("town.course.json")
        editor.key("Control+e")
        editor.click("Allow")
        with zipfile.ZipFile(io.BytesIO(browser.take_download("町.zip"))) as archive:
            out = self.folder / "out"
            self.assertEqual(set(archive.namelist()), {str(file.relative_to(out)) for file in out.rglob("*.*")})
            self.assertEqual(archive.read("町.csv"), (out / "町.csv").read_bytes())

    def test_saving_in_place_never_replaces_what_another_program_wrote(self):
        editor, browser = self.start(PRIVATE_PICKER), self.browser
        contents = "ownFile().then((handle) => handle.getFile()).then((file) => file.text())"
        editor.click("sample:pico8-sprint")
        editor.key("Control+s")
        self.assertEqual(json.loads(browser.wait(contents))["name"], "PICO-8 sprint")
        browser.value("ownFile().then((file) => file.createWritable())"
                      ".then((s) => s.write('theirs').then(() => s.close()))")
        self.assertEqual(self.saved("own.course.json")["name"], "PICO-8 sprint")
        editor.wait_for_notice("Another program has changed")
        self.assertEqual(browser.value(contents), "theirs")

    def test_on_a_mac_cmd_pastes_and_saves_and_japanese_is_composed_at_twice_the_scale(self):
        editor = self.start(NO_PICKERS + "Object.defineProperty(navigator, 'platform', {value: 'MacIntel'})")
        browser = self.browser
        browser.resize(1100, 640, scale=2)
        self.open(SPRINT)
        self.assertEqual(browser.value("chicane.canvas.width"), 2200)
        editor.click("field:Name")
        editor.key("Meta+a")
        browser.call("Input.imeSetComposition", text="とうげ", selectionStart=3, selectionEnd=3)
        left, top, right, bottom = editor.report["places"]["field:Name"]
        caret = browser.value("keys.getBoundingClientRect().toJSON()")
        self.assertTrue(left <= 2 * caret["x"] <= right and top <= 2 * caret["y"] <= bottom, caret)
        browser.call("Input.insertText", text="峠🏁")
        editor.settle()
        editor.key("Meta+a", "Meta+c", "End")
        editor.key("Meta+v", commands=["paste"])
        editor.key("Enter")
        self.assertEqual(self.saved(SPRINT.name, "Meta+s")["name"], "峠🏁峠🏁")

    def test_a_script_that_never_ends_shows_progress_and_can_be_cancelled(self):
        editor, browser = self.start(), self.browser
        course = json.loads(SPRINT.read_text())
        course.update(version=2, exports=[{"format": "script", "path": "out.txt", "options": {"script": "s.lua"}}])
        for name, script in (("quick", "return tostring(#course.segments)"), ("slow", "while true do end")):
            (self.folder / name).mkdir()
            (self.folder / name / "s.lua").write_text(script)
            (self.folder / name / f"{name}.course.json").write_text(json.dumps(course))
            browser.drop(self.folder / name)
            editor.wait_for_title(name)
            editor.key("Control+e")
            editor.click("Allow")
        self.assertEqual(browser.take_download("out.txt"), b"118")
        editor.click("Cancel")
        editor.wait_for_notice("cancelled")

    def test_a_missing_picture_is_named_and_a_repainted_one_replaces_the_old(self):
        editor, browser = self.start(), self.browser
        course, picture = self.folder / "lap.course.json", self.folder / "grass.png"
        course.write_text(json.dumps({**json.loads(SPRINT.read_text()), "scene": {"ground_image": picture.name}}))
        self.open(course)
        editor.wait_for_notice("This needs grass.png")
        run("convert", "-size", "4x4", "xc:green", picture)
        browser.drop(picture)
        editor.wait(lambda report: len(report["notices"]) > 1)
        run("convert", "-size", "4x4", "xc:red", picture)
        browser.drop(picture)
        editor.click("Replace")
        editor.key("Control+s")
        with zipfile.ZipFile(io.BytesIO(browser.take_download("lap.zip"))) as archive:
            self.assertEqual(archive.read(picture.name), picture.read_bytes())

    def test_storage_that_is_refused_or_full_is_reported(self):
        self.start("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }")
        self.editor.wait_for_notice("refuses to keep files")
        self.start()
        self.browser.call("Storage.overrideQuotaForOrigin", origin=self.editor.site.address[:-1], quotaSize=1)
        self.open(TOWN)
        self.editor.wait_for_notice("storage is full")

    def test_it_works_in_a_browser_that_cannot_pause(self):
        self.start(NO_PICKERS + "delete WebAssembly.Suspending; delete WebAssembly.promising")
        self.open(SPRINT)
        self.editor.export("hsp")
        self.assertEqual(self.browser.take_download("pico8-sprint.hsp"), export(SPRINT, "hsp"))


if __name__ == "__main__":
    unittest.main()
